extends CharacterBody2D
## A disc with a nose, a health bar and a moment of speech.

const RADIUS: float = 12

@export var colour := Color("d9604c")

var _word: String = ""

@onready var agent: CoderackAgent = $Agent


func _ready() -> void:
	agent.speech_started.connect(_speak)


func _process(_seconds: float) -> void:
	queue_redraw()


func _draw() -> void:
	draw_circle(Vector2.ZERO, RADIUS, colour if agent.health > 0 else Color.DIM_GRAY)
	draw_line(Vector2.ZERO, Vector2(RADIUS + 5, 0), Color.WHITE, 3)
	draw_set_transform(Vector2.ZERO, -rotation)
	draw_rect(Rect2(-12, -20, 24 * agent.health / agent.max_health, 3), Color.PALE_GREEN)
	draw_string(ThemeDB.fallback_font, Vector2(-50, -26), _word, HORIZONTAL_ALIGNMENT_CENTER, 100)


func _speak(command: CoderackCommand) -> void:
	_word = command.word + "!"
	command.done()
	create_tween().tween_callback(func() -> void: _word = "").set_delay(1)
