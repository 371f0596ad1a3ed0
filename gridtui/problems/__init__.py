"""The problems, in the order in which a text is tried against them."""

from gridtui.problems import bridge, distance, maze
from gridtui.problems.problem import Problem

PROBLEMS: tuple[Problem, ...] = (
    maze.Maze(),
    distance.Distance(),
    bridge.Bridge(),
)


def find_problem(name: str) -> Problem:
    """By its name or its number at the judge."""
    for problem in PROBLEMS:
        if name.lower() in (problem.name, str(problem.number)):
            return problem
    known = ", ".join(f"{problem.name} ({problem.number})" for problem in PROBLEMS)
    raise ValueError(f"no problem is called {name!r}: choose from {known}")
