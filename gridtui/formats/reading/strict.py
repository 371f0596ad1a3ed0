"""Reads a whole input line by line, as its problem's layout describes it.

Counts, coordinates and heights are all just numbers, so no grid can be picked out from among
them. Text may stand above and below an input, and its answers under it, but nothing inside it.

Inside it, only blank lines and spacing are free. A wrong count of cases is an error, but a missing
end mark gets only a note. Such a problem needs no name if the text is just what its judge could
give, and no other problem fits.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from gridtui.engine.grid import Grid, Place
from gridtui.formats.errors import PuzzleError
from gridtui.formats.limits import MAX_BYTES, TOO_MANY_BYTES, too_many_cells
from gridtui.formats.reading.alphabets import symbol_texts
from gridtui.formats.reading.lines import INVISIBLE, LINE_END_CHARACTERS, count_line_ends, tidy
from gridtui.problems import FIRST_GUESSES
from gridtui.problems.shared.inputs import GOAL, START, Cases, Cells, Shape, SizeLine
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.translation import N_, _, ngettext

_LINE = re.compile(f"[^{LINE_END_CHARACTERS}]+")
_LONGEST_SHOWN = 12
_MOST_LINES_ABOVE = 200  # an input whose problem is only guessed
_NOT_FROM_THE_JUDGE = "the judge would not give this"  # it ends a guess, and is never shown
_ROWS, _COLUMNS, _LAYERS = N_("the rows"), N_("the columns"), N_("the layers")
_SIDE, _LISTED, _CASES = N_("the side"), N_("the number of cells"), N_("the number of cases")
_ROW, _COLUMN = N_("a row"), N_("a column")
_SIZE_FIELDS: dict[SizeLine, tuple[str, ...]] = {
    SizeLine.ROWS_COLUMNS: (_ROWS, _COLUMNS),
    SizeLine.COLUMNS_ROWS: (_COLUMNS, _ROWS),
    SizeLine.SIDE: (_SIDE,),
    SizeLine.COLUMNS_ROWS_LAYERS: (_COLUMNS, _ROWS, _LAYERS),
}


@cache
def is_strict(problem: Problem) -> bool:
    """Whether its input is anything but one size line over rows of familiar symbols."""
    layout, symbols = problem.layout, set(symbol_texts(problem))
    return (
        layout.cases is not Cases.ONE
        or layout.cells not in (Cells.JOINED, Cells.SPACED)
        or _LAYERS in _SIZE_FIELDS[layout.size_line]
        or not any(symbols <= set(symbol_texts(each)) for each in FIRST_GUESSES)
    )


def end_mark(problem: Problem) -> str:
    return " ".join("0" * len(_SIZE_FIELDS[problem.layout.size_line]))


class InputLine(NamedTuple):
    number: int
    start: int
    written: str
    tidied: str  # as long as `written`

    @property
    def end(self) -> int:
        return self.start + len(self.written)

    def words(self, *, joined: bool = False) -> list[str]:
        """`joined` is for a row whose every character is a cell."""
        return list(self.tidied.replace(" ", "")) if joined else self.tidied.split()

    def spans(self, *, joined: bool = False) -> list[tuple[int, int]]:
        return [word.span() for word in re.finditer("[^ ]" if joined else r"\S+", self.tidied)]

    def error(self, cause: str, word: int = 0, *, joined: bool = False) -> PuzzleError:
        """At one of its words, or after them all."""
        spans = self.spans(joined=joined)
        offset = spans[word][0] if word < len(spans) else len(self.tidied.rstrip())
        return PuzzleError(cause, self.number, offset + 1, self.written)


def lines_after(text: str, last: InputLine | None) -> Iterator[InputLine]:
    """Those that are not blank."""
    number, end = (last.number, last.end) if last else (1, int(text.startswith("\ufeff")))
    for match in _LINE.finditer(text, end):
        number += count_line_ends(text, end, match.start())
        end, tidied = match.end(), tidy(match[0]).replace(INVISIBLE, " ")
        if tidied.strip():
            yield InputLine(number, match.start(), match[0], tidied)


class StrictCase(NamedTuple):
    puzzle: Puzzle
    size_line: InputLine
    last_line: InputLine
    count_line: InputLine | None  # of the input that it is in

    @property
    def line_number(self) -> int:
        return self.size_line.number


class StrictReader:
    """If it is `guessing` the problem, the text must be just what the judge could give."""

    def __init__(self, text: str, problem: Problem, *, guessing: bool = False) -> None:
        self.cases: list[StrictCase] = []
        self.skipped: list[tuple[InputLine, InputLine]] = []  # first and last lines
        self.notes: list[str] = []
        self._text, self._problem, self._guessing = text, problem, guessing
        self._values = {symbol: value for value, symbol in enumerate(symbol_texts(problem))}
        self._joined = problem.layout.cells is Cells.JOINED
        letters = "".join(self._values) if self._joined else ""
        self._data = re.compile(f"[-0-9 {re.escape(letters)}]+")
        self._last: InputLine | None = None  # the line that was last taken
        self._answers_due = self._area = 0

    def read(self) -> "StrictReader":
        """Raises PuzzleError. It finds no cases in a text that has no line of numbers."""
        if len(self._text) > MAX_BYTES:
            raise PuzzleError(str(TOO_MANY_BYTES))
        top = islice(lines_after(self._text, None), _MOST_LINES_ABOVE)
        if self._guessing and not any(map(self._is_data, top)):
            return self
        errors: list[PuzzleError] = []  # of trying each line under an input as another input
        while line := self._peek():
            if not self._is_data(line):
                self._skip(line)
                continue
            last, known = self._last, len(self.cases)
            try:
                self._input(line)
                errors = []
            except PuzzleError as error:
                if not known:
                    raise
                errors.append(error)
                self._last, self.cases = last, self.cases[:known]
                self._skip_answer(line, errors)
        return self

    def _peek(self) -> InputLine | None:
        return next(lines_after(self._text, self._last), None)

    def _is_data(self, line: InputLine) -> bool:
        return bool(self._data.fullmatch(line.tidied) and line.tidied.strip(" -"))

    def _skip(self, line: InputLine) -> None:
        continues = self.skipped and self.skipped[-1][1] == self._last
        self.skipped.append((self.skipped.pop()[0] if continues else line, line))
        self._last = line

    def _skip_answer(self, line: InputLine, errors: list[PuzzleError]) -> None:
        """If it can be no answer, the error that got furthest is raised."""
        case, words = self.cases[-1], line.words()
        # Beside rows of letters, several numbers can only be an answer too.
        is_answer = len(words) == 1 or self._joined
        is_answer &= all(_is_number(word.removeprefix("-")) for word in words)
        # Other problems end their grids with a 0.
        is_end_mark = words == ["0"] and line.number == case.last_line.number + 1
        if self._guessing and is_end_mark and not case.count_line:
            is_answer = False
        if is_answer and self._answers_due:
            self._answers_due -= 1
            return self._skip(line)
        cause = _("more follows here than line {line} promises")
        too_much = line.error(cause.format(line=(case.count_line or case.size_line).number))
        raise max([too_much, *errors], key=lambda error: error.line)

    def _input(self, first: InputLine) -> None:
        known = len(self.cases)
        match self._problem.layout.cases:
            case Cases.ONE:
                self._case(first, None)
            case Cases.COUNTED:
                self._counted_cases(first)
            case Cases.END_MARK:
                self._cases_up_to_end_mark(first)
        self._answers_due += len(self.cases) - known

    def _counted_cases(self, count_line: InputLine) -> None:
        [count] = self._numbers(count_line, (_CASES,))
        if not count:
            raise count_line.error(_("{name} cannot be 0").format(name=_(_CASES)))
        for found in range(count):
            line = self._peek()
            if not line or not self._is_data(line):
                cause = _("line {line} counts the cases as {count}, but they stop after {found}")
                where = line or count_line
                raise where.error(cause.format(line=count_line.number, count=count, found=found))
            self._case(line, count_line)

    def _cases_up_to_end_mark(self, first: InputLine) -> None:
        mark = end_mark(self._problem)
        self._case(first, None)
        while (line := self._peek()) and self._is_data(line):
            if line.words() == mark.split():
                self._last = line
                return
            self._case(line, None)
        note = _("the end mark {mark} is missing after line {line}")
        note = note.format(mark=mark, line=self.cases[-1].last_line.number)
        if self._guessing:
            raise PuzzleError(note)
        self.notes.append(note)

    def _case(self, size_line: InputLine, count_line: InputLine | None) -> None:
        problem, cells = self._problem, self._problem.layout.cells
        fields = _SIZE_FIELDS[problem.layout.size_line]
        if cells is Cells.LISTED:
            fields += (_LISTED,)
        size = dict(zip(fields, self._numbers(size_line, fields), strict=True))
        for index, name in enumerate(fields):
            if not size[name] and name != _LISTED:
                raise size_line.error(_("{name} cannot be 0").format(name=_(name)), index)
        rows, columns = (size.get(name) or size[_SIDE] for name in (_ROWS, _COLUMNS))
        shape = Shape("", rows, columns, size.get(_LAYERS, 1))
        self._admit(shape, size_line)
        values = bytearray([problem.blank]) * (shape.layers * rows * columns)
        if cells is Cells.LISTED:
            for line in self._promised(size_line, size[_LISTED]):
                row, column = self._place(line, (_COLUMN, _ROW), shape)
                values[row * columns + column] = problem.drawn
        elif cells is Cells.START_AND_GOAL:
            for line, piece in zip(self._promised(size_line, 2), (START, GOAL), strict=True):
                row, column = self._place(line, (_ROW, _COLUMN), shape)
                values[row * columns + column] += piece
        else:
            for row, line in enumerate(self._promised(size_line, shape.layers * rows)):
                values[row * columns : (row + 1) * columns] = self._row(line, columns)
        puzzle = Puzzle(problem, Grid(rows, columns, bytes(values), shape.layers))
        if self._guessing and not problem.is_legal(puzzle.grid):
            raise size_line.error(_NOT_FROM_THE_JUDGE)
        self.cases.append(StrictCase(puzzle, size_line, self._last or size_line, count_line))

    def _admit(self, shape: Shape, size_line: InputLine) -> None:
        if self._guessing and self._problem.fitted(shape) != shape:
            raise size_line.error(_NOT_FROM_THE_JUDGE)
        if cause := too_many_cells(shape.layers * shape.rows, shape.columns):
            raise size_line.error(str(cause))
        # A few short lines can stand for more cells than the largest file of rows could hold.
        self._area += shape.layers * shape.rows * shape.columns
        if self._area > MAX_BYTES:
            raise size_line.error(str(TOO_MANY_BYTES))

    def _promised(self, size_line: InputLine, count: int) -> Iterator[InputLine]:
        found = 0
        for line in islice(lines_after(self._text, size_line), count):
            self._last, found = line, found + 1
            yield line
        if found < count:
            cause = ngettext(
                "the case starting on line {line} ends {count} line early",
                "the case starting on line {line} ends {count} lines early",
                count - found,
            ).format(line=size_line.number, count=count - found)
            last = self._last or size_line
            raise last.error(cause, len(last.tidied))

    def _numbers(self, line: InputLine, names: tuple[str, ...]) -> list[int]:
        self._last, words = line, line.tidied.split(maxsplit=len(names))
        if len(words) != len(names) or not all(map(_is_number, words)):
            cause = _("line {line} should give {names}")
            raise line.error(cause.format(line=line.number, names=", ".join(map(_, names))))
        return list(map(int, words))

    def _place(self, line: InputLine, names: tuple[str, str], shape: Shape) -> Place:
        place = dict(zip(names, self._numbers(line, names), strict=True))
        for name, length in (_ROW, shape.rows), (_COLUMN, shape.columns):
            if place[name] >= length:
                cause = _("{number} is outside the grid: {name} runs from 0 to {last}")
                cause = cause.format(number=place[name], name=_(name), last=length - 1)
                raise line.error(cause, names.index(name))
        return place[_ROW], place[_COLUMN]

    def _row(self, line: InputLine, width: int) -> bytes:
        words = line.words(joined=self._joined)
        with suppress(KeyError):
            if len(words) == width:
                return bytes(map(self._values.__getitem__, words))
        for index, word in enumerate(words):
            if word not in self._values:
                cause = _("'{text}' is not a cell").format(text=word[:_LONGEST_SHOWN])
                raise line.error(cause, index, joined=self._joined)
        cause = ngettext(
            "line {line} has {count} cell, not {width}",
            "line {line} has {count} cells, not {width}",
            len(words),
        ).format(line=line.number, count=len(words), width=width)
        raise line.error(cause, width, joined=self._joined)


def _is_number(word: str) -> bool:
    return re.fullmatch("[0-9]{1,12}", word) is not None
