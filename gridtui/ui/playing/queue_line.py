"""The queue as the array it is, or the stack, in one line."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cache, partial
from itertools import groupby

from rich.cells import cell_len
from textual.content import Content

from gridtui.engine.history import Container, History
from gridtui.problems.shared.phase import Phase
from gridtui.problems.shared.recording import Recording
from gridtui.translation import _, pgettext
from gridtui.ui.shell.text import MUTED
from gridtui.viewing.wording.narration import entry_text, held_text

_DEPTH = "$primary"
_NARROWEST_ENTRY = 2  # a space and one digit
_ROOMY_WIDTH = 64  # below it, the entries matter more than the words round them
_HEADS_TO_A_TAIL = 2  # more are shown from the head, which is what comes next
_GAP = " …"
Pieces = list[tuple[str, str]]  # texts with their styles


def queue_line(recording: Recording, step: int, width: int, *, as_array: bool = True) -> Content:
    """Shows both ends where the middle does not fit. A state that is queued twice gets a `!`.

    Unless it is shown `as_array`, with a head and a tail, it begins with its length.
    """
    phase, step = recording.moment(step)
    history = phase.history
    waiting, roomy = history.waiting(step), width >= _ROOMY_WIDTH
    if as_array and history.container is Container.QUEUE and not waiting:
        empty = _("The queue is empty: head = tail = {tail}.") if roomy else _("queue empty")
        return Content.styled(empty.format(tail=history.tails[step]), MUTED)
    length = f"{held_text(history, step)} │"
    if not as_array:
        opening, closing = length, ""
    elif roomy:
        front, closing = _ends(history, step)
        opening = f"{length} {front}"
    else:
        opening, closing = _front_alone(history.container, step), ""
    depth_label = " " + _depth_label(recording, history.container, roomy=roomy)
    # Several counts of entries are tried for each frame, so each entry is worked out only once.
    depth_of, item = cache(phase.depth), cache(partial(_item, recording, phase, step=step))

    def run_of(entries: Iterable[int], depth_written: int | None = None) -> Pieces:
        """A depth is written once, before the entries that share it."""
        pieces: Pieces = []
        for depth, wave in groupby(entries, depth_of):
            if phase.pops_by_depth and (pieces or depth != depth_written):
                pieces.append((depth_label.format(depth=depth), _DEPTH))
            pieces += map(item, wave)
        return pieces

    def showing(count: int) -> Pieces:
        if count == len(waiting):
            return run_of(waiting)
        from_tail = (count + 1) // (_HEADS_TO_A_TAIL + 1)
        heads = run_of(waiting[index] for index in range(count - from_tail))
        last_depth = phase.depth(waiting[count - from_tail - 1]) if count else None
        tail_entries = (waiting[index] for index in range(len(waiting) - from_tail, len(waiting)))
        tails = run_of(tail_entries, depth_written=last_depth)
        return [*heads, (_GAP, MUTED), *tails]

    room = width - cell_len(opening) - cell_len(f" {closing}".rstrip())
    middle = [(" " + pgettext("a queue or stack", "empty"), "")]
    if waiting:
        most = min(len(waiting), max(0, room) // _NARROWEST_ENTRY)
        middle = showing(most)
        if _cells(middle) > room:
            too_many = bisect_right(range(most), room, key=lambda count: _cells(showing(count)))
            middle = showing(max(0, too_many - 1))
    return Content.assemble((opening, MUTED), *middle, (f" {closing}", MUTED))


def _ends(history: History, step: int) -> tuple[str, str]:
    if history.container is Container.STACK:
        return _("bottom:"), _("← top")
    if history.container is Container.DEQUE:
        return _("front |"), _("| back")
    head = _("head {head} →").format(head=step)
    return head, _("← tail {tail}").format(tail=history.tails[step])


def _front_alone(container: Container, step: int) -> str:
    if container is Container.STACK:
        return _("bottom:")
    if container is Container.DEQUE:
        return _("front:")
    return _("head {head}:").format(head=step)


def _depth_label(recording: Recording, container: Container, *, roomy: bool) -> str:
    """A plain queue holds costs too, if the problem has them."""
    if container is Container.DEQUE or recording.puzzle.problem.has_costs:
        return _("cost {depth}:") if roomy else "c{depth}"
    return _("depth {depth}:") if roomy and container is Container.QUEUE else "d{depth}"


def _cells(pieces: Pieces) -> int:
    return cell_len("".join(text for text, _style in pieces))


def _item(recording: Recording, phase: Phase, entry: int, step: int) -> tuple[str, str]:
    history, text = phase.history, f" {entry_text(recording, phase, entry)}"
    if not phase.repaints and history.times_pushed(history.states[entry], step) > 1:
        return f"{text}!", "bold $error"
    if history.container is Container.DEQUE and step and entry in history.pushed(step):
        if history.is_at_front(entry):  # the arrow shows the end at which it has just come in
            return f" →{text.lstrip()}", "bold $success"
        return f"{text}←", "bold $warning"
    return text, ""
