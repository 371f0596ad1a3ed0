"""How a problem's cells are written, typed and drawn. Names are marked with `N_`."""

from typing import NamedTuple

from gridtui.translation import N_


class Colours(NamedTuple):
    """In hexadecimal, for each kind of terminal. Several, with spaces between, are a gradient."""

    dark: str
    light: str
    sixteen: str  # terminals choose their own 16 colours; these values select them
    grey: str


class Symbol(NamedTuple):
    """One kind of cell. A grid holds its index among the problem's symbols, its *value*.

    The digit of that value types it, and so does `key`.
    """

    text: str  # in a file
    name: str
    glyph: str  # in a cell that the search has not reached
    colours: Colours
    key: str = ""
    solid: bool = False  # it fills its cell, as a wall does
    faint: bool = False  # its glyph is only a texture
    unique: bool = False  # a grid holds one, which always shows; writing another moves it
    missing: str = ""  # for a unique one: why a grid without it has no answer


class Plane(NamedTuple):
    """The states of one copy of the grid. Where they share a cell, an earlier plane shows."""

    popped_name: str
    popped: Colours  # by depth
    waiting: Colours
    waiting_name: str = ""  # if it has a word of its own
    tag: str = ""  # after its entries in the queue


class Look(NamedTuple):
    symbols: tuple[Symbol, ...]
    # A dot of an overview is one of these two values, or mixed.
    low: int
    high: int
    mixed_name: str
    planes: tuple[Plane, ...]
    unreached_glyph: str = "-1"  # on ground that the search never reached, if that matters
    unreached_colours: Colours | None = None  # if that is good news
    keeps_letters: bool = False  # whether every cell shows its symbol, whatever covers it
    planes_apart: bool = False  # whether each plane gets a picture of its own, if there is room
    has_amounts: bool = False  # whether its values are numbers to show, however few they are

    @property
    def written(self) -> tuple[Symbol, ...]:
        """Those that a file can hold. Any others come last, and only a search draws them."""
        return tuple(symbol for symbol in self.symbols if symbol.text)

    @property
    def has_land(self) -> bool:
        """Whether a grid is land (`high`) and sea (`low`), and not ground and walls."""
        return not any(symbol.solid for symbol in self.symbols)

    @property
    def keys_are_symbols(self) -> bool:
        """Whether each digit writes itself."""
        return all(symbol.text == str(value) for value, symbol in enumerate(self.written))


WALL = Symbol("0", N_("wall"), "", Colours("08090b", "33363d", "000000", "000000"), solid=True)
OPEN = Symbol("1", N_("open"), "·", Colours("41444b", "dcdee2", "555555", "3a3a3a"), faint=True)
LAND_COLOURS = Colours("777c85", "8b9099", "aaaaaa", "808080")
ANSWER_COLOURS = Colours("ffd54a", "ffc21a", "ffff55", "eeeeee")
LANDMARK_COLOURS = Colours("ffffff", "ffffff", "ffffff", "ffffff")
# All problems share these. Ground is grey, walls are black, and a search starts from white.
# The search is drawn in cool colours and the answer in warm ones, and states that meet differ in
# lightness too, so that they stay apart for colour-blind people.
VISITED = Plane(
    popped_name=N_("visited"),
    popped=Colours(
        dark="5b43b5 3f63d0 2287c9 17a2a8 3cb88a",
        light="b3a1f2 8fb0f7 72c5ee 69d6cf 94e0a4",
        sixteen="0000aa 5555ff 00aaaa 00aa00",
        grey="585858 8a8a8a",
    ),
    waiting=Colours("a8f0ff", "00809e", "55ffff", "bcbcbc"),
)

# For the states of a second plane, such as the fire's.
OTHER = Plane(
    popped_name="",
    popped=Colours(
        dark="b8405e 963553 742b48",
        light="ee8fa3 f2a9b9 f5c3ce",
        sixteen="aa00aa",
        grey="262626 1c1c1c",
    ),
    waiting=Colours("ffb3c4", "b02a4c", "aa5500", "6c6c6c"),
)

SEA = Symbol("0", N_("sea"), "~", Colours("0a2149", "d3e6f7", "0000aa", "121212"), faint=True)
LAND = Symbol("1", N_("land"), "#", LAND_COLOURS)
NOTHING = Symbol("0", N_("empty"), "·", Colours("24262b", "e6e7ea", "000000", "121212"), faint=True)

WALLS_ARE_0 = Look((WALL, OPEN), low=0, high=1, mixed_name=N_("part wall"), planes=(VISITED,))
WALLS_ARE_1 = WALLS_ARE_0._replace(
    symbols=(OPEN._replace(text="0"), WALL._replace(text="1")), low=1, high=0
)
SEA_AND_LAND = Look((SEA, LAND), low=0, high=1, mixed_name=LAND.name, planes=(VISITED,))


def scattered(member: str, nothing: str = NOTHING.name) -> Look:
    """Cells of 1 on an empty ground of 0."""
    symbols = NOTHING._replace(name=nothing), LAND._replace(name=member)
    return SEA_AND_LAND._replace(symbols=symbols, mixed_name=member)
