extends CharacterBody3D
## A capsule with a rifle. The agent decides when to shoot, and this decides whether it hits.

const MUZZLE := Vector3(0, 1.2, 0)
const HIT_CHANCE: float = 0.6

@export var colour := Color("d9604c")

var _dice := RandomNumberGenerator.new()

@onready var agent: CoderackAgent = $Agent


func _ready() -> void:
	_dice.seed = name.hash()
	$Look.material_override = StandardMaterial3D.new()
	$Look.material_override.albedo_color = colour
	agent.attack_started.connect(_shoot)
	agent.died.connect(_fall)


## Shows the shot, and returns whether it hits.
func fire_at(target: Node3D) -> bool:
	var line := ImmediateMesh.new()
	line.surface_begin(Mesh.PRIMITIVE_LINES)
	line.surface_add_vertex(global_position + MUZZLE)
	line.surface_add_vertex(target.global_position + MUZZLE)
	line.surface_end()
	var tracer := MeshInstance3D.new()
	tracer.mesh = line
	tracer.top_level = true
	add_child(tracer)
	tracer.create_tween().tween_callback(tracer.queue_free).set_delay(0.1)
	return _dice.randf() < HIT_CHANCE


func _shoot(command: CoderackCommand) -> void:
	if fire_at(command.target):
		command.done()
	else:
		command.failed()


func _fall() -> void:
	create_tween().tween_property($Look, "transform", Transform3D(Basis(Vector3.RIGHT, PI / 2)), 0.3)
