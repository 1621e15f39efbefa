extends Node2D
## Take the gold and get back to the green square.

const Banner := preload("../banner.gd")
const Figure := preload("figure.gd")
const TOUCH: float = 36

@onready var _thief: Figure = $Thief
@onready var _keeper: Figure = $Vault/Keeper
@onready var _gold: Node2D = $Gold
@onready var _banner: Banner = $Screen/Banner


func _ready() -> void:
	$Level.bake_navigation_polygon(false)
	_thief.agent.died.connect(_banner.end.bind(false, "Caught."))
	_keeper.agent.command_started.connect(_drink)


func _physics_process(_seconds: float) -> void:
	_thief.agent.is_in_dark = $Shadows.get_children().any(_covers_thief)
	if _thief.position.distance_to(_gold.position) < TOUCH:
		_gold.hide()
	if _gold.visible:
		return
	if _thief.position.distance_to($WayOut.position) < TOUCH:
		_banner.end(true, "You have got away.")
	if _keeper.position.distance_to(_gold.position) < 4 * TOUCH:
		_keeper.agent.mind.tell("theft", _gold)


func _covers_thief(shadow: Polygon2D) -> bool:
	return Geometry2D.is_point_in_polygon(shadow.to_local(_thief.position), shadow.polygon)


## The behaviour times a "use" itself, so it needs no answer.
func _drink(command: CoderackCommand) -> void:
	if command.name == "use":
		_keeper.create_tween().tween_property(_keeper, "modulate", Color.WHITE, 7).from(Color.PLUM)
