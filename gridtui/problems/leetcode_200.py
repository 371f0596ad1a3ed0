"""LeetCode 200: how many islands there are. Its cells are characters, not numbers."""

from gridtui.problems.shared.groups import GroupProblem
from gridtui.problems.shared.inputs import Cells, Layout, SizeLine
from gridtui.problems.shared.problem import leetcode
from gridtui.translation import N_


class LeetCode200(GroupProblem):
    name, number = "leetcode-200", 200
    english_title = N_("LeetCode 200")
    grid_name = N_("a map of islands")
    statement = N_("How many islands.")
    signature = leetcode("numIslands")._replace(takes_characters=True)
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.SPACED)
    judge_sides = range(1, 301)
    megabytes = 256
    corner_pictures = ("1 0/0 1", "1 0 1/1 0 1/1 1 1", "1 1 1/0 1 0/1 1 1")


PROBLEM = LeetCode200()
