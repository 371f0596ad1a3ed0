"""Tells an answer that is a table of steps, written under its grid, from another case."""

from itertools import pairwise

from gridtui.engine.grid import Grid
from gridtui.formats.alphabets import alphabet_of
from gridtui.formats.candidates import NARROW, Candidate
from gridtui.formats.lines import Lines
from gridtui.problems import FIRST_GUESSES
from gridtui.problems.shared.look import Symbol
from gridtui.problems.shared.problem import Problem

_LONGEST_NUMBER = 9  # digits
_REACH_OF_A_TABLE = 5  # lines after its case


def answer_length(case: Candidate, lines: Lines, index: int) -> int:
    """How many lines from `index` on are an answer that could pass for a case, if any.

    Only a narrow answer or a list could. It has the case's shape, with 0 for the solid cells and
    the unique one alone, and the numbers of neighbouring cells differ by one.
    """
    first, columns = lines[index], case.rows[0].first.width
    if columns > NARROW and not first.context.opens_list:
        return 0
    return case.height if case.height > 1 and is_answer(case, lines, index) else 0


def is_answer(case: Candidate, lines: Lines, index: int) -> bool:
    if index + case.height > len(lines):
        return False
    if len(lines[index].body.split()) != case.rows[0].first.width:
        return False
    grid = case.grid()
    problem = _asking_for_steps(case, grid)
    return problem is not None and _is_table(grid, problem.symbols, lines, index)


def has_shape_of_answer(case: Candidate, lines: Lines, index: int) -> bool:
    """Whether a table of steps for the case could begin here, even a wrong or an old one."""
    if len(lines[index].body.split()) != case.rows[0].first.width:
        return False
    is_near = index - case.end <= _REACH_OF_A_TABLE
    return is_near and _asking_for_steps(case, case.grid()) is not None


def _asking_for_steps(case: Candidate, grid: Grid) -> Problem | None:
    for problem in FIRST_GUESSES:
        is_native = alphabet_of(problem).symbols is case.first_line.source.symbols
        if problem.answers_with_steps and is_native and not problem.refusal(grid):
            return problem
    return None


def _is_table(grid: Grid, symbols: tuple[Symbol, ...], lines: Lines, index: int) -> bool:
    above: list[int | None] = [None] * grid.columns
    for row in range(grid.rows):
        steps = _steps(lines[index + row].body.split(), [symbols[value] for value in grid.row(row)])
        if steps is None:
            return False
        neighbours = [*zip(above, steps, strict=True), *pairwise(steps)]
        if not all(_one_step_apart(*pair) for pair in neighbours):
            return False
        above = steps
    return True


def _steps(words: list[str], cells: list[Symbol]) -> list[int | None] | None:
    """The numbers of one row, with None for its walls, if they suit these cells."""
    if len(words) != len(cells):
        return None
    steps: list[int | None] = []
    for word, cell in zip(words, cells, strict=True):
        is_number = word == "-1" or (word.isdecimal() and len(word) <= _LONGEST_NUMBER)
        if not is_number or (word == "0") != (cell.solid or cell.unique):
            return None
        steps.append(None if cell.solid else int(word))
    return steps


def _one_step_apart(one: int | None, other: int | None) -> bool:
    if one is None or other is None:
        return True
    return one == other if -1 in (one, other) else abs(one - other) == 1
