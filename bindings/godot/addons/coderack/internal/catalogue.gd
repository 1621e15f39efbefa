@tool
extends RefCounted
## The stock sets and their tunables, as the properties "sets/SET" and "tuning/SET/NAME".

static var _entries: Dictionary[String, Dictionary] = {}


## By property: its default `value` and its `doc`; a set's `excludes`; a tunable's `low` and `high`.
static func entries() -> Dictionary[String, Dictionary]:
	if _entries.is_empty():
		var sets: Array = CoderackStage.new().catalogue()
		for one: Dictionary in sets:
			_entries["sets/" + one.name] = {
				value = one.is_default, doc = one.summary, excludes = one.excludes
			}
		for one: Dictionary in sets:
			for tunable: Dictionary in one.tunables:
				_entries["tuning/" + String(tunable.key).replace(".", "/")] = tunable
	return _entries


static func explain(path: String) -> String:
	return entries().get(path, {}).get("doc", "")


static func property(path: String, is_stored: bool) -> Dictionary:
	var usage: int = PROPERTY_USAGE_DEFAULT if is_stored else PROPERTY_USAGE_EDITOR
	if path.begins_with("sets/"):
		return {name = path, type = TYPE_BOOL, usage = usage}
	var tunable: Dictionary = entries()[path]
	var made: Dictionary = {name = path, type = TYPE_FLOAT, usage = usage}
	if is_finite(tunable.low) and is_finite(tunable.high):
		made.hint = PROPERTY_HINT_RANGE
		made.hint_string = "%f,%f,0.001" % [tunable.low, tunable.high]
	return made
