"""The grids in the input of an unknown problem, and that input with a grid changed.

Whatever is not changed stays as it was, character for character.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, groupby
from typing import NamedTuple

from gridtui.engine.grid import Grid

ROWS, COLUMNS, LAYERS = range(3)  # the axes

_SPACED, _PACKED = re.compile(r"\S+"), re.compile(r".")
_LISTED = re.compile(r"""(?<=["'])[^"',]+(?=["'])|-?\d+""")
_LINE = re.compile(r"[^\s\ufeff](?:.*\S)?")
_SIZE_LINE = re.compile(r"\d{1,18}(?:[ \t]+\d{1,18}){0,6}")
_INNERMOST_LIST = re.compile(r"""\[((?:"[^"]*"|'[^']*'|[^\[\]"'])*)\]""")
_STRING = re.compile(r"""["']([^"']*)["']""")
_SIZE_ARGUMENT = re.compile(
    r"(?:^|,)\s*(?:(?:[mnhw]|rows?|col\w*)\s*=\s*)?(\d{1,18})\b", re.I | re.M
)
_MOST_SIZE_LINES = 3  # such as the rows, the columns, and a start
_LEAST_BARE_SIDE = 3  # of a grid that has no size line
_MOST_VALUES = 256  # that a `Grid` can hold
# How sizes that stand together may be ordered. One number may give both sides.
_ORDERS = (
    ((ROWS,), (COLUMNS,)),
    ((COLUMNS,), (ROWS,)),
    ((ROWS, COLUMNS),),
    ((LAYERS,), (ROWS,), (COLUMNS,)),
    ((COLUMNS,), (ROWS,), (LAYERS,)),
    ((ROWS,), (COLUMNS,), (LAYERS,)),
    ((LAYERS,), (ROWS, COLUMNS)),
)


class Extent(NamedTuple):
    """A part of the text."""

    start: int
    end: int


class SizeNumber(NamedTuple):
    extent: Extent
    axes: tuple[int, ...]  # two, if it gives both sides, or if nothing tells which of them


_Change = tuple[Extent, str]


@dataclass(frozen=True)
class TextGrid:
    """A cell's *index* counts through the columns, the rows and the layers, as in a `Grid`."""

    text: str = field(repr=False)  # the whole input
    row_extents: tuple[Extent, ...]  # of every layer in turn
    cell_pattern: re.Pattern[str]
    columns: int
    layers: int = 1
    sizes: tuple[SizeNumber, ...] = ()
    is_nested: bool = False  # whether it is a list, which needs no size

    @property
    def rows(self) -> int:
        return len(self.row_extents) // self.layers

    @property
    def sides(self) -> tuple[int, int, int]:
        return self.rows, self.columns, self.layers

    @property
    def area(self) -> int:
        return len(self.row_extents) * self.columns

    @property
    def is_packed(self) -> bool:
        """Then a cell must be one character."""
        return self.cell_pattern is _PACKED

    @cached_property
    def words(self) -> list[str]:
        """By index, without any quotes."""
        rows = (self.cell_pattern.findall(self.text, *row) for row in self.row_extents)
        return list(chain.from_iterable(rows))

    @cached_property
    def alphabet(self) -> list[str]:
        """Its distinct words, as they first come."""
        return list(dict.fromkeys(self.words))

    @cached_property
    def grid(self) -> Grid:
        """A value is its word's place in the alphabet. Words past the 256th share the last."""
        codes = {word: min(code, _MOST_VALUES - 1) for code, word in enumerate(self.alphabet)}
        return Grid(self.rows, self.columns, bytes(map(codes.__getitem__, self.words)), self.layers)

    def cell_extents(self, row: int) -> list[Extent]:
        """The row is counted through all the layers."""
        cells = self.cell_pattern.finditer(self.text, *self.row_extents[row])
        return [Extent(*cell.span()) for cell in cells]

    def with_cells(self, words: Mapping[int, str]) -> str:
        """The whole input, with new words at these indexes."""
        changes = []
        for row, indexes in groupby(sorted(words), key=lambda index: index // self.columns):
            extents = self.cell_extents(row)
            changes += [(extents[index % self.columns], words[index]) for index in indexes]
        return _changed(self.text, changes)

    def without(
        self, rows: range = range(0), columns: range = range(0), layers: range = range(0)
    ) -> str | None:
        """The whole input. None if no cell would be left, or its size could not be kept right."""
        return without_parts([self], rows, columns, layers)

    def cut(self, rows: range, columns: range, layers: range) -> list[_Change] | None:
        cuts = rows, columns, layers
        sides = [side - len(cut) for side, cut in zip(self.sides, cuts, strict=True)]
        if min(sides) < 1 or not (self.sizes or self.is_nested):
            return None
        changes: list[_Change] = []
        for extent, axes in self.sizes:
            if len({sides[axis] for axis in axes}) > 1:
                return None
            changes.append((extent, str(sides[axes[0]])))
        starts = range(0, len(self.row_extents), self.rows)
        each_layer = [self.row_extents[start : start + self.rows] for start in starts]
        changes += _removal([Extent(each[0].start, each[-1].end) for each in each_layer], layers)
        for layer in set(range(self.layers)) - set(layers):
            changes += _removal(each_layer[layer], rows)
            for row in set(range(self.rows)) - set(rows) if columns else ():
                changes += _removal(self.cell_extents(starts[layer] + row), columns)
        return changes

    def sized_like(self, other: "TextGrid") -> "TextGrid":
        """A square does not show whether rows or columns come first, but another grid may."""
        if len(other.sizes) != len(self.sizes):
            return self
        pairs = list(zip(self.sizes, other.sizes, strict=True))
        if not all(set(theirs.axes) <= set(ours.axes) for ours, theirs in pairs):
            return self
        return replace(self, sizes=tuple(ours._replace(axes=theirs.axes) for ours, theirs in pairs))


def _removal(parts: Sequence[Extent], cut: range) -> list[_Change]:
    """With the separators that follow them or, at the end, that come before."""
    if not cut:
        return []
    if cut.stop < len(parts):
        return [(Extent(parts[cut.start].start, parts[cut.stop].start), "")]
    return [(Extent(parts[cut.start - 1].end, parts[-1].end), "")]


def _changed(text: str, changes: Iterable[_Change]) -> str:
    pieces: list[str] = []
    done = 0
    for (start, end), new in sorted(changes):
        pieces += text[done:start], new
        done = end
    return "".join([*pieces, text[done:]])


def without_parts(
    grids: Sequence[TextGrid], rows: range, columns: range, layers: range
) -> str | None:
    """As `TextGrid.without`, from each of several grids of one input."""
    changes: set[_Change] = set()  # they may share a size
    for grid in grids:
        if not (cut := grid.cut(rows, columns, layers)):
            return None
        changes.update(cut)
    return _changed(grids[0].text, changes)


def without_case(cases: Sequence[TextGrid], index: int) -> str | None:
    """The input of these likely grids, less one. None unless each has a size line of its own."""
    if len(cases) == 1 or any(each.is_nested or not each.sizes for each in cases):
        return None
    text = cases[0].text
    starts = [text.rfind("\n", 0, each.sizes[0].extent.start) + 1 for each in cases]
    ends = [each.row_extents[-1].end for each in cases]
    changes = _removal(list(map(Extent, starts, ends)), range(index, index + 1))
    if count := _SPACED.search(text, 0, starts[0]):
        if count[0] != str(len(cases)):
            return None
        changes.append((Extent(*count.span()), str(len(cases) - 1)))
    return _changed(text, changes)


def likely_grids(text: str) -> list[TextGrid]:
    """The best reading: a grid for each case, in order. None if it seems to hold no grid."""
    if nested := list(_nested_grids(text)):
        largest = max(nested, key=lambda each: each.area)
        return [each for each in nested if each.sides == largest.sides]
    lines = _Lines(text)
    cases = lines.sized_grids() or list(filter(_is_no_list, lines.blocks()))
    oblong = next((each for each in cases if each.rows != each.columns), None)
    return [each.sized_like(oblong or each) for each in cases]


def grids_in(text: str) -> list[TextGrid]:
    """The likely grids, and then every other way to take a part of the text for one."""
    found = [*likely_grids(text), *_nested_grids(text)]
    for block in _Lines(text).blocks():
        rows = block.row_extents
        for kept in rows, rows[1:], rows[:-1], rows[1:-1]:  # a size line may be as wide
            layerings = (each for each in range(1, len(kept) + 1) if len(kept) % each == 0)
            found += [replace(block, row_extents=kept, layers=layers) for layers in layerings]
    distinct: dict[object, TextGrid] = {}
    for each in found:
        distinct.setdefault((each.row_extents[0], each.sides), each)
    return list(distinct.values())


def _is_no_list(block: TextGrid) -> bool:
    """Points or edges come after their count."""
    before = block.text[: block.row_extents[0].start].split()
    is_counted = not block.is_packed and {str(block.rows), str(block.rows - 1)} & {*before}
    return min(block.rows, block.columns) >= _LEAST_BARE_SIDE and not is_counted


class _Sizing(NamedTuple):
    rows: int
    layers: int
    sizes: tuple[SizeNumber, ...]


def _sizings(numbers: Sequence[re.Match[str]], columns: int) -> Iterator[_Sizing]:
    """Each way in which numbers that stand together may describe a grid of this width."""
    for order in _ORDERS:
        for first in range(len(numbers) - len(order) + 1):
            pairs = list(zip(numbers[first:], order, strict=False))
            sides = {axis: int(number[1]) for number, axes in pairs for axis in axes}
            if sides[COLUMNS] == columns and min(sides.values()) > 0:
                is_square = sides[ROWS] == columns
                sizes = tuple(
                    SizeNumber(
                        Extent(*number.span(1)),
                        (ROWS, COLUMNS) if is_square and LAYERS not in axes else axes,
                    )
                    for number, axes in pairs
                )
                yield _Sizing(sides[ROWS], sides.get(LAYERS, 1), sizes)


class _Lines:
    """Those that are not blank."""

    def __init__(self, text: str) -> None:
        self._text = text
        lines = list(_LINE.finditer(text))
        self._extents = tuple(Extent(*line.span()) for line in lines)
        counts = [len(line[0].split()) for line in lines]
        packed = [len(line[0]) * (count == 1) for line, count in zip(lines, counts, strict=True)]
        self._widths = {_SPACED: counts, _PACKED: packed}
        # How many lines, from each one on, are as wide as it is.
        self._runs = {
            pattern: [left for _, run in groupby(widths) for left in range(len([*run]), 0, -1)]
            for pattern, widths in self._widths.items()
        }

    def _grid(self, pattern: re.Pattern[str], first: int, count: int) -> TextGrid:
        rows = self._extents[first : first + count]
        return TextGrid(self._text, rows, pattern, self._widths[pattern][first])

    def blocks(self) -> Iterator[TextGrid]:
        """Each run of lines of one width."""
        for pattern, runs in self._runs.items():
            line = 0
            while line < len(runs):
                if self._widths[pattern][line]:
                    yield self._grid(pattern, line, runs[line])
                line += runs[line]

    def _numbers(self, line: int) -> list[re.Match[str]]:
        if line >= len(self._extents) or not _SIZE_LINE.fullmatch(self._text, *self._extents[line]):
            return []
        return list(re.compile(r"(\d+)").finditer(self._text, *self._extents[line]))

    def _sized_at(self, line: int) -> Iterator[tuple[TextGrid, int]]:
        """The grids whose size begins on this line, each with the line that follows it."""
        numbers: list[re.Match[str]] = []
        for first in range(line + 1, min(line + 1 + _MOST_SIZE_LINES, len(self._extents))):
            if not (more := self._numbers(first - 1)):
                return
            numbers += more
            for pattern, widths in self._widths.items():
                for rows, layers, sizes in _sizings(numbers, widths[first]):
                    begins_here = sizes[0].extent.end <= self._extents[line].end
                    if begins_here and rows * layers <= self._runs[pattern][first]:
                        grid = self._grid(pattern, first, rows * layers)
                        yield replace(grid, layers=layers, sizes=sizes), first + rows * layers

    def sized_grids(self) -> list[TextGrid]:
        """One after another, each the largest that its size line allows."""
        # A first line of one number may count the cases, or it may be a size.
        starts = (0, 1) if len(self._numbers(0)) == 1 else (0,)
        readings = [self._cases_from(start) for start in reversed(starts)]
        return max(readings, key=lambda grids: sum(each.area for each in grids))

    def _cases_from(self, line: int) -> list[TextGrid]:
        grids: list[TextGrid] = []
        while line < len(self._extents):
            if found := list(self._sized_at(line)):
                usual = len(grids[0].sizes) if grids else 0
                grid, line = max(
                    found, key=lambda each: (each[0].area, len(each[0].sizes) == usual)
                )
                grids.append(grid)
            elif grids:
                line += 1
            else:
                break
        return grids


def _nested_grids(text: str) -> Iterator[TextGrid]:
    """Lists of lists, and lists of strings."""
    groups: list[list[Extent]] = []
    done = 0
    for found in _INNERMOST_LIST.finditer(text):
        strings = [Extent(*each.span(1)) for each in _STRING.finditer(text, *found.span(1))]
        is_inner = text[done : found.start()].rstrip().endswith("[")
        done = found.end()
        follows = groups and text[groups[-1][-1].end : found.start()].split() in (
            ["],"],
            ["]", ","],
        )
        if follows:
            groups[-1].append(Extent(*found.span(1)))
        elif is_inner:
            groups.append([Extent(*found.span(1))])
        is_characters = (follows or is_inner) and all(end - start == 1 for start, end in strings)
        if strings and not is_characters:
            yield from _if_even(text, strings, _PACKED)
    for rows in groups:
        yield from _if_even(text, rows, _LISTED)


def _if_even(text: str, rows: list[Extent], pattern: re.Pattern[str]) -> Iterator[TextGrid]:
    widths = {len(pattern.findall(text, *row)) for row in rows}
    if len(widths) == 1 and (columns := widths.pop()):
        numbers = list(_SIZE_ARGUMENT.finditer(text, 0, text.index("[")))
        fitting = (each for each in _sizings(numbers, columns) if each[:2] == (len(rows), 1))
        sizes = next((each.sizes for each in fitting), ())
        yield TextGrid(text, tuple(rows), pattern, columns, sizes=sizes, is_nested=True)
