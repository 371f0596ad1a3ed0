"""Turns rows of colours into this terminal's text: half blocks, plain or labelled cells."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.app import App

from gridtui.problems.shared.look import Look, Symbol
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.colours import RGB, Scheme
from gridtui.viewing.painting.dots import Rows
from gridtui.viewing.painting.labels import Labeller, marking
from gridtui.viewing.painting.viewport import Viewport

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
        keeps_glyph = (is_land or look.keeps_letters) and unselected != colours.WRONG
        glyph = marking(under if keeps_glyph else unselected, look)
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


Line = list[Segment]
NO_CURSOR = (-1, -1)
_FULL = "█"


class Canvas:
    """`cursor` is a row and column of the picture; it may lie outside it."""

    def __init__(self, cursor: tuple[int, int], styles: CellStyles) -> None:
        self._cursor = cursor
        self._styles = styles

    def _with_cursor(self, rows: Rows) -> Rows:
        row, column = self._cursor
        rows = list(rows)
        if 0 <= row < len(rows) and 0 <= column < len(rows[row]):
            rows[row] = [*rows[row][:column], colours.CURSOR, *rows[row][column + 1 :]]
        return rows

    def half_blocks(self, rows: Rows, page: Style, *, dotted: bool = False) -> Iterator[Line]:
        """If `dotted`, each cell of open ground has a dot."""
        rows, styles = self._with_cursor(rows), self._styles
        run_of = styles.dotted_half_blocks if dotted else styles.half_blocks
        for upper, lower in zip(rows[::2], rows[1::2], strict=False):
            runs = groupby(zip(upper, lower, strict=True))
            yield [run_of(pair, len(list(run))) for pair, run in runs]
        if len(rows) % 2:
            yield [
                Segment("▀" * len(list(run)), styles.halves(colour, colour) + page.background_style)
                for colour, run in groupby(rows[-1])
            ]

    def plain_cells(self, rows: Rows, ground: Rows | None = None) -> Iterator[Line]:
        """Two characters a cell. Given the `ground`, land keeps its glyph whatever covers it."""
        for y, row in enumerate(self._with_cursor(rows)):
            line = []
            for (colour, under), run in groupby(zip(row, (ground or rows)[y], strict=True)):
                if colour == colours.CURSOR:
                    text = self._under_cursor(rows[y][self._cursor[1]], under)
                else:
                    text = self._styles.plain_text(colour, under)
                line.append(Segment(text * len(list(run)), self._styles.cell(colour)))
            yield line

    def _under_cursor(self, covered: int, under: int) -> str:
        if self._styles.is_solid(covered):
            return "▒▒"
        text = self._styles.plain_text(covered, under)
        return "<>" if text.isspace() or self._styles.is_faint(covered) else text

    def labelled_cells(self, rows: Rows, labeller: Labeller, viewport: Viewport) -> Iterator[Line]:
        width, height = viewport.zoom.width, viewport.zoom.lines

        @cache  # most cells look like some other cell
        def drawn(colour: int, labels: tuple[str, str]) -> tuple[Style, list[str]]:
            symbol = self._styles.symbol(colour)
            is_lettered = symbol and labels[0] and (symbol.solid or labels[0] != symbol.glyph)
            style = self._styles.lettered(colour) if is_lettered else self._styles.cell(colour)
            return style, self._texts(colour, labels, width, height)

        for y, row in enumerate(rows):
            lines: list[Line] = [[] for _ in range(height)]
            for x, colour in enumerate(row):
                unselected = colour % colours.SELECTED
                labels = labeller.label(viewport.top + y, viewport.left + x, unselected)
                style, texts = drawn(colour, labels)
                for at, text in enumerate(texts):
                    if (y, x) == self._cursor:
                        lines[at] += self._in_cursor(text, style, colour, at, height)
                    else:
                        _extend(lines[at], text, style)
            yield from lines

    def _texts(self, colour: int, labels: Sequence[str], width: int, height: int) -> list[str]:
        is_filled = not labels[0] and self._styles.is_solid(colour)
        texts = [(_FULL if is_filled else " ") * width] * height
        middle = (height - 1) // 2
        for at, label in enumerate(labels[: height - middle], middle):
            if label:
                texts[at] = centred(label, width)
        return texts

    def _in_cursor(self, text: str, style: Style, colour: int, line: int, height: int) -> Line:
        """A frame round the cell where there is room, so that its own colour still shows."""
        edge, label = self._styles.halves(colours.CURSOR, colour), text.strip(" ")
        has_rim = height > 2
        if has_rim and line in (0, height - 1) and not label.strip(_FULL):
            return [Segment(_FULL + ("▄" if line else "▀") * (len(text) - 2) + _FULL, edge)]
        if _FULL in label:
            inside = text[1:-1]
        elif len(label) <= len(text) - 2:
            inside = centred(label, len(text) - 2)
        else:
            return [Segment(text, self._styles.cell(colours.CURSOR))]
        left, right = (_FULL, _FULL) if has_rim else ("▌", "▐")
        return [Segment(left, edge), Segment(inside, style), Segment(right, edge)]


def _extend(line: Line, text: str, style: Style) -> None:
    if line and line[-1].style is style:  # fewer segments are quicker to send
        line[-1] = Segment(line[-1].text + text, style)
    else:
        line.append(Segment(text, style))


def centred(label: str, width: int) -> str:
    """Spare room goes to the left, so that a number never touches the one before it."""
    return (" " * ((width - len(label) + 1) // 2) + label).ljust(width)
