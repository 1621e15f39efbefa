extends "suite.gd"

const Order := CoderackSquad.Order


func test_a_patrol_visits_each_corner_round_a_wall() -> void:
	add_yard([Rect2(500, 0, 40, 500)])
	var squad: CoderackSquad = add_squad(Order.PATROL)
	var path := Line2D.new()
	path.points = [Vector2(200, 150), Vector2(900, 150), Vector2(900, 600)]
	add_child(path)
	squad.patrol_path = path
	var guard: CoderackAgent = add_agent(squad, Vector2(100, 100))
	for corner: Vector2 in path.points:
		check(await comes_true(is_near.bind(guard, corner, 70), 40), "it reaches %s" % corner)


func test_a_guard_who_sees_the_player_calls_one_who_cannot_and_both_attack() -> void:
	add_yard([Rect2(300, 250, 200, 20)])
	var seer: CoderackAgent = add_agent(add_squad(), Vector2(400, 330))
	var hearer: CoderackAgent = add_agent(add_squad(Order.ASSAULT), Vector2(400, 200))
	var player: CoderackAgent = add_player(Vector2(470, 340))
	player.max_health = 2000
	var attackers: Dictionary[Node, bool] = {}
	player.damaged.connect(func(_amount: float, by: Node) -> void: attackers[by] = true)
	var has_heard: Callable = func() -> bool: return hearer.mind != null and hearer.mind.holds("alarm")
	check(await comes_true(has_heard, 5), "the alarm is heard")
	await wait(30)
	check(seer.body in attackers and hearer.body in attackers, "both strike")


func test_a_wall_blocks_sight_unless_its_layer_is_left_out() -> void:
	add_yard([Rect2(300, 0, 20, 720)])
	var guard: CoderackAgent = add_agent(self, Vector2(200, 300))
	add_player(Vector2(400, 300))
	await wait(5)
	check(not guard.mind.holds("enemy"), "unseen")
	crowd.sight_mask = 4
	check(await comes_true(guard.mind.holds.bind("enemy"), 8), "seen")


func test_a_squad_follows_the_player_who_leads_it() -> void:
	add_yard()
	var squad: CoderackSquad = add_squad()
	var player: CoderackAgent = add_player(Vector2(150, 300), squad)
	var follower: CoderackAgent = add_agent(squad, Vector2(100, 300))
	create_tween().tween_property(player.body, "position", Vector2(900, 500), 12)
	await wait(16)
	check(is_near(follower, player.body.position, 130), "it is at %s" % follower.body.position)


func test_a_squad_takes_a_new_order_and_follows_a_goal_that_moves() -> void:
	add_yard()
	var squad: CoderackSquad = add_squad()
	var guard: CoderackAgent = add_agent(squad, Vector2(100, 300))
	await wait(1)
	squad.give_order(Order.MOVE, Vector2(600, 300))
	check(await comes_true(is_near.bind(guard, Vector2(600, 300)), 15), "the order")
	squad.goal = Marker2D.new()
	add_child(squad.goal)
	for spot: Vector2 in [Vector2(600, 600), Vector2(200, 600)]:
		squad.goal.position = spot
		check(await comes_true(is_near.bind(guard, spot), 15), "the goal")


func test_every_set_and_order_fights() -> void:
	add_yard([Rect2(600, 200, 40, 100)])
	for path: String in CoderackSquad.Catalogue.entries():
		if not path.begins_with("sets/"):
			continue
		var squad: CoderackSquad = add_squad(path.length() % Order.PATROL as Order)
		squad.set(path, true)
		add_agent(squad, Vector2(400, 400))
		var player: CoderackAgent = add_player(Vector2(440, 400))
		check(await comes_true(is_hurt.bind(player), 20), "%s, order %d" % [path, squad.order])
		squad.free()
		player.body.free()


func test_a_tunable_is_stored_only_when_changed_and_reaches_the_mind() -> void:
	add_yard()
	var squad: CoderackSquad = add_squad()
	squad.set("sets/stealth", true)
	squad.set("tuning/stealth/spot_seconds", 60.0)
	var scene := PackedScene.new()
	scene.pack(squad)
	var stored: PackedStringArray = []
	for index: int in scene.get_state().get_node_property_count(0):
		stored.append(scene.get_state().get_node_property_name(0, index))
	check("tuning/stealth/spot_seconds" in stored and "sets/combat" not in stored, str(stored))
	var slow: CoderackAgent = add_agent(squad, Vector2(100, 100))
	var usual: CoderackSquad = add_squad(Order.GUARD, "others")
	usual.set("sets/stealth", true)
	var quick: CoderackAgent = add_agent(usual, Vector2(1000, 600))
	add_player(Vector2(220, 100))
	add_player(Vector2(1120, 600))
	await wait(6)
	check(quick.mind.holds("alerted") and not slow.mind.holds("alerted"), "only one is alerted")
	squad.set("tuning/stealth/spot_secs", 1.0)
	expect_message("has no tuning/stealth/spot_secs")


func test_mistakes_in_the_inspector_are_warned_of() -> void:
	var squad: CoderackSquad = add_squad(Order.PATROL)
	squad.set("sets/flags", true)
	squad.set("sets/holding", true)
	squad.scripts = [Wall]
	check(squad._get_configuration_warnings().size() == 3, "a path, a clash and a script")
	check(add_squad()._get_configuration_warnings().is_empty(), "none by default")
	add_yard()
	var stray := CoderackAgent.new()
	add_child(stray)
	check("CharacterBody" in stray._get_configuration_warnings()[0], "a body")
	await wait(0.1)
	expect_message("is left out")


func test_with_no_navigation_it_warns_and_walks_straight() -> void:
	add_child(CoderackCrowd.new())
	var squad: CoderackSquad = add_squad()
	squad.give_order(Order.MOVE, Vector2(400, 100))
	var guard: CoderackAgent = add_agent(squad, Vector2(100, 100))
	check(await comes_true(is_near.bind(guard, Vector2(400, 100)), 10), "it arrives")
	expect_message("no navigation is baked")
