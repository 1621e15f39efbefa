extends "figure.gd"
## The player. Running is quick, and is heard.

const RUNNING: float = 165
const CREEPING: float = 75
const STRIDES_A_STEP_CARRIES: float = 4
const FRAMES_A_STEP: int = 20


func _physics_process(_seconds: float) -> void:
	var way: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if agent.health <= 0 or way == Vector2.ZERO:
		return
	var runs: bool = Input.is_action_pressed("ui_select")
	velocity = way * (RUNNING if runs else CREEPING)
	rotation = way.angle()
	move_and_slide()
	if runs and Engine.get_physics_frames() % FRAMES_A_STEP == 0:
		agent.make_noise(STRIDES_A_STEP_CARRIES)
