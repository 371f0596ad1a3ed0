"""Turns rows of inks into lines of text: half blocks, plain cells or labelled cells."""

from collections.abc import Iterator
from itertools import groupby

from rich.segment import Segment
from rich.style import Style

from gridtui.ui.themes import Inkwell
from gridtui.viewing import inks
from gridtui.viewing.labels import Labeller, marking
from gridtui.viewing.painter import Rows
from gridtui.viewing.viewport import Viewport

Line = list[Segment]


class Canvas:
    """`cursor` is a row and column of `rows`; it may lie outside them."""

    def __init__(self, rows: Rows, cursor: tuple[int, int], well: Inkwell) -> None:
        self._rows = rows
        self._cursor = cursor
        self._well = well

    def _with_cursor(self) -> Rows:
        row, column = self._cursor
        rows = list(self._rows)
        if 0 <= row < len(rows) and 0 <= column < len(rows[row]):
            rows[row] = [*rows[row][:column], inks.CURSOR, *rows[row][column + 1 :]]
        return rows

    def half_blocks(self, page: Style) -> Iterator[Line]:
        rows, halves, blocks = self._with_cursor(), self._well.halves, self._well.half_blocks
        for upper, lower in zip(rows[::2], rows[1::2], strict=False):
            runs = groupby(zip(upper, lower, strict=True))
            yield [blocks(pair, len(list(run))) for pair, run in runs]
        if len(rows) % 2:
            yield [
                Segment("▀" * len(list(run)), halves(ink, ink) + page.background_style)
                for ink, run in groupby(rows[-1])
            ]

    def plain_cells(self) -> Iterator[Line]:
        """Two characters a cell. Under the cursor is the glyph of what it covers."""
        cell = self._well.cell
        for row in self._with_cursor():
            line = []
            for ink, run in groupby(row):
                if ink == inks.CURSOR:
                    glyph = _plain_glyph(self._rows[self._cursor[0]][self._cursor[1]], "▒▒", "<>")
                else:
                    glyph = _plain_glyph(ink, "██", "  ")
                line.append(Segment(glyph * len(list(run)), cell(ink)))
            yield line

    def labelled_cells(self, labeller: Labeller, viewport: Viewport) -> Iterator[Line]:
        width, height = viewport.zoom.width, viewport.zoom.halves // 2
        middle, cell = (height - 1) // 2, self._well.cell
        for y, row in enumerate(self._rows):
            lines: list[Line] = [[] for _ in range(height)]
            for x, ink in enumerate(row):
                state, style = ink % inks.SELECTED, cell(ink)
                fill = "█" if state == inks.WALL else " "
                texts = [fill * width] * height
                labels = labeller.label(viewport.top + y, viewport.left + x, state)
                for at, label in enumerate(labels[: height - middle], middle):
                    if label:
                        texts[at] = _centred(label, width)
                for at, (line, text) in enumerate(zip(lines, texts, strict=True)):
                    if (y, x) == self._cursor:
                        line += self._in_cursor(text, ink, at, height)
                    elif line and line[-1].style is style:  # fewer segments are quicker to send
                        line[-1] = Segment(line[-1].text + text, style)
                    else:
                        line.append(Segment(text, style))
            yield from lines

    def _in_cursor(self, text: str, ink: int, line: int, height: int) -> Line:
        """A frame round the cell where there is room, so that its own colour still shows."""
        edge = self._well.halves(inks.CURSOR, ink)
        if text.strip(" █") or height < 3 or 0 < line < height - 1:
            label, width = text.strip(" "), len(text)
            if "█" in label or len(label) <= width - 2:
                inside = text[1:-1] if "█" in label else _centred(label, width - 2)
                sides = "██" if height > 2 else "▌▐"
                middle = Segment(inside, self._well.cell(ink))
                return [Segment(sides[0], edge), middle, Segment(sides[1], edge)]
            return [Segment(text, self._well.cell(inks.CURSOR))]
        return [Segment("█" + ("▄" if line else "▀") * (len(text) - 2) + "█", edge)]


def _centred(label: str, width: int) -> str:
    """Spare room goes to the left, so that a number never touches the one before it."""
    return (" " * ((width - len(label) + 1) // 2) + label).ljust(width)


def _plain_glyph(ink: int, wall: str, quiet: str) -> str:
    state = ink % inks.SELECTED
    if state == inks.WALL:
        return wall
    glyph = "" if state in (inks.OPEN, inks.SEA) else marking(state)
    return glyph.rjust(2) if glyph else quiet
