class_name CoderackCommand
extends CoderackThought
## Something that an agent wants done. A script that is connected to its signal answers it once,
## at once or after an animation. An answer that comes after the agent has broken off is ignored.

## The library's Status.
enum _Answer { DONE = 2, FAILED, REFUSED }

var _reply: Callable


## A shot hits, a word is heard, or the thing is done. A blow hits unless it is parried, or its
## target has got out of reach.
func done() -> void:
	_answer(_Answer.DONE)


## It was tried in vain: a blow has missed, and another follows.
func failed() -> void:
	_answer(_Answer.FAILED)


## It cannot be done, so the agent thinks of something else.
func refused() -> void:
	_answer(_Answer.REFUSED)


## Whether it has been answered or broken off.
func is_over() -> bool:
	return not _reply.is_valid()


func _answer(answer: _Answer) -> void:
	if not is_over():
		var reply: Callable = _reply
		_reply = Callable()
		reply.call(answer)
