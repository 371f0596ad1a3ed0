"""A state is a cell and whether a wall has been broken, so the search has two planes."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from gridtui.engine.bfs import UNSEEN, breadth_first
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import NO_GOAL, Search
from gridtui.problems.answers import Answer, Outcome, Value
from gridtui.problems.strategies import BFS, Strategy
from gridtui.problems.wall_break import OPEN, WALL
from gridtui.translation import N_, Message

if TYPE_CHECKING:
    from gridtui.problems.phase import Phase


class WallBreakSearch(Search):
    """State `cell` is unbroken, and state `cell + grid.cell_count` is broken."""

    @cached_property
    def is_wall(self) -> bytes:
        """By state."""
        return self.grid.mask(bytes([WALL])) * 2

    def state_mask(self) -> bytes:
        return self.is_open + self.grid.mask(bytes([OPEN, WALL]))

    def neighbour(self, state: int, move: int) -> int | None:
        broken, cell = divmod(state, self.grid.cell_count)
        if self.is_open[cell + move]:
            return state + move
        if self.is_wall[cell + move] and not broken:
            return state + move + self.grid.cell_count  # break it
        return None

    def is_goal(self, state: int) -> bool:
        return state % self.grid.cell_count == self.goal

    def tuned_loop(self, pops: Iterable[int], front: list[int]) -> int | None:
        depth, is_wall, plane = self.depth, self.is_wall, self.grid.cell_count
        goal = self.goal
        broken_goal = NO_GOAL if goal == NO_GOAL else goal + plane
        up, down, left, right = self.moves  # written out, because a loop over them is slower
        next_depth = 0
        for state in pops:
            if depth[state] >= next_depth:
                next_depth = depth[state] + 1
            if state >= plane:  # broken: a wall stops it
                if state == broken_goal:
                    return state
                if depth[neighbour := state + up] < 0 and not is_wall[neighbour]:
                    depth[neighbour] = next_depth
                    front.append(neighbour)
                if depth[neighbour := state + down] < 0 and not is_wall[neighbour]:
                    depth[neighbour] = next_depth
                    front.append(neighbour)
                if depth[neighbour := state + left] < 0 and not is_wall[neighbour]:
                    depth[neighbour] = next_depth
                    front.append(neighbour)
                if depth[neighbour := state + right] < 0 and not is_wall[neighbour]:
                    depth[neighbour] = next_depth
                    front.append(neighbour)
                continue
            # Unbroken: a wall takes it to the other plane.
            if state == goal:
                return state
            if is_wall[neighbour := state + up]:
                neighbour += plane
            if depth[neighbour] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if is_wall[neighbour := state + down]:
                neighbour += plane
            if depth[neighbour] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if is_wall[neighbour := state + left]:
                neighbour += plane
            if depth[neighbour] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if is_wall[neighbour := state + right]:
                neighbour += plane
            if depth[neighbour] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
        return None


class OneVisitedSearch(WallBreakSearch):
    """A cell that either state has marked is closed to the other."""

    def neighbour(self, state: int, move: int) -> int | None:
        neighbour = super().neighbour(state, move)
        if neighbour is None or self.is_wall[neighbour]:
            return neighbour
        other_state = (neighbour + self.grid.cell_count) % len(self.depth)
        return neighbour if self.depth[other_state] == UNSEEN else None

    def advance(self, last_step: int) -> None:
        breadth_first(self, last_step)


def walk(grid: Grid, strategy: Strategy, options: Options) -> Search:
    kind = WallBreakSearch if strategy is BFS else OneVisitedSearch
    walked = kind(grid, bytes([OPEN]), options, grid.cell(grid.rows - 1, grid.columns - 1))
    if grid.values[-1] == WALL:
        walked.goal = NO_GOAL  # as in a maze, a goal that is a wall is never reached
    walked.run([grid.cell(0, 0)] if grid.values[0] == OPEN else [])
    return walked


def search(grid: Grid, strategy: Strategy, options: Options) -> Outcome:
    walked = walk(grid, strategy, options)

    def phases() -> "list[Phase]":
        from gridtui.problems.wall_break.phases import Breaking  # an answer has no need of it

        return [Breaking(walked, strategy)]

    return Outcome(None if walked.out_of_budget else _answer(walked), phases)


def _answer(walked: Search) -> Answer:
    grid = walked.grid
    if walked.arrived:
        moves = walked.depth[walked.queue[walked.head - 1]]
        return Value(moves + 1)  # the judge counts both ends
    if grid.values[0] == WALL:
        return Value(-1, warning=N_("no path: the start is a wall"))
    if grid.values[-1] == WALL:
        return Value(-1, warning=N_("no path: the goal is a wall"))
    return Value(-1, detail=Message("no way was found"))


def count_pops(grid: Grid, strategy: Strategy, options: Options) -> int:
    return walk(grid, strategy, options).head
