"""Problem 7576: the days until every tomato in a box is ripe."""

from gridtui.problems import look
from gridtui.problems.problem import Problem, SizeLine
from gridtui.problems.strategies import BFS, Strategy
from gridtui.translation import N_

UNRIPE, RIPE, EMPTY = 0, 1, 2

ONE_SOURCE_AT_A_TIME = Strategy(
    "one-source-at-a-time",
    N_("a search from each"),
    lesson=N_(
        "one-source-at-a-time searches the box again from every ripe tomato, where bfs starts "
        "with all of them in one queue."
    ),
)

_SYMBOLS = (
    look.Symbol(
        "0", N_("unripe"), "o", look.Colours("3d5f34", "cfe6b8", "00aa00", "3a3a3a"), faint=True
    ),
    look.Symbol("1", N_("ripe"), "@", look.Colours("c22b2b", "d9403a", "aa0000", "808080")),
    look.WALL._replace(text="-1", name=N_("empty")),
)
_RIPENED = look.VISITED._replace(
    popped_name=N_("ripe, by day"),
    popped=look.Colours(
        dark="c22b2b a8324f 8a3a70 66428a",
        light="ee7468 f0908f e6a5bd cdb4e0",
        sixteen="aa0000 aa5500 aa00aa",
        grey="8a8a8a 585858",
    ),
)


class Tomato(Problem):
    name = "tomato"
    number = 7576
    english_title = N_("Tomato (7576)")
    grid_name = N_("a tomato box")
    statement = N_("Days until all tomatoes are ripe; -1 if some never are.")
    look = look.Look(
        _SYMBOLS,
        low=EMPTY,
        high=UNRIPE,
        mixed_name=N_("part empty"),
        planes=(_RIPENED,),
        keeps_key_legend=True,
        unreached_glyph="o!",
    )
    blank, drawn = UNRIPE, EMPTY
    size_line = SizeLine.COLUMNS_ROWS
    spaced = True
    judge_sides = range(2, 1001)
    megabytes = 256
    strategies = (BFS, ONE_SOURCE_AT_A_TIME)


PROBLEM = Tomato()
