extends Label
## One agent's intentions and beliefs, in words.

const WIDTH: float = 260
const MOST_BELIEFS: int = 14


func _init() -> void:
	var backing := StyleBoxFlat.new()
	backing.bg_color = Color(0.06, 0.07, 0.09, 0.88)
	backing.set_content_margin_all(10)
	add_theme_stylebox_override("normal", backing)
	add_theme_font_size_override("font_size", 13)
	custom_minimum_size.x = WIDTH
	text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS


func show_mind(agent: CoderackAgent) -> void:
	visible = agent != null and agent.mind != null
	if not visible:
		return
	var mind: CoderackMind = agent.mind
	var lines: PackedStringArray = [
		"%s: health %d, temperature %d" % [agent.body.name, agent.health, mind.temperature()],
		"\nINTENDS"
	]
	for one: CoderackThought in mind.intentions():
		lines.append("%.2f  %s: %s" % [one.value, one.motive, _phrase(one)])
	lines.append("\nBELIEVES")
	for one: CoderackThought in mind.beliefs().slice(0, MOST_BELIEFS):
		lines.append(_phrase(one) + ("  %.2f" % one.value if one.value != 0 else ""))
	var readouts: Array = agent._roster.stage.describe_drawing(agent._id).readouts
	if readouts:
		lines.append("\n" + "\n".join(readouts))
	text = "\n".join(lines)
	size.y = 0


func _phrase(thought: CoderackThought) -> String:
	var whom: String = thought.target.name if thought.target != null else &""
	return ("%s %s" % [thought.name, thought.word]).strip_edges() + " " + whom
