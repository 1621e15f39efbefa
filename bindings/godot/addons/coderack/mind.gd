class_name CoderackMind
extends RefCounted
## What one agent believes and intends. Lengths are in the game's units.

const Roster := preload("internal/roster.gd")
const Space := preload("internal/space.gd")

## Whose it is.
var agent: CoderackAgent

var _roster: Roster
var _id: int


func _init(roster: Roster, id: int) -> void:
	agent = roster.agents.get(id)
	_roster = roster
	_id = id


## Whether it believes that fact, intends that action or motive, or has that concept active.
func holds(word: String) -> bool:
	return _roster.stage.holds(_id, word) == true


## Those about one fact, such as "enemy", or all.
func beliefs(fact: String = "") -> Array[CoderackThought]:
	return _thoughts(_roster.stage.beliefs(_id, fact))


## What it is doing with its legs, hands, eyes and voice.
func intentions() -> Array[CoderackThought]:
	return _thoughts(_view().get("intentions"))


## From 0, when it is sure what to do, to 100.
func temperature() -> int:
	return _view().get("temperature", 0)


## Gives it a fact of the game's own, about a body or a position. A scout cannot call this.
func tell(fact: String, about: Variant = null, value: float = 0) -> void:
	var aim: Dictionary = _aim(about)
	_roster.stage.tell(_id, {name = fact, about = aim.id, position = aim.at, value = value})


## Puts up a motive for weighing, aimed at a body or a position. Only a scout can call this.
func propose(motive: String, about: Variant = null) -> void:
	var aim: Dictionary = _aim(about)
	_roster.stage.propose(motive, aim.id, aim.at)


func _aim(about: Variant) -> Dictionary:
	if about is CoderackThought:
		return {id = _roster.id_of(about.target), at = about.position}
	if about is Node:
		return {id = _roster.id_of(about), at = Space.position_of(about)}
	return {id = 0, at = about if about != null else Space.position_of(agent.body)}


func _view() -> Dictionary:
	var view: Variant = _roster.stage.describe_mind(_id)
	return view if view != null else {}


func _thoughts(all: Variant) -> Array[CoderackThought]:
	var thoughts: Array[CoderackThought] = []
	for fields: Dictionary in all if all != null else []:
		var at: Variant = Space.narrowed(fields.position, _roster.is_3d)
		thoughts.append(CoderackThought.new(fields, _roster.body_of(fields.about), at))
	return thoughts
