"""What is known of any right search of a problem, for following and judging somebody's own.

A problem's `rules.py` holds `RULES`. The defaults claim little, so that little is blamed.
"""

from gridtui.engine.grid import Grid, Place
from gridtui.problems.problem import Problem


class Rules:
    first_depth = 0  # the depth that people give a source
    # Whether one search, whose depths must be those of bfs, gives the answer.
    finds_distances = False
    # A value whose connected groups a search may go through one by one, such as land.
    group_value: int | None = None
    counts_pops = False  # whether popping a cell twice can change the answer
    one_clock = False  # whether all of a run's searches belong in one picture
    calibration_kind = "random"  # of a grid on which a search goes far, and shows its layout

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    def sources(self, grid: Grid) -> set[Place]:
        """The cells that a search has to start from. By default, all but walls and ground."""
        look = self.problem.look
        special = [
            value for value in range(len(look.symbols)) if value not in (look.low, look.high)
        ]
        return set(map(grid.place, grid.cells_holding(*special))) if special else set()

    def goal(self, grid: Grid) -> Place | None:
        """Where a search may stop. It may just as well start there, and run backwards."""
        return None

    def plane(self, value: int, parent_plane: int | None) -> int | None:
        """The plane of the state that enters a cell of that value, or None if none may."""
        return None if value == self.problem.look.low else 0

    def must_follow(self, plane: int) -> bool:
        """Whether leaving out a state of that plane is a fault, and no mere short cut."""
        return True


class CornerToCorner(Rules):
    first_depth = 1  # the judge counts both ends
    finds_distances = True

    def sources(self, grid: Grid) -> set[Place]:
        return {(0, 0)}

    def goal(self, grid: Grid) -> Place | None:
        return grid.rows - 1, grid.columns - 1
