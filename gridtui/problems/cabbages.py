"""Problem 1012: how many patches of cabbages there are. The input lists them, and has no grid."""

from gridtui.engine.grid import Grid, Place
from gridtui.problems.shared import look
from gridtui.problems.shared.groups import MEMBER, GroupProblem
from gridtui.problems.shared.inputs import Cases, Cells, Layout, SizeLine
from gridtui.translation import N_


class Cabbages(GroupProblem):
    name, number = "cabbages", 1012
    english_title = N_("Cabbages (1012)")
    grid_name = N_("a cabbage field")
    statement = N_("How many groups of cabbages, in each case.")
    layout = Layout(SizeLine.COLUMNS_ROWS, Cells.LISTED, Cases.COUNTED)
    look = look.scattered(N_("cabbage"))
    judge_sides = range(1, 51)
    megabytes = 512
    corner_pictures = ("10/01", "101/101/111", "00001/00000")

    def repair(self, grid: Grid, spot: Place) -> Grid:
        return grid if MEMBER in grid.values else grid.with_values({spot: MEMBER})


PROBLEM = Cabbages()
