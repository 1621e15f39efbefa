extends RefCounted
## One of the library's crowds. Squads that think alike share it.

var number: int
var recipe: Dictionary

## Each set and its guards. A set that held them itself would never be freed, by way of its lambdas.
var _kept: Array[Array] = []
var _design: Dictionary = {}
var _fault: String = ""


static func recipe_of(squad: CoderackSquad, team: String) -> Dictionary:
	return {
		sets = squad._sets(),
		tuning = squad._tuning(),
		scripts = squad.scripts.filter(CoderackSquad._is_a_set),
		behaviours = squad.behaviours,
		facts = squad.own_facts,
		team = team if squad.behaviours != null else ""
	}


## Whether the library took it. Faults have been reported, and scripts with any are left out.
func build(stage: CoderackStage, roster: WeakRef) -> bool:
	var scripted: Array[Dictionary] = []
	for script: GDScript in recipe.scripts:
		if script.can_instantiate():
			scripted.append(_define(script, roster))
	var spec: Dictionary = {sets = recipe.sets, tuning = recipe.tuning}
	var made: Variant = stage.add_brain(spec.merged({scripted = scripted}))
	if made == null and scripted:
		push_error("coderack: a squad's scripts are left out, because of the error above.")
		made = stage.add_brain(spec)
	number = made if made != null else -1
	return made != null


func _define(script: GDScript, roster: WeakRef) -> Dictionary:
	var one: CoderackSet = script.new()
	one._spec.name = script.resource_path.get_file().get_basename().validate_node_name()
	if one._spec.name.is_empty():
		one._spec.name = "script_%d" % _kept.size()
	one._roster = roster
	one._define()
	_kept.append([one, one._guards])
	one._guards = []
	return one._spec


## Gives it its behaviours again if they have changed. Faulty ones leave the old ones running.
func refresh(stage: CoderackStage, names: Array) -> void:
	var behaviours: CoderackBehaviours = recipe.behaviours
	if behaviours == null:
		return
	behaviours._read_again()
	var design: Dictionary = {
		text = behaviours.text, team = recipe.team, facts = [], labels = names
	}
	for word: String in recipe.facts:
		(design.labels if word.begins_with("@") else design.facts).append(word.trim_prefix("@"))
	if design == _design:
		return
	_design = design
	var fault: String = stage.give_design(number, design)
	if not fault.is_empty() and fault != _fault:
		var hint: String = ". List a fact of the game's in Own Facts." if "condition" in fault else ""
		push_error("coderack: %s: %s%s" % [behaviours.resource_path, fault, hint])
	_fault = fault
