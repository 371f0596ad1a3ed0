"""What a program's own subscripts show: which numbers index a table, and which table is the grid.

A search looks at a cell in its tables just before or after it pushes or pops that cell.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from gridtui.tracing.arena import NO_ARENA, Arena, Spot
from gridtui.tracing.events import Access, Event

_BESIDE = 2  # accesses of each table, on each side of an event
_EVENTS_LOOKED_AT = 200
_CELLS_LOOKED_AT = 400
_LEAST_MATCHED = 0.6  # the share of items that must index a table
_LEAST_AGREEMENT = 0.9
_ROUND_STRIDES = (100, 101, 128, 1000, 1001, 1024, 10_000, 100_000)


class Coordinates(NamedTuple):
    """How to read a spot from an item's numbers, or from a table's indexes. The rest are state."""

    axes: tuple[int, ...]  # which are the row, the column and any layer; just one for a flat index
    origin: int = 0  # the number of the first row and column
    # For a flat index: the row's length is the grid's plus a border, or else a fixed number.
    border: int = 0
    fixed_stride: int = 0

    def place(self, numbers: Sequence[int], arena: Arena) -> Spot | None:
        grid = arena.grid
        if max(self.axes) >= len(numbers):
            return None
        spot = [numbers[axis] for axis in self.axes]
        if len(spot) == 1:
            spot = [*divmod(spot[0], self.fixed_stride or grid.columns + self.border)]
            if arena.is_box:
                layer, row = divmod(spot[0], grid.rows + self.border)
                spot = [row, spot[1], layer]
        return tuple(index - self.origin for index in spot)


def usual_axes(dimensions: int) -> tuple[int, ...]:
    """As in `maze[row][column]` and `box[layer][row][column]`."""
    return (0, 1) if dimensions == len(NO_ARENA.sides) else (1, 2, 0)


def all_coordinates(numbers: int, arena: Arena) -> Iterator[Coordinates]:
    for origin in (0, 1):
        for axes in permutations(range(numbers), len(arena.sides)):
            yield Coordinates(axes, origin)
        for index in range(numbers):
            yield from (Coordinates((index,), origin, border=border) for border in (0, 1, 2))
            yield from (Coordinates((index,), origin, fixed_stride=each) for each in _ROUND_STRIDES)


class TableUse(NamedTuple):
    """All that a run did with the tables of one name and one number of indexes."""

    name: str
    dimensions: int
    accesses: list[Access]

    def after(self, time: int) -> int:
        """Where the accesses that follow that event begin."""
        return bisect_right(self.accesses, time, key=lambda access: access.time)

    def beside(self, time: int, width: int = _BESIDE) -> set[tuple[int, ...]]:
        """The indexes that were used just before and after that event."""
        middle = self.after(time)
        return {each.indexes for each in self.accesses[max(0, middle - width) : middle + width]}

    def first_values(self, start: int) -> dict[tuple[int, ...], str]:
        """As far as it is seen how the table stood at that event."""
        values: dict[tuple[int, ...], str | None] = {}
        for access in self.accesses:
            if access.time <= start:
                values[access.indexes] = access.value
            elif len(values) < _CELLS_LOOKED_AT:
                values.setdefault(access.indexes, None if access.is_write else access.value)
            else:
                break
        return {indexes: value for indexes, value in values.items() if value is not None}


def table_uses(accesses: Iterable[Access]) -> list[TableUse]:
    by_table: defaultdict[tuple[str, int], list[Access]] = defaultdict(list)
    for access in accesses:
        by_table[access.name, len(access.indexes)].append(access)
    return [TableUse(*key, each) for key, each in by_table.items() if key[1]]


def ways_to_index(numbers: Sequence[int], indexes: Spot, origin: int) -> Iterator[Coordinates]:
    choices = [
        [axis for axis, number in enumerate(numbers) if number - origin == index]
        for index in indexes
    ]
    for axes in product(*choices):
        if len(set(axes)) == len(axes):
            yield Coordinates(axes, origin)


def indexing_axes(events: Sequence[Event], table: TableUse) -> list[tuple[int, ...]]:
    """Which of an item's numbers are the table's indexes. Several if the run cannot tell."""
    matched: defaultdict[tuple[int, ...], set[tuple[int, ...]]] = defaultdict(set)  # items, by axes
    events = events[:_EVENTS_LOOKED_AT]
    for event in events:
        for indexes in table.beside(event.time):
            for way in ways_to_index(event.numbers, indexes, origin=0):
                matched[way.axes].add(event.numbers)
    most = max(map(len, matched.values()), default=0)
    if table.dimensions == 1 or most < _LEAST_MATCHED * len({event.numbers for event in events}):
        return []
    return [axes for axes, items in matched.items() if len(items) == most]


def grid_layouts(values: dict[tuple[int, ...], str], arena: Arena) -> list[Coordinates]:
    """The ways to lay a table with these values on the grid, so that it is a copy of it."""
    shares = {}
    dimensions = len(next(iter(values), ()))
    for layout in all_coordinates(dimensions, arena):
        if len(layout.axes) == dimensions == len(arena.sides):
            shares[layout] = _agreement(values, layout, arena)
    best = max([_LEAST_AGREEMENT, *shares.values()])
    return [layout for layout, share in shares.items() if share == best]


def _agreement(values: dict[tuple[int, ...], str], layout: Coordinates, arena: Arena) -> float:
    """A program may have its own name for each kind of cell, and a border round them."""
    pairs: Counter[tuple[int, str]] = Counter()
    outside = set()
    for indexes, value in values.items():
        spot = layout.place(indexes, arena)
        if spot and arena.contains(spot):
            pairs[arena.at(spot), value] += 1
        else:
            outside.add(value)
    names: dict[int, str] = {}
    for (cell, value), _count in pairs.most_common():
        names.setdefault(cell, value)
    if len(outside) > 1 or len(set(names.values())) <= 1:
        return 0
    return sum(pairs[pair] for pair in names.items()) / pairs.total()


def told_coordinates(
    events: Sequence[Event], tables: Sequence[TableUse], arena: Arena
) -> set[Coordinates]:
    """Those under which the items index a copy of the grid, even one that is stored transposed."""
    return {
        layout._replace(axes=tuple(axes[index] for index in layout.axes))
        for table in tables
        for axes in indexing_axes(events, table)
        for layout in grid_layouts(table.first_values(events[0].time), arena)
    }
