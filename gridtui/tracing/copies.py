"""Finds a program's copy of the input's grid, and which case each search is on.

The copy may be transposed, have a border, be too large, and have its own values for the words.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product, takewhile
from typing import NamedTuple

from gridtui.formats.text_grids import TextGrid, grids_in, likely_grids
from gridtui.tracing.arena import NO_ARENA, Spot
from gridtui.tracing.events import Access
from gridtui.tracing.inference import Indexing
from gridtui.tracing.searches import TheirSearch
from gridtui.tracing.subscripts import Coordinates, TableUse

_MOST_CELLS_SEEN = 500  # by one sweep
_SEARCHES_LOOKED_AT = 20
_MOST_GRIDS = 100  # that the first search is tried on
_ORIGINS = (0, 1, 2)
_LEAST_AGREEMENT, _LEAST_IF_RENAMED = 0.7, 0.9
# What counts for a case, against 1 for a cell that agrees with it.
_MISMATCH, _CHANGED, _ON_THE_BORDER, _UNSEEN, _NEXT_CASE = -2.0, 0.5, -1.0, -1e-6, 0.1
_LAST_LOOKS = 8  # accesses before a search's first pop, or after its last


class Sight(NamedTuple):
    """What a sweep sees of a table before it writes to it.

    A *sweep* is the searches that one scan of the table starts. They are all on one case.
    """

    searches: int
    values: dict[Spot, str]  # by indexes
    read: set[Spot]
    written: set[Spot]  # those whose values the program was seen to put there


def word_of(value: str) -> str:
    return value.removeprefix("'")


def _last_read(accesses: Sequence[Access], end: int) -> int | None:
    positions = range(end - 1, max(-1, end - 1 - _LAST_LOOKS), -1)
    return next((each for each in positions if not accesses[each].is_write), None)


def _scan(accesses: Sequence[Access], start: int | None, positions: range) -> list[int]:
    """The reads by the line of that one, for as long as they go on in that direction."""
    found = [] if start is None else [start]
    for position in positions if found else ():
        last, access = accesses[found[-1]], accesses[position]
        if access.line == last.line and not access.is_write and access.indexes != last.indexes:
            if (access.indexes > last.indexes) != (positions.step > 0):
                break
            found.append(position)
    return found


class _Stint(NamedTuple):
    """A search, or several that take turns, such as a fire's and a person's."""

    searches: int
    first_pop: int
    last_pop: int


def _stints(searches: Sequence[TheirSearch]) -> list[_Stint]:
    stints: list[_Stint] = []
    for search in searches:
        stint = _Stint(1, search.pops[0].pop_time or 0, search.pops[-1].pop_time or 0)
        if stints and search.entries[0].push_time < stints[-1].last_pop:
            count, first_pop, last_pop = stints.pop()
            stint = _Stint(count + 1, first_pop, max(last_pop, stint.last_pop))
        stints.append(stint)
    return stints


def _end_of_search(table: TableUse, time: int, scanning_line: int | None) -> int:
    """After the looks of the pop at that time, but before anything that may be of the next case."""
    start = table.after(time)
    looks = table.accesses[start : table.after(time + 1)][:_LAST_LOOKS]
    own = takewhile(lambda look: not look.is_write and look.line != scanning_line, looks)
    return start + len(list(own))


def _sweeps(table: TableUse, searches: Sequence[TheirSearch]) -> Iterator[tuple[int, range, int]]:
    """How many searches each has, the positions of its accesses, and where it begins to pop."""
    accesses, stints = table.accesses, _stints(searches)
    firsts = [table.after(stint.first_pop) for stint in stints]
    count = start = done = 0
    for stint, first, following in zip(stints, firsts, [*firsts[1:], None], strict=True):
        read = _last_read(accesses, first)
        if not count:
            back = _scan(accesses, read, range(first - 1, done - 1, -1))
            start, pops_from = max(done, min(back, default=first)) if done else 0, first
        count += stint.searches
        scan = _scan(accesses, read, range(first, following or len(accesses)))
        if following and len(scan) > 1 and scan[-1] == _last_read(accesses, following):
            continue
        scanning_line = accesses[read].line if read is not None and read >= done else None
        last = _end_of_search(table, stint.last_pop, scanning_line)
        done = max(last, 1, scan[-1] + 1 if scan else 0)
        end = len(accesses) if len(stints) == 1 else done
        yield count, range(start, min(end, len(accesses))), pops_from
        count = 0


def sights(table: TableUse, searches: Sequence[TheirSearch]) -> Iterator[Sight]:
    accesses = table.accesses
    writes: dict[Spot, str] = {}
    done = 0
    for count, positions, pops_from in _sweeps(table, searches):
        for access in accesses[done : positions.start]:
            if access.is_write:
                writes[access.indexes] = access.value
        sight = Sight(count, {}, set(), set())
        closed: set[Spot] = set()
        for position in positions:
            _, is_write, _, _, value, indexes, _ = accesses[position]
            is_mark = is_write and position >= pops_from - 1
            has_room = indexes in sight.values or len(sight.values) < _MOST_CELLS_SEEN
            if not (indexes in closed or is_mark) and (has_room or not is_write):
                sight.values[indexes] = value
                if not is_write:
                    sight.read.add(indexes)
                if writes.get(indexes) == value:
                    sight.written.add(indexes)
            if is_write:
                writes[indexes] = value
            if is_mark or (not is_write and len(closed) < _MOST_CELLS_SEEN):
                closed.add(indexes)
            if len(closed) >= _MOST_CELLS_SEEN:
                break
        done = positions.start
        yield sight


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

    def fit(self, sight: Sight, grid: TextGrid) -> tuple[float, float]:
        """If the case is new, and if the program has had time to change it."""
        total, excused = _UNSEEN * grid.area, 0.0
        for indexes, value in sight.values.items():
            spot = self.layout.place(indexes, NO_ARENA)
            assert spot
            if (word := word_at(grid, spot)) is None:
                if indexes in sight.read:
                    total += _ON_THE_BORDER if is_within_border(grid, spot) else _MISMATCH
            elif holds := self.holds(word, value):
                total += 1
            elif holds is not None:
                total += _MISMATCH
                excused += _CHANGED - _MISMATCH if indexes in sight.written else 0
        return total, total + excused

    def cases(self, seen: Sequence[Sight]) -> tuple[float, list[TextGrid]]:
        """The grid of each search, so that they fit best and never go back. With that fit."""
        # How well the sweeps so far can fit, if the last is on each grid.
        best = [self.fit(seen[0], grid)[0] for grid in self.grids]
        origins: list[list[int]] = []
        for sight in seen[1:] if len(self.grids) > 1 else seen[1:_SEARCHES_LOOKED_AT]:
            before, best, leader = best, [], 0
            origins.append([])
            for number, grid in enumerate(self.grids):
                as_new, as_old = self.fit(sight, grid)
                stays, moves = before[number] + as_old, before[leader] + as_new + _NEXT_CASE
                origins[-1].append(leader if number and moves > stays else number)
                best.append(max(stays, moves) if number else stays)
                leader = number if before[number] >= before[leader] else leader
        path = [best.index(max(best))]
        for each in reversed(origins):
            path.append(each[path[-1]])
        path += [0] * (len(seen) - len(path))
        pairs = zip(reversed(path), seen, strict=True)
        return max(best), [self.grids[at] for at, sight in pairs for _ in range(sight.searches)]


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
        return (len(same) > 1, True, copy.fit(sight, grid)[0]), copy
    if is_varied and renamed >= max(_LEAST_IF_RENAMED * pairs.total(), 2 * len(values)):
        copy = GridCopy(name, layout, [grid], values)
        return (True, False, copy.fit(sight, grid)[0] - len(values)), copy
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
