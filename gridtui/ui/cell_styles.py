"""The styles in which this terminal shows a picture's colours."""

from functools import cache, lru_cache

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.app import App

from gridtui.problems.shared.look import Look, Symbol
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.colours import RGB, Scheme
from gridtui.viewing.painting.labels import marking

_CUBE = (0, 95, 135, 175, 215, 255)
_XTERM = [(r, g, b) for r in _CUBE for g in _CUBE for b in _CUBE]
_XTERM += [(level, level, level) for level in range(8, 248, 10)]
_BOLD = (colours.ROUTE, colours.CURRENT, colours.WRONG, colours.CURSOR)
_FAINTNESS = 0.45
_RUNS_KEPT = 20_000


def _nearest_of_256(shade: RGB) -> RGB:
    """Rich's own rounding turns dark greys and blues into teal."""

    def distance(other: RGB) -> int:
        return sum((a - b) ** 2 for a, b in zip(shade, other, strict=True))

    return min(_XTERM, key=distance)


class CellStyles:
    """Each is made once."""

    def __init__(self, look: Look, scheme: Scheme, *, only_256: bool = False) -> None:
        self.look = look
        self._shades = colours.shades(look, scheme)
        self._only_256 = only_256
        self.symbol = cache(self._symbol)
        self.colour = cache(self._colour)
        self.cell = cache(self._cell)
        self.lettered = cache(self._lettered)
        self.halves = cache(self._halves)
        self.half_blocks = lru_cache(_RUNS_KEPT)(self._half_blocks)
        self.dotted_half_blocks = lru_cache(_RUNS_KEPT)(self._dotted_half_blocks)
        self.plain_text = cache(self._plain_text)

    def _symbol(self, colour: int) -> Symbol | None:
        """For a colour that shows a cell as it is written."""
        value = colours.value_of(colour % colours.SELECTED)
        return None if value is None else self.look.symbols[value]

    def is_solid(self, colour: int) -> bool:
        symbol = self.symbol(colour)
        return symbol is not None and symbol.solid

    def is_faint(self, colour: int) -> bool:
        symbol = self.symbol(colour)
        return symbol is not None and symbol.faint

    def _colour(self, colour: int) -> Color:
        shade = self._shades[colour]
        return Color.from_rgb(*(_nearest_of_256(shade) if self._only_256 else shade))

    def _cell(self, colour: int) -> Style:
        if self.is_solid(colour):
            return self.halves(colour, colour)
        return self._text_style(colour, faint=self.is_faint(colour))

    def _lettered(self, colour: int) -> Style:
        """For text that is to be read, even on a wall or on faint ground."""
        return self._text_style(colour, faint=self.is_solid(colour))

    def _text_style(self, colour: int, *, faint: bool) -> Style:
        background, symbol = self._shades[colour], self.symbol(colour)
        text = colours.lettering(background)
        if faint:
            text = colours.blend(text, background, _FAINTNESS)
        bold = colour % colours.SELECTED in _BOLD or bool(symbol and symbol.unique)
        return Style(color=Color.from_rgb(*text), bgcolor=self.colour(colour), bold=bold)

    def _halves(self, upper: int, lower: int) -> Style:
        return Style(color=self.colour(upper), bgcolor=self.colour(lower))

    def _half_blocks(self, pair: tuple[int, int], count: int) -> Segment:
        return Segment("▀" * count, self.halves(*pair))

    def _dotted_half_blocks(self, pair: tuple[int, int], count: int) -> Segment:
        upper, lower = pair
        if upper == lower and self.is_faint(upper):
            return Segment(":" * count, self.cell(upper))  # a dot for each of the two cells
        return self._half_blocks(pair, count)

    def _plain_text(self, colour: int, under: int) -> str:
        """For a cell two characters wide, whose ground has the colour `under`."""
        look, unselected = self.look, colour % colours.SELECTED
        if self.is_solid(colour):
            return "██"
        if unselected == colours.CURRENT:
            return marking(unselected, look)
        is_land = look.has_land and under == colours.TERRAIN + look.high
        glyph = marking(under if is_land and unselected != colours.WRONG else unselected, look)
        return glyph.rjust(2) if len(glyph) == 1 else "  "  # a longer one would leave no gap


_made_once = cache(CellStyles)


def cell_styles(app: App[object], look: Look) -> CellStyles:
    system = app.console.color_system
    if app.no_color:
        return _made_once(look, "grey")
    if system in ("standard", "windows"):
        return _made_once(look, "sixteen")
    scheme: Scheme = "dark" if app.current_theme.dark else "light"
    return _made_once(look, scheme, only_256=system == "256")
