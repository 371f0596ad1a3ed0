"""Reads every puzzle in a text, and accounts for every line that was not one.

For each alphabet that `dividing` tries, the steps are `scanner` (text to lines), `candidates`
(lines to grids) and `choosing` (which grids are cases). Last comes `recognition` (which
problem each case is). An input that is more than a size line over rows goes to `strict` instead.

Each step's docstring has its rules. The tests are in `tests/formats/`, with sample files in
`tests/cases/messy/`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import repeat
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.formats.errors import PuzzleError, may_be_unknown, printable
from gridtui.formats.reading.alphabets import USUAL, alphabet_of, symbol_texts
from gridtui.formats.reading.candidates import Candidate, Fault
from gridtui.formats.reading.dividing import Section, divide
from gridtui.formats.reading.lines import Context, Source, TextLine, TextLines
from gridtui.formats.reading.recognition import (
    Basis,
    Recognised,
    named_problems,
    needs_naming,
    recognise,
    to_puzzle,
)
from gridtui.formats.reading.strict import InputLine, StrictCase, StrictReader, is_strict
from gridtui.problems import PROBLEMS
from gridtui.problems.shared.inputs import Cases
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.translation import N_, Message, _, ngettext

_MOST_MENTIONS = 5
_LONGEST_QUOTE = 30
_LONGEST_TEXT_TO_TRY = 1_000_000  # characters: no problem that must be named has a longer input
_DECIMAL_CELL = r"[\[{ ]*+(\d(?:\.0{1,20}|(?:\.0{1,20})?[eE]\+00))(?![^ \]}])(?! *[^\d \]}])"
_UNKNOWN_ROW = r"(?m)^(?:\d++(?: ++\d++)++|[A-Z]{2,}+\r?\n[A-Z]{2,}+) *+\r?$"
_NO_PUZZLE = N_("no puzzle in the file: expected a size line, then rows of 0 and 1")


class Case(NamedTuple):
    puzzle: Puzzle
    candidate: Candidate  # where it stands in the text

    @property
    def line_number(self) -> int:
        return self.candidate.first_line.number


class Reading(NamedTuple):
    cases: Sequence[Case | StrictCase]
    notes: list[str]  # what was skipped or assumed
    is_whole: bool = False  # whether nothing was skipped

    @property
    def puzzles(self) -> list[Puzzle]:
        return [case.puzzle for case in self.cases]

    @property
    def is_scrap(self) -> bool:
        """Whether it found only lone cells among other lines. They may be any numbers."""
        return not self.is_whole and all(case.puzzle.grid.area == 1 for case in self.cases)


class _Skipped(NamedTuple):
    first: TextLine
    last: TextLine
    beside_row: bool = False  # only the text that shares a line with a grid was skipped


def read_text(
    text: str,
    problem: Problem | None = None,
    if_unclear: Problem | None = None,
    file_name: str = "",
) -> Reading:
    """`problem` is forced on every case; `if_unclear` only on those that could be several."""
    if problem:
        return _read_as(text, problem)
    named = named_problems(file_name, text)
    if not named or not needs_naming(named[0]):
        return _guess(text, named, if_unclear)
    try:
        reading = _read_as(text, named[0], Basis.NAMED)
    except PuzzleError as error:
        with suppress(PuzzleError):  # the number may be a date, or count the files
            guessed = _guess(text, named, if_unclear)
            note = _("not read as {problem}, though the file names it: {error}")
            guessed.notes.append(note.format(problem=named[0].name, error=error))
            if not guessed.is_scrap:
                return guessed
        raise
    if not all(_is_written_for_its_problem(case, file_name) for case in reading.cases):
        with suppress(PuzzleError):
            return _guess(text, named, if_unclear)
    return reading


def fit_if_named(text: str) -> list[Problem]:
    """The problems that are never guessed, but whose judges could give just this text."""
    if len(text) > _LONGEST_TEXT_TO_TRY:
        return []
    fitting = []
    for problem in PROBLEMS:
        if needs_naming(problem) and not is_strict(problem):
            with suppress(PuzzleError):
                reading = _read_as(text, problem)
                if reading.is_whole and all(map(_could_be_the_judges, reading.cases)):
                    fitting.append(problem)
    return fitting


def _could_be_the_judges(case: Case | StrictCase) -> bool:
    problem, grid = case.puzzle
    return (
        _is_written_for_its_problem(case, file_name="")
        and grid.rows in problem.judge_sides
        and grid.columns in problem.judge_sides
        and problem.repair(grid, (0, 0)) == grid
    )


def _is_written_for_its_problem(case: Case | StrictCase, file_name: str) -> bool:
    """Whether it is so plainly the named problem's that no other need be tried."""
    problem = case.puzzle.problem
    if isinstance(case, StrictCase) or re.search(rf"\b{problem.name}\b", file_name):
        return True
    if problem.signature:
        return case.candidate.first_line.context.listed
    return case.candidate.spaced == problem.spaced


def _read_as(text: str, problem: Problem, basis: Basis = Basis.TOLD) -> Reading:
    if not is_strict(problem):
        return _read_grids(text, problem, lambda _found: repeat(Recognised(problem, basis)))
    reader = StrictReader(text, problem).read()
    if not reader.cases:
        raise PuzzleError(_("no puzzle in the file: it has no line of numbers"))
    return _strict_reading(text, reader)


def _guess(text: str, named: list[Problem], if_unclear: Problem | None) -> Reading:
    """The first guesses, unless they fail or skip something, and one other problem fits."""
    named = [each for each in named if not needs_naming(each)]
    try:
        reading = _read_grids(text, None, lambda found: recognise(found, named, if_unclear))
    except PuzzleError:
        if only_fit := _only_fit(text, PROBLEMS):
            return only_fit
        raise
    if reading.is_whole:
        return reading
    if reading.is_scrap:
        return _only_fit(text, PROBLEMS) or _unless_in_other_input(text, reading)
    # What was skipped may be a count of cases, or an end mark.
    framed = [each for each in PROBLEMS if each.layout.cases is not Cases.ONE]
    is_named = any(puzzle.problem in named for puzzle in reading.puzzles)
    first, *others = reading.cases
    is_one_bare_grid = not others and isinstance(first, Case) and not first.candidate.size_line
    return reading if is_named or is_one_bare_grid else _only_fit(text, framed) or reading


def _unless_in_other_input(text: str, scrap: Reading) -> Reading:
    """Beside rows that are no cells, a bare digit is a size or an end mark, and not a grid."""
    found = [case.candidate for case in scrap.cases if isinstance(case, Case)]
    is_bare = not any(each.size_line or each.first_line.context.listed for each in found)
    if is_bare and re.search(_UNKNOWN_ROW, text):
        raise PuzzleError(may_be_unknown(_(_NO_PUZZLE)))
    return scrap


def _only_fit(text: str, problems: Sequence[Problem]) -> Reading | None:
    readers = []
    for problem in filter(is_strict, problems):
        with suppress(PuzzleError):
            readers.append(StrictReader(text, problem, guessing=True).read())
    readings = [_strict_reading(text, reader) for reader in readers if reader.cases]
    if len(readings) != 1:
        return None
    problem = readings[0].puzzles[0].problem
    note = _("read as {problem} ({number}), the only known problem that is written so")
    readings[0].notes.append(note.format(problem=problem.name, number=problem.number))
    return readings[0]


def _strict_reading(text: str, reader: StrictReader) -> Reading:
    def placed(line: InputLine) -> TextLine:
        source = Source(text, USUAL.symbols)
        return TextLine(source, line.number, line.start, line.tidied, Context())

    skipped = [_Skipped(placed(first), placed(last)) for first, last in reader.skipped]
    return Reading(reader.cases, _mentions(skipped, len(reader.cases)) + reader.notes, not skipped)


def _read_grids(
    text: str,
    problem: Problem | None,
    choose: Callable[[list[tuple[Candidate, Grid]]], Iterator[Recognised]],
) -> Reading:
    sections = divide(text, problem)
    found = [(candidate, candidate.grid()) for section in sections for candidate in section.cases]
    if not found:
        raise _no_puzzle(sections[0].lines, problem)
    cases = []
    skipped = [each for section in sections for each in _skipped(section)]
    notes = _mentions(skipped, len(found))
    for (candidate, grid), choice in zip(found, choose(found), strict=False):
        cases.append(Case(to_puzzle(candidate, grid, choice.problem), candidate))
        notes += _assumptions(cases[-1], choice.basis)
    return Reading(cases, notes, is_whole=not skipped)


def find_cases(text: str, problem: Problem | None = None) -> list[Candidate]:
    """The grids that `read_text` would read, whatever their problems. Raises PuzzleError."""
    return [candidate for section in divide(text, problem) for candidate in section.cases]


def _no_puzzle(lines: TextLines, problem: Problem | None) -> PuzzleError:
    """Names the cause if the cells are there, but as `1.0`, the way numpy and pandas save them."""
    for run in lines.runs(0, len(lines)):
        if decimal := re.match(_DECIMAL_CELL, run.first.tidied):
            cause = Message(
                "'{text}' is not a cell: write whole numbers, such as 1", text=decimal[1]
            )
            return Fault(cause, run.first, decimal.start(1)).error()
    if any(run.first.context.in_code for run in lines.runs(0, len(lines))):
        return PuzzleError(_("the program holds no puzzle: none of its lists is a grid"))
    if problem and alphabet_of(problem) is not USUAL:
        wording = _("no puzzle in the file: expected a size line, then rows of {cells}")
        cause_text = wording.format(cells=" ".join(symbol_texts(problem)))
    else:
        cause_text = _(_NO_PUZZLE)
    return PuzzleError(may_be_unknown(cause_text) if len(lines) else cause_text)


def _assumptions(case: Case, basis: Basis) -> list[str]:
    problem, grid = case.puzzle
    is_plain_column = grid.columns == 1 and not problem.spaced and alphabet_of(problem) is USUAL
    if basis is Basis.NAMED:
        wording = _("line {line}: read as a {size} {problem} grid, since the file names it")
    elif not case.candidate.size_line:
        wording = _("line {line}: no size line, so read as a {size} {problem} grid")
    elif basis is Basis.LIKE_THE_OTHERS:
        wording = _("line {line}: read as a {size} {problem} grid, like the other cases")
    elif basis is Basis.TOLD:
        return []
    elif case.candidate.swapped:
        wording = _("line {line}: the columns come first, so read as a {size} {problem} grid")
    elif is_plain_column:
        wording = _("line {line}: one column and no target, so read as a {size} {problem} grid")
    else:
        return []
    size = f"{grid.rows}×{grid.columns}"
    return [wording.format(line=case.line_number, size=size, problem=problem.name)]


def _skipped(section: Section) -> list[_Skipped]:
    lines = section.lines
    skipped = []
    done = 0
    for candidate in section.cases:
        if done < candidate.start:
            skipped.append(_Skipped(lines[done], lines[candidate.start - 1]))
        for run in lines.runs(candidate.start, candidate.end):
            if run.first.context.remark:
                skipped.append(_Skipped(run.first, run.line(run.length - 1), beside_row=True))
        done = candidate.end
    if done < len(lines):
        skipped.append(_Skipped(lines[done], lines[len(lines) - 1]))
    return skipped


def _mentions(skipped: list[_Skipped], cases: int) -> list[str]:
    mentions = [_mention(each) for each in skipped[:_MOST_MENTIONS]]
    if skipped and _is_stale_count(skipped[0].first, cases) and not skipped[0].beside_row:
        mentions[0] = ngettext(
            "{note} (if that is a count: the file has {count} case)",
            "{note} (if that is a count: the file has {count} cases)",
            cases,
        ).format(note=mentions[0], count=cases)
    if (more := len(skipped) - _MOST_MENTIONS) > 0:
        wording = ngettext(
            "skipped text in {count} more place", "skipped text in {count} more places", more
        )
        mentions.append(wording.format(count=more))
    return mentions


def _mention(skipped: _Skipped) -> str:
    first, last = skipped.first, skipped.last
    one_line = first.number == last.number
    if skipped.beside_row and one_line:
        return _("skipped the other text at line {line}").format(line=first.number)
    if skipped.beside_row:
        wording = _("skipped the other text at lines {first} to {last}")
        return wording.format(first=first.number, last=last.number)
    whole = first.place()[2].strip()
    quote = printable(whole[:_LONGEST_QUOTE])
    if len(whole) > _LONGEST_QUOTE or not one_line:
        quote += "…"
    if one_line:
        return _("skipped line {line}: {quote}").format(line=first.number, quote=quote)
    wording = _("skipped lines {first} to {last}: {quote}")
    return wording.format(first=first.number, last=last.number, quote=quote)


def _is_stale_count(line: TextLine, cases: int) -> bool:
    return line.number == 1 and line.numeric and not line.spaced and line.letters != str(cases)
