"""The app's two themes, and which colours the grid takes in this terminal."""

from functools import cache, lru_cache

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.theme import Theme

from gridtui.viewing import inks
from gridtui.viewing.inks import Colour

DARK = Theme(
    "gridtui-dark",
    primary="#62c8f5",
    secondary="#3cb88a",
    accent="#ffd54a",
    warning="#ffab5e",
    error="#ff7a70",
    success="#5fd7a0",
    foreground="#e2e2e4",
    background="#1c1d21",
    surface="#26272c",
    panel="#303136",
    variables={"frame": "#63666e", "cursor": "#ff5fd7", "footer-background": "#26272c"},
)
LIGHT = Theme(
    "gridtui-light",
    primary="#1c64c4",
    secondary="#17805c",
    accent="#9a5b00",
    warning="#b04a00",
    error="#c81e2b",
    success="#17805c",
    foreground="#1e1f22",
    background="#f6f6f5",
    surface="#ebebec",
    panel="#dcdcde",
    dark=False,
    variables={"frame": "#8b8e95", "cursor": "#d6129c", "footer-background": "#e4e4e5"},
)

_CUBE = (0, 95, 135, 175, 215, 255)
_XTERM = [(r, g, b) for r in _CUBE for g in _CUBE for b in _CUBE]
_XTERM += [(level, level, level) for level in range(8, 248, 10)]


def _nearest_of_256(colour: Colour) -> Colour:
    """Rich's own rounding turns dark greys and blues into teal."""
    red, green, blue = colour
    return min(_XTERM, key=lambda c: (c[0] - red) ** 2 + (c[1] - green) ** 2 + (c[2] - blue) ** 2)


class Inkwell:
    """Styles for inks, each made once."""

    def __init__(self, scheme: str, only_256: bool) -> None:
        self._colours = inks.colours(scheme)
        self._only_256 = only_256
        self.colour = cache(self._colour)
        self.cell = cache(self._cell)
        self.halves = cache(self._halves)
        self.half_blocks = lru_cache(20_000)(self._half_blocks)

    def _colour(self, ink: int) -> Color:
        colour = self._colours[ink]
        return Color.from_rgb(*(_nearest_of_256(colour) if self._only_256 else colour))

    def _cell(self, ink: int) -> Style:
        paper, state = self._colours[ink], ink % inks.SELECTED
        pen = inks.lettering(paper)
        if state == inks.WALL:
            return self.halves(ink, ink)
        if state in (inks.OPEN, inks.SEA):
            pen = inks.blend(pen, paper, 0.45)
        bold = state in (inks.ROUTE, inks.CURRENT, inks.TARGET, inks.WRONG, inks.CURSOR)
        return Style(color=Color.from_rgb(*pen), bgcolor=self.colour(ink), bold=bold)

    def _halves(self, upper: int, lower: int) -> Style:
        return Style(color=self.colour(upper), bgcolor=self.colour(lower))

    def _half_blocks(self, pair: tuple[int, int], count: int) -> Segment:
        return Segment("▀" * count, self.halves(*pair))


_inkwell = cache(Inkwell)


def inkwell(app: App[object]) -> Inkwell:
    system = app.console.color_system
    if app.no_color:
        return _inkwell("grey", False)
    if system in ("standard", "windows"):
        return _inkwell("16", False)
    return _inkwell("dark" if app.current_theme.dark else "light", system == "256")
