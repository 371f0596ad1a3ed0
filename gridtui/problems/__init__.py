"""The registry of problems. Nothing outside this package knows one from another."""

from gridtui.problems import (
    bridge,
    cabbages,
    colours,
    distance,
    fewest_walls,
    fire,
    flood,
    islands,
    knight,
    lab,
    leetcode_200,
    leetcode_542,
    leetcode_695,
    leetcode_934,
    leetcode_994,
    leetcode_1091,
    maze,
    pictures,
    programmers_1844,
    regions,
    tomato,
    tomato_3d,
    wall_break,
)
from gridtui.problems.shared.problem import Idea, Problem
from gridtui.translation import _

ANY = "any"  # names a problem that is not here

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
    pictures.PROBLEM,
    cabbages.PROBLEM,
    islands.PROBLEM,
    colours.PROBLEM,
    flood.PROBLEM,
    tomato_3d.PROBLEM,
    knight.PROBLEM,
    fewest_walls.PROBLEM,
    lab.PROBLEM,
    programmers_1844.PROBLEM,
    leetcode_934.PROBLEM,
    leetcode_200.PROBLEM,
    leetcode_695.PROBLEM,
    leetcode_994.PROBLEM,
    leetcode_542.PROBLEM,
    leetcode_1091.PROBLEM,
)
FUNCTIONS = tuple(problem for problem in PROBLEMS if problem.signature)


def find_problem(name: str) -> Problem:
    """By its name or its number at the judge."""
    for problem in PROBLEMS:
        if name.lower() in (problem.name, str(problem.number)):
            return problem
    if name.lower() == ANY:
        raise ValueError(
            _(
                "any has no puzzles or answers of its own, so it needs your program: "
                "gridtui watch any SOLUTION INPUT"
            )
        )
    if name.isdecimal():
        cause = _(
            "problem {name} is not one that gridtui knows, but it can follow your program on any "
            "input: gridtui watch any SOLUTION INPUT"
        )
        raise ValueError(cause.format(name=name))
    cause = _("no problem is called {name!r}: give its number, or one of these names")
    raise ValueError(f"{cause.format(name=name)}\n{names_by_idea()}")


def names_by_idea() -> str:
    """A line for each idea."""
    lines = []
    for idea in Idea:
        names = ", ".join(problem.name for problem in PROBLEMS if problem.idea is idea)
        lines.append(f"{_(idea.value)}: {names}")
    return "\n".join(lines)
