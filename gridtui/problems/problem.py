"""What a problem has to say about itself. Everything else works from this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from gridtui.engine.counting import late_mark_pops
from gridtui.engine.grid import Grid
from gridtui.engine.plan import Plan
from gridtui.problems.answers import Answer
from gridtui.problems.phase import Phase
from gridtui.problems.strategies import BFS, MARK_ON_POP, Strategy

TARGET = 2


class Problem(ABC):
    name: str
    number: int  # at the judge
    statement: str
    cell_names: tuple[str, ...] = ("wall", "open")  # by digit
    background = 1  # the digit that a new cell holds
    one_target = False  # whether the digit 2 stands exactly once
    square = False  # whether the size line is a single number
    spaced = True  # whether the judge writes spaces between cells
    judge_sides: range
    seconds: float = 1
    megabytes = 128
    strategies: tuple[Strategy, ...] = (BFS, MARK_ON_POP)  # bfs, its best rival, any others

    @abstractmethod
    def search(self, grid: Grid, strategy: Strategy, plan: Plan, budget: int) -> list[Phase]:
        """Run the engine, for no more than `budget` pops in all."""

    @abstractmethod
    def answer(self, phases: Sequence[Phase]) -> Answer:
        """Read the answer from searches that finished."""

    @abstractmethod
    def repair(self, grid: Grid, spot: tuple[int, int]) -> Grid:
        """Change a grid a little, so that it keeps the judge's promise. `spot` suits a target."""

    def total_pops(self, strategy: Strategy, bfs_phases: Sequence[Phase]) -> int:
        """What a strategy that ran out of budget would need, worked out from a run of bfs."""
        return sum(late_mark_pops(phase.search) for phase in bfs_phases)

    @property
    def title(self) -> str:
        return f"{self.name.capitalize()} ({self.number})"

    @property
    def has_targets(self) -> bool:
        return len(self.cell_names) > TARGET

    def strategy(self, name: str) -> Strategy:
        for strategy in self.strategies:
            if strategy.name == name:
                return strategy
        known = ", ".join(strategy.name for strategy in self.strategies)
        raise ValueError(f"{self.name} has no strategy {name!r}: choose from {known}")

    def size_note(self, grid: Grid) -> str:
        sides = self.judge_sides
        if grid.rows in sides and grid.columns in sides:
            return ""
        return (
            f"the judge would not accept {grid.rows}×{grid.columns}: "
            f"its sides run from {sides[0]} to {sides[-1]}"
        )


class Puzzle(NamedTuple):
    """A grid and the problem that is asked about it."""

    problem: Problem
    grid: Grid
