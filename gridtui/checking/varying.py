"""Changes the inputs of an unknown problem, keeping whatever looks like one of its constraints."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from gridtui.checking.oracle import MOST_CELLS_TO_TIDY, cuts_of
from gridtui.formats.text_grids import TextGrid, likely_grids, without_case, without_parts

_PLACE_ARGUMENT = re.compile(r"(?:=|\]\s*,|^)\s*\[\s*(\d{1,9})\s*,\s*(\d{1,9})\s*\]", re.MULTILINE)
_MOST_MARKS = 4  # more rare words than this are just values, such as heights
_SHUFFLED_SHARE = 0.5  # of varied grids; the others stay close to the user's
_MOST_SWAPS = 4
_USUAL_LEAST_SIDE = 2


def _border(grid: TextGrid) -> set[int]:
    """Of every layer."""
    border = {*range(0, grid.area, grid.columns), *range(grid.columns - 1, grid.area, grid.columns)}
    for first_row in range(0, grid.rows * grid.layers, grid.rows):
        for row in first_row, first_row + grid.rows - 1:
            border.update(range(row * grid.columns, (row + 1) * grid.columns))
    return border


def _named_cells(grid: TextGrid) -> list[tuple[int, int]]:
    """Those that a function's other arguments may point to, as in `entrance = [1,2]`."""
    found = _PLACE_ARGUMENT.finditer(grid.text, grid.row_extents[-1].end + 1)
    places = [(int(each[1]), int(each[2])) for each in found if grid.is_nested]
    return [(row, column) for row, column in places if row < grid.rows and column < grid.columns]


def _corners(grid: TextGrid) -> set[int]:
    """Where a start and a goal often are."""
    return {0, grid.area - 1}


class Likeness:
    """What the examples have in common. A changed grid keeps it."""

    def __init__(self, examples: Sequence[TextGrid]) -> None:
        self._examples = examples
        counts = [Counter(each.words) for each in examples]
        # A start, a goal, or a pair of doors.
        self._marks = {
            word: count
            for word, count in (counts[0].items() if counts else ())
            if count == 1 or (count == 2 and word.isalpha())
            if all(each[word] == count for each in counts)
        }
        if len(self._marks) > _MOST_MARKS:
            self._marks = {}
        self._least_side = min([_USUAL_LEAST_SIDE, *(min(each.sides[:2]) for each in examples)])
        self._kept: dict[Callable[[TextGrid], set[int]], str] = {}  # a part, and its one word
        for part in _border, _corners:
            words = {each.words[index] for each in examples for index in part(each)}
            if len(words) == 1:
                self._kept[part] = words.pop()

    def _grids(self, text: str) -> list[TextGrid]:
        grids = likely_grids(text)
        oblong = next((each for each in self._examples if each.rows != each.columns), None)
        return [each.sized_like(oblong or each) for each in grids]

    def _movable(self, grid: TextGrid) -> list[int]:
        named = {row * grid.columns + column for row, column in _named_cells(grid)}
        return sorted(set(range(grid.area)).difference(named, *(part(grid) for part in self._kept)))

    def _is_kept(self, before: TextGrid, after: TextGrid) -> bool:
        def marks(grid: TextGrid) -> tuple[list[int], list[str]]:
            named = [grid.words[row * grid.columns + column] for row, column in _named_cells(grid)]
            return [grid.words.count(word) for word in self._marks], named

        return (
            min(after.rows, after.columns) >= self._least_side
            and marks(before) == marks(after)
            and all(
                after.words[at] == word for part, word in self._kept.items() for at in part(after)
            )
        )

    def varied(self, text: str, rng: Random) -> str:
        """With the cells of each grid moved about."""
        for number in range(len(likely_grids(text))):
            grids = likely_grids(text)
            if number < len(grids) and (places := self._movable(grid := grids[number])):
                if rng.random() > _SHUFFLED_SHARE:
                    places = rng.sample(places, min(len(places), 2 * rng.randint(1, _MOST_SWAPS)))
                words = rng.sample([grid.words[index] for index in places], len(places))
                text = grid.with_cells(dict(zip(places, words, strict=True)))
        return text

    def fewer_cases(self, text: str) -> Iterable[str]:
        cases = likely_grids(text)
        return filter(None, (without_case(cases, index) for index in reversed(range(len(cases)))))

    def smaller(self, text: str) -> Iterator[str]:
        """With layers, rows or columns cut from a grid."""
        grids = self._grids(text)
        for number, grid in enumerate(grids):
            for cut in _cuts(grid):
                # Lists of one shape, such as a map and its costs, must be cut alike.
                alike = grids if grid.is_nested else [grid]
                cut_text = without_parts(alike, *cut) or ""
                after = self._grids(cut_text)
                sides = tuple(side - len(part) for side, part in zip(grid.sides, cut, strict=True))
                is_read_alike = len(after) == len(grids) and after[number].sides == sides
                if is_read_alike and self._is_kept(grid, after[number]):
                    yield cut_text

    def plainer(self, text: str) -> Iterator[str]:
        """With one more cell of the commonest kind."""
        for grid in likely_grids(text):
            places = self._movable(grid) if grid.area <= MOST_CELLS_TO_TIDY else []
            places = [index for index in places if grid.words[index] not in self._marks]
            for plain, _count in Counter(grid.words[index] for index in places).most_common(1):
                others = (index for index in places if grid.words[index] != plain)
                yield from (grid.with_cells({index: plain}) for index in others)


def _cuts(grid: TextGrid) -> Iterator[tuple[range, range, range]]:
    """Of rows, columns and layers, the largest first. Some sizes allow only squares."""
    nothing = range(0)
    rows, columns, layers = (
        [range(start, start + length) for start, length in cuts_of(side)] for side in grid.sides
    )
    yield from ((nothing, nothing, cut) for cut in layers)
    single = [(cut, nothing, nothing) for cut in rows] + [
        (nothing, cut, nothing) for cut in columns
    ]
    yield from sorted(single, key=lambda cut: -sum(map(len, cut)))
    if any(len(size.axes) > 1 for size in grid.sizes):
        pairs = ((one, other) for one in rows for other in columns if len(one) == len(other))
        yield from ((one, other, nothing) for one, other in pairs)
