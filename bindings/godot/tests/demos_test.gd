extends "suite.gd"
## Plays the demos by their keys. Their traces go to $TRACES, for "check" to audit.

var scene: Node
var results: Array[bool] = []


func _open(demo: String, title: String) -> void:
	scene = load("res://demos/%s/%s.tscn" % [demo, demo]).instantiate()
	crowd = scene.get_node("Crowd")
	crowd.random_seed = maxi(1, OS.get_environment("SEED").to_int())
	crowd.write_trace = OS.has_environment("TRACES")
	crowd.trace_path = OS.get_environment("TRACES").path_join(title + ".jsonl")
	add_child(scene)
	scene.get_node("Screen/Banner").ended.connect(results.append)


func _steer(way: Vector2, is_space_down: bool) -> void:
	var pushes: Dictionary[String, float] = {
		"ui_right": way.x, "ui_left": -way.x, "ui_down": way.y, "ui_up": -way.y
	}
	pushes["ui_select"] = float(is_space_down)
	for action: String in pushes:
		if pushes[action] > 0:
			Input.action_press(action, pushes[action])
		else:
			Input.action_release(action)


func _walk(body: Node, route: Array[Vector2], is_space_down: bool) -> void:
	for corner: Vector2 in route:
		var has_come: Callable = func() -> bool:
			var at: Variant = body.position
			var way: Vector2 = corner - (at if at is Vector2 else Vector2(at.x, at.z))
			_steer(way.normalized(), is_space_down)
			return way.length() < (6.0 if at is Vector2 else 0.3) or _has_ended()
		await comes_true(has_come, 30)
	_steer(Vector2.ZERO, is_space_down)


func _has_ended() -> bool:
	return not results.is_empty()


func _photograph(title: String, whom: String) -> void:
	if OS.has_environment("PICTURES"):
		crowd.selected = CoderackAgent.of(scene.find_child(whom))
		await wait(0.1)
		var path: String = OS.get_environment("PICTURES").path_join("godot-%s.png" % title)
		get_viewport().get_texture().get_image().save_png(path)


func test_a_careful_thief_gets_away() -> void:
	_open("stealth", "careful")
	var thief: Node2D = scene.get_node("Thief")
	var keeper: Node2D = scene.get_node("Vault/Keeper")
	var watch: Node2D = scene.get_node("Watch/Guard1")
	var is_watch_away: Callable = func() -> bool:
		return watch.position.y < 200 and watch.position.x > 400 and watch.position.x < 450
	await _walk(thief, [Vector2(150, 640)], false)
	await comes_true(is_watch_away, 60)
	await _walk(thief, [Vector2(1210, 640), Vector2(1210, 460)], true)
	await comes_true(func() -> bool: return keeper.position.x > 1000, 60)
	await comes_true(func() -> bool: return keeper.position.x < 900, 60)
	await _walk(thief, [Vector2(1210, 100), Vector2(1195, 85), Vector2(1210, 460)], true)
	await _walk(thief, [Vector2(1210, 640)], false)
	await comes_true(is_watch_away, 60)
	await _walk(thief, [Vector2(80, 620)], true)
	check(results == [true], "a win, not %s" % [results])


func test_a_thief_who_runs_into_the_light_is_caught() -> void:
	_open("stealth", "reckless")
	await _walk(scene.get_node("Thief"), [Vector2(260, 480), Vector2(740, 470), Vector2(800, 330)], true)
	await wait(1.7)
	await _photograph("stealth", "Guard2")
	await comes_true(_has_ended, 90)
	_steer(Vector2.ZERO, false)
	check(results == [false], "a loss, not %s" % [results])


func test_the_squad_fight_is_fought_to_its_end() -> void:
	_open("squad", "squad")
	var leader: Node3D = scene.get_node("Blue/Leader")
	await _walk(leader, [Vector2(-10, -1.5), Vector2(-4, 0)], true)
	await wait(2)
	await _walk(leader, [Vector2(1, 2.5), Vector2(4, 2.5)], true)
	await wait(1.5)
	await _photograph("squad", "Raider1")
	await wait(6)
	var hunts: Callable = func() -> bool:
		for raider: Node3D in get_tree().get_nodes_in_group("raiders").filter(scene._is_fighting):
			var map: RID = leader.get_world_3d().navigation_map
			var route := NavigationServer3D.map_get_path(map, leader.position, raider.position, true)
			var way: Vector3 = route[1] - leader.position
			_steer(Vector2(way.x, way.z).normalized(), true)
		return _has_ended()
	await comes_true(hunts, 90)
	_steer(Vector2.ZERO, false)
	check(_has_ended(), "an end")
	print("      the player has %s" % ("won" if true in results else "lost"))
