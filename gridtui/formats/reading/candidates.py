"""Measures the grid that may begin at a line, and says what is wrong with its rows, and where.

Whether it is a case is decided afterwards. If it is, these are errors, even after correct cases:

- a short, missing or extra row, or a size line with its rows and columns swapped;
- text after a row, unless it is a comment;
- an empty cell or row in a spreadsheet, apart from empty columns at its left or right;
- a single row with two kinds of separator, such as `1 1; 0 1`;
- a list that is not closed, or that begins with code such as `[1] * 3`;
- a comment line between rows that have no spaces;
- one row that is commented out while the others are not.
"""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.formats.errors import PuzzleError, may_be_unknown
from gridtui.formats.limits import too_many_cells
from gridtui.formats.reading.lines import INVISIBLE, QUOTES, LineRun, TextLine, TextLines
from gridtui.translation import N_, CountedMessage, Message

_LONGEST_SHOWN = 12
_SEPARATORS = ",;|\t"
_EMPTY_FIELD = rf"([,;|])[ {QUOTES}]*+\1"
_EXTRA_ROW = N_("line {line} is an extra row, but the size line says {height}")
_EXTRA_ROW_BY_HEIGHT = {
    1: N_("line {line} is a second row, but the size line says {height}"),
    2: N_("line {line} is a third row, but the size line says {height}"),
    3: N_("line {line} is a fourth row, but the size line says {height}"),
    4: N_("line {line} is a fifth row, but the size line says {height}"),
}


class Fault(NamedTuple):
    """An error that is raised only if its grid turns out to be one of the cases.

    Valid texts are full of these, so the cause is not put into words until then.
    """

    cause: Message
    line: TextLine
    offset: int = 0  # from the line's start
    unfamiliar: bool = False  # whether another problem's input could look like this

    def error(self) -> PuzzleError:
        cause = may_be_unknown(str(self.cause)) if self.unfamiliar else str(self.cause)
        return PuzzleError(cause, *self.line.place(self.offset))


def bad_row(line: TextLine, width: int) -> Fault:
    """Why a line is not a row of this width."""
    if fault := text_after_row(line, width):
        return fault
    symbols = line.source.symbols
    pattern = "[^ ]+" if line.spaced else f"{symbols.pattern}|[^{INVISIBLE}]"
    if not line.is_row:
        for cell in re.finditer(pattern, line.tidied):
            word = cell[0].replace(INVISIBLE, "")
            if word and word not in symbols.written:
                shown = word if len(word) <= _LONGEST_SHOWN else word[:_LONGEST_SHOWN] + "…"
                cause = Message("'{text}' is not a cell", text=shown)
                is_slip = not word.isdigit() and line.cell_count >= line.width - 1
                return Fault(cause, line, cell.start(), unfamiliar=not is_slip)
    if line.width == width and line.is_row:
        cause = Message("line {line} looks like a row, but is set apart", line=line.number)
        return Fault(cause, line)
    if line.width == width:  # each cell is right, so it is a symbol such as -1 among no spaces
        return Fault(Message("line {line} needs spaces between its cells", line=line.number), line)
    if line.width < width and (fault := empty_field(line)):
        return fault
    extra = next(islice(re.finditer(symbols.pattern, line.tidied), width, None), None)
    cause = CountedMessage(
        "line {line} has {count} cell, not {width}",
        "line {line} has {count} cells, not {width}",
        count=line.width,
        line=line.number,
        width=width,
    )
    return Fault(cause, line, extra.start() if extra else len(line.tidied))


def ends_early(size_line: TextLine, last: TextLine, promised: int, found: int) -> Fault:
    cause = CountedMessage(
        "the case starting on line {line} ends early: {count} row promised, {found} found",
        "the case starting on line {line} ends early: {count} rows promised, {found} found",
        count=promised,
        line=size_line.number,
        found=found,
    )
    return Fault(cause, last, len(last.tidied))


def extra_row(line: TextLine, height: int) -> Fault:
    wording = _EXTRA_ROW_BY_HEIGHT.get(height, _EXTRA_ROW)
    return Fault(Message(wording, line=line.number, height=height), line)


def text_after_row(line: TextLine, width: int) -> Fault | None:
    """For a whole row with a note beside it, such as `001 <- goal`."""
    cell = f"(?:{line.source.symbols.pattern})"
    row = re.match(rf"(?:{cell}{{{width}}}+|(?:{cell} ++){{{width - 1}}}+{cell}) *+", line.tidied)
    rest = line.tidied[row.end() :] if row else ""
    if not row or width < 2 or not rest or rest[0].isdigit():
        return None
    if not row[0].endswith(" ") and rest[0] not in "<(←/#":
        return None
    cause = Message("line {line} starts like a row, but has text after it", line=line.number)
    return Fault(cause, line, row.end())


def commented_row(rows: list[LineRun]) -> Fault | None:
    commented = [run.first for run in rows if run.first.context.commented]
    if 0 < len(commented) < len(rows):
        cause = Message("this row is commented out, but others of its grid are not")
        return Fault(cause, commented[0])
    return None


def unclosed_list(last: TextLine) -> Fault | None:
    if not last.context.unclosed:
        return None
    cause = Message("the list breaks off here: another row or a closing bracket should follow")
    return Fault(cause, last, len(last.tidied) + last.context.after)


def empty_cell(rows: list[LineRun]) -> Fault | None:
    """For a spreadsheet with holes. Empty columns at its left and right are only a margin."""
    lines = [run.first for run in rows]
    for line in lines:
        if fault := empty_field(line):
            return fault
    for separator in _SEPARATORS:
        fields = [
            [part.count(separator) for part in (line.prefix, line.written, line.suffix)]
            for line in lines
        ]
        if len(set(map(sum, fields))) > 1 or not any(inside for _, inside, _ in fields):
            continue  # not a table with this separator
        least_left = min(left for left, _, _ in fields)
        least_right = min(right for _, _, right in fields)
        for line, (left, inside, right) in zip(lines, fields, strict=True):
            if left > least_left:
                return _empty_cell_at(line, -1)
            if inside >= line.width and any(other.width <= inside for other in lines):
                doubled = line.written.find(separator * 2)
                if doubled >= 0 and len(set(map(tuple, fields))) > 1:
                    return _empty_cell_at(line, doubled + 1)
            if right > least_right:
                return _empty_cell_at(line, len(line.tidied) + 1)
    return None


def empty_row(last: TextLine, below: TextLine) -> Fault | None:
    """For `,,` between two rows of a spreadsheet."""
    between = last.source.text[last.end + last.context.after : below.start - below.context.before]
    separator = re.search("[,;]", between)
    if not separator or not below.is_row or below.width != last.width:
        return None
    offset = len(last.tidied) + last.context.after + separator.start()
    return _empty_cell_at(last, offset)


def mixed_separators(line: TextLine) -> Fault | None:
    """For `1 1; 0 1`, which is hardly one row of four."""
    kinds = (",", ";", r"\|", rf"\d[{QUOTES}]?[ \t]++[{QUOTES}]?\d")
    written = line.written if line.spaced else ""
    starts = sorted(found.start() for kind in kinds if (found := re.search(kind, written)))
    if len(starts) < 2:
        return None
    cause = Message("the line mixes two separators, so it may be several rows")
    return Fault(cause, line, starts[1])


def empty_field(line: TextLine) -> Fault | None:
    field = re.search(_EMPTY_FIELD, line.written) if "  " in line.tidied else None
    return _empty_cell_at(line, field.start() + 1) if field else None


def _empty_cell_at(line: TextLine, offset: int) -> Fault:
    number = line.number if offset <= len(line.tidied) else line.place(offset)[0]
    return Fault(Message("line {line} has an empty cell", line=number), line, offset)


Size = tuple[int, ...]  # the numbers of a size line, as written
Extent = tuple[int, int]  # rows and columns

NARROW = 2  # a row of so few cells looks like a size line
_LONGEST_SIZE = 40  # digits
_END_MARKS = ("0", "00")  # some judges' files end with `0` or `0 0`


class Candidate(NamedTuple):
    """Lines that may be a grid. With no `fault`, its rows are all cells and equally wide."""

    start: int  # the index of its first line
    end: int  # and of the line after it
    size_line: TextLine | None
    size: Size
    rows: list[LineRun]
    fault: Fault | None
    swapped: bool = False  # its size line fits only when it is read the other way round

    @property
    def first_line(self) -> TextLine:
        return self.size_line or self.rows[0].first

    @property
    def height(self) -> int:
        return sum(run.length for run in self.rows)

    @property
    def spaced(self) -> bool:
        return self.rows[0].first.spaced

    def row(self, index: int) -> TextLine:
        for run in self.rows:
            if index < run.length:
                return run.line(index)
            index -= run.length
        raise IndexError(index)

    def grid(self) -> Grid:
        values = b"".join(run.values() for run in self.rows)
        return Grid(self.height, self.rows[0].first.width, values)

    def letters(self) -> str:
        """Those of its cells, without any lines that are not rows."""
        return "".join(run.letters() for run in self.rows if run.first.is_row)

    def symbols(self) -> set[str]:
        """Those that its rows hold."""
        values, written = self.grid().values, self.first_line.source.symbols.written
        return {symbol for value, symbol in enumerate(written) if value in values}


def size_of(line: TextLine) -> Size:
    """The numbers on a line that could be a size line, or none."""
    if len(line.letters) > _LONGEST_SIZE or line.context.listed or not line.numeric:
        return ()
    numbers = line.body.split()
    if len(numbers) > 2 or any(number.startswith("0") for number in numbers):
        return ()
    return () if empty_field(line) else tuple(map(int, numbers))


class Finder:
    """`extent` gives the rows and columns that the numbers of a size line stand for."""

    def __init__(self, lines: TextLines, extent: Callable[[Size], Extent]) -> None:
        self.lines = lines
        self._extent = extent

    def shape(self, index: int) -> Extent | None:
        """What a size line promises."""
        line = self.lines.get(index)
        size = size_of(line) if line else ()
        return self._extent(size) if size else None

    def starts_case(self, index: int) -> bool:
        """Whether this is a size line with a row of its width under it."""
        shape = self.shape(index)
        row = self.lines.get(index + 1) if shape else None
        if not shape or not row or row.width != shape[1] or row.context.after_opening:
            return False
        if row.width > NARROW or not (row.numeric or row.is_row):
            return row.resembles_row(row.width)
        # A lone number above a narrow row with a target is an answer above a size line.
        has_unique = any(symbol in row.body for symbol in row.source.symbols.unique)
        return row.is_row and (self.lines[index].spaced or not has_unique)

    def sized(self, index: int, shape: Extent) -> Candidate:
        """The rows that the size line at `index` promises."""
        size_line, (height, width) = self.lines[index], shape
        end, promised_end = index + 1, index + 1 + height
        while end < promised_end and (line := self.lines.get(end)):
            if not line.is_row or line.width != width or line.context.after_opening:
                break
            end = min(promised_end, self.lines.end_of_run(end))
        rows = self.lines.runs(index + 1, end)
        fault: Fault | None
        if cause := too_many_cells(height, width):
            fault = Fault(cause, size_line)
        elif end < promised_end:
            fault = self.swapped(index, shape) or self._missing_row(index, shape, end)
        else:
            fault = self._extra_row(shape, end) or commented_row(rows)
        return Candidate(index, end, size_line, size_of(size_line), rows, fault)

    def unsized(self, index: int) -> Candidate:
        """The evenly spaced rows from `index` on, or the rows of the list that opens there."""
        end = self.end_of_rows(index)
        rows = self.lines.runs(index, end)
        return Candidate(index, end, None, (), rows, self._unsized_fault(index, end, rows))

    def other_way_round(self, case: Candidate) -> Candidate | None:
        """The case that its rows make if the numbers of its size line are swapped."""
        shape = self.shape(case.start) if case.size else None
        if not shape or not self.swapped(case.start, shape):
            return None
        turned = self.sized(case.start, (shape[1], shape[0]))
        return None if turned.fault else turned._replace(swapped=True)

    def end_of_rows(self, index: int, limit: int | None = None) -> int:
        limit = len(self.lines) if limit is None else limit
        first, end = self.lines[index], index + 1
        while (line := self.lines.get(end)) and line.context.listed == first.context.listed:
            if end >= limit or line.context.opens_list or line.context.after_opening:
                break
            if not line.context.listed:
                if line.context.gap > self.lines[index + 1].context.gap:
                    break
                if not (line.is_row or line.resembles_row(first.width)):
                    break
            end = min(limit, self.lines.end_of_run(end))
        return end

    def swapped(self, index: int, shape: Extent) -> Fault | None:
        size_line, row, (height, width) = self.lines[index], self.lines.get(index + 1), shape
        if height == width or not row or not row.is_row or row.width != height:
            return None
        end = self.end_of_rows(index + 1)
        if end - index - 1 != width or self.lines[end - 1].width != height:
            return None
        cause = Message(
            "the grid is {rows} by {columns}: rows and columns look swapped on line {line}",
            rows=width,
            columns=height,
            line=size_line.number,
        )
        return Fault(cause, size_line)

    def _missing_row(self, index: int, shape: Extent, at: int) -> Fault:
        """What is wrong with the line that should have been a row."""
        size_line, last, line = self.lines[index], self.lines[at - 1], self.lines.get(at)
        (height, width), found = shape, at - index - 1
        next_case = line and found and self.starts_case(at) and line.width != width
        if line and not next_case and not line.context.after_opening:
            in_the_grid = not found or line.context.gap <= last.context.gap
            if line.resembles_row(width) or (
                in_the_grid and (line.width == width or line.resembles_row(line.width))
            ):
                return bad_row(line, width)
            if fault := text_after_row(line, width):
                return fault
        if line and not found and not line.numeric:
            cause = Message("a row should follow the size on line {line}", line=size_line.number)
            return Fault(cause, line)
        return ends_early(size_line, last, promised=height, found=found)

    def _extra_row(self, shape: Extent, end: int) -> Fault | None:
        line, (height, width) = self.lines.get(end), shape
        last = self.lines[end - 1]
        spacing = last.context.gap if height > 1 else 0
        if not line or line.context.gap > spacing or self.starts_case(end):
            return None
        if line.context.opens_list or line.context.after_opening or last.before_closing:
            return None
        is_answer = re.fullmatch("-?[1-9][0-9]*+", line.body)
        if line.width != width and (is_answer or line.letters in _END_MARKS):
            return None
        if not (line.is_row or (line.numeric and line.resembles_row(width))):
            return None
        return extra_row(line, height)

    def _unsized_fault(self, index: int, end: int, rows: list[LineRun]) -> Fault | None:
        first, last = rows[0].first, self.lines[end - 1]
        if not first.context.listed and (fault := self._row_left_out(index, end)):
            return fault
        if first.context.continues_list:
            return Fault(
                Message("this list begins with something that is not a row of cells"), first
            )
        if cause := too_many_cells(end - index, first.width):
            return Fault(cause, first)
        if fault := empty_cell(rows):
            return fault
        for run in rows:
            if not run.first.is_row or run.first.width != first.width:
                return bad_row(run.first, first.width)
        if end - index == 1 and (fault := mixed_separators(first)):
            return fault
        return unclosed_list(last) or commented_row(rows)

    def _row_left_out(self, index: int, end: int) -> Fault | None:
        """With no size line to count by, a spoilt first or last row would just go missing."""
        first, last = self.lines[index], self.lines[end - 1]
        above, below = self.lines.get(index - 1), self.lines.get(end)
        spacing = last.context.gap if end - index > 1 else 0
        neighbours = []
        if above and first.context.gap <= spacing and not first.context.after_opening:
            neighbours.append((above, first.context.gap))
        if below and below.context.gap <= spacing:
            neighbours.append((below, below.context.gap))
        for line, gap in neighbours:
            if line.numeric or (line.is_row and line.width == 1):
                continue
            if line.context.listed or (line is below and line.context.after_opening):
                continue  # it begins something else
            if first.context.after_opening and last.before_closing and not line.is_row:
                continue  # the quotes say where the grid ends
            if fault := text_after_row(line, first.width):
                return fault
            hides_row = line.resembles_row(first.width) or line.cell_count == first.width > NARROW
            if hides_row and not gap:
                return bad_row(line, first.width)
        if below and self._comment_splits_grid(end):
            cause = Message("a comment splits the grid on line {line}", line=below.number)
            return Fault(cause, below)
        return empty_row(last, below) if below else None

    def _comment_splits_grid(self, index: int) -> bool:
        """Spaced rows under a comment are left alone: they may be the grid's answer."""
        above, line, below = (self.lines.get(at) for at in (index - 1, index, index + 1))
        if not (above and line and below) or line.context.gap or below.context.gap:
            return False
        if not line.context.commented or above.context.commented or below.context.commented:
            return False
        return below.is_row and not below.spaced and below.width == above.width > NARROW
