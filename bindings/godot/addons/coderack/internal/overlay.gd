extends CanvasLayer
## Draws cones, routes and intentions over a 2D or a 3D game, and the selected agent's panel.

const MindPanel := preload("mind_panel.gd")
const Roster := preload("roster.gd")
const Space := preload("space.gd")

const MOST_AGENTS: int = 40
const RAYS_IN_A_CONE: int = 24
const SIDES_OF_A_CIRCLE: int = 20
const EYE_STRIDES: float = 1.2
const CLICK_PIXELS: float = 40
const FONT_SIZE: int = 13
const CALM := Color(1, 0.9, 0.4)
const ALARMED := Color(1, 0.35, 0.3)
const ROUTE := Color(0.4, 0.85, 1)

var _crowd: CoderackCrowd
var _sheet := Control.new()
var _panel := MindPanel.new()
## The outline of each shown agent's view, by id. Rays can be cast only in a physics frame.
var _cones: Dictionary[int, PackedVector3Array] = {}
var _captions: Array[Rect2] = []


func _init(crowd: CoderackCrowd) -> void:
	_crowd = crowd
	layer = 100
	process_mode = PROCESS_MODE_ALWAYS
	_sheet.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_sheet.draw.connect(_draw_all)
	add_child(_sheet)
	add_child(_panel)


func _physics_process(_seconds: float) -> void:
	_cones.clear()
	var roster: Roster = _crowd._roster
	for id: int in roster.agents if roster != null else {}:
		var body: Dictionary = roster.stage.describe_body(id)
		var is_shown: bool = get_viewport().get_visible_rect().has_point(_on_screen(body.position))
		if is_shown and body.health > 0 and not roster.agents[id].is_player:
			if _cones.size() < MOST_AGENTS or roster.agents[id] == _crowd.selected:
				_cones[id] = _cone(roster.agents[id], body)


func _process(_seconds: float) -> void:
	_sheet.queue_redraw()
	_panel.show_mind(_crowd.selected if is_instance_valid(_crowd.selected) else null)
	if _panel.visible and _crowd._roster != null:
		var at: Vector2 = _on_screen(Space.position_of(_crowd.selected.body))
		if _panel.get_rect().grow(CLICK_PIXELS).has_point(at):
			var width: float = get_viewport().get_visible_rect().size.x
			_panel.position.x = width - _panel.size.x if at.x < width / 2 else 0.0


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or not click.pressed or click.button_index != MOUSE_BUTTON_LEFT:
		return
	var nearest: float = CLICK_PIXELS
	for agent: CoderackAgent in _crowd._roster.agents.values() if _crowd._roster != null else []:
		var pixels: float = _on_screen(Space.position_of(agent.body)).distance_to(click.position)
		if pixels < nearest:
			nearest = pixels
			_crowd.selected = agent


func _cone(agent: CoderackAgent, body: Dictionary) -> PackedVector3Array:
	var roster: Roster = _crowd._roster
	var space: Object = Space.world_of(get_viewport(), roster.is_3d).direct_space_state
	var lift: Vector3 = Vector3.UP * EYE_STRIDES * roster.stride if roster.is_3d else Vector3.ZERO
	var outline: PackedVector3Array = [body.position]
	roster.sight_ray.from = Space.narrowed(body.position + lift, roster.is_3d)
	for ray: int in RAYS_IN_A_CONE + 1:
		var angle: float = deg_to_rad(agent.view_degrees) * (float(ray) / RAYS_IN_A_CONE - 0.5)
		var end: Vector3 = body.position + lift
		end += body.facing.rotated(_up(), angle) * maxf(agent.sight, 0.01) * roster.stride
		roster.sight_ray.to = Space.narrowed(end, roster.is_3d)
		var hit: Dictionary = space.intersect_ray(roster.sight_ray)
		outline.append(Space.widened(hit.get("position", end)) - lift)
	return outline


func _up() -> Vector3:
	return Vector3.UP if _crowd._roster.is_3d else Vector3.BACK


## Not finite, if the camera cannot see it.
func _on_screen(point: Vector3) -> Vector2:
	if not _crowd._roster.is_3d:
		return get_viewport().canvas_transform * Vector2(point.x, point.y)
	var camera: Node = get_viewport().get_camera_3d()
	if camera == null or camera.is_position_behind(point):
		return Vector2.INF
	return camera.unproject_position(point)


func _draw_all() -> void:
	var roster: Roster = _crowd._roster
	_captions.clear()
	for id: int in _cones:
		if roster != null and id in roster.agents:
			_draw_agent(roster.agents[id], _cones[id])


func _draw_agent(agent: CoderackAgent, cone: PackedVector3Array) -> void:
	var is_selected: bool = agent == _crowd.selected
	var colour: Color = ALARMED if agent.mind.holds("enemy") else CALM
	var apex: Vector2 = _on_screen(cone[0])
	for index: int in range(2, cone.size()):
		var slice: PackedVector2Array = [apex, _on_screen(cone[index - 1]), _on_screen(cone[index])]
		if (slice[0] + slice[1] + slice[2]).is_finite():
			_sheet.draw_primitive(slice, [Color(colour, 0.16 if is_selected else 0.2 / (2 + _cones.size()))], [])
	for stroke: Dictionary in _crowd._roster.stage.describe_drawing(agent._id).strokes:
		if is_selected or stroke.layer == "route":
			var points: Array = _circle(stroke) if stroke.radius > 0 else stroke.points
			_draw_line(points, ROUTE if stroke.layer == "route" else Color(Color.WHITE, 0.5))
	var motives: PackedStringArray = []
	for intention: CoderackThought in agent.mind.intentions():
		if intention.name == "attack":
			_draw_line([cone[0], Space.widened(intention.position)], ALARMED)
		if intention.name != "look_at":
			motives.append(intention.motive)
	if is_selected:
		_draw_line(_circle({points = [cone[0]], radius = 0.6 * _crowd._roster.stride}), CALM)
	if apex.is_finite():
		_draw_caption(", ".join(motives), apex + Vector2.DOWN * 2 * FONT_SIZE)


func _circle(stroke: Dictionary) -> Array:
	var points: Array = []
	for side: int in SIDES_OF_A_CIRCLE + 1:
		var spoke: Vector3 = Vector3.RIGHT.rotated(_up(), TAU * side / SIDES_OF_A_CIRCLE)
		points.append(stroke.points[0] + spoke * stroke.radius)
	return points


func _draw_line(points: Array, colour: Color) -> void:
	for index: int in range(1, points.size()):
		var from: Vector2 = _on_screen(points[index - 1])
		var to: Vector2 = _on_screen(points[index])
		if (from + to).is_finite():
			_sheet.draw_line(from, to, colour, 1.5, true)


## One that would cover another is left out.
func _draw_caption(text: String, centre: Vector2) -> void:
	var font: Font = ThemeDB.fallback_font
	var align := HORIZONTAL_ALIGNMENT_LEFT
	var size: Vector2 = font.get_string_size(text, align, -1, FONT_SIZE)
	var box := Rect2(centre + Vector2.LEFT * size.x / 2, size)
	if _captions.any(func(other: Rect2) -> bool: return other.intersects(box)):
		return
	_captions.append(box)
	_sheet.draw_string_outline(font, box.position, text, align, -1, FONT_SIZE, 4, Color.BLACK)
	_sheet.draw_string(font, box.position, text, align, -1, FONT_SIZE)
