"""Finds the grids among the lines. What problem each one is, is decided afterwards."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from gridtui.formats.errors import PuzzleError, plural
from gridtui.formats.limits import too_many_cells
from gridtui.formats.lines import Line


class Block(NamedTuple):
    """The lines of one grid, whose rows are all equally wide."""

    size_line: Line | None
    rows: list[Line]
    end: int  # the index of the line after it

    @property
    def lines(self) -> list[Line]:
        return [self.size_line, *self.rows] if self.size_line else self.rows


def error_at(line: Line, index: int, cause: str) -> PuzzleError:
    return PuzzleError(cause, line.number, line.column(index), line.raw)


def _count_cells(line: Line) -> int:
    characters = line.digits.encode("ascii", "replace")
    return len(characters) - len(characters.translate(None, b"012"))


def _is_row(line: Line) -> bool:
    return line.well_spaced and 0 < len(line.digits) == _count_cells(line)


def _resembles_row(line: Line, width: int) -> bool:
    """A row with a slip in it, as opposed to a heading."""
    cells = _count_cells(line)
    return cells > 0 and 2 * cells >= len(line.digits) and line.width == width


def _hides_row(line: Line, width: int) -> bool:
    return _resembles_row(line, width) or _count_cells(line) == width > 2


def _size(line: Line) -> tuple[int, int] | None:
    if not line.numeric or line.listed or len(line.digits) > 40:
        return None
    numbers = line.body.split()
    if len(numbers) > 2 or any(number.startswith("0") for number in numbers):
        return None
    return int(numbers[0]), int(numbers[-1])


class Finder:
    """Walks down the lines. `answer_lines` says how many from an index on are an answer."""

    def __init__(self, lines: list[Line], answer_lines: Callable[[int], int]) -> None:
        self.lines = lines
        self._answer_lines = answer_lines
        self._cases = 0

    def next_block(self, index: int) -> Block | None:
        """The first grid at or after `index`."""
        while index < len(self.lines):
            if self._cases and (answer_lines := self._answer_lines(index)):
                index += answer_lines
            elif block := self._later_case(index) if self._cases else self._first_case(index):
                if not (block.size_line or self._cases) and block.end <= self._last_sized_start:
                    index = block.end  # a picture in a statement: the real cases have size lines
                    continue
                _refuse_commented_row(block)
                self._cases += 1
                return block
            else:
                index += 1
        return None

    @cached_property
    def _last_sized_start(self) -> int:
        # Narrow ones do not count: they could be the rows of an answer.
        wide = (at for at in range(len(self.lines) - 2, -1, -1) if self.lines[at + 1].width > 2)
        return next(filter(self._starts_case, wide), -1)

    def _line(self, index: int) -> Line | None:
        return self.lines[index] if 0 <= index < len(self.lines) else None

    def _starts_case(self, index: int) -> bool:
        """Whether this is a size line with a row of its width under it."""
        line, row = self._line(index), self._line(index + 1)
        if not line or not row or not (size := _size(line)) or row.width != size[1]:
            return False
        if size[1] > 2 or not row.numeric:
            return _resembles_row(row, size[1])
        # A narrow row looks like a size line, and a lone number is a size only above 0s and 1s.
        return _is_row(row) and (line.spaced or "2" not in row.digits)

    def _first_case(self, index: int) -> Block | None:
        line = self.lines[index]
        if not (size := _size(line)):
            return self._unsized(index) if _is_row(line) else None
        try:
            return self._sized(index, size)
        except PuzzleError as error:
            if not line.spaced and self._starts_case(index + 1):
                return None  # a count of cases
            under = self._line(index + 1)
            if _is_row(line):
                try:
                    return self._unsized_instead(index)
                except PuzzleError:
                    if not self._starts_case(index) and line.digits == line.body and size[0] > 100:
                        raise  # 1101 is far likelier a row than a size
            if under and (_is_row(under) or _resembles_row(under, size[1])):
                raise error from None
            second = self._line(index + 2)
            if (
                second
                and _is_row(second)
                and second.width == size[1]
                and (line.spaced or size[1] > 2)
            ):
                raise error from None  # it is the first row that is spoilt
            if line.spaced and (not under or too_many_cells(*size)):
                raise error from None
            return None

    def _unsized_instead(self, index: int) -> Block:
        """Reads a line that is no fitting size line as the first row."""
        block = self._unsized(index)
        if sum(row.digits.count("2") for row in block.rows) > 1:
            raise PuzzleError("not a grid")
        return block

    def _later_case(self, index: int) -> Block | None:
        line = self.lines[index]
        if line.listed:
            rows = self.lines[index : self._end_of_run(index)] if line.opens_list else []
            return self._unsized(index) if rows and all(map(_is_row, rows)) else None
        if not (size := _size(line)):
            return None
        if not self._starts_case(index):
            return None
        try:
            return self._sized(index, size)
        except PuzzleError:
            if not line.spaced and self._starts_case(index + 1):
                return None  # an answer, just above the next case
            raise

    def _sized(self, index: int, size: tuple[int, int]) -> Block:
        size_line, (height, width) = self.lines[index], size
        if cause := too_many_cells(height, width):
            raise error_at(size_line, 0, cause)
        end = index + 1
        while end <= index + height:
            line = self._line(end)
            if line and _is_row(line) and len(line.digits) == width:
                end += 1
            else:
                raise self._why_not(index, size, end)
        self._refuse_extra_row(index, size, end)
        return Block(size_line, self.lines[index + 1 : end], end)

    def _why_not(self, index: int, size: tuple[int, int], at: int) -> PuzzleError:
        """What is wrong with the line that should have been a row."""
        size_line, line, found = self.lines[index], self._line(at), at - index - 1
        height, width = size
        if found == 0 and line and _is_row(line):
            rows = self.lines[at : self._end_of_run(at)]
            if (len(rows), line.width) == (width, height) and rows[-1].width == height:
                cause = f"the grid is {width} by {height}: rows and columns look swapped"
                return error_at(size_line, 0, f"{cause} on line {size_line.number}")
        in_the_grid = line and (not found or line.gap <= self.lines[at - 1].gap)
        if line and not (found and self._starts_case(at) and line.width != width):
            fits = line.width == width and (in_the_grid or _resembles_row(line, width))
            if fits or (in_the_grid and _resembles_row(line, line.width)):
                return _bad_row(line, width)
        if line and not found and not line.numeric:
            return error_at(line, 0, f"a row should follow the size on line {size_line.number}")
        last = self.lines[at - 1]
        return error_at(
            last,
            len(last.body),
            f"the case starting on line {size_line.number} ends early: "
            f"{plural(height, 'row')} promised, {found} found",
        )

    def _refuse_extra_row(self, index: int, size: tuple[int, int], end: int) -> None:
        line = self._line(end)
        spacing = self.lines[end - 1].gap if size[0] > 1 else 0
        if not line or line.gap > spacing or self._starts_case(end):
            return
        if line.opens_list:
            return
        if line.numeric and not line.spaced and line.width != size[1] and line.digits[0] != "0":
            return  # an answer
        if line.digits in ("0", "00") and line.width != size[1]:
            return  # the end mark of some judges' files
        if _is_row(line) or (line.numeric and _resembles_row(line, size[1])):
            raise error_at(
                line,
                0,
                f"line {line.number} is {_ordinal(size[0] + 1)} row, "
                f"but the size line says {size[0]}",
            )

    def _end_of_run(self, index: int) -> int:
        """Where evenly spaced lines that look like rows end."""
        first, end = self.lines[index], index + 1
        while (line := self._line(end)) and line.listed == first.listed:
            if line.opens_list if line.listed else line.gap > self.lines[index + 1].gap:
                break
            if not (line.listed or _is_row(line) or _resembles_row(line, first.width)):
                break
            end += 1
        return end

    def _unsized(self, index: int) -> Block:
        end = self._end_of_run(index)
        rows, above, below = self.lines[index:end], self._line(index - 1), self._line(end)
        width = rows[0].width
        # With no size line to count by, a spoilt first or last row would just go missing.
        for line, gap in ((above, rows[0].gap), (below, below and below.gap)):
            if line and not (gap or line.numeric or rows[0].listed) and _hides_row(line, width):
                raise _bad_row(line, width)
        if cause := too_many_cells(len(rows), width):
            raise error_at(rows[0], 0, cause)
        for row in rows:
            if not _is_row(row) or row.width != width:
                raise _bad_row(row, width)
        return Block(None, rows, end)


def _refuse_commented_row(block: Block) -> None:
    if len({row.commented for row in block.rows}) > 1:
        row = next(row for row in block.rows if row.commented)
        raise error_at(row, 0, "this row is commented out, but others of its grid are not")


def _bad_row(line: Line, width: int) -> PuzzleError:
    cells = line.body.split() if line.spaced else line.body
    for at, cell in enumerate(cells):
        if cell not in ("0", "1", "2"):
            shown = cell if len(cell) <= 12 else cell[:12] + "…"
            return error_at(line, line.index_of_cell(at), f"'{shown}' is not a cell")
    cause = f"line {line.number} has {plural(line.width, 'cell')}, not {width}"
    return error_at(line, line.index_of_cell(width), cause)


def _ordinal(number: int) -> str:
    names = {2: "a second", 3: "a third", 4: "a fourth", 5: "a fifth"}
    return names.get(number, "an extra")
