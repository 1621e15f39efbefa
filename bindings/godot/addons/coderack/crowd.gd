@tool
class_name CoderackCrowd
extends Node
## Makes every [CoderackAgent] in its viewport think and move. A scene needs one.

## What the native stage reports after a frame.
enum _Notice { BEGAN, ENDED, UNANSWERED, HURT }

const Overlay := preload("internal/overlay.gd")
const Roster := preload("internal/roster.gd")
const SavedState := preload("internal/saved_state.gd")
const Space := preload("internal/space.gd")
const _ALL: StringName = &"_coderack_crowds"
const _RADIUS_IN_STRIDES: float = 0.35
const _SECONDS_BETWEEN_ORDERS: float = 0.25
const _MSEC_BETWEEN_RELOADS: int = 500
const _MOST_FRAMES_FOR_THE_MAP: int = 30

## The same seed gives the same choices. It is read when the first agent joins.
@export var random_seed: int = 1
## The length that agents measure by, in pixels or metres. At 0 it is about three times the radius
## of the first agent's collision shape. It is read when the first agent joins.
@export_range(0, 256, 0.01, "or_greater") var stride: float = 0
## How often agents think. They move in every physics frame. It is read when the first agent joins.
@export_range(5, 60, 1, "suffix:Hz") var tick_rate: int = 20
## The most that thinking should take in one frame, or 0 for no limit. Beyond it agents look less
## often and think less, down to a fifth, and a seed no longer repeats.
@export_range(0, 16, 0.1, "or_greater", "suffix:ms") var frame_budget: float = 0
## The physics layers that block sight and shots.
@export_flags_2d_physics var sight_mask: int = 1
## The physics layers that block walking.
@export_flags_2d_physics var walking_mask: int = 1

@export_group("Debug")
## Draws cones, routes and intentions. Click an agent to see its mind.
@export var show_overlay: bool = false:
	set(value):
		show_overlay = value
		_fit_overlay()
## The agent whose mind the overlay shows.
@export var selected: CoderackAgent
## Writes a trace for "coderack view --follow", and prints that command.
@export var write_trace: bool = false
## Where the trace goes. Each run replaces it.
@export var trace_path: String = "user://coderack.jsonl"

var _roster: Roster
var _overlay: Overlay
var _is_tracing: bool = false
var _frames_waited: int = 0
var _seconds_to_orders: float = 0
var _next_reload_msec: int = 0


## A sound at a Vector2 or a Vector3, which everyone hears for that many strides.
func make_noise(position: Variant, strides: float) -> void:
	if _roster != null:
		_roster.stage.make_noise(0, position, strides)


## Every mind, order, position and health, as values that FileAccess.store_var() takes.
func save_state() -> Dictionary:
	_take_in_agents()
	if _roster == null:
		return {}
	_roster.refresh_orders()
	return SavedState.of(_roster, _all_agents())


## Puts back what [method save_state] gave, for the agents that are at the same node paths. Those
## that had died and gone are freed, and any others start afresh. Returns what is wrong with it, if
## anything, and then nothing has changed.
func load_state(state: Dictionary) -> String:
	var fault: String = SavedState.check(state)
	if not fault.is_empty():
		return fault
	var agents: Array[CoderackAgent] = _all_agents()
	for agent: CoderackAgent in agents:
		if agent.body is Node3D != state.is_3d:
			return "it is of a scene with another number of dimensions"
	var roster := Roster.new(self, state.tick, state.is_3d, state.stride)
	fault = SavedState.restore_minds(state, roster, agents)
	if fault.is_empty():
		_change_roster(roster)
		SavedState.restore_nodes(state, roster, agents)
	return fault


func _ready() -> void:
	set_physics_process(not Engine.is_editor_hint())
	_fit_overlay()


func _enter_tree() -> void:
	add_to_group(_ALL)


func _exit_tree() -> void:
	for agent: CoderackAgent in _roster.agents.values() if _roster != null else []:
		agent._rejoin()
	_change_roster(null)


func _validate_property(property: Dictionary) -> void:
	if String(property.name).ends_with("_mask") and owner is Node3D:
		property.hint = PROPERTY_HINT_LAYERS_3D_PHYSICS


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	if owner == null:
		return warnings
	if owner.find_children("*", "CoderackCrowd").size() > 1:
		warnings.append("A scene needs only one crowd.")
	var has_map: Callable = func(type: String) -> bool:
		return not owner.find_children("*", type, true, false).is_empty()
	if not ["NavigationRegion2D", "NavigationRegion3D", "TileMapLayer", "GridMap"].any(has_map):
		warnings.append("With no navigation region, agents cannot find a way round walls.")
	return warnings


func _physics_process(seconds: float) -> void:
	_take_in_agents()
	if _roster == null:
		return
	var roster: Roster = _roster
	var world: Resource = Space.world_of(get_viewport(), roster.is_3d)
	if _is_waiting_for(world.navigation_map):
		return
	_keep_up_to_date(seconds)
	var starts_trace: bool = write_trace and not _is_tracing
	if write_trace != _is_tracing:
		_switch_trace()
	var notices: Variant = roster.stage.step(
		seconds, world.direct_space_state, world.navigation_map
	)
	if starts_trace:
		_trace_map(world.navigation_map)
	for notice: Dictionary in notices if notices != null else []:
		# An earlier signal may have freed it, or loaded a game.
		if notice.agent in roster.agents:
			_pass_on(notice, roster.agents[notice.agent])


func _all_agents() -> Array[CoderackAgent]:
	var agents: Array[CoderackAgent] = _waiting_agents()
	if _roster != null:
		agents.append_array(_roster.agents.values())
	return agents


func _waiting_agents() -> Array[CoderackAgent]:
	var agents: Array[CoderackAgent] = []
	for agent: CoderackAgent in get_tree().get_nodes_in_group(CoderackAgent._WAITING):
		if agent.get_viewport() != get_viewport():
			continue
		if agent.body is CharacterBody2D or agent.body is CharacterBody3D:
			agents.append(agent)
		else:
			_turn_away(agent, "its parent is not a CharacterBody2D or a CharacterBody3D")
	return agents


func _take_in_agents() -> void:
	if get_tree().get_first_node_in_group(CoderackAgent._WAITING) == null:
		return
	var agents: Array[CoderackAgent] = _waiting_agents().filter(
		func(agent: CoderackAgent) -> bool: return not agent._is_disabled()
	)
	# A crowd that outlives its scene starts afresh with the next.
	if agents and (_roster == null or _roster.agents.is_empty()):
		_change_roster(Roster.new(self, 0, agents[0].body is Node3D, _stride_for(agents)))
	for agent: CoderackAgent in agents:
		_roster.learn_names(agent)
	for agent: CoderackAgent in agents:
		if agent.body is Node3D == _roster.is_3d:
			_roster.enlist(agent)
		else:
			_turn_away(agent, "a crowd cannot mix 2D and 3D bodies")


func _turn_away(agent: CoderackAgent, cause: String) -> void:
	agent.remove_from_group(CoderackAgent._WAITING)
	push_error("coderack: %s is left out: %s." % [agent.get_path(), cause])


func _stride_for(agents: Array[CoderackAgent]) -> float:
	if stride > 0:
		return stride
	for agent: CoderackAgent in agents:
		var radius: float = Space.radius_of(agent.body)
		if radius > 0:
			return radius / _RADIUS_IN_STRIDES
	push_warning("coderack: no agent has a collision shape, so give the crowd a stride.")
	return 1.0 if agents[0].body is Node3D else 32.0


func _change_roster(roster: Roster) -> void:
	if _is_tracing:
		_switch_trace()
	_roster = roster
	_frames_waited = 0


## Godot builds its navigation map over a scene's first frames.
func _is_waiting_for(map: RID) -> bool:
	if _frames_waited >= _MOST_FRAMES_FOR_THE_MAP:
		return false
	_frames_waited += 1
	var server: Object = Space.navigation(_roster.is_3d)
	var origin: Variant = Space.narrowed(Vector3.ZERO, _roster.is_3d)
	# At first it may list the last scene's regions, and for longer answer from them.
	if _frames_waited > 1 and server.map_get_iteration_id(map) > 0:
		if server.map_get_closest_point_owner(map, origin) in server.map_get_regions(map):
			_frames_waited = _MOST_FRAMES_FOR_THE_MAP
			return false
	if _frames_waited == _MOST_FRAMES_FOR_THE_MAP:
		push_warning("coderack: no navigation is baked yet, so agents cannot go round walls.")
	return _frames_waited < _MOST_FRAMES_FOR_THE_MAP


func _keep_up_to_date(seconds: float) -> void:
	_roster.dismiss_disabled()
	_roster.aim_rays(sight_mask, walking_mask)
	_roster.stage.set_frame_budget(frame_budget)
	_seconds_to_orders -= seconds
	if _seconds_to_orders <= 0:
		_seconds_to_orders = _SECONDS_BETWEEN_ORDERS
		_roster.refresh_orders()
	if Time.get_ticks_msec() >= _next_reload_msec:
		_next_reload_msec = Time.get_ticks_msec() + _MSEC_BETWEEN_RELOADS
		_roster.refresh_behaviours()


func _pass_on(notice: Dictionary, agent: CoderackAgent) -> void:
	match notice.what:
		_Notice.BEGAN:
			agent._begin(notice.command)
		_Notice.ENDED:
			agent._end(notice.command)
		_Notice.UNANSWERED:
			agent._give_up(notice.command)
		_Notice.HURT:
			agent._suffer(notice.amount, _roster.body_of(notice.other))


func _switch_trace() -> void:
	_is_tracing = not _is_tracing
	var path: String = ProjectSettings.globalize_path(trace_path) if _is_tracing else ""
	_roster.stage.trace_to(path, (owner if owner != null else self).name)
	if _is_tracing:
		print('coderack view "%s" --follow' % path)


func _trace_map(map: RID) -> void:
	var server: Object = Space.navigation(_roster.is_3d)
	var bounds := AABB()
	for region: RID in server.map_get_regions(map):
		var box: Variant = server.region_get_bounds(region)
		var part := AABB(Space.widened(box.position), Space.widened(box.size))
		bounds = bounds.merge(part) if bounds.has_surface() else part
	if bounds.has_surface():
		var margin: Vector3 = (Vector3(1, 0, 1) if _roster.is_3d else Vector3(1, 1, 0))
		margin *= _roster.stride
		_roster.stage.trace_map(bounds.position - margin, bounds.end + margin)


func _fit_overlay() -> void:
	if Engine.is_editor_hint() or not is_node_ready():
		return
	if show_overlay and _overlay == null:
		_overlay = Overlay.new(self)
		add_child(_overlay, false, INTERNAL_MODE_BACK)
	elif not show_overlay and _overlay != null:
		_overlay.queue_free()
		_overlay = null
