"""The registry of problems. Nothing outside this package knows one from another."""

from importlib import import_module

from gridtui.problems.problem import Problem
from gridtui.translation import _

# Their packages, in the order in which they are listed and a text is tried against them.
_PACKAGES = ["maze", "distance", "bridge", "regions", "tomato", "wall_break", "fire"]
# The same questions as other sites ask them. They have to be named: no text is taken for one.
_VARIANT_PACKAGES = ["programmers_1844", "leetcode_934"]

PROBLEMS: tuple[Problem, ...] = tuple(
    import_module(f"{__name__}.{package}").PROBLEM for package in _PACKAGES
)
VARIANTS: tuple[Problem, ...] = tuple(
    import_module(f"{__name__}.{package}").PROBLEM for package in _VARIANT_PACKAGES
)


def find_problem(name: str) -> Problem:
    """By its name or its number at the judge."""
    for problem in PROBLEMS + VARIANTS:
        if name.lower() in (problem.name, str(problem.number)):
            return problem
    names = [f"{problem.name} ({problem.number})" for problem in PROBLEMS]
    known = ", ".join(names + [variant.name for variant in VARIANTS])
    cause = _("no problem is called {name!r}: choose from {known}")
    raise ValueError(cause.format(name=name, known=known))
