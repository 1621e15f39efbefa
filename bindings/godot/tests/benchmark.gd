extends SceneTree
## Prints the milliseconds that 500 agents take in a physics frame, and whose code takes them.
## It fails if the add-on's share is above the library's.

const Block := preload("res://demos/squad/block.gd")
const Suite := preload("suite.gd")
const SQUADS: int = 100
const MEMBERS: int = 5
const FRAMES_TO_SETTLE: int = 240
const FRAMES: int = 900
## Strides.
const SIDE: float = 160
const PIXELS: float = 32


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	print("| 500 agents | library | add-on | Godot's queries | `move_and_slide` | all | worst 1% |")
	print("|---|--:|--:|--:|--:|--:|--:|")
	var is_lean: bool = true
	for is_3d: bool in [false, true]:
		for is_fight: bool in [false, true]:
			var scene := Suite.new()
			root.add_child(scene)
			_lay_out(scene, is_3d)
			_muster(scene, is_3d, is_fight)
			var times: Array[float] = await _measure(scene.crowd)
			var title: String = ("3D" if is_3d else "2D") + (", fighting" if is_fight else ", on patrol")
			print("| %s | %.2f | %.2f | %.2f | %.2f | %.2f | %.1f |" % ([title] + times))
			is_lean = is_lean and times[1] <= times[0]
			scene.finish()
			scene.free()
	quit(0 if is_lean else 1)


func _lay_out(scene: Suite, is_3d: bool) -> void:
	var huts: Array[Rect2] = []
	for hut: int in SQUADS:
		huts.append(Rect2(_square(hut) + Vector2(6, 6), Vector2(3, 3)))
	if not is_3d:
		var in_pixels := Transform2D().scaled(Vector2.ONE * PIXELS)
		huts.assign(huts.map(func(hut: Rect2) -> Rect2: return in_pixels * hut))
		scene.add_yard(huts, Vector2.ONE * SIDE * PIXELS)
		return
	scene.crowd = CoderackCrowd.new()
	scene.add_child(scene.crowd)
	var region := NavigationRegion3D.new()
	region.navigation_mesh = NavigationMesh.new()
	region.navigation_mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	for box: Rect2 in huts + [Rect2(0, 0, SIDE, SIDE)]:
		var block := Block.new()
		block.size = Vector3(box.size.x, 2, box.size.y)
		block.position = Vector3(box.get_center().x, -2 if box.size.x == SIDE else 0, box.get_center().y)
		region.add_child(block)
	scene.add_child(region)
	region.bake_navigation_mesh(false)


func _square(index: int) -> Vector2:
	return Vector2(index % 10, floori(index / 10.0)) * SIDE / 10


func _point(strides: Vector2, is_3d: bool) -> Variant:
	if is_3d:
		return Vector3(strides.x, 0, strides.y)
	return strides * PIXELS


## In a fight, neighbours are enemies, with enough health to last.
func _muster(scene: Suite, is_3d: bool, is_fight: bool) -> void:
	for index: int in SQUADS:
		var squad: CoderackSquad = scene.add_squad()
		var home: Vector2 = _square(index)
		if is_fight:
			squad.team = "team %d" % (index % 2)
			var field: Vector2 = _square(index - index % 2) + Vector2(14, 12)
			squad.give_order(CoderackSquad.Order.ASSAULT, _point(field, is_3d))
		else:
			squad.give_order(CoderackSquad.Order.PATROL, _point(home + Vector2(13, 13), is_3d))
		for rank: int in MEMBERS:
			var at: Variant = _point(home + Vector2(2 + rank, 3), is_3d)
			var agent: CoderackAgent = _add_3d(squad, at) if is_3d else scene.add_agent(squad, at)
			agent.max_health = 2000


func _add_3d(squad: Node, at: Vector3) -> CoderackAgent:
	var body := CharacterBody3D.new()
	body.position = at + Vector3.UP
	var shape := CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	shape.shape.radius = 0.35
	body.add_child(shape)
	var agent := CoderackAgent.new()
	body.add_child(agent)
	squad.add_child(body)
	return agent


func _measure(crowd: CoderackCrowd) -> Array[float]:
	for frame: int in FRAMES_TO_SETTLE:
		await physics_frame
	crowd.set_physics_process(false)
	crowd._roster.stage.take_times()
	var frames: Array[float] = []
	var all: float = 0
	for frame: int in FRAMES:
		await physics_frame
		var began: int = Time.get_ticks_usec()
		crowd._physics_process(1.0 / Engine.physics_ticks_per_second)
		frames.append((Time.get_ticks_usec() - began) / 1000.0)
		all += frames[-1] / FRAMES
	frames.sort()
	var parts: Array = crowd._roster.stage.take_times().slice(1)
	parts = parts.map(func(seconds: float) -> float: return seconds * 1000 / FRAMES)
	var add_on: float = all - parts[0] - parts[1] - parts[2]
	return [parts[0], add_on, parts[1], parts[2], all, frames[roundi(FRAMES * 0.99)]]
