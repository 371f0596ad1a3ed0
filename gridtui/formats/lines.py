"""Lines that know their place in the text, and runs of them that cost no more than one."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridtui.formats.symbols import Symbols
from gridtui.formats.tidying import INVISIBLE, LINE_END_CHARACTERS, QUOTES, count_line_ends, tidy

_CHUNK = 2**16  # characters compared at a time
_FEWEST_REPEATS = 4  # a shorter run is not worth looking for


class Source(NamedTuple):
    text: str
    symbols: Symbols


class Context(NamedTuple):
    """What stands around a line's numbers."""

    before: int = 0  # characters of its own on the left: a margin, a quote or a bracket
    after: int = 0  # and on the right
    gap: int = 0  # blank lines just above
    commented: bool = False  # it stands behind a mark such as # or //
    after_opening: bool = False  # it follows code and an opening quote or tag
    remark: bool = False  # other text stands beside it
    listed: bool = False  # it is a row of a list in brackets
    opens_list: bool = False  # it is the first such row
    in_code: bool = False  # its list shares a line with other text
    continues_list: bool = False  # its list began with something that is no row
    unclosed: bool = False  # its list breaks off after it


class Line:
    """A line that is not blank, or one row of a list."""

    def __init__(
        self, source: Source, number: int, start: int, tidied: str, context: Context
    ) -> None:
        self.source = source
        self.number = number  # of the line in the file, from 1
        self.start = start
        self.tidied = tidied  # stands for `source.text[start:end]`, character by character
        self.end = start + len(tidied)
        self.context = context
        self.body = tidied.replace(INVISIBLE, "")
        self.spaced = " " in self.body
        letters = source.symbols.to_letters(self.body)
        self.letters = letters  # without the spaces
        well_spaced = True  # whether its cells are all apart or all together
        if self.spaced:
            # Slicing is the quick way through a row as the judge writes it.
            judge_spaced = letters[1::2] == " " * (len(letters) // 2)
            self.letters = (letters[::2] if judge_spaced else letters).replace(" ", "")
            well_spaced = judge_spaced or not re.search("[^ ][^ ]", letters)
        self.width = len(self.letters) if well_spaced else len(self.body.split())
        self.cell_count = sum(map(self.letters.count, source.symbols.letters))
        self.is_row = well_spaced and 0 < len(self.letters) == self.cell_count

    @property
    def numeric(self) -> bool:
        return self.letters.isascii() and self.letters.encode().isdigit()

    @property
    def written(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def prefix(self) -> str:
        return self.source.text[self.start - self.context.before : self.start]

    @property
    def suffix(self) -> str:
        return self.source.text[self.end : self.end + self.context.after]

    @property
    def before_closing(self) -> bool:
        """Whether a tag or a quote after it ends a string that began on an earlier line."""
        opened = any(quote in self.prefix for quote in QUOTES)
        return self.suffix.lstrip().startswith(("<", *QUOTES)) and not opened

    def resembles_row(self, width: int) -> bool:
        """Whether it is a row with a slip in it at most, as opposed to a heading."""
        return self.width == width and 0 < len(self.letters) <= 2 * self.cell_count

    def cell_offsets(self) -> Sequence[int]:
        """Where each cell of a row begins, counted from `start`."""
        width = len(self.letters)
        step = max(1, (len(self.tidied) - 1) // max(1, width - 1))
        if self.tidied[::step] == self.letters:
            return range(0, len(self.tidied), step)
        cells = re.finditer(self.source.symbols.pattern, self.tidied)
        return array("I", (cell.start() for cell in cells))

    def place(self, offset: int = 0) -> tuple[int, int, str]:
        """The line number, the column and the file's whole line, at an offset from `start`."""
        text, position = self.source.text, self.start + offset
        first = int(text.startswith("\ufeff"))
        for character in LINE_END_CHARACTERS:
            first = max(first, text.rfind(character, first, position) + 1)
        whole = re.compile(f"[^{LINE_END_CHARACTERS}]*").match(text, first)
        number = self.number + count_line_ends(text, self.start, position)
        return number, position - first + 1, whole[0] if whole else ""


class Run(NamedTuple):
    """Lines at even steps that differ only in their cells, as the rows of most grids do."""

    first: Line
    length: int = 1
    stride: int = 0  # characters from one line to the next
    line_stride: int = 0  # and line numbers

    def line(self, index: int) -> Line:
        first = self.first
        if index == 0:
            return first
        start = first.start + index * self.stride
        tidied = tidy(first.source.text[start : start + len(first.tidied)])
        number = first.number + index * self.line_stride
        return Line(first.source, number, start, tidied, first.context)

    def values(self) -> bytes:
        """The cells of these rows, taken by rows or by columns, whichever are fewer."""
        (text, symbols), width = self.first.source, self.first.width
        if self.length == 1:
            return symbols.values(self.first.letters)
        offsets, start = self.first.cell_offsets(), self.first.start
        end = start + self.length * self.stride
        if self.length <= width and isinstance(offsets, range):
            starts = range(start, end, self.stride)
            rows = (text[at : at + offsets.stop : offsets.step] for at in starts)
            return b"".join(map(symbols.values, rows))
        values = bytearray(self.length * width)
        for column, offset in enumerate(offsets):
            values[column::width] = symbols.values(text[start + offset : end : self.stride])
        return bytes(values)


def run_from(line: Line, start: int, end: int) -> Run:
    """A row and the rows that repeat its layout, which is `text[start:end]`.

    The last repeat is left out, since it may be only the beginning of something longer.
    """
    (text, symbols), stride = line.source, end - start
    if not line.is_row or end + _FEWEST_REPEATS * stride > len(text):
        return Run(line)
    if text[start + _FEWEST_REPEATS * stride] != text[start] or symbols.has_long(line.letters):
        return Run(line)
    outline = symbols.outline(text[start:end])
    repeats, step = 0, 1
    while step:
        position = end + repeats * stride
        if symbols.outline(text[position : position + step * stride]) == outline * step:
            repeats += step
            step = min(2 * step, _CHUNK // stride + 1)
        else:
            step //= 2
    return Run(line, max(1, repeats), stride, count_line_ends(text, start, end))


class Lines:
    """All the lines of a text, by index. One inside a run is made when it is asked for."""

    def __init__(self, runs: list[Run]) -> None:
        self._runs = runs
        self._starts = [0]  # the index of each run's first line, and then the number of lines
        for run in runs:
            self._starts.append(self._starts[-1] + run.length)

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, index: int) -> Line:
        at = bisect_right(self._starts, index) - 1
        offset = index - self._starts[at]
        return self._runs[at].line(offset) if offset else self._runs[at].first

    def get(self, index: int) -> Line | None:
        return self[index] if 0 <= index < self._starts[-1] else None

    def end_of_run(self, index: int) -> int:
        """The index after the lines from this one on that are laid out alike."""
        return self._starts[bisect_right(self._starts, index)]

    def edges_of_runs(self) -> Iterator[int]:
        """The last and the first index of each run, from the bottom up."""
        for at in reversed(range(len(self._runs))):
            yield self._starts[at + 1] - 1
            if self._runs[at].length > 1:
                yield self._starts[at]

    def runs(self, start: int, end: int) -> list[Run]:
        """The lines from `start` up to `end`."""
        runs = []
        while start < end:
            run = self._runs[bisect_right(self._starts, start) - 1]
            if run.length > 1:
                length = min(end, self.end_of_run(start)) - start
                run = run._replace(first=self[start], length=length)
            runs.append(run)
            start += run.length
        return runs
