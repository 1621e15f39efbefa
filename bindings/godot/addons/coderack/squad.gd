@tool
class_name CoderackSquad
extends Node
## Agents that share an order, what they learn, and a way of thinking.
##
## Put their bodies under it, or name it in each [member CoderackAgent.squad]. The order, goal, path
## and formation may change at any time. The rest is read when its first agent joins.

enum Order {
	NONE = -1, ## Only behaviours and enemies move it.
	MOVE, ## Goes to the goal, and fights only what comes to it.
	ASSAULT, ## Goes to the goal, attacks whom it sees, and hunts the rest.
	AMBUSH, ## Hides near the goal until an enemy comes.
	GUARD, ## Holds the goal, and sallies when it must.
	PATROL, ## Walks round the patrol path, or to the goal and back.
}
enum Formation { LINE, COLUMN, WEDGE, RING }

const Catalogue := preload("internal/catalogue.gd")
const Space := preload("internal/space.gd")
const _MOST_CORNERS: int = 16

## Those of other teams are enemies.
@export var team: String = "guards"
## What it is to do.
@export var order: Order = Order.GUARD:
	set(value):
		order = value
		update_configuration_warnings()
## A Node2D or a Node3D, which may move. If empty, where the squad starts.
@export var goal: Node:
	set(value):
		goal = value
		update_configuration_warnings()
## A Path2D, a Path3D, a Line2D or a node with markers under it. Up to 16 points are the corners.
@export var patrol_path: Node:
	set(value):
		patrol_path = value
		update_configuration_warnings()
## The shape that it keeps behind its leader.
@export var formation: Formation = Formation.COLUMN
## A TOML file of behaviours. Saving it takes effect while the game runs.
@export var behaviours: CoderackBehaviours
## The facts that the game gives with [method CoderackMind.tell], for behaviours to wait on.
## Also "@NAME" for a team, kind or squad that they name, and that may not be there at first.
@export var own_facts := PackedStringArray()
## Scripts that extend [CoderackSet].
@export var scripts: Array[GDScript] = []:
	set(value):
		scripts = value
		update_configuration_warnings()

## The "sets/" and "tuning/" properties that differ from the catalogue.
var _changes: Dictionary[String, Variant] = {}
## The goal while there is no node for it.
var _spot: Variant = null


## A new order, with a Vector2 or a Vector3 as its goal.
func give_order(new_order: Order, position: Variant) -> void:
	order = new_order
	goal = null
	_spot = Space.widened(position)


func _get_property_list() -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	for path: String in Catalogue.entries():
		if path.begins_with("sets/") or _get("sets/" + path.get_slice("/", 1)):
			all.append(Catalogue.property(path, path in _changes))
	return all


func _get(path: StringName) -> Variant:
	return _changes.get(path, _property_get_revert(path))


func _set(path: StringName, value: Variant) -> bool:
	if not _property_can_revert(path):
		if path.begins_with("sets/") or path.begins_with("tuning/"):
			push_error("coderack: the squad %s has no %s." % [name, path])
		return false
	_changes[path] = value
	if value == _property_get_revert(path):
		_changes.erase(path)
	if path.begins_with("sets/"):
		notify_property_list_changed()
		update_configuration_warnings()
	return true


func _property_can_revert(path: StringName) -> bool:
	return path in Catalogue.entries()


func _property_get_revert(path: StringName) -> Variant:
	return Catalogue.entries().get(path, {}).get("value")


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	if is_instance_valid(goal) and not Space.is_placed(goal):
		warnings.append("The goal must be a Node2D or a Node3D.")
	if is_instance_valid(patrol_path):
		if order != Order.PATROL:
			warnings.append("The patrol path is unused unless the order is Patrol.")
		if patrol_path.is_inside_tree():
			var count: int = Space.corners_of(patrol_path).size()
			if count < 2 or count > _MOST_CORNERS:
				warnings.append("The patrol path needs 2 to 16 points, not %d." % count)
	elif order == Order.PATROL and goal == null and _spot == null:
		warnings.append("A patrol needs a patrol path or a goal.")
	var chosen: PackedStringArray = _sets()
	for one: String in chosen:
		for other: String in Catalogue.entries()["sets/" + one].excludes:
			if other in chosen and one < other:
				warnings.append("The sets %s and %s cannot be used together." % [one, other])
	for script: GDScript in scripts:
		if not _is_a_set(script):
			warnings.append("Each of its scripts must extend CoderackSet.")
	return warnings


static func _is_a_set(script: Script) -> bool:
	while script != null and script.get_global_name() != &"CoderackSet":
		script = script.get_base_script()
	return script != null


func _sets() -> PackedStringArray:
	var chosen: PackedStringArray = []
	for path: String in Catalogue.entries():
		if path.begins_with("sets/") and _get(path):
			chosen.append(path.trim_prefix("sets/"))
	return chosen


func _tuning() -> Array[Dictionary]:
	var settings: Array[Dictionary] = []
	for path: String in _changes:
		if path.begins_with("tuning/") and _get("sets/" + path.get_slice("/", 1)):
			settings.append({key = Catalogue.entries()[path].key, value = _changes[path]})
	return settings


func _order_spec() -> Dictionary:
	if is_instance_valid(goal) and goal.is_inside_tree() and Space.is_placed(goal):
		_spot = Space.position_of(goal)
	var corners: Array[Vector3] = []
	if order == Order.PATROL and is_instance_valid(patrol_path) and patrol_path.is_inside_tree():
		corners = Space.corners_of(patrol_path)
	return {order = order, formation = formation, goal = _spot, corners = corners}
