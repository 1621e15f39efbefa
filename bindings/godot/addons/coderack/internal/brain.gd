extends RefCounted
## One of the library's crowds. Squads that think alike share it.

var number: int
var recipe: Dictionary

var _sets: Array[CoderackSet] = []
var _design: Dictionary = {}
var _fault: String = ""


static func recipe_of(squad: CoderackSquad) -> Dictionary:
	return {
		sets = squad._sets(),
		tuning = squad._tuning(),
		scripts = squad.scripts.filter(CoderackSquad._is_a_set),
		behaviours = squad.behaviours,
		facts = squad.own_facts,
		team = squad.team if squad.behaviours != null else ""
	}


## Whether the library took it. If not, it has reported why.
func build(stage: CoderackStage, roster: WeakRef) -> bool:
	var scripted: Array[Dictionary] = []
	for script: GDScript in recipe.scripts:
		if not script.can_instantiate():
			return false
		var one: CoderackSet = script.new()
		one._spec.name = script.resource_path.get_file().get_basename().validate_node_name()
		if one._spec.name.is_empty():
			one._spec.name = "script_%d" % _sets.size()
		one._roster = roster
		one._define()
		_sets.append(one)
		scripted.append(one._spec)
	var made: Variant = stage.add_brain(
		{sets = recipe.sets, tuning = recipe.tuning, scripted = scripted}
	)
	number = made if made != null else -1
	return made != null


## Gives it its behaviours again if they have changed. Faulty ones leave the old ones running.
func refresh(stage: CoderackStage, labels: Array[String]) -> void:
	var behaviours: CoderackBehaviours = recipe.behaviours
	if behaviours == null:
		return
	behaviours._read_again()
	var design: Dictionary = {
		text = behaviours.text, team = recipe.team, facts = recipe.facts, labels = labels
	}
	if design == _design:
		return
	_design = design
	var fault: String = stage.give_design(number, design)
	if not fault.is_empty() and fault != _fault:
		push_error("coderack: %s: %s" % [behaviours.resource_path, fault])
	_fault = fault
