"""The colours of a picture. A picture holds their numbers, and each scheme gives those a shade."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from gridtui.problems.shared.look import ANSWER_COLOURS, Colours, Look

RGB = tuple[int, int, int]
Scheme = Literal["dark", "light", "sixteen", "grey"]

MOST_SYMBOLS, MOST_PLANES = 104, 2
_MOST_KINDS = 10  # of cell, which a digit each can type
RAMP_STEPS, HEAT_STEPS, HUES = 32, 8, 6

BACKGROUND, CURRENT, ROUTE, TRAIL, CONTACT, WRONG, CURSOR, UNREACHED = range(8)
MIXED, UNREACHED_MIXED = range(8, 10)  # in an overview: a dot that is partly wall, or partly land
LAND_TRAIL, SEA_TRAIL = range(10, 12)  # the way back, where a search crosses both
JUMP = 12  # where the popped cell can jump to
TERRAIN = 13  # by value: a cell that the search has not reached
FRONTIER = TERRAIN + MOST_SYMBOLS  # by plane: waiting
RAMP = FRONTIER + MOST_PLANES  # by plane and distance: popped. See `ramp`.
HEAT = RAMP + MOST_PLANES * 2 * RAMP_STEPS  # by how often it is queued: popped
GROUP = HEAT + HEAT_STEPS  # by hue: popped, in a group such as an island
WAVE = GROUP + HUES  # by hue: popped, by a group's wave beyond the group
WAVE_FRONT = WAVE + HUES  # by hue: waiting
COUNT = WAVE_FRONT + HUES
SELECTED = COUNT  # added to any of the others

_FIXED = {
    BACKGROUND: Colours("1c1d21", "f6f6f4", "000000", "1c1c1c"),
    CURRENT: Colours("ff8c42", "e8590c", "ff5555", "ffffff"),
    ROUTE: ANSWER_COLOURS,
    # The way back is a cool grey, so that it cannot pass for the answer.
    TRAIL: Colours("6f7ba3", "b9c0d6", "aaaaaa", "a8a8a8"),
    LAND_TRAIL: Colours("8f9ac0", "646e8f", "ffffff", "b2b2b2"),
    SEA_TRAIL: Colours("434f75", "b9c0d6", "aa5500", "585858"),
    JUMP: Colours("c8ec7a", "5c8a00", "55ff55", "dadada"),
    CONTACT: Colours("ff6b57", "d9342b", "ff5555", "dadada"),
    WRONG: Colours("e5323e", "c81e2b", "aa0000", "ffffff"),
    CURSOR: Colours("ff5fd7", "d6129c", "ff55ff", "ffffff"),
    UNREACHED: Colours("7a3a48", "e3b9be", "aa0000", "262626"),
}
_HEAT = Colours("8a4a8f b8406a e03e3e", "dba6dc f08fae f7705f", "aa00aa aa5500", "949494 a8a8a8")
_GROUPS = Colours(
    dark="d98aa8 9dbb4a 3fb68b 4f9cf0 b583f0 35bccb",
    light="cc5f8e 7f9e26 23996f 3380d9 9660dd 169cab",
    sixteen="aa5500 aaaaaa 00aa00 5555ff aa00aa 00aaaa",
    grey="767676 949494 808080 9e9e9e 6c6c6c 8a8a8a",
)
# Sixteen colours cannot be blended.
_SIXTEEN_WAVE, _SIXTEEN_SELECTED_DARK = "555555", "aa00aa"
_SIXTEEN_FRONTS = "ffffff ffffff 55ff55 55ffff ffffff 55ffff"
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_MIXED_SHARE, _WAVE_SHARE, _GLOW_SHARE, _SELECTED_SHARE = 0.35, 0.6, 0.5, 0.4


def shows_heights(look: Look) -> bool:
    """Whether its values are amounts, which have a mean, and not kinds of cell."""
    return look.has_amounts or len(look.symbols) > _MOST_KINDS


def ramp(plane: int, *, mixed: bool = False) -> int:
    """The first of that plane's `RAMP_STEPS` colours."""
    return RAMP + (2 * plane + mixed) * RAMP_STEPS


def plane_of(colour: int) -> int | None:
    """For a colour that belongs to one plane."""
    if FRONTIER <= colour < RAMP:
        return colour - FRONTIER
    return (colour - RAMP) // (2 * RAMP_STEPS) if RAMP <= colour < HEAT else None


def value_of(colour: int) -> int | None:
    """For a colour that shows a cell as it is written."""
    return colour - TERRAIN if TERRAIN <= colour < FRONTIER else None


def is_waiting(colour: int) -> bool:
    return FRONTIER <= colour < RAMP or WAVE_FRONT <= colour < COUNT


def blend(one: RGB, other: RGB, share: float) -> RGB:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def _parse(text: str) -> list[RGB]:
    return [(red, green, blue) for red, green, blue in map(bytes.fromhex, text.split())]


def _gradient(stops: Sequence[RGB], steps: int, *, smooth: bool) -> list[RGB]:
    if not smooth or len(stops) == 1:
        return [stops[step * len(stops) // steps] for step in range(steps)]
    shades = []
    for step in range(steps):
        spot = step / (steps - 1) * (len(stops) - 1)
        stop = min(int(spot), len(stops) - 2)
        shades.append(blend(stops[stop], stops[stop + 1], spot - stop))
    return shades


@cache
def shades(look: Look, scheme: Scheme) -> list[RGB]:
    """By colour."""
    assert len(look.symbols) <= MOST_SYMBOLS and len(look.planes) <= MOST_PLANES
    smooth = scheme != "sixteen"

    def stops(colours: Colours) -> list[RGB]:
        return _parse(getattr(colours, scheme))

    [low] = stops(look.symbols[look.low].colours)

    def mixed(shade: RGB) -> RGB:
        return blend(shade, low, _MIXED_SHARE) if smooth else shade

    table = stops(_FIXED[BACKGROUND]) * COUNT

    def put(first: int, new: Sequence[RGB]) -> None:
        table[first : first + len(new)] = new

    for colour, colours in _FIXED.items():
        put(colour, stops(colours))
    if look.unreached_colours:
        put(UNREACHED, stops(look.unreached_colours))
    for value, symbol in enumerate(look.symbols):
        put(TERRAIN + value, stops(symbol.colours))
    table[MIXED] = mixed(table[TERRAIN + look.high])
    table[UNREACHED_MIXED] = mixed(table[UNREACHED])
    for number, plane in enumerate(look.planes):
        put(FRONTIER + number, stops(plane.waiting))
        by_distance = _gradient(stops(plane.popped), RAMP_STEPS, smooth=smooth)
        put(ramp(number), by_distance)
        put(ramp(number, mixed=True), list(map(mixed, by_distance)))
    put(HEAT, _gradient(stops(_HEAT), HEAT_STEPS, smooth=smooth))
    put(GROUP, hues := stops(_GROUPS))
    if not smooth:
        put(WAVE, _parse(_SIXTEEN_WAVE) * HUES)
        put(WAVE_FRONT, _parse(_SIXTEEN_FRONTS))
        selected = [table[CURSOR]] * COUNT
        [selected[TERRAIN + look.low]] = _parse(_SIXTEEN_SELECTED_DARK)
        return table + selected
    glow = _BLACK if scheme == "light" else _WHITE
    put(WAVE, [blend(hue, low, _WAVE_SHARE) for hue in hues])
    put(WAVE_FRONT, [blend(hue, glow, _GLOW_SHARE) for hue in hues])
    return table + [blend(shade, table[CURSOR], _SELECTED_SHARE) for shade in table]


def lettering(background: RGB) -> RGB:
    """Dark or light, whichever reads better."""
    red, green, blue = background
    is_light = 0.3 * red + 0.59 * green + 0.11 * blue > 128
    return (16, 16, 16) if is_light else (250, 250, 250)
