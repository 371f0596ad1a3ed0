"""Which problem a grid is, going by its text, its file's name, and what each problem says.

1. A problem's number in the file's name (`boj2206.txt`), or its function in the text
   (`shortestBridge`, `solution(maps)`), counts if every case suits that problem. It gives way if
   the text is plainly another problem's, as a maze in `200.txt` is.
2. Otherwise it is the first of `FIRST_GUESSES` whose judge writes a grid just so: with those
   symbols, that size line and that spacing. A single column, which has no spacing, gets a note.
   So does a size line that fits only as columns, then rows.
3. An unclear case takes the problem that all the other cases have. Failing that, the user is asked.
"""

import os
import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.formats.errors import PuzzleError, WhichProblem
from gridtui.formats.reading.alphabets import alphabet_of, symbol_texts
from gridtui.formats.reading.candidates import Candidate, Fault, Size
from gridtui.problems import FIRST_GUESSES, PROBLEMS
from gridtui.problems.shared.inputs import SizeLine
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.translation import Message, _, pgettext


class Basis(Enum):
    """Why a grid is taken for a problem."""

    TOLD = auto()
    WRITTEN_SO = auto()
    NAMED = auto()
    LIKE_THE_OTHERS = auto()


class Recognised(NamedTuple):
    problem: Problem
    basis: Basis


def size_numbers(puzzle: Puzzle) -> Size:
    """The size line, as the problem's judge writes it."""
    problem, grid = puzzle
    if problem.layout.size_line is SizeLine.COLUMNS_ROWS:
        return (grid.columns, grid.rows)
    if problem.layout.size_line is SizeLine.COLUMNS_ROWS_LAYERS:
        return (grid.columns, grid.rows, grid.layers)
    return (grid.rows,) if problem.square else (grid.rows, grid.columns)


def written_alike(one: Problem, other: Problem) -> bool:
    """Whether no text can tell the two apart."""
    same_symbols = symbol_texts(one) == symbol_texts(other)
    return (
        same_symbols
        and one.layout.size_line is other.layout.size_line
        and one.spaced == other.spaced
    )


def to_puzzle(candidate: Candidate, grid: Grid, problem: Problem) -> Puzzle:
    """Raises PuzzleError if the grid cannot be this problem's."""
    if problem.square and grid.rows != grid.columns:
        cause = Message(
            "a {problem} grid is square, but this one is {rows} by {columns}",
            problem=problem.name,
            rows=grid.rows,
            columns=grid.columns,
        )
        raise Fault(cause, candidate.first_line).error()
    if strangers := _strangers(problem, candidate, grid):
        first = min(map(grid.values.find, strangers))
        *most, last = symbol_texts(problem)
        cause = Message(
            "'{symbol}' is not a cell of {grid}, which has only {most} and {last}",
            symbol=candidate.first_line.source.symbols.written[grid.values[first]],
            grid=_(problem.grid_name),
            most=", ".join(most),
            last=last,
        )
        raise _error_at_cell(candidate, divmod(first, grid.columns), cause)
    if (unique := problem.unique_value) is not None:
        first = grid.values.find(unique)
        if (second := grid.values.find(unique, first + 1)) >= 0:
            cause = Message(
                "a second {name}, on line {line}; the first is on line {first_line}",
                name=_(problem.symbols[unique].name),
                line=candidate.row(second // grid.columns).number,
                first_line=candidate.row(first // grid.columns).number,
            )
            raise _error_at_cell(candidate, divmod(second, grid.columns), cause)
    return Puzzle(problem, grid)


def likely_problems(candidate: Candidate, grid: Grid) -> list[Problem]:
    """The first problem whose judge writes a grid just so, or else all that it could be."""
    shaped = [each for each in FIRST_GUESSES if _has_shape(each, candidate, grid)]
    possible = [each for each in shaped if not _strangers(each, candidate, grid)]
    native = [each for each in shaped if _is_native(each, candidate)]
    if candidate.swapped:
        return [each for each in possible if each.spaced == candidate.spaced]
    if not possible:  # the error will name the cell
        return sorted(native, key=lambda each: each.spaced != candidate.spaced)[:1]
    for problem in possible:
        spacing = grid.columns == 1 or problem.spaced == candidate.spaced
        complete = problem.unique_value is None or problem.unique_value in grid.values
        if problem in native and spacing and complete and (candidate.size or not problem.square):
            return [problem]
    return _one_of_each_kind(possible, candidate)


def suits_a_problem(candidate: Candidate) -> bool:
    return bool(likely_problems(candidate, candidate.grid()))


def _has_shape(problem: Problem, candidate: Candidate, grid: Grid) -> bool:
    if candidate.size:
        return size_numbers(Puzzle(problem, grid)) == candidate.size
    return not problem.square or grid.rows == grid.columns


def _is_native(problem: Problem, candidate: Candidate) -> bool:
    """Whether the grid was read in this problem's alphabet."""
    return alphabet_of(problem).symbols is candidate.first_line.source.symbols


def _strangers(problem: Problem, candidate: Candidate, grid: Grid) -> list[int]:
    """The values in the grid that the problem lacks, or writes otherwise."""
    own = dict(enumerate(symbol_texts(problem)))
    written = enumerate(candidate.first_line.source.symbols.written)
    return [value for value, text in written if own.get(value) != text and value in grid.values]


def _one_of_each_kind(problems: list[Problem], candidate: Candidate) -> list[Problem]:
    """Of those with the same symbols and size line, the first that is spaced as the grid is."""
    kinds: dict[tuple[tuple[str, ...], SizeLine], Problem] = {}
    for problem in sorted(problems, key=lambda each: each.spaced != candidate.spaced):
        kinds.setdefault((symbol_texts(problem), problem.layout.size_line), problem)
    return [problem for problem in problems if problem in kinds.values()]


def recognise(
    cases: Sequence[tuple[Candidate, Grid]], named: Sequence[Problem], if_unclear: Problem | None
) -> Iterator[Recognised]:
    """`named` are those that the file points to. Raises WhichProblem on an unclear case."""
    likely = [likely_problems(*case) for case in cases]
    suited = (each for each in named if all(_suits(each, *case) for case in cases))
    pointed_to = next(suited, None)
    settled = {
        possible[0]
        for (_candidate, grid), possible in zip(cases, likely, strict=True)
        if len(possible) == 1 and grid.area > 1  # one cell is too often part of an answer
    }
    common = settled.pop() if len(settled) == 1 else None
    for (candidate, grid), possible in zip(cases, likely, strict=True):
        if if_unclear and if_unclear in possible:
            yield Recognised(if_unclear, Basis.TOLD)
        elif pointed_to and possible != [pointed_to.original]:
            yield Recognised(pointed_to, Basis.NAMED)
        elif len(possible) == 1:
            yield Recognised(possible[0], Basis.WRITTEN_SO)
        elif common and _suits(common, candidate, grid) and not common.refusal(grid):
            yield Recognised(common, Basis.LIKE_THE_OTHERS)
        else:
            raise _which_problem(candidate, possible)


def _suits(problem: Problem, candidate: Candidate, grid: Grid) -> bool:
    if not _has_shape(problem, candidate, grid) or _strangers(problem, candidate, grid):
        return False
    return not problem.refusal(grid) or problem in likely_problems(candidate, grid)


def _which_problem(candidate: Candidate, possible: list[Problem]) -> WhichProblem:
    separator = pgettext("between the kinds of grid that a text could be", ", or ")
    names = separator.join(_(each.unclear_name or each.grid_name) for each in possible)
    number, _column, text = candidate.first_line.place()
    return WhichProblem(_("this could be {names}").format(names=names), number, text, possible)


def _error_at_cell(candidate: Candidate, place: tuple[int, int], cause: Message) -> PuzzleError:
    row = candidate.row(place[0])
    return Fault(cause, row, row.cell_offsets()[place[1]], unfamiliar=True).error()


def needs_naming(problem: Problem) -> bool:
    """Whether a grid is never taken for it, or for the problem that it is a variant of."""
    return problem.original not in FIRST_GUESSES


def named_problems(file_name: str, text: str) -> list[Problem]:
    """The file's comes first. A name or a text that points to several points to none."""
    stem = os.path.splitext(os.path.basename(file_name))[0]  # pathlib is slow to import
    numbered = [each for each in PROBLEMS if _has_number(stem, each)]
    called = [each for each in PROBLEMS if _has_function(text, each)]
    named = []
    for found in numbered, called:
        likeliest = [each for each in found if not needs_naming(each)] or found
        named += likeliest if len(likeliest) == 1 else []
    return named


def _has_number(stem: str, problem: Problem) -> bool:
    if str(problem.number) not in re.findall(r"0*(\d+)", re.sub(r"\d+[x×]\d+", "", stem)):
        return False
    # The app names a new puzzle by its kind and its seed, and a seed may be any number.
    kind = stem.partition(f"-{problem.number}")[0]
    return not any(kind in each.kinds for each in PROBLEMS)


def _has_function(text: str, problem: Problem) -> bool:
    signature = problem.signature
    if not signature or signature.function not in text:
        return False
    # A site that has no class gives every function one name, and only the parameter differs.
    parameter = "" if signature.in_class else rf"\s*\([^()]{{0,80}}\b{signature.parameter}"
    return re.search(rf"\b{signature.function}{parameter}\b", text) is not None
