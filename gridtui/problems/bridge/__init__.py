"""Problem 2146: the fewest sea cells that join two islands."""

from gridtui.problems import look
from gridtui.problems.problem import Problem, SizeLine
from gridtui.problems.strategies import BFS, MARK_ON_POP, Strategy
from gridtui.translation import N_

SEA, LAND = 0, 1

EACH_COAST_CELL = Strategy(
    "each-coast-cell",
    N_("a search from each"),
    lesson=N_(
        "each-coast-cell searches the whole map again from every coast cell, where bfs grows "
        "all islands in one pass."
    ),
)
DFS_LABELS = Strategy(
    "dfs-labels",
    N_("number depth first"),
    lesson=N_(
        "dfs-labels gives the same numbers, but its stack can grow as deep as an island is large."
    ),
)

_SEA = look.Symbol(
    "0", N_("sea"), "~", look.Colours("0a2149", "d3e6f7", "0000aa", "121212"), faint=True
)
_LAND = look.Symbol("1", N_("land"), "#", look.LAND_COLOURS)


class Bridge(Problem):
    name = "bridge"
    number = 2146
    english_title = N_("Bridge (2146)")
    grid_name = N_("a bridge")
    statement = N_("Fewest sea cells that join two different islands.")
    look = look.Look(
        (_SEA, _LAND), low=SEA, high=LAND, mixed_name=N_("land"), planes=(look.VISITED,)
    )
    blank, drawn = SEA, LAND
    size_line = SizeLine.SIDE
    spaced = True
    judge_sides = range(1, 101)
    seconds = 2
    megabytes = 192
    strategies = (BFS, EACH_COAST_CELL, DFS_LABELS, MARK_ON_POP)


PROBLEM = Bridge()
