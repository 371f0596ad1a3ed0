"""Makes sense of one run of any program, from its log and its input's text alone."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.tracing.arena import Arena, Spot, grids_in, offset
from gridtui.tracing.events import Log
from gridtui.tracing.queues import Queue, find_queues
from gridtui.tracing.searches import TheirSearch, find_searches
from gridtui.tracing.styles import learn_styles
from gridtui.tracing.subscripts import (
    Coordinates,
    TableUse,
    grid_layouts,
    indexing_axes,
    table_uses,
)
from gridtui.tracing.variables import Variable, find_layouts, read_variables

_LEAST_SHARE_OF_A_MOVE = 0.4  # of how often the commonest is tried
_MOST_CELLS = 10**6


class Inferred(NamedTuple):
    arena: Arena
    grid_name: str | None  # of their copy of the input's grid; None if the arena is their own
    searches: list[TheirSearch]
    variables: list[Variable]


def infer(log: Log, text: str) -> Inferred | None:
    """None if there is no search, or if the run can be read in more than one way."""
    tables = table_uses(log.accesses)
    grids = list(dict.fromkeys(grids_in(text)))
    for queue in sorted(find_queues(log.events), key=lambda each: -len(each.events)):
        readings = _best_copies(queue, tables, grids) or _own_tables(queue, tables)
        if len({(grid, coordinates) for _, grid, coordinates in readings}) != 1:
            continue
        name, grid, coordinates = readings[0]
        arena = Arena(grid, sorted(_moves(queue, tables, coordinates, Arena(grid))))
        if searches := find_searches(log, learn_styles([(log, arena)], coordinates), arena):
            layouts = find_layouts([(log, searches, arena)])
            return Inferred(arena, name, searches, read_variables(log, searches, layouts, arena))
    return None


_Reading = tuple[str | None, Grid, Coordinates]


def _best_copies(queue: Queue, tables: list[TableUse], grids: list[Grid]) -> list[_Reading]:
    """Of the grids that a table copies, those that hold most of it."""
    found: dict[_Reading, tuple[int, int]] = {}
    for table in tables:
        values = table.first_values(queue.events[0].time)
        for axes in indexing_axes(queue.events, table):
            for arena in map(Arena, grids):
                for layout in grid_layouts(values, arena):
                    spots = filter(None, (layout.place(each, arena) for each in values))
                    coordinates = layout._replace(axes=tuple(axes[each] for each in layout.axes))
                    fit = sum(map(arena.contains, spots)), -arena.grid.area
                    found[table.name, arena.grid, coordinates] = fit
    return [reading for reading, fit in found.items() if fit == max(found.values())]


def _own_tables(queue: Queue, tables: list[TableUse]) -> list[_Reading]:
    """With no grid in the input, the arena is the part of their flat table that was touched."""
    flat = [table for table in tables if table.dimensions == 2]
    matched = [(table, axes) for table in flat for axes in indexing_axes(queue.events, table)]
    touched = [access.indexes for table, _ in matched for access in table.accesses]
    if not touched:
        return []
    rows, columns = (max(indexes) + 1 for indexes in zip(*touched, strict=True))
    if min(rows, columns) < 1 or rows * columns > _MOST_CELLS:
        return []
    return [(None, Grid.filled(rows, columns, 0), Coordinates(axes)) for _, axes in matched]


def _moves(
    queue: Queue, tables: list[TableUse], coordinates: Coordinates, arena: Arena
) -> Iterator[Spot]:
    """The offsets from a popped cell that are often looked at, or pushed."""
    tried: set[tuple[int, Spot]] = set()  # a pop's time, and an offset

    def note(time: int, here: Spot | None, there: Spot | None) -> None:
        if here and there and here != there:
            tried.add((time, offset(here, there)))

    for pop, push in queue.pushes_after_pops():
        if pop:
            note(pop.time, *(coordinates.place(each.numbers, arena) for each in (pop, push)))
    pops = queue.pops
    for table in tables:
        for axes in indexing_axes(queue.events, table)[:1]:
            if not set(coordinates.axes) <= set(axes):
                continue
            layout = coordinates._replace(axes=tuple(map(axes.index, coordinates.axes)))
            for pop, following in pairwise(pops):
                here = coordinates.place(pop.numbers, arena)
                for access in table.accesses[table.after(pop.time) : table.after(following.time)]:
                    note(pop.time, here, layout.place(access.indexes, arena))
    counts = Counter(move for _, move in tried)
    most = max(counts.values(), default=0)
    return (move for move, count in counts.items() if count >= _LEAST_SHARE_OF_A_MOVE * most)
