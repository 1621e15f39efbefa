extends Node
## Checks, and the parts of small scenes. An error or a warning that no test expects fails it.

const Wall := preload("res://demos/stealth/wall.gd")


class Log:
	extends Logger

	var lines: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		reason: String,
		_notifies: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		lines.append(code + reason)


var crowd: CoderackCrowd

var _log := Log.new()
var _faults: PackedStringArray = []
var _checks: int = 0


func _ready() -> void:
	OS.add_logger(_log)


func finish() -> PackedStringArray:
	for child: Node in get_children():
		child.free()
	OS.remove_logger(_log)
	if _checks == 0:
		_faults.append("it checks nothing")
	return _faults + PackedStringArray(_log.lines)


func check(holds: bool, claim: String) -> void:
	_checks += 1
	if not holds:
		_faults.append(claim)


func expect_message(part: String, times: int = 1) -> void:
	var others: Array[String] = _log.lines.filter(func(line: String) -> bool: return part not in line)
	check(_log.lines.size() - others.size() == times, "%d message(s) with '%s'" % [times, part])
	_log.lines = others


func wait(seconds: float) -> void:
	for frame: int in ceili(seconds * Engine.physics_ticks_per_second):
		await get_tree().physics_frame


func comes_true(condition: Callable, seconds: float) -> bool:
	for frame: int in ceili(seconds * Engine.physics_ticks_per_second):
		if condition.call():
			return true
		await get_tree().physics_frame
	return false


## With a crowd. A stride is 32 pixels.
func add_yard(walls: Array[Rect2] = [], size := Vector2(1280, 720)) -> void:
	crowd = CoderackCrowd.new()
	crowd.name = "Crowd"
	crowd.stride = 32
	add_child(crowd)
	var region := NavigationRegion2D.new()
	region.navigation_polygon = NavigationPolygon.new()
	region.navigation_polygon.agent_radius = 14
	region.navigation_polygon.add_outline([Vector2(), Vector2(size.x, 0), size, Vector2(0, size.y)])
	for box: Rect2 in walls:
		var wall := Wall.new()
		wall.position = box.position
		wall.size = box.size
		region.add_child(wall)
	add_child(region)
	region.bake_navigation_polygon(false)


func add_squad(order := CoderackSquad.Order.GUARD, team: String = "guards") -> CoderackSquad:
	var squad := CoderackSquad.new()
	squad.order = order
	squad.team = team
	add_child(squad, true)
	return squad


func add_agent(parent: Node, at: Vector2) -> CoderackAgent:
	var body := CharacterBody2D.new()
	body.position = at
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	shape.shape.radius = 11
	body.add_child(shape)
	var agent := CoderackAgent.new()
	body.add_child(agent, true)
	parent.add_child(body, true)
	return agent


func add_player(at: Vector2, parent: Node = self) -> CoderackAgent:
	var player: CoderackAgent = add_agent(parent, at)
	player.is_player = true
	return player


func is_near(agent: CoderackAgent, spot: Vector2, pixels: float = 48) -> bool:
	return agent.body.position.distance_to(spot) < pixels


func is_hurt(agent: CoderackAgent) -> bool:
	return agent.health < agent.max_health
