"""What a problem's space and rules say of any right search, in rows and columns."""

from collections.abc import Container, Iterator
from functools import lru_cache

from gridtui.engine.grid import Grid, Place
from gridtui.engine.space import NO_GOAL
from gridtui.problems.shared.problem import Problem

_GRIDS_KEPT = 8


class RightSearch:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.space = lru_cache(_GRIDS_KEPT)(problem.space)

    def sources(self, grid: Grid) -> set[Place]:
        return {grid.place(state % grid.cell_count) for state in self.space(grid).starts()}

    def goal(self, grid: Grid) -> Place | None:
        """Where a search may stop. It may just as well start there, and run backwards."""
        goal = self.space(grid).goal
        return None if goal == NO_GOAL else grid.place(goal)

    def plane(self, grid: Grid, place: Place, parent_plane: int | None) -> int | None:
        """The plane of the state that enters a cell of the grid, or None if none may."""
        space, cell = self.space(grid), grid.cell(*place)
        if parent_plane is None:
            state = space.start_at(cell)
        else:
            state = space.enter(parent_plane * grid.cell_count, cell)
        return None if state is None else state // grid.cell_count


def left_out(
    place: Place, plane: int, grid: Grid, rules: RightSearch, reached: Container[Place] = ()
) -> Iterator[tuple[Place, int]]:
    """The states that may be entered from this one, but for the cells that are `reached`."""
    for move in rules.space(grid).moves:
        neighbour = place[0] + move.down, place[1] + move.right
        if grid.contains(*neighbour) and neighbour not in reached:
            next_plane = rules.plane(grid, neighbour, plane)
            if next_plane is not None:
                yield neighbour, next_plane
