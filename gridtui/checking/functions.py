"""Makes a whole program of a solution that is only a function."""

from gridtui.problems.problem import Problem


def as_program(source: str, suffix: str, problem: Problem) -> str:
    """The user's lines keep their numbers."""
    return source
