"""Reads every puzzle in a text, and accounts for every line that was not one.

For each alphabet that `dividing` tries, the steps are `scanner` (text to lines), `candidates`
(lines to grids) and `choosing` (which grids are cases). Last comes `recognition` (which
problem each case is).
"""

import re
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from gridtui.formats.errors import PuzzleError, may_be_unknown, printable
from gridtui.formats.reading.alphabets import USUAL, alphabet_of, symbol_texts
from gridtui.formats.reading.candidates import Candidate, Fault
from gridtui.formats.reading.dividing import Section, divide
from gridtui.formats.reading.lines import TextLine, TextLines
from gridtui.formats.reading.recognition import Basis, Choice, named_problems, recognise, to_puzzle
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.translation import Message, _, ngettext

_MOST_MENTIONS = 5
_LONGEST_QUOTE = 30
_DECIMAL_CELL = r"[\[{ ]*+(\d(?:\.0{1,20}|(?:\.0{1,20})?[eE]\+00))(?![^ \]}])(?! *[^\d \]}])"


class Case(NamedTuple):
    puzzle: Puzzle
    candidate: Candidate  # where it stands in the text

    @property
    def line_number(self) -> int:
        return self.candidate.first_line.number


class Reading(NamedTuple):
    cases: list[Case]
    notes: list[str]  # what was skipped or assumed

    @property
    def puzzles(self) -> list[Puzzle]:
        return [case.puzzle for case in self.cases]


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
    sections = divide(text, problem)
    found = [(candidate, candidate.grid()) for section in sections for candidate in section.cases]
    if not found:
        raise _no_puzzle(sections[0].lines, problem)
    choices: Iterator[Choice]
    if problem:
        choices = repeat(Choice(problem, Basis.TOLD))
    else:
        choices = recognise(found, named_problems(file_name, text), if_unclear)
    cases = []
    notes = _mentions([each for section in sections for each in _skipped(section)], len(found))
    for (candidate, grid), choice in zip(found, choices, strict=False):
        cases.append(Case(to_puzzle(candidate, grid, choice.problem), candidate))
        notes += _assumptions(cases[-1], choice.basis)
    return Reading(cases, notes)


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
        cause_text = _("no puzzle in the file: expected a size line, then rows of 0 and 1")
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
