"""A puzzle's answer, with nothing kept for a viewer."""

from gridtui.engine.options import Options
from gridtui.problems.answers import Answer
from gridtui.problems.problem import Puzzle
from gridtui.problems.strategies import BFS, Strategy
from gridtui.translation import _


def solve(puzzle: Puzzle, strategy: Strategy = BFS, options: Options | None = None) -> Answer:
    """The options must leave the strategy all the pops that it needs."""
    problem, grid = puzzle
    answer = problem.solver.search(grid, strategy, options or Options()).answer
    assert answer is not None
    return answer


def warnings(puzzle: Puzzle, answer: Answer) -> list[str]:
    """The input constraints that the grid breaks, and last, any problem that it would suit."""
    problem, grid = puzzle
    broken = [_(answer.warning)] if answer.warning else []
    if note := problem.size_note(grid):
        broken.append(note)
    if other := problem.better_suited(grid):
        advice = _("this text would suit {problem} ({number}), which has the same format")
        broken.append(advice.format(problem=other.name, number=other.number))
    return broken
