"""Finds a program's copy of the input's grid, and which case each search is on.

The copy may be transposed, have a border, be too large, and have its own values for the words.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from gridtui.formats.text_grids import TextGrid, grids_in, likely_grids
from gridtui.tracing.arena import Spot
from gridtui.tracing.inference import NO_ARENA, Indexing
from gridtui.tracing.searches import TheirSearch
from gridtui.tracing.subscripts import Coordinates, TableUse

_MOST_CELLS_SEEN = 300  # of one search
_SEARCHES_LOOKED_AT = 20
_MOST_GRIDS = 100  # that the first search is tried on
_ORIGINS = (0, 1, 2)
_LEAST_AGREEMENT = 0.7
_MISMATCH, _ON_THE_BORDER, _NEXT_CASE = -2.0, -0.5, -0.1  # against 1 for a cell that agrees
_LAST_LOOKS = 8  # accesses after a search's last pop


class Sight(NamedTuple):
    """What is seen of a table round one search, before the search writes to it."""

    values: dict[Spot, str]  # by indexes
    read: set[Spot]


def word_of(value: str) -> str:
    return value.removeprefix("'")


def sights(table: TableUse, searches: Sequence[TheirSearch]) -> Iterator[Sight]:
    """Each takes in the scan that leads to its search, and that scan's next stretch."""
    accesses = table.accesses
    marks: dict[Spot, str] = {}  # that earlier searches left
    spans = [
        (table.after(each.pops[0].pop_time or 0), table.after(each.pops[-1].pop_time or 0))
        for each in searches
    ]
    done = 0
    for first, last in spans:
        start = first
        while start > done and first - start < _MOST_CELLS_SEEN:
            if done and start < first - 1 and accesses[start - 1].indexes > accesses[start].indexes:
                break
            start -= 1
        end = _end_of_looks(table, last) if len(spans) > 1 else last + _MOST_CELLS_SEEN
        for access in accesses[done:first]:
            if access.is_write:
                marks.pop(access.indexes, None)
        sight = Sight({}, set())
        closed: set[Spot] = set()
        for position in range(start, min(end, len(accesses))):
            _, is_write, _, _, value, indexes = accesses[position]
            is_mark = is_write and position >= first - 1
            if indexes not in closed and not is_mark and len(closed) < 2 * _MOST_CELLS_SEEN:
                if marks.get(indexes) != value:
                    sight.values[indexes] = value
                if not is_write:
                    sight.read.add(indexes)
            if is_mark:
                marks[indexes] = value
            if is_mark or not is_write:
                closed.add(indexes)
        done = max(done, last, 1)
        yield sight


def _end_of_looks(table: TableUse, last: int) -> int:
    """Where the accesses after a search may be those of the next case: a scan starts again."""
    accesses, end = table.accesses, last
    while end < len(accesses) and end - last < _MOST_CELLS_SEEN:
        access = accesses[end]
        if access.time > accesses[last].time or access.is_write:
            break
        is_new_loop = end > last and access.line != accesses[end - 1].line
        goes_back = end > last and access.indexes < accesses[end - 1].indexes
        if goes_back and (end - last > _LAST_LOOKS or is_new_loop or max(access.indexes) <= 1):
            break
        end += 1
    return end


class GridCopy(NamedTuple):
    table: str
    layout: Coordinates  # from its indexes to a spot
    grids: list[TextGrid]  # that it may hold, in order
    values: dict[str, str]  # by word; empty if it holds the words themselves

    def holds(self, word: str, value: str) -> bool | None:
        """None if it is not known what that word becomes."""
        if not self.values:
            return word == word_of(value)
        return self.values[word] == value if word in self.values else None

    def fit(self, sight: Sight, grid: TextGrid) -> float:
        total = 0.0
        for indexes, value in sight.values.items():
            spot = self.layout.place(indexes, NO_ARENA)
            assert spot
            if (word := word_at(grid, spot)) is not None:
                total += {True: 1, False: _MISMATCH, None: 0}[self.holds(word, value)]
            elif indexes in sight.read:
                total += _ON_THE_BORDER if is_within_border(grid, spot) else _MISMATCH
        return total

    def cases(self, seen: Sequence[Sight]) -> tuple[float, list[TextGrid]]:
        """The grid of each search, so that they fit best and never go back. With that fit."""
        best = [0.0] * len(self.grids)  # of the searches so far, if the last is on each grid
        origins: list[list[int]] = []
        for sight in seen if len(self.grids) > 1 else seen[:_SEARCHES_LOOKED_AT]:
            before, best, leader = best, [], 0
            origins.append([])
            for number, grid in enumerate(self.grids):
                moved = before[leader] + _NEXT_CASE
                origins[-1].append(number if before[number] >= moved else leader)
                best.append(max(before[number], moved) + self.fit(sight, grid))
                leader = number if before[number] >= before[leader] else leader
        path = [best.index(max(best))]
        for each in reversed(origins[1:]):
            path.append(each[path[-1]])
        path = path[:1] * (len(seen) - len(path)) + path
        return max(best), [self.grids[number] for number in reversed(path)]


def word_at(grid: TextGrid, spot: Spot) -> str | None:
    row, column, layer = (*spot, 0)[:3]
    if 0 <= row < grid.rows and 0 <= column < grid.columns and 0 <= layer < grid.layers:
        return grid.words[(layer * grid.rows + row) * grid.columns + column]
    return None


def is_within_border(grid: TextGrid, spot: Spot) -> bool:
    return all(-1 <= index <= side for index, side in zip(spot, grid.sides, strict=False))


def _layouts(indexing: Indexing) -> Iterator[Coordinates]:
    """The usual ones first, since they win a tie."""
    dimensions = indexing.table.dimensions
    orders = [(0, 1), (1, 0)] if dimensions == 2 else [(1, 2, 0), *permutations(range(3))]
    if dimensions > 3:
        orders = []
    elif len(indexing.coordinates.axes) == 1:
        orders = orders[:1]
    for origin, axes in product(_ORIGINS, dict.fromkeys(orders)):
        yield Coordinates(axes, origin)


def _as_copy(
    name: str, layout: Coordinates, sight: Sight, grid: TextGrid
) -> tuple[tuple[bool, bool, float], GridCopy] | None:
    """With how sure that is, if the table could be a copy of this grid."""
    if grid.layers > 1 and len(layout.axes) < len(grid.sides):
        return None
    pairs: Counter[tuple[str, str]] = Counter()
    for indexes, value in sight.values.items():
        spot = layout.place(indexes, NO_ARENA)
        assert spot
        if (word := word_at(grid, spot)) is not None:
            pairs[word, value] += 1
        elif indexes in sight.read and not is_within_border(grid, spot):
            return None
    values = {word: value for (word, value), _ in reversed(pairs.most_common())}
    same = {pair: count for pair, count in pairs.items() if pair[0] == word_of(pair[1])}
    renamed = sum(pairs[pair] for pair in values.items())
    least = max(1, _LEAST_AGREEMENT * pairs.total())
    is_varied = len(set(values.values())) > 1
    if sum(same.values()) >= least and (len(same) > 1 or not is_varied):
        copy = GridCopy(name, layout, [grid], {})
        return (len(same) > 1, True, copy.fit(sight, grid)), copy
    if is_varied and renamed >= least and renamed > len(values):
        copy = GridCopy(name, layout, [grid], values)
        return (True, False, copy.fit(sight, grid) - len(values)), copy
    return None


def find_copy(
    indexings: Sequence[Indexing], searches: Sequence[TheirSearch], text: str
) -> tuple[Indexing, GridCopy] | None:
    """Among the tables that a loop's items index."""
    seen = [list(sights(each.table, searches[:_SEARCHES_LOOKED_AT])) for each in indexings]
    likely = likely_grids(text)

    def copies(grids: list[TextGrid]) -> Iterator[tuple[tuple[float, ...], Indexing, GridCopy]]:
        for indexing, its_sights in zip(indexings, seen, strict=True):
            for layout in _layouts(indexing):
                tries = (
                    _as_copy(indexing.table.name, layout, its_sights[0], grid) for grid in grids
                )
                if best := max(filter(None, tries), key=lambda each: each[0], default=None):
                    sureness, copy = best
                    copy = copy._replace(grids=likely) if copy.grids[0] in likely else copy
                    yield (*sureness, copy.cases(its_sights)[0]), indexing, copy

    found = list(copies(likely[:_MOST_GRIDS]))
    if not any(is_varied for (is_varied, *_), *_ in found):
        others = [grid for grid in grids_in(text) if min(grid.rows, grid.columns) > 1]
        found += [each for each in copies(others[:_MOST_GRIDS]) if each[0][0] and each[0][1]]
    return max(found, key=lambda each: each[0])[1:] if found else None
