@tool
extends StaticBody3D
## A solid box that stands on its position.

@export var size := Vector3.ONE
@export var colour := Color("8a8f9c")


func _ready() -> void:
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = size
	shape.position.y = size.y / 2
	add_child(shape)
	var look := MeshInstance3D.new()
	look.mesh = BoxMesh.new()
	look.mesh.size = size
	look.material_override = StandardMaterial3D.new()
	look.material_override.albedo_color = colour
	shape.add_child(look)
