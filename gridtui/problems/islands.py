"""Problem 4963: how many islands there are, when cells that share only a corner touch too."""

from typing import ClassVar

from gridtui.engine.space import DIAGONALS
from gridtui.problems.shared.groups import GroupProblem
from gridtui.problems.shared.inputs import Cases, Cells, Kinds, Layout, SizeLine
from gridtui.problems.shared.patterns import Kind, pattern_of
from gridtui.problems.shared.problem import Idea
from gridtui.translation import N_


class Islands(GroupProblem):
    name, number = "islands", 4963
    english_title = N_("Islands (4963)")
    grid_name = N_("a map of islands")
    statement = N_("How many islands, with eight neighbours, in each case.")
    idea = Idea.MOVES
    layout = Layout(SizeLine.COLUMNS_ROWS, Cells.SPACED, Cases.END_MARK)
    judge_sides = range(1, 51)
    more_moves = DIAGONALS
    default_kind = "reefs"
    small_kinds = ("reefs", "reefs", "reefs", "dense", "specks", "islands")
    own_kinds: ClassVar[Kinds] = {
        "reefs": Kind(
            lambda *size: pattern_of("random", *size).translated({0: 1, 1: 0}),
            N_("Scattered land, much of it joined only at corners."),
        )
    }
    # Each diagonal, taken both downwards and upwards.
    corner_pictures = ("1 0/0 1", "0 1/1 0", "1 0 1/0 1 0", "0 0 0 1/1 0 1 0/0 1 0 0")


PROBLEM = Islands()
