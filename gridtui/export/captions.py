"""The words round an exported grid."""

from collections.abc import Callable

from gridtui.engine.history import Container
from gridtui.export.scene import Side
from gridtui.problems.shared.recording import Recording
from gridtui.translation import N_, _
from gridtui.viewing.wording import narration
from gridtui.viewing.wording.side_by_side import budget_note

_MOST_ENTRIES = 12  # of the queue
_WHOLE = {
    Container.QUEUE: N_("Queue, head first: {entries}"),
    Container.STACK: N_("Stack, top first: {entries}"),
    Container.DEQUE: N_("Deque, front first: {entries}"),
}
_PART = {
    Container.QUEUE: N_("Queue, first {shown} of {total:,}: {entries} …"),
    Container.STACK: N_("Stack, top {shown} of {total:,}: {entries} …"),
    Container.DEQUE: N_("Deque, first {shown} of {total:,}: {entries} …"),
}


def account(side: Side, step: int) -> str:
    """What this step does, or once the search is over, what it came to."""
    recording = side.recording
    if step < recording.steps:
        return narration.sentence(recording, step)
    if side.result and (result := side.result()):
        return result
    if recording.stopped:
        return budget_note(recording)
    answer = recording.answer
    return " · ".join(filter(None, [*answer.summary(), _(answer.warning)]))


def queue(recording: Recording, step: int, fits: Callable[[str], bool]) -> str:
    """As many entries as fit, starting with the next to be popped."""
    phase, local = recording.moment(step)
    container, waiting = phase.history.container, phase.history.waiting(local)
    if container is Container.STACK:
        foremost = waiting[-_MOST_ENTRIES:][::-1]
    else:
        foremost = waiting[:_MOST_ENTRIES]
    entries = [narration.entry_text(recording, phase, entry) for entry in foremost]
    for shown in range(len(entries), 0, -1):
        wording = _((_WHOLE if shown == len(waiting) else _PART)[container])
        text = wording.format(shown=shown, total=len(waiting), entries="  ".join(entries[:shown]))
        if fits(text):
            return text
    return ""
