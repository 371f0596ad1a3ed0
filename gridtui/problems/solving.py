"""A puzzle's answer, with nothing kept for a viewer."""

from gridtui.engine.options import Options
from gridtui.problems.answers import Answer
from gridtui.problems.problem import Puzzle
from gridtui.problems.strategies import BFS, Strategy


def solve(puzzle: Puzzle, strategy: Strategy = BFS, options: Options | None = None) -> Answer:
    """The options must leave the strategy all the pops that it needs."""
    problem, grid = puzzle
    answer = problem.solver.search(grid, strategy, options or Options()).answer
    assert answer is not None
    return answer


def warnings(puzzle: Puzzle, answer: Answer) -> list[str]:
    """The input constraints that the grid breaks, and last, any problem that it would suit."""
    problem, grid = puzzle
    broken = [warning for warning in (answer.warning, problem.size_note(grid)) if warning]
    if other := problem.better_suited(grid):
        broken.append(f"this text would suit {other.name} ({other.number}), which is written alike")
    return broken
