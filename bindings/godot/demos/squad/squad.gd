extends Node3D
## Lead the blue squad, and drive the raiders from their camp.

const Banner := preload("../banner.gd")

@onready var _banner: Banner = $Screen/Banner


func _ready() -> void:
	$Level.bake_navigation_mesh(false)
	$Blue/Leader/Agent.died.connect(_banner.end.bind(false, "You have fallen."))


func _physics_process(_seconds: float) -> void:
	if not get_tree().get_nodes_in_group("raiders").any(_is_fighting):
		_banner.end(true, "The camp is yours.")


func _is_fighting(raider: Node3D) -> bool:
	var agent := CoderackAgent.of(raider)
	return agent.health > 0 and not (agent.mind != null and agent.mind.holds("flee"))
