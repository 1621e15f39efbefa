extends Label
## A demo's instructions, and then its result.

signal ended(is_won: bool)

var is_over: bool = false


func end(is_won: bool, words: String) -> void:
	if not is_over:
		is_over = true
		text = words + "  Enter: again."
		ended.emit(is_won)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not key.pressed:
		return
	var scene: Node = get_tree().current_scene
	var crowd: CoderackCrowd = scene.get_node("Crowd")
	match key.keycode:
		KEY_ENTER:
			get_tree().reload_current_scene()
		KEY_O:
			crowd.show_overlay = not crowd.show_overlay
		KEY_TAB:
			var other: String = "squad" if scene is Node2D else "stealth"
			get_tree().change_scene_to_file("res://demos/%s/%s.tscn" % [other, other])
