"""The bridge as LeetCode asks it: a function, and exactly two islands."""

from gridtui.problems import bridge
from gridtui.problems.problem import Signature
from gridtui.translation import N_


class LeetCode934(bridge.Bridge):
    name = "leetcode-934"
    number = 934
    english_title = N_("LeetCode 934")
    statement = N_("Fewest sea cells that join the two islands.")
    judge_sides = range(2, 101)
    signature = Signature("shortestBridge", "grid", in_class=True, gives_imports=True)
    variant_of = bridge.PROBLEM


PROBLEM = LeetCode934()
