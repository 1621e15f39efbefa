@tool
extends EditorPlugin
## Godot gives tooltips only to the properties that a script declares, so this explains those that
## come from the catalogue.


class Captions:
	extends EditorInspectorPlugin

	func _can_handle(object: Object) -> bool:
		return object is CoderackSquad

	func _parse_property(
		_object: Object,
		_type: Variant.Type,
		path: String,
		_hint: PropertyHint,
		_hint_text: String,
		_usage: int,
		_is_wide: bool
	) -> bool:
		var text: String = CoderackSquad.Catalogue.explain(path)
		if not text.is_empty():
			var caption := Label.new()
			caption.text = text
			caption.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
			caption.modulate.a = 0.6
			add_property_editor(path, caption, true)
		return false


var _captions := Captions.new()


func _enter_tree() -> void:
	add_inspector_plugin(_captions)


func _exit_tree() -> void:
	remove_inspector_plugin(_captions)
