"""Problem 2178: the fewest cells from the top left to the bottom right."""

from collections.abc import Iterator
from functools import partial

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Options, Search
from gridtui.engine.variations import DepthFirstSearch, mark_on_pop_total
from gridtui.problems import wall_break
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Value
from gridtui.problems.shared.inputs import Cells, Layout, SizeLine
from gridtui.problems.shared.mistakes import ORDERS, Mistake, lost_direction, miscounted_ends
from gridtui.problems.shared.paths import FIND_THE_WAY, STOP_AT_GOAL, CornerProblem, Walk
from gridtui.problems.shared.phase import Phase, depth_first, mark_on_pop
from gridtui.problems.shared.problem import Idea, Problem
from gridtui.problems.shared.strategies import BFS, MARK_ON_POP, Strategy
from gridtui.translation import N_

WALL, OPEN = 0, 1

DFS = Strategy(
    "dfs",
    N_("take the first arrival"),
    lesson=N_(
        "dfs follows one corridor as far as it goes, so its first arrival need not be the shortest."
    ),
    caveat=N_("Maybe not the shortest: c compares it with bfs."),
    search=DepthFirstSearch,
)
_PSEUDOCODE = {
    BFS: FIND_THE_WAY,
    MARK_ON_POP: mark_on_pop(N_("push start"), STOP_AT_GOAL),
    DFS: depth_first(N_("enter(start)"), STOP_AT_GOAL),
}


class Maze(CornerProblem):
    name = "maze"
    number = 2178
    english_title = N_("Maze (2178)")
    grid_name = N_("a maze")
    statement = N_("Fewest cells from top left to bottom right, both counted.")
    idea = Idea.CORE
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.JOINED)
    look = look.WALLS_ARE_0
    blank, drawn = OPEN, WALL
    judge_sides = range(2, 101)
    megabytes = 192
    passable = bytes([OPEN])
    strategies = (BFS, MARK_ON_POP, DFS)
    no_way = Value(-1, warning=N_("no path leads from the start to the goal"))

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Walk(search, _PSEUDOCODE[strategy])

    def count_pops(self, grid: Grid, strategy: Strategy, options: Options) -> int:
        search = self.run(grid, BFS, options._replace(recorded=True))
        return mark_on_pop_total(search, self.phase(search, BFS).route(search.head))

    def better_suited(self, grid: Grid) -> Problem | None:
        """Wall-break is written as a maze is, but there 0 is open, and both corners are 0."""
        return wall_break.PROBLEM if grid.values[0] == grid.values[-1] == WALL else None

    def repair(self, grid: Grid, spot: Place) -> Grid:
        """The judge promises a path: dig one from the reachable cell that is nearest the goal."""
        grid = grid.with_values({(0, 0): OPEN})
        row, column = max(map(grid.place, self.run(grid).queue), key=sum)
        across = Grid.filled(1, grid.columns - column, OPEN)
        down = Grid.filled(grid.rows - row, 1, OPEN)
        return grid.with_block(across, row, column).with_block(down, row, grid.columns - 1)

    def mistakes(self) -> Iterator[Mistake]:
        yield from miscounted_ends(self.output)
        # Without down or right it never arrives, which any broken program would match.
        yield from lost_direction(self._moving_only, "UL")
        hint = N_(
            "consistent with moving only right and down "
            "(it is wrong only where the path must turn back): "
            "try all four ways, and let nothing cut a long path short."
        )
        yield Mistake(hint, partial(self._moving_only, "DDRR"))
        hint = N_(
            "consistent with going through walls (it answers as if there were none): "
            "enter only a cell that holds 1, and see whether your cells are text or numbers."
        )
        yield Mistake(hint, lambda grid: str(grid.rows + grid.columns - 1))
        hint = N_(
            "consistent with taking the first depth-first arrival as the shortest: "
            "use a queue, not a stack."
        )
        for order in ORDERS:
            yield Mistake(hint, partial(self.output, strategy=DFS, order=order))

    def _moving_only(self, order: str, grid: Grid) -> str | None:
        search = self.run(grid, BFS, Options(order))
        return self.answer(search).text() if search.arrived else None


PROBLEM = Maze()
