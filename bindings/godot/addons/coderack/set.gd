@abstract
class_name CoderackSet
extends RefCounted
## A set of codelets in GDScript. Extend it, write [method _define], and add the script to a
## squad's [member CoderackSquad.scripts]. A function that fails is reported and switched off.

const ScriptGuard := preload("internal/script_guard.gd")

var _spec: Dictionary = {scouts = [], motives = [], evaluators = []}
var _guards: Array[ScriptGuard] = []
var _roster: WeakRef


## Calls [method scout], [method motive] and [method evaluator].
@abstract func _define() -> void


## [code]run(mind: CoderackMind)[/code] may propose the motives in [param leads_to]. It is posted
## on news of a word in [param conditions] while all hold, and [param every] so many seconds too.
## "not WORD" must not hold. [param urgency] is from 0 to 100.
func scout(
	name: String,
	conditions: PackedStringArray,
	run: Callable,
	leads_to: PackedStringArray = [],
	urgency: int = 50,
	every: float = 0
) -> void:
	_spec.scouts.append(
		{
			name = name,
			conditions = conditions,
			leads_to = leads_to,
			urgency = urgency,
			every = every,
			run = _guard("scout " + name, run).run
		}
	)


## [code]weigh(mind: CoderackMind, option: CoderackThought) -> float[/code] says, from 0 to 1, how
## much [param action] is worth doing. An action of the game's own comes as
## [signal CoderackAgent.command_started].
func motive(name: String, action: String, weigh: Callable) -> void:
	var guard: ScriptGuard = _guard("motive " + name, weigh)
	_spec.motives.append({name = name, action = action, weigh = guard.rate.bind(0.0, action)})


## [code]evaluate(mind: CoderackMind, option: CoderackThought) -> float[/code] gives a new strength
## to every option with that [param action], whichever set proposed it. The old one is
## [code]option.value[/code].
func evaluator(action: String, evaluate: Callable) -> void:
	var guard: ScriptGuard = _guard("evaluator of " + action, evaluate)
	_spec.evaluators.append({action = action, evaluate = guard.rate.bind(action)})


func _guard(title: String, function: Callable) -> ScriptGuard:
	_guards.append(ScriptGuard.new("%s in the set %s" % [title, _spec.name], function, _roster))
	return _guards[-1]
