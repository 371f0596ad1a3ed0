"""What a problem says about itself. Everything else works from this.

A problem is a package. Its `__init__.py` holds `PROBLEM`. The modules beside that load only
when they are needed, so that `gridtui solve` starts fast:

    search.py     `search` and `count_pops`, as in `Solver`
    cases.py      `CASES`: the legal inputs, and how to make them
    mistakes.py   `MISTAKES`: what people get wrong
    rules.py      `RULES`, if it has any: what every right search does
"""

from enum import Enum, auto
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.problems.look import Look, Symbol
from gridtui.problems.strategies import Strategy
from gridtui.translation import _

if TYPE_CHECKING:
    from gridtui.problems.answers import Outcome
    from gridtui.problems.cases import Cases
    from gridtui.problems.mistakes import Mistakes
    from gridtui.problems.rules import Rules


class SizeLine(Enum):
    ROWS_COLUMNS = auto()
    COLUMNS_ROWS = auto()
    SIDE = auto()


class Signature(NamedTuple):
    """The function that a site asks for. It takes the grid's rows and returns a whole number."""

    function: str
    parameter: str
    in_class: bool = False  # a method of Solution in Python and C++, as it always is in Java
    gives_imports: bool = False  # whether the site imports the usual library for you


class Solver(Protocol):
    def search(self, grid: Grid, strategy: Strategy, options: Options) -> "Outcome":
        """Runs the engine, for no more pops in all than the options' budget."""

    def count_pops(self, grid: Grid, strategy: Strategy, options: Options) -> int:
        """What a strategy that ran out of budget would need, worked out without running it."""


class Problem:
    name: str
    number: int  # at the judge
    # Its text is marked with `N_`, and stays in English until it is shown.
    english_title: str
    grid_name: str  # what a sentence calls one of its grids
    statement: str
    look: Look
    blank: int  # the value that a new cell holds
    drawn: int  # the value that toggling and the pen put in its place
    size_line = SizeLine.ROWS_COLUMNS
    spaced: bool  # whether the judge writes spaces between cells
    answers_with_steps = False  # whether its answer is a table of steps to the unique cell
    unclear_name = ""  # its grid, where a text lacks what would mark it as one
    judge_sides: range
    seconds: float = 1
    megabytes: int
    strategies: tuple[Strategy, ...]  # bfs, the wrong way to compare it with, and any others
    signature: Signature | None = None  # if a solution is a function, and not a whole program
    variant_of: "Problem | None" = None  # which lends its samples, and any module that this lacks

    @property
    def title(self) -> str:
        return _(self.english_title)

    @property
    def original(self) -> "Problem":
        return self.variant_of or self

    @property
    def square(self) -> bool:
        return self.size_line is SizeLine.SIDE

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return self.look.symbols

    @property
    def unique_value(self) -> int | None:
        """The value that a grid holds exactly once, if there is one."""
        return next((value for value, symbol in enumerate(self.symbols) if symbol.unique), None)

    @property
    def solver(self) -> Solver:
        return cast(Solver, self._module("search"))

    @property
    def cases(self) -> "Cases":
        return cast("Cases", self._module("cases").CASES)

    @property
    def mistakes(self) -> "Mistakes":
        return cast("Mistakes", self._module("mistakes").MISTAKES)

    @property
    def rules(self) -> "Rules":
        from gridtui.problems.rules import Rules

        if not (self._has_module("rules") or self.original._has_module("rules")):
            return Rules(self)
        return cast(Rules, self._module("rules").RULES)

    def _has_module(self, name: str) -> bool:
        from importlib.util import find_spec

        return find_spec(f"{type(self).__module__}.{name}") is not None

    def _module(self, name: str) -> ModuleType:
        owner = self if self.variant_of is None or self._has_module(name) else self.variant_of
        return import_module(f"{type(owner).__module__}.{name}")

    def strategy(self, name: str) -> Strategy:
        for strategy in self.strategies:
            if strategy.name == name:
                return strategy
        known = ", ".join(strategy.name for strategy in self.strategies)
        cause = _("{problem} has no strategy {name!r}: choose from {known}")
        raise ValueError(cause.format(problem=self.name, name=name, known=known))

    def opposite(self, value: int) -> int:
        return self.blank if value == self.drawn else self.drawn

    def refusal(self, grid: Grid) -> str:
        """Why the question makes no sense on this grid, marked with `N_`, or nothing."""
        unique = self.unique_value
        if unique is None or unique in grid.values:
            return ""
        return self.symbols[unique].missing

    def size_note(self, grid: Grid) -> str:
        sides = self.judge_sides
        if grid.rows in sides and grid.columns in sides:
            return ""
        note = _(
            "the judge would not accept {rows}×{columns}: its sides run from {least} to {most}"
        )
        return note.format(rows=grid.rows, columns=grid.columns, least=sides[0], most=sides[-1])

    def better_suited(self, grid: Grid) -> "Problem | None":
        """For a grid that breaks this problem's constraints: one that its text would suit."""
        return None


class Puzzle(NamedTuple):
    """A grid and the problem that is asked about it."""

    problem: Problem
    grid: Grid
