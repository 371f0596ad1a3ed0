"""The registry of problems. Nothing outside this package knows one from another."""

from gridtui.problems import (
    bridge,
    distance,
    fire,
    leetcode_934,
    maze,
    programmers_1844,
    regions,
    tomato,
    wall_break,
)
from gridtui.problems.shared.problem import Problem
from gridtui.translation import _

# A text whose problem is not named is tried against these first, in this order.
FIRST_GUESSES: tuple[Problem, ...] = (
    maze.PROBLEM,
    distance.PROBLEM,
    bridge.PROBLEM,
    regions.PROBLEM,
    tomato.PROBLEM,
    wall_break.PROBLEM,
    fire.PROBLEM,
)
PROBLEMS: tuple[Problem, ...] = (
    *FIRST_GUESSES,
    programmers_1844.PROBLEM,
    leetcode_934.PROBLEM,
)
FUNCTIONS = tuple(problem for problem in PROBLEMS if problem.signature)


def find_problem(name: str) -> Problem:
    """By its name or its number at the judge."""
    for problem in PROBLEMS:
        if name.lower() in (problem.name, str(problem.number)):
            return problem
    known = ", ".join(
        each.name if each.signature else f"{each.name} ({each.number})" for each in PROBLEMS
    )
    cause = _("no problem is called {name!r}: choose from {known}")
    raise ValueError(cause.format(name=name, known=known))
