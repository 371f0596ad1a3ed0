"""Problem 4179: the minutes in which a runner can leave a burning maze."""

from gridtui.problems import look
from gridtui.problems.problem import Problem
from gridtui.problems.strategies import BFS, Strategy
from gridtui.translation import N_

WALL, OPEN, RUNNER, FIRE = 0, 1, 2, 3
FIRE_PLANE, RUNNER_PLANE = 0, 1
IMPOSSIBLE = "IMPOSSIBLE"

RUNNER_FIRST = Strategy(
    "runner-first",
    N_("J moves before the fire"),
    lesson=N_(
        "runner-first moves J before the fire, so J may enter a cell in the very minute that it "
        "catches fire."
    ),
    caveat=N_("It lets J tie with the fire: c compares it with bfs."),
)

_SYMBOLS = (
    look.WALL._replace(text="#", key="#"),
    look.OPEN._replace(text="."),  # the key . steps forward, so only its digit types it
    look.Symbol(
        "J",
        N_("start"),
        "J",
        look.LANDMARK_COLOURS,
        key="J",
        unique=True,
        missing=N_("there is no start: make one cell a J"),
    ),
    look.Symbol(
        "F", N_("fire"), "F", look.Colours("d62d20", "d9342b", "aa0000", "808080"), key="F"
    ),
)
_BURNING = look.Plane(
    popped_name=N_("burning"),
    popped=look.Colours(
        dark="b3261e 8c2420 66252a",
        light="ef8273 f2a090 f3bcb0",
        sixteen="aa0000",
        grey="1c1c1c 262626",
    ),
    waiting=look.Colours("f0483e", "c81e2b", "aa5500", "6c6c6c"),
    waiting_name=N_("flames"),
    tag="F",
)
_RUNNING = look.VISITED._replace(popped_name=N_("J was here"), waiting_name="J", tag="J")


class Fire(Problem):
    name = "fire"
    number = 4179
    english_title = N_("Fire (4179)")
    grid_name = N_("a fire grid")
    statement = N_("Minutes until J steps off the grid, ahead of the fire.")
    look = look.Look(
        _SYMBOLS,
        low=WALL,
        high=OPEN,
        mixed_name=N_("part wall"),
        planes=(_BURNING, _RUNNING),
        keeps_key_legend=True,
    )
    blank, drawn = OPEN, WALL
    spaced = False
    judge_sides = range(1, 1001)
    megabytes = 256
    strategies = (BFS, RUNNER_FIRST)


PROBLEM = Fire()
