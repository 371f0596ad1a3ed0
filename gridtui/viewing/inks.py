"""The states that a dot of a picture can be in, and their colours.

The search is drawn in cool colours and the answer in warm ones, and states that meet differ in
lightness too, so that they stay apart for colour-blind people.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

Colour = tuple[int, int, int]

NO_INK, WALL, OPEN, SEA, LAND, TARGET, UNREACHABLE = range(7)
FRONTIER, CURRENT, ROUTE, TRAIL, CONTACT, WRONG, CURSOR = range(7, 14)
# In an overview: a dot that is partly wall, or partly land.
RUBBLE, SHORE, UNREACHABLE_RUBBLE = range(14, 17)
RAMP_STEPS, HEAT_STEPS, HUES = 32, 8, 6
RAMP = 17  # popped, by depth
RUBBLE_RAMP = RAMP + RAMP_STEPS
HEAT = RUBBLE_RAMP + RAMP_STEPS  # popped, by how often
ISLAND = HEAT + HEAT_STEPS  # by island
WAVE = ISLAND + HUES
WAVE_FRONT = WAVE + HUES
INKS = WAVE_FRONT + HUES
SELECTED = INKS  # added to any of the others


class Scheme(NamedTuple):
    """Colours in hexadecimal. `states` runs from NO_INK to CURSOR."""

    states: str
    ramp: str
    heat: str
    islands: str
    waves: str = ""  # blended from the islands' colours unless given
    fronts: str = ""
    smooth: bool = True


SCHEMES = {
    "dark": Scheme(
        "1c1d21 08090b 41444b 0a2149 777c85 ffffff 7a3a48 "
        "a8f0ff ff8c42 ffd54a cfb98a ff6b57 e5323e ff5fd7",
        ramp="5b43b5 3f63d0 2287c9 17a2a8 3cb88a",
        heat="8a4a8f b8406a e03e3e",
        islands="d98aa8 9dbb4a 3fb68b 4f9cf0 b583f0 35bccb",
    ),
    "light": Scheme(
        "f6f6f4 33363d dcdee2 d3e6f7 8b9099 ffffff e3b9be "
        "00809e e8590c ffc21a fbeab5 d9342b c81e2b d6129c",
        ramp="b3a1f2 8fb0f7 72c5ee 69d6cf 94e0a4",
        heat="dba6dc f08fae f7705f",
        islands="cc5f8e 7f9e26 23996f 3380d9 9660dd 169cab",
    ),
    # Terminals choose their own 16 colours. These values select them.
    "16": Scheme(
        "000000 000000 555555 0000aa aaaaaa ffffff aa0000 "
        "55ffff ff5555 ffff55 aaaaaa ff5555 aa0000 ff55ff",
        ramp="0000aa 5555ff 00aaaa 00aa00",
        heat="aa00aa aa5500",
        islands="aa5500 aaaaaa 00aa00 5555ff aa00aa 00aaaa",
        waves="555555 " * HUES,
        fronts="ffffff ffffff 55ff55 55ffff ffffff 55ffff",
        smooth=False,
    ),
    "grey": Scheme(
        "1c1c1c 000000 3a3a3a 121212 808080 ffffff 262626 "
        "bcbcbc ffffff eeeeee d0d0d0 dadada ffffff ffffff",
        ramp="585858 8a8a8a",
        heat="949494 a8a8a8",
        islands="767676 949494 808080 9e9e9e 6c6c6c 8a8a8a",
    ),
}


def blend(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def _parse(text: str) -> list[Colour]:
    return [(red, green, blue) for red, green, blue in map(bytes.fromhex, text.split())]


def _gradient(stops: Sequence[Colour], steps: int, smooth: bool) -> list[Colour]:
    if not smooth:
        return [stops[step * len(stops) // steps] for step in range(steps)]
    spots = (divmod(step / (steps - 0.999) * (len(stops) - 1), 1) for step in range(steps))
    return [blend(stops[int(stop)], stops[int(stop) + 1], share) for stop, share in spots]


@cache
def colours(scheme_name: str) -> list[Colour]:
    """By ink."""
    scheme = SCHEMES[scheme_name]
    states, islands = _parse(scheme.states), _parse(scheme.islands)
    ramp = _gradient(_parse(scheme.ramp), RAMP_STEPS, scheme.smooth)

    def partly(colour: Colour, ink: int) -> Colour:
        return blend(colour, states[ink], 0.35) if scheme.smooth else colour

    glow = (0, 0, 0) if scheme_name == "light" else (255, 255, 255)
    inks = [
        *states,
        partly(states[OPEN], WALL),
        partly(states[LAND], SEA),
        partly(states[UNREACHABLE], WALL),
        *ramp,
        *(partly(colour, WALL) for colour in ramp),
        *_gradient(_parse(scheme.heat), HEAT_STEPS, scheme.smooth),
        *islands,
        *(_parse(scheme.waves) or [blend(hue, states[SEA], 0.6) for hue in islands]),
        *(_parse(scheme.fronts) or [blend(hue, glow, 0.5) for hue in islands]),
    ]
    if scheme.smooth:
        return inks + [blend(colour, states[CURSOR], 0.4) for colour in inks]
    return inks + [(170, 0, 170) if ink in (WALL, SEA) else states[CURSOR] for ink in range(INKS)]


def lettering(background: Colour) -> Colour:
    """Dark or light, whichever reads better."""
    red, green, blue = background
    return (16, 16, 16) if 0.3 * red + 0.59 * green + 0.11 * blue > 128 else (250, 250, 250)
