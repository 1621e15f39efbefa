@tool
extends StaticBody2D
## A solid rectangle, whose top left corner is its position.

@export var size := Vector2(40, 40):
	set(value):
		size = value
		queue_redraw()


func _ready() -> void:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size
	shape.position = size / 2
	add_child(shape)


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color("59606e"))
	draw_rect(Rect2(Vector2.ZERO, size), Color("7d8697"), false, 2)
