"""The queue as the array it is, or the stack, in one line."""

from textual.content import Content

from gridtui.problems.phase import Phase
from gridtui.viewing.narration import place_text

_MUTED = "$foreground 70%"


def queue_line(phase: Phase, step: int, width: int) -> Content:
    """Shows both ends where the middle does not fit. A cell that is queued twice gets a `!`."""
    replay = phase.replay
    positions = replay.waiting(step)
    if replay.container == "queue":
        opening, closing = f"head {step} →", f"← tail {replay.tails[step]}"
    else:
        opening, closing = "bottom", "← top"
    if width > 50:
        opening = f"{replay.container}  {opening}"
    else:  # the entries matter more than the words round them
        opening, closing = opening.removesuffix(" →") + ":", ""

    def entry(cell: int) -> tuple[str, str]:
        if replay.times_queued(cell, step) > 1:
            return f" {place_text(phase, cell)}!", "bold $error"
        return f" {place_text(phase, cell)}", ""

    room = width - len(opening) - len(closing) - bool(closing)
    ends: tuple[list[tuple[str, str]], list[tuple[str, str]]] = [], []
    for taken in range(len(positions)):
        at_tail = taken % 3 == 1  # twice as many from the head, which is what comes next
        item = entry(replay.queue[positions[-1 - len(ends[1]) if at_tail else len(ends[0])]])
        if (room := room - len(item[0])) < (len(" …") if taken < len(positions) - 1 else 0):
            ends[0].append((" …", _MUTED))
            break
        ends[at_tail].append(item)
    middle = [*ends[0], *reversed(ends[1])] or [(" empty", "")]
    return Content.assemble((opening, _MUTED), *middle, (f" {closing}", _MUTED))
