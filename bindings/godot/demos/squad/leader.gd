extends "soldier.gd"
## The player, whom the squad follows.

const SPEED: float = 3.5
const SECONDS_A_SHOT: float = 0.8

var _seconds_to_ready: float = 0


func _physics_process(seconds: float) -> void:
	if agent.health <= 0:
		return
	var way: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	velocity = Vector3(way.x, 0, way.y) * SPEED + get_gravity() * seconds
	move_and_slide()
	if way != Vector2.ZERO:
		rotation.y = atan2(-way.x, -way.y)
	_seconds_to_ready -= seconds
	if Input.is_action_pressed("ui_select") and _seconds_to_ready <= 0:
		_fire()


func _fire() -> void:
	for raider: Node3D in get_tree().get_nodes_in_group("raiders"):
		var ray := PhysicsRayQueryParameters3D.create(position + MUZZLE, raider.position + MUZZLE, 1)
		var is_in_reach: bool = position.distance_to(raider.position) < agent.reach
		if raider.agent.health <= 0 or not is_in_reach:
			continue
		if get_world_3d().direct_space_state.intersect_ray(ray).is_empty():
			_seconds_to_ready = SECONDS_A_SHOT
			agent.make_noise(18)
			if fire_at(raider):
				raider.agent.hurt(agent.damage, self)
			return
