"""The sets of symbols that the problems are written in. A text is read in one at a time."""

from functools import cache

from gridtui.formats.symbols import Symbols
from gridtui.problems import PROBLEMS
from gridtui.problems.problem import Problem


def _written(problem: Problem) -> tuple[str, ...]:
    return tuple(symbol.text for symbol in problem.symbols)


@cache
def alphabet_of(problem: Problem) -> Symbols:
    """Its symbols, or those of the first problem that has the same ones and more after them."""
    own = _written(problem)
    for other in PROBLEMS:
        if len(other.symbols) > len(own) and _written(other)[: len(own)] == own:
            return alphabet_of(other)
    return Symbols(own, unique=[symbol.text for symbol in problem.symbols if symbol.unique])
