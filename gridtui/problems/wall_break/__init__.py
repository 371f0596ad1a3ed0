"""Problem 2206: the fewest cells from corner to corner, through at most one wall."""

from gridtui.problems import look
from gridtui.problems.problem import Problem
from gridtui.problems.strategies import BFS, Strategy
from gridtui.translation import N_

OPEN, WALL = 0, 1
UNBROKEN, BROKEN = 0, 1  # the planes: whether the one wall has been broken on the way

ONE_VISITED = Strategy(
    "one-visited",
    N_("one mark for both states"),
    lesson=N_(
        "one-visited lets a way that has used its break mark a cell, and so shuts out a slower "
        "way that still has it."
    ),
    caveat=N_("It may lose the way: c compares it with bfs."),
)

_UNBROKEN = look.VISITED._replace(
    popped_name=N_("unbroken"),
    popped=look.Colours(
        dark="3f63d0 2287c9 17a2a8 3cb88a",
        light="8fb0f7 72c5ee 69d6cf 94e0a4",
        sixteen="0000aa 5555ff 00aaaa",
        grey="808080 9e9e9e",
    ),
)
_BROKEN = look.Plane(
    popped_name=N_("broken"),
    popped=look.Colours(
        dark="6f3d9e 8f3f96 a8477f",
        light="d5b3f2 e6b0e4 f2b3cd",
        sixteen="aa00aa",
        grey="4e4e4e 626262",
    ),
    waiting=look.Colours("ecc8ff", "8a35b8", "ffffff", "b2b2b2"),
    tag="b",
)


class WallBreak(Problem):
    name = "wall-break"
    number = 2206
    english_title = N_("Wall-break (2206)")
    grid_name = N_("a wall-break grid")
    statement = N_("Fewest cells from top left to bottom right, breaking one wall at most.")
    look = look.Look(
        (look.OPEN._replace(text="0"), look.WALL._replace(text="1")),
        low=WALL,
        high=OPEN,
        mixed_name=N_("part wall"),
        planes=(_UNBROKEN, _BROKEN),
        keeps_key_legend=True,
        planes_apart=True,
    )
    blank, drawn = OPEN, WALL
    spaced = False
    judge_sides = range(1, 1001)
    seconds = 2
    megabytes = 192
    strategies = (BFS, ONE_VISITED)


PROBLEM = WallBreak()
