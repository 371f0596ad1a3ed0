"""What can be wrong with the rows of a grid, and where."""

import re
from itertools import islice
from typing import NamedTuple

from gridtui.formats.errors import PuzzleError, may_be_unknown
from gridtui.formats.lines import Line, Run
from gridtui.formats.tidying import INVISIBLE, QUOTES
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
    line: Line
    offset: int = 0  # from the line's start
    unfamiliar: bool = False  # whether another problem's input could look like this

    def error(self) -> PuzzleError:
        cause = may_be_unknown(str(self.cause)) if self.unfamiliar else str(self.cause)
        return PuzzleError(cause, *self.line.place(self.offset))


def bad_row(line: Line, width: int) -> Fault:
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


def ends_early(size_line: Line, last: Line, promised: int, found: int) -> Fault:
    cause = CountedMessage(
        "the case starting on line {line} ends early: {count} row promised, {found} found",
        "the case starting on line {line} ends early: {count} rows promised, {found} found",
        count=promised,
        line=size_line.number,
        found=found,
    )
    return Fault(cause, last, len(last.tidied))


def extra_row(line: Line, height: int) -> Fault:
    wording = _EXTRA_ROW_BY_HEIGHT.get(height, _EXTRA_ROW)
    return Fault(Message(wording, line=line.number, height=height), line)


def text_after_row(line: Line, width: int) -> Fault | None:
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


def commented_row(rows: list[Run]) -> Fault | None:
    commented = [run.first for run in rows if run.first.context.commented]
    if 0 < len(commented) < len(rows):
        cause = Message("this row is commented out, but others of its grid are not")
        return Fault(cause, commented[0])
    return None


def unclosed_list(last: Line) -> Fault | None:
    if not last.context.unclosed:
        return None
    cause = Message("the list breaks off here: another row or a closing bracket should follow")
    return Fault(cause, last, len(last.tidied) + last.context.after)


def empty_cell(rows: list[Run]) -> Fault | None:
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


def empty_row(last: Line, below: Line) -> Fault | None:
    """For `,,` between two rows of a spreadsheet."""
    between = last.source.text[last.end + last.context.after : below.start - below.context.before]
    separator = re.search("[,;]", between)
    if not separator or not below.is_row or below.width != last.width:
        return None
    offset = len(last.tidied) + last.context.after + separator.start()
    return _empty_cell_at(last, offset)


def mixed_separators(line: Line) -> Fault | None:
    """For `1 1; 0 1`, which is hardly one row of four."""
    kinds = (",", ";", r"\|", rf"\d[{QUOTES}]?[ \t]++[{QUOTES}]?\d")
    written = line.written if line.spaced else ""
    starts = sorted(found.start() for kind in kinds if (found := re.search(kind, written)))
    if len(starts) < 2:
        return None
    cause = Message("the line mixes two separators, so it may be several rows")
    return Fault(cause, line, starts[1])


def empty_field(line: Line) -> Fault | None:
    field = re.search(_EMPTY_FIELD, line.written) if "  " in line.tidied else None
    return _empty_cell_at(line, field.start() + 1) if field else None


def _empty_cell_at(line: Line, offset: int) -> Fault:
    number = line.number if offset <= len(line.tidied) else line.place(offset)[0]
    return Fault(Message("line {line} has an empty cell", line=number), line, offset)
