"""How a program keeps a search: its loop, and which lines start one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridtui.tracing.events import EventKind
from gridtui.tracing.queues import Queue, with_early_pops, with_staging
from gridtui.tracing.subscripts import Coordinates

Lines = frozenset[tuple[EventKind, int]]


class Style(NamedTuple):
    """One of the program's search loops."""

    lines: Lines
    coordinates: Coordinates = Coordinates((0, 1))
    source_lines: frozenset[int] = frozenset()  # those that push only a search's first cells
    neighbour_lines: frozenset[int] = frozenset()
    pops_late: bool = False
    staging_lines: Lines = frozenset()
    keeps_lone_calls: bool = False  # whether a call that makes no other is a search

    def queue_in(
        self, queues: Sequence[Queue], staged: Counter[tuple[int, ...]] | None = None
    ) -> Queue | None:
        """This loop's events, put in the usual order. `staged` is kept between parts of a run."""
        queue = _joined(queues, self.lines)
        if queue and self.pops_late:
            return with_early_pops(queue)
        if queue and (staging := _joined(queues, self.staging_lines)):
            return with_staging(queue, staging, Counter() if staged is None else staged)
        return queue

    def is_staging_for(self, styles: Iterable["Style"]) -> bool:
        """A list that gathers a layer, read as a queue of its own, would show that search twice."""
        return any(self.lines & style.staging_lines for style in styles)


def only_pushes(lines: Lines) -> bool:
    return all(kind is EventKind.PUSH for kind, _ in lines)


def _joined(queues: Sequence[Queue], lines: Lines) -> Queue | None:
    def belongs(queue: Queue) -> bool:
        is_never_popped = only_pushes(queue.lines) and not only_pushes(lines)
        return queue.lines <= lines if is_never_popped else bool(queue.lines & lines)

    events = [event for queue in filter(belongs, queues) for event in queue.events]
    return Queue(sorted(events, key=lambda event: event.time)) if events else None


def guesses(lines: Lines, all_lines: list[Lines]) -> Iterator[Style]:
    """The usual way to use a queue first."""
    yield Style(lines)
    if not any(kind is EventKind.CALL for kind, _ in lines):
        yield Style(lines, pops_late=True)
        yield from (Style(lines, staging_lines=other) for other in all_lines if other != lines)
