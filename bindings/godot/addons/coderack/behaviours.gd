@tool
class_name CoderackBehaviours
extends Resource
## Behaviours, needs and places in TOML. Any [code].toml[/code] file loads as one.

## Changes to it, or to its file, take effect while the game runs.
@export_multiline var text: String = ""


func _read_again() -> void:
	if resource_path.get_extension() == "toml" and FileAccess.file_exists(resource_path):
		var saved: String = FileAccess.get_file_as_string(resource_path)
		# An editor may empty a file for a moment while it saves.
		if not saved.is_empty():
			text = saved
