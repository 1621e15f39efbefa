extends RefCounted
## Calls one function of a set. GDScript has no exceptions, so a logger tells when it has failed.

const Roster := preload("roster.gd")
const Space := preload("space.gd")


class Faults:
	extends Logger

	var count: int = 0

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		_code: String,
		_reason: String,
		_notifies: bool,
		type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		if type != ERROR_TYPE_WARNING and OS.get_thread_caller_id() == OS.get_main_thread_id():
			count += 1


var _title: String
var _function: Callable
var _roster: WeakRef
var _faults := Faults.new()
var _is_off: bool = false


func _init(title: String, function: Callable, roster: WeakRef) -> void:
	_title = title
	_function = function
	_roster = roster


func run(id: int) -> void:
	if not _is_off:
		_attempt([CoderackMind.new(_roster.get_ref(), id)])


## Once it has failed, the strength stays as it was.
func rate(id: int, target: int, at: Vector3, strength: float, action: String) -> float:
	if _is_off:
		return strength
	var roster: Roster = _roster.get_ref()
	var option := CoderackThought.new(
		{name = action, motive = "", word = "", value = strength},
		roster.body_of(target),
		Space.narrowed(at, roster.is_3d)
	)
	var answer: Variant = _attempt([CoderackMind.new(roster, id), option])
	if not _is_off and not ((answer is float or answer is int) and is_finite(answer)):
		_switch_off("returned %s, which is not a finite number" % [answer])
	return strength if _is_off else clampf(answer, 0, 1)


func _attempt(arguments: Array) -> Variant:
	OS.add_logger(_faults)
	var answer: Variant = _invoke(arguments)
	OS.remove_logger(_faults)
	if _faults.count > 0:
		_switch_off("has failed with the error above")
	return answer


## Not callv(), which keeps quiet about the wrong number of arguments.
func _invoke(arguments: Array) -> Variant:
	if arguments.size() == 1:
		return _function.call(arguments[0])
	return _function.call(arguments[0], arguments[1])


func _switch_off(cause: String) -> void:
	_is_off = true
	push_error("coderack: the %s %s, and is switched off." % [_title, cause])
