"""Divides a text among the alphabets, and finds the cases of each section.

If the problem is named, the whole text is read in its alphabet. Otherwise:

1. A case with a size line and a symbol peculiar to another alphabet, such as -1, is a section by
   itself, unless that size line is really a row of a narrow grid or of its answer.
2. The text around such cases is read in the usual alphabet, `0 1 2`. So a file can mix problems.
3. If that gives an error or skips a grid, the whole text is tried in each other alphabet. If all
   fail, the error that is furthest into the text is raised.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from gridtui.formats.errors import PuzzleError
from gridtui.formats.limits import MAX_BYTES, TOO_MANY_BYTES
from gridtui.formats.reading.alphabets import OTHER_ALPHABETS, USUAL, Alphabet, alphabet_of
from gridtui.formats.reading.candidates import NARROW, Candidate, Finder, size_of
from gridtui.formats.reading.choosing import ANSWER_REACH, Chooser
from gridtui.formats.reading.lines import Source, TextLine, TextLines
from gridtui.formats.reading.lookalikes import answer_length, is_idiom
from gridtui.formats.reading.recognition import suits_a_problem
from gridtui.formats.reading.scanner import refuse_deep_nesting, scan
from gridtui.problems.shared.problem import Problem

_USUAL_ROW = rf"(?:{USUAL.symbols.pattern}| )++"
# A site's example gives its answer as a list too, which could pass for another case.
_RETURNED_ROWS = r"(?i)(?:output|expected|출력)\W{0,9}?\[[-\d\s,\[\]]*+"
_AS_NO_LIST = str.maketrans("[]", "()")


class Section(NamedTuple):
    lines: TextLines
    cases: list[Candidate]


class _Claim(NamedTuple):
    """A case in another alphabet, which may have a fault, among all the lines of the text."""

    lines: TextLines
    case: Candidate


def divide(text: str, problem: Problem | None = None) -> list[Section]:
    """With a problem, the whole text is one section, in its alphabet. Raises PuzzleError."""
    if len(text) > MAX_BYTES:
        raise PuzzleError(str(TOO_MANY_BYTES))
    refuse_deep_nesting(text)
    if problem:
        signature = problem.signature
        if signature and signature.returns_rows:
            text = re.sub(_RETURNED_ROWS, lambda rows: rows[0].translate(_AS_NO_LIST), text)
        finder = _finder(text, alphabet_of(problem))
        chooser = Chooser(finder, parameter=signature.parameter if signature else "")
        return [Section(finder.lines, list(chooser.cases()))]
    others = {each: _finder(text, each) for each in OTHER_ALPHABETS if each.may_be_in(text)}
    claims = [claim for each, finder in others.items() for claim in _claims(each, finder)]
    claims.sort(key=lambda claim: claim.case.first_line.start)
    try:
        sections = _around(claims, text) or [_whole(text, others)]
    except PuzzleError:
        if section := _in_one_alphabet(others, found=[claim.case for claim in claims]):
            return [section]
        raise
    found = [case for section in sections for case in section.cases]
    is_all_read = sum(case.end - case.start for case in found) == sum(
        len(each.lines) for each in sections
    )
    section = None if is_all_read else _in_one_alphabet(others, found)
    return [section] if section else sections


def _in_one_alphabet(others: dict[Alphabet, Finder], found: list[Candidate]) -> Section | None:
    """The whole text in another alphabet, if that gives the cases that were found and more."""
    places = {case.first_line.start for case in found}
    for alphabet, finder in others.items():
        with suppress(PuzzleError):
            cases = list(Chooser(finder).cases())
            if any(len(case.size) == 1 for case in cases):
                continue  # only the usual alphabet has squares
            grids = [case for case in cases if case.height > 1 and not is_idiom(case)]
            is_shown = any(_shows(alphabet, case.letters(), needs_unique=True) for case in grids)
            finds_more = places < {case.first_line.start for case in cases}
            section = Section(finder.lines, cases)
            if is_shown and finds_more and not _skips_a_usual_row(section):
                return section
    return None


def _skips_a_usual_row(section: Section) -> bool:
    """Whether a line outside the cases is a row that only the usual alphabet can read."""
    starts = [0, *(case.end for case in section.cases)]
    ends = [*(case.start for case in section.cases), len(section.lines)]
    skipped = (
        run.first for gap in zip(starts, ends, strict=True) for run in section.lines.runs(*gap)
    )
    return any(
        line.width > NARROW and not line.is_row and re.fullmatch(_USUAL_ROW, line.body)
        for line in skipped
    )


def _finder(text: str, alphabet: Alphabet) -> Finder:
    return Finder(scan(Source(text, alphabet.symbols)), alphabet.extent)


def _whole(text: str, others: dict[Alphabet, Finder]) -> Section:
    """The usual alphabet's cases, or failing that, another's grid with no size line."""
    finder = _finder(text, USUAL)
    chooser = Chooser(finder, may_be_swapped=suits_a_problem)
    first = chooser.first_case() if others else None
    if first and (section := _list_around(first.first_line, others)):
        return section
    try:
        cases = list(chooser.cases())
    except PuzzleError as error:
        has_size_line = first and first.size and finder.starts_case(first.start)
        if not has_size_line and (section := _unsized(others, usual_error=error)):
            return section
        raise
    usual = Section(finder.lines, cases)
    if all(map(_is_scrap, cases)):
        return _unsized(others, usual_error=None) or usual
    return usual


def _list_around(line: TextLine, others: dict[Alphabet, Finder]) -> Section | None:
    """A list with one cell to a line, as in indented JSON, holds lines that pass for a grid."""
    with suppress(PuzzleError):
        if section := _unsized(others, usual_error=None):
            case = section.cases[0]
            first, last = case.first_line, case.row(case.height - 1)
            if first.context.listed and first.start <= line.start < last.end:
                return section
    return None


def _is_scrap(case: Candidate) -> bool:
    """Whether it is more likely the answer or the code that goes with another grid."""
    return not case.size and (is_idiom(case) or case.height == case.rows[0].first.width == 1)


def _unsized(others: dict[Alphabet, Finder], usual_error: PuzzleError | None) -> Section | None:
    """Of two errors, the one that got further is raised. The usual alphabet wins a tie."""
    reached = (usual_error.line, usual_error.column) if usual_error else (0, 0)
    for alphabet, finder in others.items():
        chooser = Chooser(finder)
        first = chooser.first_case()
        if not first or first.size or is_idiom(first) or _is_scrap(first):
            continue
        if not _shows(alphabet, first.letters(), needs_unique=True):
            continue
        try:
            return Section(finder.lines, list(chooser.cases()))
        except PuzzleError as error:
            if (error.line, error.column) > reached:
                raise
    return None


def _shows(alphabet: Alphabet, rows: str, *, needs_unique: bool) -> bool:
    """Whether the letters of some rows mark them as this alphabet's."""
    symbols = alphabet.symbols
    wanted = symbols.unique if needs_unique and symbols.unique else alphabet.peculiar
    return any(symbols.to_letters(symbol) in rows for symbol in wanted)


def _claims(alphabet: Alphabet, finder: Finder) -> Iterator[_Claim]:
    lines, done = finder.lines, 0
    for index in sorted(lines.edges_of_runs()):
        if index < done or len(size_of(lines[index])) != 2 or index + 1 == len(lines):
            continue
        case = finder.sized(index, alphabet.extent(size_of(lines[index])))
        rows = _rows_under(case, finder) if case.fault else case.letters()
        # Further down, one symbol over and over is a banner or an ellipsis.
        is_varied = bool(rows.strip(rows[:1])) or (index == 0 and not case.fault)
        if _shows(alphabet, rows, needs_unique=not is_varied):
            yield _Claim(lines, case)
            done = index if case.fault else case.end


def _rows_under(case: Candidate, finder: Finder) -> str:
    """The letters of the rows meant for a faulty case, as far as one of the usual alphabet."""
    lines, first = finder.lines, case.start + 1
    if lines[first].context.listed or lines[first].context.after_opening:
        return ""
    height, width = finder.shape(case.start) or (0, 0)
    most = height if lines[first].width == width else max(height, width)
    letters = []
    for run in lines.runs(first, finder.end_of_rows(first, limit=first + most)):
        row = run.first
        if not row.is_row and re.fullmatch(_USUAL_ROW, row.body):
            break
        if row.is_row and (row.width > 1 or width == 1):  # a lone number may be an answer
            letters.append(run.letters())
    return "".join(letters)


def _around(claims: list[_Claim], text: str) -> list[Section]:
    """The claims that hold and the usual cases between them, or nothing if none holds."""
    sections: list[Section] = []
    last: TextLine | None = None
    for claim in claims:
        case = claim.case
        if last and case.first_line.start < last.end:
            continue
        if claim.lines[case.start + 1].width > NARROW:
            before = _between(text, last, case.first_line)
        elif section := _before_narrow(claim, text, last):
            before = section
        else:
            continue
        if case.fault:
            raise case.fault.error()
        own_lines = TextLines(claim.lines.runs(case.start, case.end))
        sections += [before, Section(own_lines, [case._replace(start=0, end=len(own_lines))])]
        last = claim.lines[case.end - 1]
    return [*sections, _between(text, last, None)] if sections else []


def _between(text: str, after: TextLine | None, before: TextLine | None) -> Section:
    lines = scan(Source(text, USUAL.symbols), after, before)
    cases = Chooser(Finder(lines, USUAL.extent), may_be_swapped=suits_a_problem).later_cases()
    # A scrap gives way to a case with a size line that follows it.
    return Section(lines, [case for case in cases if case.size or after or case.height > 1])


def _before_narrow(claim: _Claim, text: str, last: TextLine | None) -> Section | None:
    """None if the claim's size line is really a row of a narrow grid above, or of its answer."""
    size_line = claim.case.first_line
    with suppress(PuzzleError):
        section = _between(text, last, size_line)
        lines, cases = section
        skipped = len(lines) - (cases[-1].end if cases else 0)
        if skipped and not size_line.context.gap:
            above = lines[len(lines) - 1]
            if above.width == NARROW and above.cell_count and above.spaced and above.numeric:
                return None
        end = claim.case.start - skipped  # of the case above, among the claim's lines
        starts = range(max(0, end), min(end + ANSWER_REACH, claim.case.start + 1))
        if not cases or not any(answer_length(cases[-1], claim.lines, at) for at in starts):
            return section
    return None
