extends CoderackSet
## A guard who finds the gold gone runs to bar the way out.

const WAY_OUT := Vector2(230, 560)


func _define() -> void:
	scout("miss_the_gold", ["theft", "not enemy"], _think_of_the_gate, ["bar_the_gate"], 65, 1)
	motive("bar_the_gate", "move_to", _weigh)


func _think_of_the_gate(mind: CoderackMind) -> void:
	mind.propose("bar_the_gate", WAY_OUT)


func _weigh(mind: CoderackMind, option: CoderackThought) -> float:
	var is_there: bool = mind.agent.body.global_position.distance_to(option.position) < 40
	return 0.0 if is_there or mind.holds("enemy") else 0.7
