"""Learns how a program keeps its searches: its loops, and which lines start a search."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridtui.tracing.arena import Arena, Spot, offset
from gridtui.tracing.coordinates import (
    QueueInRun,
    find_coordinates,
    find_stuck_coordinates,
)
from gridtui.tracing.events import EventKind, Log
from gridtui.tracing.queues import POPS, Queue, find_queues, with_early_pops, with_staging
from gridtui.tracing.subscripts import Coordinates, TableUse, table_uses

Lines = frozenset[tuple[EventKind, int]]
_Runs = Sequence[tuple[list[Queue], Arena, list[TableUse]]]
_EVENTS_LEARNT_FROM = 6000  # of each run
_FEEDING = 0.1  # the share of a list's pops that a call follows at once
_NEIGHBOURLY = 0.6  # the share of a line's pushes that are near the last pop
_NEIGHBOURLY_DESPITE_STARTING = 0.8
_FEWEST_DESPITE_STARTING = 6
_FEWEST_OF_ONE_MOVE = 3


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

    def in_runs(self, runs: _Runs) -> list[QueueInRun]:
        return [
            QueueInRun(queue, arena, tables)
            for queues, arena, tables in runs
            if (queue := self.queue_in(queues))
        ]


def _only_pushes(lines: Lines) -> bool:
    return all(kind is EventKind.PUSH for kind, _ in lines)


def _joined(queues: Sequence[Queue], lines: Lines) -> Queue | None:
    def belongs(queue: Queue) -> bool:
        is_never_popped = _only_pushes(queue.lines) and not _only_pushes(lines)
        return queue.lines <= lines if is_never_popped else bool(queue.lines & lines)

    events = [event for queue in filter(belongs, queues) for event in queue.events]
    return Queue(sorted(events, key=lambda event: event.time)) if events else None


def learn_styles(runs: Sequence[tuple[Log, Arena]]) -> list[Style]:
    """From one run or more."""
    found = [
        (find_queues(log.events[:_EVENTS_LEARNT_FROM]), arena, table_uses(log.accesses))
        for log, arena in runs
    ]
    each_lines = [queue.lines for queues, *_ in found for queue in queues]
    popped = _merged([lines for lines in each_lines if not _only_pushes(lines)])
    all_lines = popped + _merged(list(filter(_only_pushes, each_lines)))
    styles: list[Style] = []
    for lines in popped:
        for guess in guesses(lines, all_lines):
            seen = guess.in_runs(found)
            if coordinates := find_coordinates(seen):
                styles.append(_with_lines_sorted(guess._replace(coordinates=coordinates), seen))
                break
    if not styles:  # a search that never leaves its source shows no neighbours to be known by
        for lines in all_lines:
            if coordinates := find_stuck_coordinates(Style(lines).in_runs(found)):
                return [Style(lines, coordinates)]
    styles = [style for style in styles if not style.is_staging_for(styles)]
    calls = [style for style in styles if any(kind is EventKind.CALL for kind, _ in style.lines)]
    return [style for style in styles if not _feeds_calls(style, calls, found)]


def _feeds_calls(style: Style, calls: list[Style], found: _Runs) -> bool:
    """Whether it is only the list of neighbours that a recursive function goes through."""
    pops = fed = 0
    for queues, *_ in found:
        recursions = filter(None, (each.queue_in(queues) for each in calls))
        nested = {event.time for queue in recursions for event in queue.events if event.nesting}
        queue = style.queue_in(queues)
        times = [event.time for event in queue.events if event.kind in POPS] if queue else []
        pops += len(times)
        fed += sum(time + 1 in nested for time in times)
    return fed > _FEEDING * pops


def guesses(lines: Lines, all_lines: list[Lines]) -> Iterator[Style]:
    """The usual way to use a queue first."""
    yield Style(lines)
    if not any(kind is EventKind.CALL for kind, _ in lines):
        yield Style(lines, pops_late=True)
        yield from (Style(lines, staging_lines=other) for other in all_lines if other != lines)


def _merged(sets: list[Lines]) -> list[Lines]:
    """Those that share a line become one."""
    merged: list[Lines] = []
    for lines in sets:
        touching = [each for each in merged if each & lines]
        merged = [each for each in merged if each not in touching] + [lines.union(*touching)]
    return merged


def _with_lines_sorted(style: Style, runs: list[QueueInRun]) -> Style:
    """Into those that push sources, and those that push neighbours."""
    pushes: Counter[int] = Counter()
    near: Counter[int] = Counter()
    offsets: defaultdict[int, Counter[Spot]] = defaultdict(Counter)
    starting = set()
    refilling = {line for run in runs for line in run.queue.refilling_lines()}
    for queue, arena, _ in runs:
        for pop, push in queue.pushes_after_pops():
            pushes[push.line] += 1
            if pop is None:
                starting.add(push.line)
                continue
            here = style.coordinates.place(pop.numbers, arena)
            there = style.coordinates.place(push.numbers, arena)
            if here and there:
                near[push.line] += arena.is_near(here, there)
                offsets[push.line][offset(here, there)] += 1

    def pushes_neighbours(line: int) -> bool:
        share = near[line] / pushes[line]
        if line not in starting:
            return share >= _NEIGHBOURLY
        if line not in refilling:  # a search from every cell in turn begins beside the last
            return False
        # One function may do both jobs.
        is_only_line = len(pushes) == 1
        is_often_near = near[line] >= _FEWEST_DESPITE_STARTING
        return is_only_line or (is_often_near and share >= _NEIGHBOURLY_DESPITE_STARTING)

    def makes_one_move(line: int) -> bool:
        most = max(offsets[line].values(), default=0)
        return most >= _FEWEST_OF_ONE_MOVE and 2 * most > pushes[line]

    neighbours = frozenset(filter(pushes_neighbours, pushes))
    # Any other line seeds a search, even behind what the last one left, unless it is a wrong move.
    wrong_moves = {*filter(makes_one_move, pushes), *_lines_before(neighbours, runs)}
    sources = frozenset((starting | pushes.keys() - wrong_moves) - neighbours)
    return style._replace(source_lines=sources, neighbour_lines=neighbours)


def _lines_before(lines: frozenset[int], runs: list[QueueInRun]) -> Iterator[int]:
    """Those that push just before one of these does, with no pop between."""
    for queue, *_ in runs:
        for one, following in pairwise(queue.events):
            if one.kind is following.kind is EventKind.PUSH and following.line in lines:
                yield one.line
