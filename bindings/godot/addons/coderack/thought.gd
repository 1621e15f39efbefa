class_name CoderackThought
extends RefCounted
## A belief, an intention or a command.

## A belief's fact, such as "enemy", or else an action, such as "attack".
var name: String
## Why the agent does it. A belief has none.
var motive: String
## What is said, such as "alarm", or the place that is used.
var word: String
## The body that it is about, or null.
var target: Node
## A Vector2 or a Vector3.
var position: Variant
## A belief's value, an intention's strength or a command's amount.
var value: float


func _init(fields: Dictionary, body: Node, at: Variant) -> void:
	name = fields.name
	motive = fields.motive
	word = fields.word
	value = fields.value
	target = body
	position = at
