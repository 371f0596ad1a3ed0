"""Finds the search loops of a program whose problem is known, and their rows and columns.

The program's subscripts are asked first. If they do not tell, every way to read the items is tried
against the arena's moves.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, permutations, product
from typing import NamedTuple

from gridtui.tracing.arena import Arena, Spot, offset
from gridtui.tracing.events import Event, EventKind, Log
from gridtui.tracing.queues import POPS, Queue, find_queues
from gridtui.tracing.styles import Lines, Style, guesses, only_pushes
from gridtui.tracing.subscripts import (
    Coordinates,
    TableUse,
    all_coordinates,
    table_uses,
    told_coordinates,
)

_PUSHES_LOOKED_AT = 250  # of each run
_FEWEST_PUSHES, _FEWEST_STUCK_RUNS = 3, 2
_MOST_STUCK_EVENTS = 2 * _FEWEST_PUSHES
_LEAST_NEAR, _LEAST_ADJACENT = 0.7, 0.3  # shares of pushes; a wrong program makes some wild ones
_SOURCE_WEIGHT = 0.25  # low, since starting in the wrong place is a mistake that people make
_CLEAR_LEAD = 0.08
_Runs = Sequence[tuple[list[Queue], Arena, list[TableUse]]]
_EVENTS_LEARNT_FROM = 6000  # of each run
_FEEDING = 0.1  # the share of a list's pops that a call follows at once
_NEIGHBOURLY = 0.6  # the share of a line's pushes that are near the last pop
_NEIGHBOURLY_DESPITE_STARTING = 0.8
_FEWEST_DESPITE_STARTING = 6
_FEWEST_OF_ONE_MOVE = 3


class QueueInRun(NamedTuple):
    queue: Queue
    arena: Arena
    tables: list[TableUse]


class _Pushes(NamedTuple):
    arena: Arena
    sources: list[Event]
    moves: list[tuple[Event, Event]]  # a pop, and a push that followed it
    may_start: set[Spot]


def _pushes_of(queue: Queue, arena: Arena) -> _Pushes:
    # Each once, or a search that explodes would show only the few cells round its source.
    distinct: dict[object, tuple[Event | None, Event]] = {}
    for pop, push in queue.pushes_after_pops():
        distinct.setdefault((pop and pop.numbers, push.numbers, push.line), (pop, push))
    telling = list(distinct.values())
    if queue.is_recursion:
        # Some programs call it on every cell. A call that returns at once starts no search.
        callers = {pop.numbers for pop, _push in telling if pop}
        telling = [(pop, push) for pop, push in telling if pop or push.numbers in callers]
    pushes = telling[:_PUSHES_LOOKED_AT]
    source_lines = {push.line for pop, push in pushes if pop is None}
    if queue.is_recursion or all(push.line in source_lines for _, push in pushes):
        source_lines = set()
    sources = [push for pop, push in pushes if pop is None or push.line in source_lines]
    moves = [(pop, push) for pop, push in pushes if pop and push.line not in source_lines]
    return _Pushes(arena, sources, moves, arena.ends)


def _score(
    coordinates: Coordinates, samples: list[_Pushes]
) -> tuple[float, tuple[Spot, ...]] | None:
    """How well it fits, and the places that it gives. None if that is no search."""
    counts: Counter[str] = Counter()
    places: list[Spot] = []
    ground: list[int] = []
    for arena, sources, moves, may_start in samples:
        if may_start:
            starts = [coordinates.place(source.numbers, arena) for source in sources]
            counts["sources"] += len(starts)
            counts["right sources"] += sum(start in may_start for start in starts)
        source_items = {source.numbers for source in sources}
        for pop, push in moves:
            here = coordinates.place(pop.numbers, arena)
            there = coordinates.place(push.numbers, arena)
            counts["moves"] += 1
            if here is None or there is None:
                continue
            places.append(there)
            counts["near"] += arena.is_near(here, there)
            if arena.is_move(here, there):
                counts["right moves"] += 1
                counts["down"] += here[0] != there[0]
                counts["across"] += here[1] != there[1]
            counts["inside"] += arena.contains(here)
            if pop.numbers not in source_items:  # a search of the sea starts on land
                ground.append(arena.at(here))
    moves_made = counts["moves"]
    if moves_made < _FEWEST_PUSHES:
        return None
    keeps_to_one_axis = not (counts["across"] and counts["down"])
    if keeps_to_one_axis and len(coordinates.axes) == 1:
        return None  # any number that goes up by one, such as a depth, would pass for a flat index
    if keeps_to_one_axis and counts["right sources"] < counts["sources"]:
        return None  # so few cells fit their mirror image by chance, and only the start can tell
    near, adjacent = counts["near"] / moves_made, counts["right moves"] / moves_made
    if near < _LEAST_NEAR or adjacent < _LEAST_ADJACENT:
        return None
    on_ground = samples[0].arena.share_on_ground(ground)
    right_sources = counts["right sources"] / max(1, counts["sources"])
    fit = counts["inside"] / moves_made + on_ground + _SOURCE_WEIGHT * right_sources
    return near + adjacent + fit, tuple(places)


def find_coordinates(runs: Sequence[QueueInRun]) -> Coordinates | None:
    """None unless one is clearly best: a wrong picture is worse than none."""
    samples = [_pushes_of(run.queue, run.arena) for run in runs]
    sizes = [len(push.numbers) for each in samples for _, push in each.moves]
    if not sizes:
        return None
    told = [told_coordinates(queue.events, tables, arena) for queue, arena, tables in runs]
    agreed = set.intersection(*filter(None, told)) if any(told) else set()
    return _clearly_best(sorted(agreed), samples) or _clearly_best(
        all_coordinates(max(sizes), runs[0].arena), samples
    )


def _clearly_best(choices: Iterable[Coordinates], samples: list[_Pushes]) -> Coordinates | None:
    best_by_places: dict[tuple[Spot, ...], tuple[float, Coordinates]] = {}
    for coordinates in choices:
        if scored := _score(coordinates, samples):
            score, places = scored
            best_by_places.setdefault(places, (score, coordinates))
    ranked = sorted(best_by_places.values(), reverse=True)
    if not ranked or (len(ranked) > 1 and ranked[0][0] - ranked[1][0] < _CLEAR_LEAD):
        return None
    return ranked[0][1]


def find_stuck_coordinates(runs: Sequence[QueueInRun]) -> Coordinates | None:
    """For a queue that in every run is given one source, pops it, and gets hardly any further."""
    sizes = [len(run.queue.events) for run in runs]
    if len(runs) < _FEWEST_STUCK_RUNS or not all(1 < size <= _MOST_STUCK_EVENTS for size in sizes):
        return None
    axes = permutations(range(len(runs[0].arena.sides)))
    choices = (Coordinates(each, origin) for origin, each in product((0, 1), axes))
    fitting = [each for each in choices if all(_starts_rightly(each, run) for run in runs)]
    is_ambiguous = len(fitting) > 1 and any(len(run.queue.pops) > 1 for run in runs)
    return fitting[0] if fitting and not is_ambiguous else None


def _starts_rightly(coordinates: Coordinates, run: QueueInRun) -> bool:
    queue, arena, _ = run
    source, first_pop = queue.events[:2]
    if first_pop.kind not in POPS or first_pop.numbers != source.numbers:
        return False
    for pop, push in queue.pushes_after_pops():
        here, there = (coordinates.place(each.numbers, arena) for each in (pop or push, push))
        if pop is None and {there} != arena.sources:
            return False
        is_move = here and there and arena.is_move(here, there)
        if pop and not (is_move and there and arena.plane(there, None) is not None):
            return False
    return True


def _in_runs(style: Style, runs: _Runs) -> list[QueueInRun]:
    return [
        QueueInRun(queue, arena, tables)
        for queues, arena, tables in runs
        if (queue := style.queue_in(queues))
    ]


def learn_styles(runs: Sequence[tuple[Log, Arena]]) -> list[Style]:
    """From one run or more."""
    found = [
        (find_queues(log.events[:_EVENTS_LEARNT_FROM]), arena, table_uses(log.accesses))
        for log, arena in runs
    ]
    each_lines = [queue.lines for queues, *_ in found for queue in queues]
    popped = _merged([lines for lines in each_lines if not only_pushes(lines)])
    all_lines = popped + _merged(list(filter(only_pushes, each_lines)))
    styles: list[Style] = []
    for lines in popped:
        for guess in guesses(lines, all_lines):
            seen = _in_runs(guess, found)
            if coordinates := find_coordinates(seen):
                styles.append(_with_lines_sorted(guess._replace(coordinates=coordinates), seen))
                break
    if not styles:  # a search that never leaves its source shows no neighbours to be known by
        for lines in all_lines:
            if coordinates := find_stuck_coordinates(_in_runs(Style(lines), found)):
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
