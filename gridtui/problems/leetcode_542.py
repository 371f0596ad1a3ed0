"""LeetCode 542: every cell's distance to the nearest 0. One search starts from all of them."""

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer, DepthMap
from gridtui.problems.shared.inputs import Cells, Layout, Shape, SizeLine
from gridtui.problems.shared.phase import Phase, breadth_first
from gridtui.problems.shared.problem import Idea, OneSearchProblem, Rules, leetcode
from gridtui.problems.shared.strategies import Strategy
from gridtui.translation import N_, Message, _

ZERO, ONE = 0, 1
_MOST_CELLS = 10_000
_SIDE = 100  # of the largest square

_SYMBOLS = (look.Symbol("0", N_("target"), "0", look.LANDMARK_COLOURS), look.OPEN)


class Nearness(DepthMap):
    def summary(self) -> list[str]:
        """Every cell is reached, so their count says nothing."""
        return [_("Answer: distances up to {depth}").format(depth=self._farthest)]


class Nearing(Phase):
    title = Message("Spread from every 0")


class LeetCode542(OneSearchProblem):
    name, number = "leetcode-542", 542
    english_title = N_("LeetCode 542")
    grid_name = N_("a matrix of 0 and 1")
    statement = N_("Steps from every cell to the nearest 0.")
    idea = Idea.SOURCES
    signature = leetcode("updateMatrix", "mat")._replace(returns_rows=True)
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.SPACED)
    look = look.WALLS_ARE_0._replace(symbols=_SYMBOLS, mixed_name=N_("mixed"))
    blank, drawn = ONE, ZERO
    answers_with_steps = True
    judge_sides = range(1, _MOST_CELLS + 1)
    megabytes = 256
    passable, sources = bytes([ZERO, ONE]), bytes([ZERO])
    rules = Rules(finds_distances=True, calibration_kind="caves")
    default_kind = "caves"
    small_kinds = ("random", "caves", "caves", "open", "open", "dense")

    def answer(self, search: Search) -> Answer:
        return Nearness(search)

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Nearing(search.history(), breadth_first(N_("mark, push every 0")))

    def refusal(self, grid: Grid) -> str:
        return "" if ZERO in grid.values else N_("there is no target: make one cell a 0")

    def repair(self, grid: Grid, spot: Place) -> Grid:
        return grid if ZERO in grid.values else grid.with_values({spot: ZERO})

    def size_note(self, grid: Grid) -> str:
        if grid.area <= _MOST_CELLS:
            return ""
        note = _("the judge would not accept {rows}×{columns}: it has {most:,} cells at most")
        return note.format(rows=grid.rows, columns=grid.columns, most=_MOST_CELLS)

    def fitted(self, shape: Shape) -> Shape:
        shape = super().fitted(shape)
        return shape._replace(columns=min(shape.columns, _MOST_CELLS // shape.rows))

    def large(self) -> list[Shape]:
        squares = [Shape(kind, _SIDE, _SIDE) for kind in ("random", "caves", "open")]
        return [self.field, *squares, Shape("open", 1, _MOST_CELLS), Shape("open", _MOST_CELLS, 1)]


PROBLEM = LeetCode542()
