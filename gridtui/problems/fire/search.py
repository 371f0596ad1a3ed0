"""The fire and the runner share one queue, so a layer is a minute for both.

The fires are pushed first. In each minute they therefore spread before the runner moves.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from gridtui.engine.bfs import UNSEEN
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.problems.answers import Answer, NoAnswer, Outcome, Value
from gridtui.problems.fire import FIRE, IMPOSSIBLE, OPEN, PROBLEM, RUNNER
from gridtui.problems.strategies import BFS, Strategy

if TYPE_CHECKING:
    from gridtui.problems.phase import Phase

FLOOR = bytes([OPEN, RUNNER, FIRE])


class FireSearch(Search):
    """State `cell` is the fire there, and state `cell + grid.cell_count` is the runner there."""

    @cached_property
    def is_edge(self) -> bytes:
        """By cell."""
        rows, columns = self.grid.rows, self.grid.columns
        edges = Grid.filled(rows, columns, 1)
        if min(rows, columns) > 2:
            edges = edges.with_block(Grid.filled(rows - 2, columns - 2, 0), 1, 1)
        return edges.mask(b"\1")

    def state_mask(self) -> bytes:
        return self.is_open * 2

    def neighbour(self, state: int, move: int) -> int | None:
        is_runner, cell = divmod(state, self.grid.cell_count)
        if not self.is_open[cell + move]:
            return None
        if is_runner and self.depth[cell + move] != UNSEEN:  # the fire has marked it
            return None
        return state + move

    def is_goal(self, state: int) -> bool:
        is_runner, cell = divmod(state, self.grid.cell_count)
        return bool(is_runner and self.is_edge[cell])

    def tuned_loop(self, pops: Iterable[int], front: list[int]) -> int | None:
        depth, is_edge, plane = self.depth, self.is_edge, self.grid.cell_count
        up, down, left, right = self.moves
        next_depth = 0
        for state in pops:
            if depth[state] >= next_depth:
                next_depth = depth[state] + 1
            cell = state  # to test the fire's mark, which for the fire is its own
            if state >= plane:
                cell -= plane
                if is_edge[cell]:
                    return state
            if depth[neighbour := state + up] < 0 and depth[cell + up] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if depth[neighbour := state + down] < 0 and depth[cell + down] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if depth[neighbour := state + left] < 0 and depth[cell + left] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if depth[neighbour := state + right] < 0 and depth[cell + right] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
        return None


def race(grid: Grid, strategy: Strategy, options: Options) -> Search:
    fires = grid.cells_holding(FIRE)
    runner = (cell + grid.cell_count for cell in grid.cells_holding(RUNNER))
    raced = FireSearch(grid, FLOOR, options)
    raced.run(chain(fires, runner) if strategy is BFS else chain(runner, fires))
    return raced


def search(grid: Grid, strategy: Strategy, options: Options) -> Outcome:
    raced = race(grid, strategy, options)

    def phases() -> "list[Phase]":
        from gridtui.problems.fire.phases import Escape  # an answer alone has no need of it

        return [Escape(raced, strategy)]

    return Outcome(None if raced.out_of_budget else _answer(raced), phases)


def _answer(raced: Search) -> Answer:
    if refusal := PROBLEM.refusal(raced.grid):
        return NoAnswer(refusal)
    if not raced.arrived:
        return Value(IMPOSSIBLE)
    at_the_edge = raced.depth[raced.queue[raced.head - 1]]
    return Value(at_the_edge + 1)  # stepping off the grid takes a minute too


def count_pops(grid: Grid, strategy: Strategy, options: Options) -> int:
    return race(grid, strategy, options).head
