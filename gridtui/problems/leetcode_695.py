"""LeetCode 695: the area of the largest island."""

from gridtui.problems.shared.answers import Answer, Value
from gridtui.problems.shared.groups import GroupProblem, Measuring
from gridtui.problems.shared.inputs import Cells, Layout, SizeLine
from gridtui.problems.shared.mistakes import NO_GROUP
from gridtui.problems.shared.problem import leetcode
from gridtui.translation import N_


class LeetCode695(GroupProblem):
    name, number = "leetcode-695", 695
    english_title = N_("LeetCode 695")
    grid_name = N_("a map of islands")
    statement = N_("The size of the largest island, or 0.")
    signature = leetcode("maxAreaOfIsland")
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.SPACED)
    judge_sides = range(1, 51)
    megabytes = 256
    phase = Measuring
    corner_pictures = ("1 0/0 1", "1 1 0 1", "1 0 1/1 0 1/1 1 1")
    corner_mistakes = (NO_GROUP,)

    def answer(self, sizes: list[int]) -> Answer:
        return Value(max(sizes, default=0))


PROBLEM = LeetCode695()
