"""The registry of problems."""

from importlib import import_module

from gridtui.problems.problem import Problem

# Module and class, in the order in which a text is tried against them.
_REGISTRY = [
    "maze.Maze",
    "distance.Distance",
    "bridge.Bridge",
]

PROBLEMS: tuple[Problem, ...] = tuple(
    getattr(import_module(f"{__name__}.{module}"), name)()
    for module, name in (entry.split(".") for entry in _REGISTRY)
)


def find_problem(name: str) -> Problem:
    """By its name or its number at the judge."""
    for problem in PROBLEMS:
        if name.lower() in (problem.name, str(problem.number)):
            return problem
    known = ", ".join(f"{problem.name} ({problem.number})" for problem in PROBLEMS)
    raise ValueError(f"no problem is called {name!r}: choose from {known}")
