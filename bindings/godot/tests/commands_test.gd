extends "suite.gd"

var guard: CoderackAgent
var player: CoderackAgent
var commands: Array[CoderackCommand] = []


func _duel() -> void:
	add_yard()
	guard = add_agent(self, Vector2(300, 300))
	player = add_player(Vector2(360, 300))


func _first_blow() -> CoderackCommand:
	_duel()
	guard.attack_started.connect(commands.append)
	await comes_true(func() -> bool: return not commands.is_empty(), 10)
	return commands[0]


func test_with_no_script_blows_land_until_the_player_dies() -> void:
	_duel()
	var deaths: Array[bool] = []
	player.died.connect(deaths.append.bind(true))
	await wait(20)
	check(player.health == 0 and deaths.size() == 1, "one death")
	player.health = 50
	check(await comes_true(func() -> bool: return player.health < 50, 15), "revived, and hit")


func test_a_blow_waits_for_its_answer() -> void:
	var blow: CoderackCommand = await _first_blow()
	check(blow.target == player.body and blow.name == "attack", "its target")
	await wait(2)
	check(not is_hurt(player) and commands.size() == 1, "nothing meanwhile")
	blow.done()
	blow.done()
	check(is_equal_approx(player.health, 80), "one hit")


func test_a_blow_misses_one_who_has_left_during_its_animation() -> void:
	var blow: CoderackCommand = await _first_blow()
	player.body.position.x += 200
	await wait(0.1)
	blow.done()
	check(not is_hurt(player), "unhurt")


func test_a_miss_is_followed_by_another_blow() -> void:
	(await _first_blow()).failed()
	await wait(2)
	check(not is_hurt(player) and commands.size() == 2, "%d blows" % commands.size())


func test_a_refusal_ends_the_attack() -> void:
	(await _first_blow()).refused()
	check(await comes_true(func() -> bool: return not guard.mind.holds("attack"), 0.3), "ended")
	check(not is_hurt(player), "unhurt")


func test_a_script_that_never_answers_is_told() -> void:
	var blow: CoderackCommand = await _first_blow()
	await wait(5.5)
	expect_message("no script has answered the attack")
	check(blow.is_over() and not is_hurt(player), "a miss")


func test_speech_is_heard_only_when_done() -> void:
	_duel()
	var far: CoderackAgent = add_agent(self, Vector2(100, 300))
	far.sight = 2
	guard.speech_started.connect(commands.append)
	await comes_true(func() -> bool: return not commands.is_empty(), 5)
	await wait(0.3)
	check(commands[0].word == "alarm" and not far.mind.holds("alarm"), "not yet")
	commands[0].done()
	check(await comes_true(far.mind.holds.bind("alarm"), 1), "heard")


func test_the_dead_stop_colliding_and_are_freed() -> void:
	_duel()
	await wait(1)
	var body: Node = guard.body
	guard.hurt(1000, player.body)
	await wait(1)
	check(body.collision_layer == 0, "no collisions")
	await wait(4)
	check(not is_instance_valid(body), "freed")


func test_one_who_is_beset_by_three_cannot_parry_for_ever() -> void:
	add_yard()
	var beset: CoderackAgent = add_agent(add_squad(CoderackSquad.Order.GUARD, "one"), Vector2(300, 300))
	beset.speed = 0
	beset.damage = 0
	var three: CoderackSquad = add_squad(CoderackSquad.Order.ASSAULT)
	for rank: int in 3:
		add_agent(three, Vector2(340, 270 + 30 * rank))
	check(await comes_true(func() -> bool: return beset.health == 0, 10), "it falls")
