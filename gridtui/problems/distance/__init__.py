"""Problem 14940: every cell's distance to the target."""

from gridtui.problems import look
from gridtui.problems.problem import Problem
from gridtui.problems.strategies import BFS, MARK_ON_POP
from gridtui.translation import N_

WALL, OPEN, TARGET = 0, 1, 2

_TARGET = look.Symbol(
    "2",
    N_("target"),
    "T",
    look.LANDMARK_COLOURS,
    unique=True,
    missing=N_("there is no target: make one cell a 2"),
)


class Distance(Problem):
    name = "distance"
    number = 14940
    english_title = N_("Distance (14940)")
    grid_name = N_("a distance grid")
    statement = N_("Steps from every cell to the target; -1 where there is no way.")
    look = look.Look(
        (look.WALL, look.OPEN, _TARGET),
        low=WALL,
        high=OPEN,
        mixed_name=N_("part wall"),
        planes=(look.VISITED,),
    )
    blank, drawn = OPEN, WALL
    spaced = True
    answers_with_steps = True
    unclear_name = N_("a distance map with no target")
    judge_sides = range(2, 1001)
    megabytes = 128
    strategies = (BFS, MARK_ON_POP)


PROBLEM = Distance()
