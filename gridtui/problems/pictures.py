"""Problem 1926: how many pictures there are on a sheet, and the size of the largest."""

from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer, Values
from gridtui.problems.shared.groups import GroupProblem, Measuring
from gridtui.problems.shared.inputs import Cells, Layout, SizeLine
from gridtui.problems.shared.mistakes import NO_GROUP
from gridtui.translation import N_, Message


class Pictures(GroupProblem):
    name, number = "pictures", 1926
    english_title = N_("Pictures (1926)")
    grid_name = N_("a sheet of pictures")
    statement = N_("How many groups of 1, and the size of the largest.")
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.SPACED)
    look = look.scattered(N_("painted"))
    judge_sides = range(1, 501)
    seconds = 2
    phase = Measuring
    large_kinds = ("dense", "checkerboard")
    corner_pictures = ("1 0/0 1", "1 0 1 1", "1 0 1/1 0 1/1 1 1")
    corner_mistakes = (NO_GROUP,)

    def answer(self, sizes: list[int]) -> Answer:
        count, largest = len(sizes), max(sizes, default=0)
        detail = Message("groups {count}, largest {size}", count=count, size=largest)
        return Values([count, largest], "\n", detail)


PROBLEM = Pictures()
