"""What is shown of a solved puzzle: its answer, and the searches behind it on one clock."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from gridtui.engine.cancelling import CancelToken
from gridtui.engine.search import Options
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.answers import Answer, Trials
from gridtui.problems.shared.phase import Phase
from gridtui.problems.shared.problem import Puzzle, solve
from gridtui.problems.shared.strategies import BFS, Strategy, pop_budget


class Recording:
    """`needed_pops` is given if the search stopped at its budget; the answer is then from bfs."""

    def __init__(
        self,
        puzzle: Puzzle,
        strategy: Strategy,
        order: str,
        phases: Sequence[Phase],
        answer: Answer,
        needed_pops: int | None = None,
        trials: Trials | None = None,
    ) -> None:
        self.puzzle = puzzle
        self.strategy = strategy
        self.order = order
        self.phases = phases
        self.answer = answer
        self.trials = trials
        self.phase_ends = list(accumulate(phase.history.steps for phase in phases))
        self.steps = self.phase_ends[-1]
        self.stopped = needed_pops is not None
        self.total_pops = needed_pops or self.steps

    def moment(self, step: int) -> tuple[Phase, int]:
        """The phase that makes this pop, and the step within it."""
        step = min(step, self.steps)
        index = bisect_left(self.phase_ends, step)
        phase = self.phases[index]
        return phase, step - self.phase_ends[index] + phase.history.steps

    def peak(self) -> int:
        return max(phase.history.highest for phase in self.phases)

    def peak_by(self, step: int) -> int:
        """Over all the phases so far."""
        phase, local = self.moment(step)
        earlier = self.phases[: self.phases.index(phase)]
        return max([phase.history.peak(local), *(each.history.highest for each in earlier)])


def record(
    puzzle: Puzzle,
    strategy: Strategy = BFS,
    order: str = DEFAULT_ORDER,
    cancel: CancelToken | None = None,
    trial: int | None = None,
) -> Recording:
    problem, grid = puzzle
    unlimited = Options(order, cancel or CancelToken())
    options = unlimited._replace(budget=pop_budget(grid.area), recorded=True, trial=trial)
    answer, phases, trials = problem.search(grid, strategy, options)
    needed_pops = None
    if answer is None:
        answer = solve(puzzle, BFS, unlimited)
        needed_pops = problem.count_pops(grid, strategy, unlimited)
    return Recording(puzzle, strategy, order, phases(), answer, needed_pops, trials)
