extends "suite.gd"

const FILE: String = "user://errand.toml"
const ERRAND: String = """
place = [{ name = "well", at = [%d, 300] }]
behaviour = [{ name = "fetch", when = [%s], do = ["go_to well", "wait 60"] }]
"""


class Looter:
	extends CoderackSet

	func _define() -> void:
		scout("see_gold", ["gold"], _propose.bind("fetch_gold"), ["fetch_gold"])
		scout("think_of_cheering", ["joy"], _propose.bind("cheer"), ["cheer"])
		motive("fetch_gold", "move_to", _weigh)
		motive("cheer", "wave", _weigh)

	func _propose(mind: CoderackMind, what: String) -> void:
		mind.propose(what, mind.beliefs("gold").front() if mind.holds("gold") else null)

	func _weigh(_mind: CoderackMind, _option: CoderackThought) -> float:
		return 0.7


class Merciful:
	extends CoderackSet

	func _define() -> void:
		evaluator("attack", _spare_the_weak)

	func _spare_the_weak(mind: CoderackMind, option: CoderackThought) -> float:
		for enemy: CoderackThought in mind.beliefs("enemy"):
			if enemy.target == option.target and enemy.value < 0.5:
				return 0
		return option.value


class Faulty:
	extends CoderackSet

	func _define() -> void:
		scout("stumble", ["enemy"], func(mind: CoderackMind) -> void: print(mind.beliefs()[99]))
		evaluator("attack", func(_mind: CoderackMind, _option: CoderackThought) -> String: return "no")
		evaluator("move_to", func() -> float: return 0)


class Hasty:
	extends CoderackSet

	func _define() -> void:
		scout("rush", ["enemy"], func(_mind: CoderackMind) -> void: pass, [], 150)


class Eager:
	extends CoderackSet

	var gain: float = 1

	func _define() -> void:
		scout("rush", ["enemy"], func(mind: CoderackMind) -> void: mind.agent.speed += gain)


func _write(text: String) -> void:
	FileAccess.open(FILE, FileAccess.WRITE).store_string(text)
	# Files are read by the wall's clock.
	OS.delay_msec(CoderackCrowd._MSEC_BETWEEN_RELOADS)


func _errand_runner(text: String) -> CoderackAgent:
	add_yard()
	_write(text)
	var squad: CoderackSquad = add_squad(CoderackSquad.Order.NONE)
	squad.behaviours = ResourceLoader.load(FILE, "", ResourceLoader.CACHE_MODE_REPLACE)
	squad.own_facts = ["bell"]
	return add_agent(squad, Vector2(500, 300))


func _scripted(script: GDScript) -> CoderackAgent:
	add_yard()
	var squad: CoderackSquad = add_squad()
	squad.scripts = [script]
	return add_agent(squad, Vector2(300, 300))


func test_a_behaviour_file_reloads_and_a_faulty_one_leaves_the_old() -> void:
	var agent: CoderackAgent = _errand_runner(ERRAND % [800, ""])
	check(await comes_true(is_near.bind(agent, Vector2(800, 300)), 15), "the first well")
	_write(ERRAND % [200, '"bogus"'])
	await wait(2)
	expect_message("bogus")
	check(agent.mind.holds("fetch") or is_near(agent, Vector2(800, 300)), "as before")
	_write((ERRAND % [200, ""]).replace("fetch", "draw"))
	check(await comes_true(is_near.bind(agent, Vector2(200, 300)), 25), "the second")


func test_a_file_from_notepad_waits_on_a_fact_of_the_games() -> void:
	var text: String = "\uFEFF" + (ERRAND % [800, '"bell"']).replace("\n", "\r\n")
	var agent: CoderackAgent = _errand_runner(text)
	await wait(3)
	check(is_near(agent, Vector2(500, 300)), "it waits")
	agent.mind.tell("bell")
	check(await comes_true(is_near.bind(agent, Vector2(800, 300)), 15), "it goes")


func test_a_behaviour_may_name_the_player() -> void:
	var text: String = 'behaviour = [{ name = "shy", when = ["player"], strength = 1, do = ["flee player"] }]'
	var agent: CoderackAgent = _errand_runner(text)
	add_player(Vector2(600, 300))
	check(await comes_true(func() -> bool: return agent.body.position.x < 400, 8), "it runs")


func test_a_scout_and_a_motive_in_gdscript_move_it() -> void:
	var agent: CoderackAgent = _scripted(Looter)
	await wait(1)
	agent.mind.tell("gold", Vector2(600, 500))
	check(await comes_true(is_near.bind(agent, Vector2(600, 500)), 10), "it goes")


func test_an_action_of_the_games_own_is_a_signal() -> void:
	var agent: CoderackAgent = _scripted(Looter)
	var commands: Array[CoderackCommand] = []
	agent.command_started.connect(commands.append)
	await wait(1)
	agent.mind.tell("joy")
	await wait(1)
	check(commands.size() == 1 and commands[0].name == "wave", "a wave")
	check(commands[0].motive == "cheer", "its motive")


func test_an_evaluator_in_gdscript_stays_its_hand() -> void:
	_scripted(Merciful)
	var player: CoderackAgent = add_player(Vector2(360, 300))
	await wait(20)
	check(player.health > 0 and player.health <= 50, "health is %d" % player.health)


func test_a_faulty_script_is_reported_once_and_the_fight_goes_on() -> void:
	_scripted(Faulty)
	var player: CoderackAgent = add_player(Vector2(400, 300))
	check(await comes_true(func() -> bool: return player.health == 0, 20), "the fight")
	expect_message("the scout stumble in the set")
	expect_message("returned no, which is not a finite number")
	expect_message("the evaluator of move_to in the set")
	expect_message("Out of bounds")
	expect_message("Invalid call")


func test_a_set_that_cannot_be_made_leaves_the_stock_ones() -> void:
	_scripted(Hasty)
	var player: CoderackAgent = add_player(Vector2(360, 300))
	check(await comes_true(is_hurt.bind(player), 10), "the fight")
	expect_message("urgency")
	expect_message("scripts are left out")


func test_a_scout_may_change_its_agent_and_its_set_is_freed_with_the_crowd() -> void:
	var agent: CoderackAgent = _scripted(Eager)
	add_player(Vector2(360, 300))
	check(await comes_true(func() -> bool: return agent.speed > 4, 5), "faster")
	var its_set: WeakRef = weakref(crowd._roster.brains[0]._kept[0][0])
	agent.body.free()
	remove_child(crowd)
	check(its_set.get_ref() == null, "freed")
	add_child(crowd)


func test_a_behaviour_may_name_a_kind_that_is_not_there_yet_or_any_more() -> void:
	var agent: CoderackAgent = _errand_runner(ERRAND % [800, '"not wolf", "not bear"'])
	agent.body.get_parent().own_facts = ["@bear"]
	var wolf: CoderackAgent = add_player(Vector2(1200, 700))
	wolf.kind = "Wolf"
	await wait(1)
	wolf.body.free()
	check(crowd.load_state(crowd.save_state()) == "", "it loads")
	check(await comes_true(is_near.bind(agent, Vector2(800, 300)), 15), "it goes")


func test_using_a_place_is_a_command_that_names_it() -> void:
	var agent: CoderackAgent = _errand_runner((ERRAND % [600, ""]).replace("go_to", "use"))
	var commands: Array[CoderackCommand] = []
	agent.command_started.connect(commands.append)
	await wait(4)
	check(commands[0].name == "use" and commands[0].word == "well", commands[0].word)
