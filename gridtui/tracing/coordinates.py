"""Finds which of an item's numbers are its row and column.

The program's subscripts are asked first. If they do not tell, every way to read the items is tried
against the arena's moves.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations, product
from typing import NamedTuple

from gridtui.tracing.arena import Arena, Spot
from gridtui.tracing.events import Event
from gridtui.tracing.queues import POPS, Queue
from gridtui.tracing.subscripts import Coordinates, TableUse, all_coordinates, told_coordinates

_PUSHES_LOOKED_AT = 250  # of each run
_FEWEST_PUSHES, _FEWEST_STUCK_RUNS = 3, 2
_MOST_STUCK_EVENTS = 2 * _FEWEST_PUSHES
_LEAST_NEAR, _LEAST_ADJACENT = 0.7, 0.3  # shares of pushes; a wrong program makes some wild ones
_SOURCE_WEIGHT = 0.25  # low, since starting in the wrong place is a mistake that people make
_CLEAR_LEAD = 0.08


class QueueInRun(NamedTuple):
    queue: Queue
    arena: Arena
    tables: list[TableUse]


class _Evidence(NamedTuple):
    arena: Arena
    sources: list[Event]
    moves: list[tuple[Event, Event]]  # a pop, and a push that followed it
    may_start: set[Spot]


def _evidence(queue: Queue, arena: Arena) -> _Evidence:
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
    return _Evidence(arena, sources, moves, arena.ends)


def _score(
    coordinates: Coordinates, evidence: list[_Evidence]
) -> tuple[float, tuple[Spot, ...]] | None:
    """How well it fits, and the places that it gives. None if that is no search."""
    counts: Counter[str] = Counter()
    places: list[Spot] = []
    ground: list[int] = []
    for arena, sources, moves, may_start in evidence:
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
    on_ground = evidence[0].arena.share_on_ground(ground)
    right_sources = counts["right sources"] / max(1, counts["sources"])
    fit = counts["inside"] / moves_made + on_ground + _SOURCE_WEIGHT * right_sources
    return near + adjacent + fit, tuple(places)


def find_coordinates(runs: Sequence[QueueInRun]) -> Coordinates | None:
    """None unless one is clearly best: a wrong picture is worse than none."""
    evidence = [_evidence(run.queue, run.arena) for run in runs]
    sizes = [len(push.numbers) for each in evidence for _, push in each.moves]
    if not sizes:
        return None
    told = [told_coordinates(queue.events, tables, arena) for queue, arena, tables in runs]
    agreed = set.intersection(*filter(None, told)) if any(told) else set()
    return _clearly_best(sorted(agreed), evidence) or _clearly_best(
        all_coordinates(max(sizes), runs[0].arena), evidence
    )


def _clearly_best(choices: Iterable[Coordinates], evidence: list[_Evidence]) -> Coordinates | None:
    best_by_places: dict[tuple[Spot, ...], tuple[float, Coordinates]] = {}
    for coordinates in choices:
        if scored := _score(coordinates, evidence):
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
