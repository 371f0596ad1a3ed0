"""Decides which problem a grid belongs to, and holds it to that problem's rules."""

from gridtui.engine.grid import Grid
from gridtui.formats.blocks import Block, error_at
from gridtui.formats.errors import PuzzleError, WhichProblem
from gridtui.problems import PROBLEMS
from gridtui.problems.problem import TARGET, Problem, Puzzle

_VALUES = bytes.maketrans(b"012", bytes([0, 1, 2]))


def to_puzzle(block: Block, problem: Problem | None, if_unclear: Problem | None) -> Puzzle:
    values = "".join(row.digits for row in block.rows).encode().translate(_VALUES)
    grid = Grid(len(block.rows), len(block.rows[0].digits), values)
    problem = problem or _recognise(block, grid, if_unclear)
    if problem.square and grid.rows != grid.columns:
        cause = f"a {problem.name} grid is square, but this one is {grid.rows} by {grid.columns}"
        raise error_at(block.lines[0], 0, cause)
    first = values.find(TARGET)
    if first >= 0 and not problem.has_targets:
        cause = f"'2' is not a cell of a {problem.name}, which has only 0 and 1"
        raise _error_at_index(block, first, cause)
    if problem.one_target and (second := values.find(TARGET, first + 1)) >= 0:
        lines = [block.rows[index // grid.columns].number for index in (second, first)]
        cause = f"a second target, on line {lines[0]}; the first is on line {lines[1]}"
        raise _error_at_index(block, second, cause)
    return Puzzle(problem, grid)


def _recognise(block: Block, grid: Grid, if_unclear: Problem | None) -> Problem:
    """The first problem whose judge writes a grid just so, or else the only one that could."""
    targets = grid.values.count(TARGET)
    if block.size_line:
        shaped = [each for each in PROBLEMS if each.square != block.size_line.spaced]
    else:
        shaped = [each for each in PROBLEMS if not each.square or grid.rows == grid.columns]
    possible = [each for each in shaped if each.has_targets or not targets] or shaped
    for problem in possible:
        spacing = grid.columns == 1 or problem.spaced == block.rows[0].spaced
        allowed = targets == 1 if problem.one_target else bool(targets) == problem.has_targets
        if spacing and allowed and (block.size_line or not problem.square):
            return problem
    if len(possible) == 1 or targets:
        return possible[0]
    if if_unclear in possible:
        return if_unclear
    names = [
        f"a {each.name} map with no target" if each.has_targets else f"a {each.name}"
        for each in possible
    ]
    first = block.lines[0]
    raise WhichProblem(f"this could be {', or '.join(names)}", first.number, first.raw, possible)


def _error_at_index(block: Block, index: int, cause: str) -> PuzzleError:
    row, column = divmod(index, len(block.rows[0].digits))
    return error_at(block.rows[row], block.rows[row].index_of_cell(column), cause)
