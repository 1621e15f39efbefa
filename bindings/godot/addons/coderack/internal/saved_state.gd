extends RefCounted
## A crowd as plain values, in which nodes go by their paths from the crowd.

const Roster := preload("roster.gd")
const Space := preload("space.gd")

const VERSION: int = 1
## The type of each part. An Array stands for a Dictionary whose values are all like its item.
const SHAPE: Dictionary = {
	version = TYPE_INT,
	tick = TYPE_INT,
	stride = TYPE_FLOAT,
	is_3d = TYPE_BOOL,
	last_id = TYPE_INT,
	brains = [TYPE_PACKED_BYTE_ARRAY],
	labels = TYPE_DICTIONARY,
	fallen = TYPE_DICTIONARY,
	seats = [{brain = TYPE_INT, board = TYPE_INT, order = TYPE_DICTIONARY, nodes = [TYPE_STRING]}],
	agents = [{id = TYPE_INT, health = TYPE_FLOAT, position = TYPE_VECTOR3, facing = TYPE_VECTOR3}]
}


static func of(roster: Roster, agents: Array[CoderackAgent]) -> Dictionary:
	var state: Dictionary = {
		version = VERSION,
		tick = roster.stage.ticks(),
		stride = roster.stride,
		is_3d = roster.is_3d,
		last_id = roster.last_id,
		labels = roster.labels.duplicate(),
		fallen = roster.fallen.duplicate(),
		brains = {},
		seats = {},
		agents = {}
	}
	for brain: Roster.Brain in roster.brains:
		state.brains[brain.number] = roster.stage.save(brain.number)
	for holder_id: int in roster.seats:
		var holder := instance_from_id(holder_id) as Node
		var seat: Roster.Seat = roster.seats[holder_id]
		if holder != null and holder.is_inside_tree() and seat.brain != null:
			state.seats[roster.path_of(holder)] = {
				brain = seat.brain.number,
				board = seat.board,
				order = seat.order.duplicate(true),
				nodes = _nodes_of(seat.squad, roster)
			}
	for agent: CoderackAgent in agents:
		var has_mind: bool = agent._roster != null
		state.agents[roster.path_of(agent)] = {
			id = agent._id if has_mind else 0,
			health = agent._share(),
			position = Space.position_of(agent.body),
			facing = roster.stage.describe_body(agent._id).facing if has_mind else Vector3.ZERO
		}
	return state


## What is wrong with its form, if anything.
static func check(state: Dictionary) -> String:
	if state.get("version") is int and state.version > VERSION:
		return "it was saved by a later release"
	return "" if _fits(state, SHAPE) else "it did not come from save_state()"


## Gives a new roster the saved minds, and changes no node. Returns what is wrong, if anything.
static func restore_minds(state: Dictionary, roster: Roster, agents: Array[CoderackAgent]) -> String:
	roster.last_id = state.last_id
	roster.labels = state.labels.duplicate()
	roster.fallen = state.fallen.duplicate()
	for agent: CoderackAgent in agents:
		roster.learn_names(agent)
	var ids: Array = state.agents.values().map(func(one: Dictionary) -> int: return one.id)
	var brains: Dictionary[int, Roster.Brain] = {}
	for path: String in state.seats:
		var holder: Node = roster.crowd.get_node_or_null(path)
		var saved: Dictionary = state.seats[path]
		if not (holder is CoderackSquad or holder is CoderackAgent):
			continue
		if saved.brain not in brains:
			var brain: Roster.Brain = roster.brain_for(holder, false)
			if brain == null:
				return "the sets of %s are at fault" % holder.name
			var snapshot: PackedByteArray = state.brains.get(saved.brain, PackedByteArray())
			var fault: String = roster.stage.restore(brain.number, snapshot, ids)
			if not fault.is_empty():
				return "%s: %s" % [holder.name, fault]
			brains[saved.brain] = brain
		roster.add_seat(holder, brains[saved.brain], saved.board).order = saved.order
	return ""


static func restore_nodes(state: Dictionary, roster: Roster, agents: Array[CoderackAgent]) -> void:
	for seat: Roster.Seat in roster.seats.values():
		if seat.squad != null:
			seat.squad.order = seat.order.get("order", seat.squad.order)
			seat.squad.formation = seat.order.get("formation", seat.squad.formation)
			seat.squad._spot = seat.order.get("goal", Vector3.ZERO)
			var nodes: Dictionary = state.seats[roster.path_of(seat.squad)].nodes
			for key: String in nodes:
				seat.squad.set(key, roster.crowd.get_node_or_null(nodes[key]))
	for index: int in agents.size():
		# Its command_ended handlers run here, and may free anything.
		if is_instance_valid(agents[index]):
			agents[index]._rejoin()
	for index: int in agents.size():
		if is_instance_valid(agents[index]):
			_restore_agent(state, roster, agents[index])


static func _restore_agent(state: Dictionary, roster: Roster, agent: CoderackAgent) -> void:
	var saved: Dictionary = state.agents.get(roster.path_of(agent), {})
	if saved:
		agent.body.global_position = Space.narrowed(saved.position, roster.is_3d)
		agent._share_outside = saved.health
		roster.enlist(agent, saved.id, saved.facing)
		agent._settle_life(false)
	elif roster.path_of(agent) in state.fallen and not agent.is_player:
		agent.remove_from_group(CoderackAgent._WAITING)
		agent.body.queue_free()


static func _nodes_of(squad: CoderackSquad, roster: Roster) -> Dictionary:
	var paths: Dictionary = {}
	for key: String in ["goal", "patrol_path"] if squad != null else []:
		var node: Variant = squad.get(key)
		paths[key] = roster.path_of(node) if is_instance_valid(node) and node.is_inside_tree() else ""
	return paths


static func _fits(value: Variant, shape: Variant) -> bool:
	if shape is int:
		return typeof(value) == shape
	if value is not Dictionary:
		return false
	if shape is Array:
		return value.values().all(_fits.bind(shape[0]))
	return shape.keys().all(func(key: String) -> bool: return _fits(value.get(key), shape[key]))
