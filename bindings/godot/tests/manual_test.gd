extends "suite.gd"
## Runs the manual's scripts as they are printed.


func _scripts_of(page: String) -> Array[GDScript]:
	var path: String = ProjectSettings.globalize_path("res://").path_join("../../docs/" + page)
	var scripts: Array[GDScript] = []
	for part: String in FileAccess.get_file_as_string(path).split("```gdscript\n").slice(1):
		var code: String = part.get_slice("```", 0)
		scripts.append(GDScript.new())
		scripts[-1].source_code = code if code.begins_with("extends") else "extends Node\n" + code
		check(scripts[-1].reload() == OK, "it compiles: " + code)
	return scripts


func test_the_start_pages_player_walks_up_to_a_patrol_and_is_attacked() -> void:
	add_yard([Rect2(500, 300, 100, 100)])
	var watch: CoderackSquad = add_squad(CoderackSquad.Order.PATROL)
	watch.patrol_path = Line2D.new()
	watch.patrol_path.points = [Vector2(400, 200), Vector2(800, 200), Vector2(800, 500)]
	add_child(watch.patrol_path)
	for rank: int in 3:
		add_agent(watch, Vector2(350 - 40 * rank, 200))
	var player: CoderackAgent = add_player(Vector2(1200, 300))
	player.name = "Agent"
	player.max_health = 10000
	var body: Node = player.body
	remove_child(body)
	body.set_script(_scripts_of("start/godot.md")[0])
	body.request_ready()
	add_child(body)
	Input.action_press("ui_left")
	await wait(2.3)
	Input.action_release("ui_left")
	check(body.position.x < 900 and player.died.has_connections(), "the script runs")
	check(await comes_true(is_hurt.bind(player), 30), "an attack")


func test_the_guides_set_fetches_gold_and_goes_back_to_its_post() -> void:
	add_yard()
	var squad: CoderackSquad = add_squad()
	squad.scripts = [_scripts_of("guides/godot.md")[1]]
	var guard: CoderackAgent = add_agent(squad, Vector2(300, 300))
	await wait(1)
	guard.mind.tell("gold", Vector2(600, 300))
	check(await comes_true(is_near.bind(guard, Vector2(600, 300)), 6), "there")
	check(await comes_true(is_near.bind(guard, Vector2(300, 300)), 15), "and back")
