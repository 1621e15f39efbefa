extends "suite.gd"

const Order := CoderackSquad.Order

var fighters: Array[CoderackAgent] = []


func _brawl() -> void:
	add_yard([Rect2(620, 320, 40, 80)])
	for side: int in 2:
		var squad: CoderackSquad = add_squad(Order.ASSAULT, "team %d" % side)
		squad.give_order(Order.ASSAULT, Vector2(640, 250))
		for rank: int in 4:
			fighters.append(add_agent(squad, Vector2(300 + 680 * side, 200 + 50 * rank)))
			fighters[-1].corpse_seconds = -1


func _start_again() -> void:
	for child: Node in get_children():
		child.free()
	fighters.clear()
	_brawl()


func _positions() -> Array:
	return fighters.map(func(one: CoderackAgent) -> Vector2: return one.body.position)


func _has_deaths() -> bool:
	return fighters.any(func(one: CoderackAgent) -> bool: return one.health == 0)


func _walker() -> CoderackAgent:
	var squad: CoderackSquad = add_squad()
	squad.give_order(Order.MOVE, Vector2(1200, 300))
	return add_agent(squad, Vector2(100, 300))


func test_bodies_may_be_freed_in_mid_blow() -> void:
	_brawl()
	var blows: Array[CoderackCommand] = []
	var frees_both: Callable = func(blow: CoderackCommand, by: CoderackAgent) -> void:
		blows.append(blow)
		blow.target.free()
		by.body.queue_free()
	for fighter: CoderackAgent in fighters:
		fighter.attack_started.connect(frees_both.bind(fighter))
	await wait(20)
	check(blows.size() >= 2, "%d blows" % blows.size())
	for blow: CoderackCommand in blows:
		check(blow.is_over(), "broken off")
		blow.done()


func test_a_squad_or_the_crowd_may_be_freed_or_replaced() -> void:
	_brawl()
	await wait(3)
	crowd.free()
	await wait(1)
	expect_message("waits for a CoderackCrowd", 8)
	add_child(CoderackCrowd.new())
	check(await comes_true(_has_deaths, 30), "the fight goes on")
	var outsider: CoderackAgent = add_agent(self, Vector2(100, 600))
	outsider.squad = fighters[0].body.get_parent()
	await wait(1)
	outsider.squad.free()
	await wait(2)
	check(not outsider.mind.intentions().is_empty(), "one who outlives its squad still thinks")


func test_a_crowd_that_outlives_a_2d_scene_runs_a_3d_one() -> void:
	crowd = CoderackCrowd.new()
	add_child(crowd)
	for demo: String in ["stealth", "squad"]:
		var scene: Node = load("res://demos/%s/%s.tscn" % [demo, demo]).instantiate()
		scene.get_node("Crowd").free()
		add_child(scene)
		await wait(3)
		var agent := CoderackAgent.of(scene.find_child("Guard1" if scene is Node2D else "Raider1"))
		check(not agent.mind.intentions().is_empty(), demo)
		scene.free()


func test_nothing_moves_in_a_pause() -> void:
	_brawl()
	await wait(2)
	get_tree().paused = true
	var before: Array = _positions()
	await wait(2)
	check(_positions() == before, "still")
	get_tree().paused = false
	check(await comes_true(_has_deaths, 30), "the fight goes on")


func test_the_time_scale_scales_thought_and_speed() -> void:
	add_yard()
	var walker: CoderackAgent = _walker()
	await wait(1.5)
	var paces: Array[Vector2] = []
	for scale: float in [1.0, 0.25, 0.0, 3.0]:
		Engine.time_scale = scale
		await wait(0.1)
		var before := Vector2(walker.body.position.x, crowd._roster.stage.ticks())
		await wait(1)
		paces.append(Vector2(walker.body.position.x, crowd._roster.stage.ticks()) - before)
		var due: Vector2 = paces[0] * scale
		check(absf(paces[-1].x - due.x) < 8 and absf(paces[-1].y - due.y) <= 1, str(paces))
	Engine.time_scale = 1
	check(paces[0].x > 50 and paces[0].y == 20, str(paces[0]))


func test_a_disabled_body_waits_and_then_goes_on() -> void:
	add_yard()
	var walker: CoderackAgent = _walker()
	await wait(2)
	walker.body.process_mode = PROCESS_MODE_DISABLED
	var before: Vector2 = walker.body.position
	await wait(2)
	check(walker.body.position == before, "still")
	walker.body.process_mode = PROCESS_MODE_INHERIT
	check(await comes_true(is_near.bind(walker, Vector2(1200, 300)), 30), "it arrives")


func test_a_saved_game_comes_back_in_a_new_scene_with_what_was_known() -> void:
	_brawl()
	await comes_true(fighters.any.bind(is_hurt), 20)
	await wait(1)
	var saved: PackedByteArray = var_to_bytes(crowd.save_state())
	var survey: Callable = func() -> Array:
		return fighters.map(
			func(one: CoderackAgent) -> Array:
				return [one.body.position, one.health, one.mind.beliefs("enemy").size()]
		)
	var before: Array = survey.call()
	check(before.any(func(one: Array) -> bool: return one[2] > 0), "they know of enemies")
	_start_again()
	check(crowd.load_state(bytes_to_var(saved)) == "", "it loads")
	check(survey.call() == before, "as it was")
	check(await comes_true(_has_deaths, 30), "the fight goes on")
	check(crowd.load_state(bytes_to_var(saved)) == "", "it loads again")
	check(survey.call() == before, "the dead are back")
	check(await comes_true(_has_deaths, 30), "and again")


func test_a_damaged_save_is_refused_and_changes_nothing() -> void:
	_brawl()
	await wait(2)
	var saved: Dictionary = crowd.save_state()
	await wait(1)
	var before: Array = _positions()
	check("save_state" in crowd.load_state({version = 1}), "not a state")
	check("later release" in crowd.load_state(saved.merged({version = 2}, true)), "too new")
	saved.brains[0] = saved.brains[0].slice(0, 99)
	check(crowd.load_state(saved) != "", "cut short")
	check(_positions() == before, "untouched")
	check(await comes_true(_has_deaths, 30), "the fight goes on")


## Once bodies collide, Godot's physics depends on what it has held before.
func test_one_seed_gives_one_approach() -> void:
	var ends: Array[Array] = []
	for seed_given: int in [1, 1, 2]:
		_brawl()
		crowd.random_seed = seed_given
		await wait(1)
		await comes_true(func() -> bool: return crowd._roster.stage.ticks() == 80, 10)
		ends.append(_positions())
		fighters.clear()
		for child: Node in get_children():
			child.free()
		await wait(0.1)
	check(ends[0] == ends[1], "the same")
	check(ends[0] != ends[2], "another")


func test_a_squad_still_fights_within_too_small_a_budget() -> void:
	_brawl()
	crowd.frame_budget = 0.0001
	check(await comes_true(_has_deaths, 40), "a death")


func test_the_overlay_shows_the_mind_that_is_clicked() -> void:
	_brawl()
	crowd.show_overlay = true
	await wait(2)
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	click.position = fighters[5].body.position
	get_viewport().push_input(click, true)
	await wait(0.1)
	check(crowd.selected == fighters[5], "selected")
	check("move_to" in crowd._overlay._panel.text, "its intention")
	fighters[5].body.free()
	await wait(0.1)
	check(not crowd._overlay._panel.visible, "gone with it")


func test_a_load_keeps_the_dead_dead_and_does_not_announce_them() -> void:
	_brawl()
	await wait(1)
	fighters[0].corpse_seconds = 0
	fighters[0].health = 0
	fighters[1].health = 0
	await wait(1)
	var saved: Dictionary = crowd.save_state()
	_start_again()
	var deaths: Array[bool] = []
	fighters[1].died.connect(deaths.append.bind(true))
	check(crowd.load_state(saved) == "", "it loads")
	await wait(1)
	check(not is_instance_valid(fighters[0]) and fighters[1].health == 0, "one gone, one a corpse")
	check(deaths.is_empty(), "no second death")


func test_a_save_has_an_order_given_just_before_it_in_place_of_the_scenes_goal() -> void:
	add_yard()
	var walker: CoderackAgent = _walker()
	var squad: CoderackSquad = walker.body.get_parent()
	await wait(1)
	squad.give_order(Order.MOVE, Vector2(300, 600))
	var saved: Dictionary = crowd.save_state()
	squad.goal = Marker2D.new()
	add_child(squad.goal)
	crowd.load_state(saved)
	check(await comes_true(is_near.bind(walker, Vector2(300, 600)), 10), "it arrives")


func test_a_level_that_a_menu_disables_keeps_its_minds_and_can_be_saved() -> void:
	_brawl()
	await wait(2)
	var ticks: int = crowd._roster.stage.ticks()
	process_mode = PROCESS_MODE_DISABLED
	await wait(1)
	check(crowd.save_state().agents.size() == fighters.size(), "all are saved")
	process_mode = PROCESS_MODE_INHERIT
	await wait(0.2)
	check(crowd._roster.stage.ticks() > ticks, "the same clock")


func test_those_who_come_and_go_leave_nothing_behind() -> void:
	add_yard()
	add_player(Vector2(1200, 700))
	var sizes: Array[int] = []
	for wave: int in 6:
		var all: Array[CoderackAgent] = []
		for rank: int in 20:
			all.append(add_agent(self, Vector2(100 + 30 * rank, 100)))
		await wait(1)
		for one: CoderackAgent in all:
			one.body.free()
		await wait(0.5)
		sizes.append(var_to_bytes(crowd.save_state()).size())
	check(sizes[-1] < sizes[0] * 1.2, str(sizes))


func test_a_noise_of_less_than_no_range_is_refused() -> void:
	_brawl()
	await wait(1)
	fighters[0].make_noise(-1)
	check(await comes_true(_has_deaths, 30), "the fight goes on")
	expect_message("a noise carries")
