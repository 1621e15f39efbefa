extends RefCounted
## The native stage, and which node is which on it.

const Brain := preload("brain.gd")
const Space := preload("space.gd")
## Strides that a goal must move before the squad is told again.
const GOAL_SLACK: float = 1.5


## A squad's place in the library.
class Seat:
	var squad: CoderackSquad
	var brain: Brain
	var board: int
	var members: Array[int] = []
	var order: Dictionary = {}


var stage := CoderackStage.new()
var is_3d: bool
var stride: float
var sight_ray: RefCounted
var walking_ray: RefCounted
var agents: Dictionary[int, CoderackAgent] = {}
var brains: Array[Brain] = []
## By the instance id of the squad, or of an agent that has none.
var seats: Dictionary[int, Seat] = {}
var last_id: int = 0
## The names that behaviours may use.
var labels: Dictionary = {}
## The paths of agents that have died, so that a load does not bring back those that were freed.
var fallen: Dictionary = {}
## Those that may have to wait outside, since a disabled body cannot be moved.
var disabled: Array[int] = []
var crowd: Node

var _teams: Array[String] = []
var _has_cast_changed: bool = false


func _init(owner: CoderackCrowd, tick: int, has_depth: bool, stride_length: float) -> void:
	crowd = owner
	is_3d = has_depth
	stride = stride_length
	sight_ray = Space.new_ray(is_3d)
	walking_ray = Space.new_ray(is_3d)
	var ground: Dictionary = {
		is_3d = is_3d,
		stride = stride,
		sight = sight_ray,
		walking = walking_ray,
		navigation = Space.navigation(is_3d)
	}
	stage.open({seed = owner.random_seed, tick_rate = owner.tick_rate, tick = tick, ground = ground})


static func label_of(name: String) -> String:
	return name.to_lower().replace(" ", "_")


## The node that its seat goes by, or null for a player who leads nobody.
static func seat_holder(agent: CoderackAgent) -> Node:
	var squad: CoderackSquad = agent._squad()
	if squad != null:
		return squad
	return null if agent.is_player else agent


func path_of(node: Node) -> String:
	return String(crowd.get_path_to(node))


func note_death(agent: CoderackAgent) -> void:
	# A name that Godot has made up is not the same in the next game.
	if "@" not in path_of(agent):
		fallen[path_of(agent)] = true


func body_of(id: int) -> Node:
	return agents[id].body if id in agents else null


func id_of(body: Node) -> int:
	var agent := CoderackAgent.of(body)
	return agent._id if agent != null and agent._roster == self else 0


func learn_names(agent: CoderackAgent) -> void:
	var squad: CoderackSquad = agent._squad()
	for name: String in [agent._team(), agent.kind, squad.name if squad != null else &""]:
		if not name.is_empty():
			labels[label_of(name)] = true


## One that thinks as that squad does. Null if its sets are at fault.
func brain_for(holder: Node, may_share: bool = true) -> Brain:
	var usual := CoderackSquad.new()
	var squad: CoderackSquad = holder if holder is CoderackSquad else usual
	var recipe: Dictionary = Brain.recipe_of(squad, label_of(squad.team))
	usual.free()
	for brain: Brain in brains:
		if may_share and brain.recipe == recipe:
			return brain
	var made := Brain.new()
	made.recipe = recipe
	if not made.build(stage, weakref(self)):
		return null
	made.refresh(stage, labels.keys())
	brains.append(made)
	return made


func add_seat(holder: Node, brain: Brain, board: int) -> Seat:
	var seat := Seat.new()
	seat.squad = holder as CoderackSquad
	seat.brain = brain
	seat.board = board
	seats[holder.get_instance_id()] = seat
	return seat


## With an `id`, it takes up the mind of that number in a restored brain.
func enlist(agent: CoderackAgent, id: int = 0, facing := Vector3.ZERO) -> void:
	var body: Node = agent.body
	var feet_below: float = -Space.bounds_of(body).position.y if is_3d else 0.0
	var seat: Seat = _seat_for(agent, Space.position_of(body) + Vector3.DOWN * feet_below)
	if id == 0:
		last_id += 1
		id = last_id
	var team: String = label_of(agent._team())
	if team not in _teams:
		_teams.append(team)
	if body is CharacterBody2D and not agent.is_player:
		body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	var squad: CoderackSquad = agent._squad()
	stage.add_agent(
		{
			entity = id,
			body = body,
			brain = seat.brain.number if seat != null and seat.brain != null else -1,
			board = seat.board if seat != null else 0,
			side = _teams.find(team),
			is_player = agent.is_player,
			health = agent._share(),
			feet_below = feet_below,
			facing = facing if facing != Vector3.ZERO else Space.facing_of(body),
			name = body.name,
			team = team,
			kind = label_of(agent.kind),
			squad = label_of(squad.name) if squad != null else "",
			traits = agent._traits()
		}
	)
	agents[id] = agent
	if seat != null:
		seat.members.assign(seat.members.filter(func(one: int) -> bool: return one in agents) + [id])
	agent._roster = self
	agent._id = id
	agent.remove_from_group(CoderackAgent._WAITING)
	_has_cast_changed = true
	fallen.erase(path_of(agent))
	disabled.append(id)


func dismiss(id: int) -> void:
	stage.remove_agent(id)
	agents.erase(id)
	_has_cast_changed = true


## If the whole level is disabled, the crowd does not get this far, and every mind is kept.
func dismiss_disabled() -> void:
	while disabled:
		var agent: CoderackAgent = agents.get(disabled.pop_back())
		if agent != null and agent._is_disabled():
			agent._rejoin()


## The library knows where bodies are, so rays are for the level alone.
func aim_rays(sight_mask: int, walking_mask: int) -> void:
	sight_ray.collision_mask = sight_mask
	walking_ray.collision_mask = walking_mask
	if _has_cast_changed:
		_has_cast_changed = false
		var bodies: Array[RID] = []
		for agent: CoderackAgent in agents.values():
			bodies.append(agent.body.get_rid())
		sight_ray.exclude = bodies
		walking_ray.exclude = bodies


func refresh_behaviours() -> void:
	for brain: Brain in brains:
		brain.refresh(stage, labels.keys())


func refresh_orders() -> void:
	for holder: int in seats.keys():
		if not is_instance_id_valid(holder):
			_remove_seat(holder)
		elif seats[holder].squad != null:
			_give_order(seats[holder], seats[holder].squad._order_spec())


## Those who outlive their squad go on alone.
func _remove_seat(holder: int) -> void:
	var seat: Seat = seats[holder]
	seats.erase(holder)
	for id: int in seat.members:
		if id in agents:
			agents[id]._rejoin()
	if seat.brain != null:
		stage.remove_board(seat.brain.number, seat.board)


func _seat_for(agent: CoderackAgent, feet: Vector3) -> Seat:
	var holder: Node = seat_holder(agent)
	if holder == null:
		return null
	if holder.get_instance_id() in seats:
		return seats[holder.get_instance_id()]
	for warning: String in holder._get_configuration_warnings():
		push_warning("coderack: %s: %s" % [holder.get_path(), warning])
	var brain: Brain = brain_for(holder)
	if brain == null:
		push_error("coderack: %s cannot think, because of the error above." % holder.get_path())
		return add_seat(holder, null, 0)
	var seat: Seat = add_seat(holder, brain, stage.add_board(brain.number))
	if seat.squad == null:
		var facing: Vector3 = Space.facing_of(agent.body)
		_give_order(seat, {order = CoderackSquad.Order.GUARD, goal = feet, facing = facing})
		return seat
	if seat.squad._spot == null:
		seat.squad._spot = feet
	_give_order(seat, seat.squad._order_spec())
	return seat


func _give_order(seat: Seat, order: Dictionary) -> void:
	if seat.order and order.goal.distance_to(seat.order.goal) < GOAL_SLACK * stride:
		order.goal = seat.order.goal
	if order != seat.order and seat.brain != null:
		seat.order = order
		stage.give_order(seat.brain.number, seat.board, order)
