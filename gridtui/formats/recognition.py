"""What the problems say about text: their symbols, their size lines, and which one a grid is."""

from gridtui.engine.grid import Grid
from gridtui.formats.candidates import Candidate, Shape, Size
from gridtui.formats.errors import PuzzleError, WhichProblem
from gridtui.formats.faults import Fault
from gridtui.formats.symbols import Symbols
from gridtui.problems import PROBLEMS
from gridtui.problems.problem import Problem, Puzzle, SizeLine

TARGET = 2
SYMBOLS = Symbols(map(str, range(3)), unique=[str(TARGET)])


def shapes(size: Size, problem: Problem | None = None) -> list[Shape]:
    """What the numbers of a size line may mean, the usual meaning first."""
    if problem and problem.size_line is SizeLine.COLUMNS_ROWS:
        return [(size[-1], size[0])]
    return [(size[0], size[-1])]


def size_numbers(puzzle: Puzzle) -> Size:
    """The size line, as the problem's judge writes it."""
    problem, grid = puzzle
    if problem.size_line is SizeLine.COLUMNS_ROWS:
        return (grid.columns, grid.rows)
    return (grid.rows,) if problem.square else (grid.rows, grid.columns)


def to_puzzle(candidate: Candidate, problem: Problem | None, if_unclear: Problem | None) -> Puzzle:
    grid = candidate.grid()
    problem = problem or _recognise(candidate, grid, if_unclear)
    if problem.square and grid.rows != grid.columns:
        cause = f"a {problem.name} grid is square, but this one is {grid.rows} by {grid.columns}"
        raise Fault(cause, candidate.first_line).error()
    first = grid.values.find(TARGET)
    if first >= 0 and len(problem.symbols) <= TARGET:
        cause = f"'2' is not a cell of a {problem.name}, which has only 0 and 1"
        raise _error_at_cell(candidate, divmod(first, grid.columns), cause)
    if (problem.unique_value is not None) and (second := grid.values.find(TARGET, first + 1)) >= 0:
        lines = [candidate.row(index // grid.columns).number for index in (second, first)]
        cause = f"a second target, on line {lines[0]}; the first is on line {lines[1]}"
        raise _error_at_cell(candidate, divmod(second, grid.columns), cause)
    return Puzzle(problem, grid)


def likely_problems(candidate: Candidate, grid: Grid) -> list[Problem]:
    """The first problem whose judge writes a grid just so, or else all that it could be."""
    targets = grid.values.count(TARGET)
    if candidate.size:
        shaped = [
            each for each in PROBLEMS[:3] if size_numbers(Puzzle(each, grid)) == candidate.size
        ]
    else:
        shaped = [each for each in PROBLEMS[:3] if not each.square or grid.rows == grid.columns]
    possible = [each for each in shaped if (each.unique_value is not None) or not targets] or shaped
    for problem in possible:
        spacing = grid.columns == 1 or problem.spaced == candidate.spaced
        allowed = (
            targets == 1
            if (problem.unique_value is not None)
            else bool(targets) == (problem.unique_value is not None)
        )
        if spacing and allowed and (candidate.size or not problem.square):
            return [problem]
    return possible[:1] if targets else possible


def _recognise(candidate: Candidate, grid: Grid, if_unclear: Problem | None) -> Problem:
    possible = likely_problems(candidate, grid)
    if len(possible) == 1:
        return possible[0]
    if if_unclear in possible:
        return if_unclear
    names = [
        f"a {each.name} map with no target" if (each.unique_value is not None) else f"a {each.name}"
        for each in possible
    ]
    number, _, text = candidate.first_line.place()
    raise WhichProblem(f"this could be {', or '.join(names)}", number, text, possible)


def _error_at_cell(candidate: Candidate, place: tuple[int, int], cause: str) -> PuzzleError:
    row = candidate.row(place[0])
    return Fault(cause, row, row.cell_offsets()[place[1]]).error()
