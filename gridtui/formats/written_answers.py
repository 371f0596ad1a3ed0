"""Tells an answer that is a table of steps, written under its grid, from another case."""

from itertools import pairwise

from gridtui.engine.grid import Grid
from gridtui.formats.alphabets import alphabet_of
from gridtui.formats.candidates import NARROW, Candidate
from gridtui.formats.lines import Lines
from gridtui.problems import PROBLEMS
from gridtui.problems.look import Symbol

_LONGEST_NUMBER = 9  # digits


def answer_length(case: Candidate, lines: Lines, index: int) -> int:
    """How many lines from `index` on are an answer that could pass for a case, if any.

    Only a narrow answer or a list could. It has the case's shape, with 0 for the solid cells and
    the unique one alone, and the numbers of neighbouring cells differ by one.
    """
    first, columns = lines[index], case.rows[0].first.width
    if columns > NARROW and not first.context.opens_list:
        return 0
    if case.height < 2 or index + case.height > len(lines):
        return 0
    if len(first.body.split()) != columns:
        return 0
    grid = case.grid()
    for problem in PROBLEMS:
        is_native = alphabet_of(problem).symbols is case.first_line.source.symbols
        if problem.answers_with_steps and is_native and not problem.refusal(grid):
            return _table_length(grid, problem.symbols, lines, index)
    return 0


def _table_length(grid: Grid, symbols: tuple[Symbol, ...], lines: Lines, index: int) -> int:
    above: list[int | None] = [None] * grid.columns
    for row in range(grid.rows):
        steps = _steps(lines[index + row].body.split(), [symbols[value] for value in grid.row(row)])
        if steps is None:
            return 0
        neighbours = [*zip(above, steps, strict=True), *pairwise(steps)]
        if not all(_one_step_apart(*pair) for pair in neighbours):
            return 0
        above = steps
    return grid.rows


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
