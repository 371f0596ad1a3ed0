"""Problem 2178: the fewest cells from the top left to the bottom right."""

from gridtui.engine.grid import Grid
from gridtui.problems import look, wall_break
from gridtui.problems.problem import Problem
from gridtui.problems.strategies import BFS, MARK_ON_POP, Strategy
from gridtui.translation import N_

WALL, OPEN = 0, 1

DFS = Strategy(
    "dfs",
    N_("take the first arrival"),
    lesson=N_(
        "dfs follows one corridor as far as it goes, so its first arrival need not be the shortest."
    ),
    caveat=N_("Maybe not the shortest: c compares it with bfs."),
)


class Maze(Problem):
    name = "maze"
    number = 2178
    english_title = N_("Maze (2178)")
    grid_name = N_("a maze")
    statement = N_("Fewest cells from top left to bottom right, both counted.")
    look = look.Look(
        (look.WALL, look.OPEN),
        low=WALL,
        high=OPEN,
        mixed_name=N_("part wall"),
        planes=(look.VISITED,),
    )
    blank, drawn = OPEN, WALL
    spaced = False
    judge_sides = range(2, 101)
    megabytes = 192
    strategies = (BFS, MARK_ON_POP, DFS)

    def better_suited(self, grid: Grid) -> Problem | None:
        """Wall-break is written as a maze is, but there 0 is open, and both corners are 0."""
        return wall_break.PROBLEM if grid.values[0] == grid.values[-1] == WALL else None


PROBLEM = Maze()
