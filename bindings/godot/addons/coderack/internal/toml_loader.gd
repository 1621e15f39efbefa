@tool
class_name CoderackTomlLoader
extends ResourceFormatLoader
## Makes a behaviour file a resource, so that it can be dragged to a squad and is exported.


func _get_recognized_extensions() -> PackedStringArray:
	return ["toml"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension() == "toml" else ""


func _get_resource_script_class(path: String) -> String:
	return "CoderackBehaviours" if path.get_extension() == "toml" else ""


func _load(path: String, _original: String, _uses_threads: bool, _cache_mode: int) -> Variant:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	var behaviours := CoderackBehaviours.new()
	behaviours.text = file.get_as_text()
	return behaviours
