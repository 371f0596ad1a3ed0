"""Finds which of an item's numbers are its row and column, by trying every way to read them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from gridtui.engine.grid import Grid, Place
from gridtui.tracing.events import Event
from gridtui.tracing.queues import POPS, Queue
from gridtui.tracing.right_search import RightSearch

_PUSHES_LOOKED_AT = 250  # of each run
_FEWEST_PUSHES, _FEWEST_STUCK_RUNS = 3, 2
_LEAST_NEAR, _LEAST_ADJACENT = 0.7, 0.3  # shares of pushes; a wrong program makes some wild ones
_SOURCE_WEIGHT = 0.25  # low, since starting in the wrong place is a mistake that people make
_CLEAR_LEAD = 0.08
_ROUND_STRIDES = (100, 101, 128, 1000, 1001, 1024, 10_000, 100_000)


class Coordinates(NamedTuple):
    row: int  # the indexes of those numbers in an item; for a flat index, both are its index
    column: int
    origin: int  # the number of the first row and column
    # For a flat index: the row's length is the grid's plus a border, or else a fixed number.
    border: int = 0
    fixed_stride: int = 0

    def place(self, numbers: Sequence[int], grid: Grid) -> Place | None:
        if max(self.row, self.column) >= len(numbers):
            return None
        row, column = numbers[self.row], numbers[self.column]
        if self.row == self.column:
            row, column = divmod(row, self.fixed_stride or grid.columns + self.border)
        return row - self.origin, column - self.origin


QueueInRun = tuple[Queue, RightSearch]


def _all_coordinates(numbers: int) -> Iterator[Coordinates]:
    for origin in (0, 1):
        for row, column in permutations(range(numbers), 2):
            yield Coordinates(row, column, origin)
        for index in range(numbers):
            yield from (Coordinates(index, index, origin, border=border) for border in (0, 1, 2))
            yield from (
                Coordinates(index, index, origin, fixed_stride=each) for each in _ROUND_STRIDES
            )


class _Evidence(NamedTuple):
    right: RightSearch
    sources: list[Event]
    moves: list[tuple[Event, Event]]  # a pop, and a push that followed it
    may_start: set[Place]


def _evidence(queue: Queue, right: RightSearch) -> _Evidence:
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
    may_start = right.seeds | {right.goal} if right.goal else right.seeds
    return _Evidence(right, sources, moves, may_start)


def _score(
    coordinates: Coordinates, evidence: list[_Evidence]
) -> tuple[float, tuple[Place, ...]] | None:
    """How well it fits, and the places that it gives. None if that is no search."""
    counts: Counter[str] = Counter()
    places: list[Place] = []
    problem = evidence[0].right.problem
    low = problem.look.low
    for right, sources, moves, may_start in evidence:
        grid = right.grid
        starts = [coordinates.place(source.numbers, grid) for source in sources]
        source_items = {source.numbers for source in sources}
        counts["sources"] += len(starts)
        counts["right sources"] += sum(start in may_start for start in starts)
        for pop, push in moves:
            here = coordinates.place(pop.numbers, grid)
            there = coordinates.place(push.numbers, grid)
            counts["moves"] += 1
            if here is None or there is None:
                continue
            places.append(there)
            counts["near"] += right.is_near(here, there)
            if right.is_move(here, there):
                counts["right moves"] += 1
                counts["down"] += here[0] != there[0]
                counts["across"] += here[1] != there[1]
            counts["inside"] += grid.contains(*here)
            if pop.numbers in source_items:
                continue  # a search of the sea starts on land
            counts["onward"] += 1
            # As Python would read a negative index.
            counts["on low"] += grid.at(here[0] % grid.rows, here[1] % grid.columns) == low
    moves_made = counts["moves"]
    if moves_made < _FEWEST_PUSHES:
        return None
    keeps_to_one_axis = not (counts["across"] and counts["down"])
    if keeps_to_one_axis and coordinates.row == coordinates.column:
        return None  # any number that goes up by one, such as a depth, would pass for a flat index
    if keeps_to_one_axis and counts["right sources"] < counts["sources"]:
        return None  # so few cells fit their mirror image by chance, and only the start can tell
    near, adjacent = counts["near"] / moves_made, counts["right moves"] / moves_made
    if near < _LEAST_NEAR or adjacent < _LEAST_ADJACENT:
        return None
    on_ground = 1 - counts["on low"] / max(1, counts["onward"])
    if problem.rules.group_value is not None and low in problem.passable:
        on_ground = max(on_ground, 1 - on_ground)  # a search keeps to the land, or to the sea
    right_sources = counts["right sources"] / max(1, counts["sources"])
    fit = counts["inside"] / moves_made + on_ground + _SOURCE_WEIGHT * right_sources
    return near + adjacent + fit, tuple(places)


def find_coordinates(runs: Sequence[QueueInRun]) -> Coordinates | None:
    """None unless one is clearly best: a wrong picture is worse than none."""
    evidence = [_evidence(queue, right) for queue, right in runs]
    sizes = [len(push.numbers) for each in evidence for _, push in each.moves]
    best_by_places: dict[tuple[Place, ...], tuple[float, Coordinates]] = {}
    for coordinates in _all_coordinates(max(sizes, default=0)):
        if scored := _score(coordinates, evidence):
            score, places = scored
            best_by_places.setdefault(places, (score, coordinates))
    ranked = sorted(best_by_places.values(), reverse=True)
    if not ranked or (len(ranked) > 1 and ranked[0][0] - ranked[1][0] < _CLEAR_LEAD):
        return None
    return ranked[0][1]


def find_stuck_coordinates(runs: Sequence[QueueInRun]) -> Coordinates | None:
    """For a queue that in every run is given the one source, pops it, and pushes nothing more."""
    if len(runs) < _FEWEST_STUCK_RUNS or any(len(queue.events) != 2 for queue, _ in runs):
        return None

    for origin, (row, column) in product((0, 1), permutations(range(2))):
        coordinates = Coordinates(row, column, origin)
        if all(_pops_the_source(coordinates, queue, right) for queue, right in runs):
            return coordinates
    return None


def _pops_the_source(coordinates: Coordinates, queue: Queue, right: RightSearch) -> bool:
    push, pop = queue.events
    is_popped = pop.kind in POPS and pop.numbers == push.numbers
    return is_popped and {coordinates.place(push.numbers, right.grid)} == right.sources
