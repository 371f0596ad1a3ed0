"""Solves a puzzle by a strategy, within the budget."""

import math
import operator
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from gridtui.engine.plan import Plan
from gridtui.problems.phase import Phase
from gridtui.problems.problem import Puzzle
from gridtui.problems.strategies import BFS, Strategy, pop_budget


class Solution:
    """The answer, and the searches that led to it laid end to end on one clock of steps."""

    def __init__(self, puzzle: Puzzle, strategy: Strategy = BFS, plan: Plan | None = None) -> None:
        problem, grid = puzzle
        plan = plan or Plan()
        budget = pop_budget(grid.area)
        self.puzzle = puzzle
        self.strategy = strategy
        self.phases = problem.search(grid, strategy, plan, budget)
        self.phase_ends = list(accumulate(phase.search.head for phase in self.phases))
        self.steps = self.total_pops = self.phase_ends[-1]
        self.stopped = self.phases[-1].search.out_of_budget
        finished = self.phases
        if self.stopped:
            finished = problem.search(grid, BFS, plan, budget)
            self.total_pops = problem.total_pops(strategy, finished)
        self.answer = problem.answer(finished)

    def moment(self, step: int) -> tuple[Phase, int]:
        """The phase that makes this pop, and the step within it."""
        step = min(step, self.steps)
        index = bisect_left(self.phase_ends, step)
        phase = self.phases[index]
        return phase, step - self.phase_ends[index] + phase.search.head

    def peak(self) -> int:
        return max(phase.replay.highest for phase in self.phases)

    def budget_note(self, subject: str = "") -> str:
        if not self.stopped:
            return ""
        return (
            f"{subject or self.strategy.name} stopped at its budget of {self.steps:,} pops; "
            f"it needs {count_text(self.total_pops)}"
        )

    def table_row(self) -> tuple[str, str, str, str]:
        return (
            self.strategy.name,
            self.answer.brief() + (" (from bfs)" if self.stopped else ""),
            count_text(self.total_pops),
            f"{self.peak():,}" + ("+" if self.stopped else ""),
        )


def table(solutions: Sequence[Solution]) -> list[str]:
    """A line of headings and a line for each solution, in aligned columns."""
    rows = [("strategy", "answer", "pops", "peak queue"), *map(Solution.table_row, solutions)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    aligns = (str.ljust, str.rjust, str.rjust, str.rjust)
    return ["   ".join(map(operator.call, aligns, row, widths)) for row in rows]


def count_text(count: int) -> str:
    """Exact while it is short.

    >>> count_text(136136), count_text(6779 * 10**55), count_text(10**5000 - 1)
    ('136,136', 'about 6.78×10^58', 'about 1.00×10^5000')
    """
    if count < 10**12:
        return f"{count:,}"
    exponent = int(math.log10(count))
    leading, carry = f"{count / 10**exponent:.2e}".split("e")
    return f"about {leading}×10^{exponent + int(carry)}"
