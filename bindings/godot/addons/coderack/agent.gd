@tool
class_name CoderackAgent
extends Node
## Gives a mind to its parent, a CharacterBody2D or CharacterBody3D, and moves it.
##
## Lengths are in strides: see [member CoderackCrowd.stride]. A command whose signal is connected
## waits for the script's answer. Otherwise blows land, words are heard and the rest is refused.

## A blow or a shot begins. Answer [method CoderackCommand.done] when it lands.
signal attack_started(command: CoderackCommand)
## It says [member CoderackThought.word]. Comrades hear it at [method CoderackCommand.done].
signal speech_started(command: CoderackCommand)
## Any other command, such as "parry", "use" or an action of the game's own.
signal command_started(command: CoderackCommand)
## It has broken off a command that had no answer yet.
signal command_ended(command: CoderackCommand)
## [param attacker] is a body, or null.
signal damaged(amount: float, attacker: Node)
## Loading a game does not emit it again.
signal died

const Roster := preload("internal/roster.gd")
const Space := preload("internal/space.gd")
## The group of those that no crowd has taken in yet.
const _WAITING: StringName = &"_coderack_waiting"

## The game moves this body, and agents perceive it. In a squad, it leads.
@export var is_player: bool = false:
	set(value):
		is_player = value
		_rejoin()
## If empty, the nearest squad above it in the tree. With none, it guards its own spot.
@export var squad: CoderackSquad:
	set(value):
		squad = value
		_rejoin()
## Those of other teams are enemies. If empty: its squad's, or else "player" or "guards".
@export var team: String = "":
	set(value):
		team = value
		_rejoin()
## What behaviour files call it, such as "archer".
@export var kind: String = "":
	set(value):
		kind = value
		_rejoin()

@export_group("Body")
## Strides a second, at a run.
@export_range(0, 20, 0.1, "or_greater") var speed: float = 3.5:
	set(value):
		speed = value
		_send_traits()
## What it starts with.
@export_range(1, 1000, 1, "or_greater") var max_health: float = 100:
	set(value):
		max_health = maxf(value, 1)
		_send_traits()
## Turns the body to where it looks. Its front is +x in 2D, and -z in 3D.
@export var turns_body: bool = true:
	set(value):
		turns_body = value
		_send_traits()
## From its death until its body is freed, or below 0 for never. A player's is never freed.
@export_range(-1, 60, 0.1, "or_greater", "suffix:s") var corpse_seconds: float = 4

@export_group("Senses")
## Strides that it sees.
@export_range(0, 60, 0.5, "or_greater") var sight: float = 12:
	set(value):
		sight = value
		_send_traits()
## The width of its view.
@export_range(10, 360, 1, "degrees") var view_degrees: float = 130:
	set(value):
		view_degrees = value
		_send_traits()
## Guards with the stealth set are slower to make it out.
@export var is_in_dark: bool = false:
	set(value):
		is_in_dark = value
		_send_traits()
## Codelets that it runs in a tick. With fewer it overlooks more, and costs less.
@export_range(0, 64) var capacity: int = 8:
	set(value):
		capacity = clampi(value, 0, 10000)
		_send_traits()

@export_group("Weapon")
## It shoots. Give it a longer [member reach] too.
@export var is_ranged: bool = false:
	set(value):
		is_ranged = value
		_send_traits()
## Strides, from centre to centre.
@export_range(0, 60, 0.1, "or_greater") var reach: float = 1.4:
	set(value):
		reach = value
		_send_traits()
## Health that a hit takes.
@export_range(0, 1000, 1, "or_greater") var damage: float = 20:
	set(value):
		damage = value
		_send_traits()
## That a parry made in time stops a blow.
@export_range(0, 1, 0.01) var parry_chance: float = 0.6:
	set(value):
		parry_chance = value
		_send_traits()
## From the start of a blow until it lands, unless a script answers.
@export_range(0, 5, 0.01, "suffix:s") var windup_seconds: float = 0.3:
	set(value):
		windup_seconds = value
		_send_traits()
## From the end of one blow to the start of the next.
@export_range(0, 10, 0.01, "suffix:s") var seconds_between_attacks: float = 0.6:
	set(value):
		seconds_between_attacks = value
		_send_traits()

## Its parent.
var body: Node:
	get:
		return get_parent()
## At 0 it dies. Raising it again revives it, with a new mind.
var health: float:
	get:
		return _share() * max_health
	set(value):
		_set_share(clampf(value / max_health, 0, 1))
## Null until a crowd has taken it in, in the next physics frame.
var mind: CoderackMind:
	get:
		return CoderackMind.new(_roster, _id) if _roster != null else null

var _roster: Roster
var _id: int = 0
var _share_outside: float = 1
var _is_dead: bool = false
var _layer_alive: int = 0
var _decay: Tween
var _commands: Dictionary[int, CoderackCommand] = {}


## The agent under that body, or null.
static func of(node: Node) -> CoderackAgent:
	if node == null or node is CoderackAgent:
		return node
	for child: Node in node.get_children():
		if child is CoderackAgent:
			return child
	return null


## Takes health, and lets it know from where. [param attacker] is a body with an agent.
func hurt(amount: float, attacker: Node = null) -> void:
	if _roster != null:
		_roster.stage.hurt(_id, _roster.id_of(attacker), amount)
	else:
		health -= amount


## A sound at its body, which enemies hear for that many strides.
func make_noise(strides: float) -> void:
	if _roster != null:
		_roster.stage.make_noise(_id, _roster.stage.describe_body(_id).position, strides)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_rejoin()
		NOTIFICATION_EXIT_TREE:
			_leave()
		NOTIFICATION_DISABLED:
			if _roster != null:
				_roster.disabled.append(_id)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	if not (body is CharacterBody2D or body is CharacterBody3D):
		return ["Put this under a CharacterBody2D or a CharacterBody3D."]
	if of(body) != self:
		warnings.append("This body has another agent.")
	if Space.radius_of(body) == 0:
		warnings.append("Its body needs a collision shape.")
	if is_ranged and reach < 3:
		warnings.append("It shoots, but its reach is under 3 strides.")
	if reach > sight and not is_player:
		warnings.append("Its reach is longer than its sight.")
	return warnings


func _rejoin() -> void:
	if Engine.is_editor_hint():
		update_configuration_warnings()
	elif is_inside_tree():
		_leave()
		add_to_group(_WAITING)
		_warn_if_unclaimed.call_deferred()


func _warn_if_unclaimed() -> void:
	if is_inside_tree() and not get_tree().has_group(CoderackCrowd._ALL):
		push_warning("coderack: %s waits for a CoderackCrowd in the scene." % get_path())


func _leave() -> void:
	if _roster != null:
		_share_outside = _share()
		_roster.dismiss(_id)
		_roster = null
	_end_commands()


func _is_disabled() -> bool:
	return not can_process() and not get_tree().paused


func _squad() -> CoderackSquad:
	var above: Node = squad if is_instance_valid(squad) else body
	while above != null and above is not CoderackSquad:
		above = above.get_parent()
	return above


func _team() -> String:
	if not team.is_empty():
		return team
	var own: CoderackSquad = _squad()
	return own.team if own != null else ("player" if is_player else "guards")


func _traits() -> Dictionary:
	return {
		speed = speed,
		reach = reach,
		sight = sight,
		view_degrees = view_degrees,
		damage = damage,
		max_health = max_health,
		parry_chance = parry_chance,
		windup_seconds = windup_seconds,
		seconds_between_attacks = seconds_between_attacks,
		capacity = capacity,
		is_ranged = is_ranged,
		is_in_dark = is_in_dark,
		turns_body = turns_body
	}


func _send_traits() -> void:
	if Engine.is_editor_hint():
		update_configuration_warnings()
	elif _roster != null:
		_roster.stage.set_traits(_id, _traits())


func _share() -> float:
	return _roster.stage.health(_id) if _roster != null else _share_outside


func _set_share(share: float) -> void:
	if _is_dead and share > 0:
		_rejoin()
	_share_outside = share
	if _roster != null:
		_roster.stage.set_health(_id, share)
	_settle_life()


func _suffer(amount: float, attacker: Node) -> void:
	damaged.emit(amount, attacker)
	_settle_life()


func _settle_life(announces: bool = true) -> void:
	if _is_dead == (_share() <= 0) or not is_inside_tree():
		return
	_is_dead = not _is_dead
	if not _is_dead:
		body.collision_layer = _layer_alive
		if _decay != null:
			_decay.kill()
		return
	_layer_alive = body.collision_layer
	body.collision_layer = 0
	if corpse_seconds >= 0 and not is_player:
		_decay = create_tween()
		_decay.tween_callback(body.queue_free).set_delay(corpse_seconds)
	if _roster != null:
		_roster.note_death(self)
	if announces:
		died.emit()


func _begin(number: int) -> void:
	var fields: Variant = _roster.stage.describe_command(_id, number)
	if fields == null:
		return
	var announcement: Signal = {attack = attack_started, say = speech_started}.get(
		fields.name, command_started
	)
	if not announcement.has_connections():
		return
	var at: Variant = Space.narrowed(fields.position, _roster.is_3d)
	var command := CoderackCommand.new(fields, _roster.body_of(fields.about), at)
	command._reply = _reply.bind(number)
	_commands[number] = command
	_roster.stage.hold(_id, number)
	announcement.emit(command)


func _reply(answer: int, number: int) -> void:
	_commands.erase(number)
	_roster.stage.answer(_id, number, answer)


func _end(number: int) -> void:
	var command: CoderackCommand = _commands.get(number)
	if _commands.erase(number):
		command._reply = Callable()
		command_ended.emit(command)


func _end_commands() -> void:
	for number: int in _commands.keys():
		_end(number)


func _give_up(number: int) -> void:
	if number in _commands:
		push_warning(
			(
				"coderack: no script has answered the %s of %s. Call done(), failed() or refused()."
				% [_commands[number].name, body.name]
			)
		)
	_end(number)
