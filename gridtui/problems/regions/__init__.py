"""Problem 2667: how many regions of houses there are, and how large each is."""

from gridtui.problems import look
from gridtui.problems.problem import Problem, SizeLine
from gridtui.problems.strategies import BFS, MARK_ON_POP
from gridtui.translation import N_

EMPTY, HOUSE = 0, 1

COUNT_TWICE = MARK_ON_POP._replace(
    lesson=N_("mark-on-pop queues a house again while it waits, and then counts it at every pop."),
    caveat=N_("It may count a house twice: c compares it with bfs."),
)

_EMPTY = look.Symbol(
    "0", N_("no house"), "·", look.Colours("24262b", "e6e7ea", "000000", "121212"), faint=True
)
_HOUSE = look.Symbol("1", N_("house"), "#", look.LAND_COLOURS)


class Regions(Problem):
    name = "regions"
    number = 2667
    english_title = N_("Regions (2667)")
    grid_name = N_("a regions grid")
    statement = N_("How many regions of houses, and each one's size, smallest first.")
    look = look.Look(
        (_EMPTY, _HOUSE),
        low=EMPTY,
        high=HOUSE,
        mixed_name=N_("house"),
        planes=(look.VISITED,),
        keeps_key_legend=True,
    )
    blank, drawn = EMPTY, HOUSE
    size_line = SizeLine.SIDE
    spaced = False
    judge_sides = range(5, 26)
    megabytes = 128
    strategies = (BFS, COUNT_TWICE)


PROBLEM = Regions()
