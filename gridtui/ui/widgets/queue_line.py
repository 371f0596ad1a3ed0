"""The queue as the array it is, or the stack, in one line."""

from rich.cells import cell_len
from textual.content import Content

from gridtui.engine.history import Container
from gridtui.problems.recording import Recording
from gridtui.viewing.narration import entry_text

_MUTED = "$foreground 70%"
_ROOMY_WIDTH = 51  # below it, the entries matter more than the words round them
_HEADS_TO_A_TAIL = 2  # more are shown from the head, which is what comes next
_GAP = " …"


def queue_line(recording: Recording, step: int, width: int) -> Content:
    """Shows both ends where the middle does not fit. A state that is queued twice gets a `!`."""
    phase, step = recording.moment(step)
    history = phase.history
    waiting, roomy = history.waiting(step), width >= _ROOMY_WIDTH
    if history.container is Container.STACK:
        opening, closing = ("stack  bottom", "← top") if roomy else ("bottom:", "")
    elif roomy:
        opening, closing = f"queue  head {step} →", f"← tail {history.tails[step]}"
    else:
        opening, closing = f"head {step}:", ""

    def item(entry: int) -> tuple[str, str]:
        text = f" {entry_text(recording, phase, entry)}"
        if not phase.repaints and history.times_pushed(history.states[entry], step) > 1:
            return f"{text}!", "bold $error"
        return text, ""

    room = width - cell_len(opening) - cell_len(f" {closing}".rstrip())
    heads: list[tuple[str, str]] = []
    tails: list[tuple[str, str]] = []
    for taken in range(len(waiting)):
        from_tail = taken % (_HEADS_TO_A_TAIL + 1) == 1
        text, style = item(waiting[-1 - len(tails)] if from_tail else waiting[len(heads)])
        room -= len(text)
        is_last = taken == len(waiting) - 1
        if room < (0 if is_last else len(_GAP)):
            heads.append((_GAP, _MUTED))
            break
        (tails if from_tail else heads).append((text, style))
    middle = [*heads, *reversed(tails)] or [(" empty", "")]
    return Content.assemble((opening, _MUTED), *middle, (f" {closing}", _MUTED))
