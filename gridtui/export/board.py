"""Draws one exported grid: its cells, what is written in them, and its rulers."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from PIL import Image, ImageDraw

from gridtui.engine.grid import Grid
from gridtui.export.lettering import text_width, write
from gridtui.export.scene import Scene, Side
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.dots import NO_CELLS, dots_along, scale_to_fit
from gridtui.viewing.painting.labels import Labeller
from gridtui.viewing.painting.overlay import Overlay
from gridtui.viewing.painting.painter import Painter

# In pixels.
SMALLEST_NUMBERED = 20
_LARGEST_CELL, _SMALLEST_TALL = 64, 36
_SMALLEST_FONT, _RULER_FONT = 9, 12
_RULER_HEIGHT, _RULER_GAP, _CELL_PADDING = 22, 6, 4
_PIXELS_A_CHARACTER = 6
_NARROWEST_LAYER, _SMALLEST_IN_A_LAYER = 120, 4  # the first leaves room for its name
_ROUND_A_LAYER = 44  # for its name and its rulers
# As shares of a cell's side.
_LABEL_FONT, _NOTE_FONT, _TEXT_WIDTH = 0.42, 0.28, 0.86
_UPPER_LINE, _LOWER_LINE = 0.36, 0.76

_SHEET_LINE_STRENGTH = 0.45
_ROUND_STEPS = [digit * 10**power for power in range(8) for digit in (1, 2, 5)]


class Fit(NamedTuple):
    scale: int  # cells along a dot
    pitch: int  # pixels along a dot

    @property
    def numbered(self) -> bool:
        return self.scale == 1 and self.pitch >= SMALLEST_NUMBERED


def fit(shape: tuple[int, int], room: tuple[int, int], smallest_dot: int) -> Fit:
    """For that many rows and columns, in that many pixels down and across."""
    height, width = room
    scale = scale_to_fit(shape, (height // smallest_dot, width // smallest_dot))
    rows, columns = (dots_along(cells, scale) for cells in shape)
    return Fit(scale, min(_LARGEST_CELL, height // rows, width // columns))


def fit_layers(grid: Grid, room: int) -> tuple[Fit, int] | None:
    """For all of a box's layers in a square of that many pixels, and how many go across."""
    best = None
    for across in range(min(grid.layers, room // _NARROWEST_LAYER), 0, -1):
        down = dots_along(grid.layers, across)
        height, width = room // down - _ROUND_A_LAYER, room // across - _ROUND_A_LAYER
        pitch = min(_LARGEST_CELL, height // grid.rows, width // grid.columns)
        if pitch >= _SMALLEST_TALL:  # large enough, so keep to the fewest rows
            return Fit(1, pitch), across
        if pitch >= _SMALLEST_IN_A_LAYER and (best is None or pitch > best[0].pitch):
            best = Fit(1, pitch), across
    return best


class Painted(NamedTuple):
    """One board at one step."""

    step: int
    plane: int | None  # if it shows only one
    layer: int
    overlay: Overlay
    palette: list[int]  # the colours that it uses: there are too many in all for a byte
    dots: bytes  # row after row, as places in the palette


class Board:
    def __init__(self, scene: Scene, side: Side, fitted: Fit) -> None:
        self._side, self._fit, self._unsolved = side, fitted, scene.unsolved
        self._grid, self._look = scene.puzzle.grid, scene.puzzle.problem.look
        is_bare = scene.unsolved or side.overlay(0, NO_CELLS, 0).hides_search
        recording = None if is_bare else side.recording
        self._painter = Painter(scene.puzzle, recording, fitted.scale)
        self._shades = colours.shades(self._look, scene.scheme)[: colours.COUNT]
        self._rows, self._columns = map(len, self._painter.dots.whole)
        self._left = text_width(str(self._grid.rows - 1), _RULER_FONT) + 2 * _RULER_GAP
        self.width = self._left + self._columns * fitted.pitch
        self.height = _RULER_HEIGHT + max(self._rows * fitted.pitch, _RULER_FONT)

    def paint(self, step: int, plane: int | None, layer: int) -> Painted:
        whole = self._painter.dots.whole
        overlay = self._side.overlay(step, whole if self._fit.numbered else NO_CELLS, layer)
        rows = self._painter.paint(
            whole, step, wrong=overlay.wrong_cells, only_plane=plane, layer=layer
        )
        palette, numbers = list(set[int]().union(*rows)), [0] * colours.COUNT
        for number, colour in enumerate(palette):
            numbers[colour] = number
        dots = b"".join(bytes([numbers[colour] for colour in row]) for row in rows)
        return Painted(step, plane, layer, overlay, palette, dots)

    def draw(
        self, image: Image.Image, corner: tuple[int, int], painted: Painted, ruler_ink: colours.RGB
    ) -> None:
        pitch = self._fit.pitch
        dots = Image.frombytes("P", (self._columns, self._rows), painted.dots)
        dots.putpalette(bytes(chain.from_iterable(self._shades[each] for each in painted.palette)))
        cells = dots.resize((dots.width * pitch, dots.height * pitch)).convert("RGB")
        if self._fit.numbered:
            self._label_cells(cells, painted)
        left, top = corner[0] + self._left, corner[1] + _RULER_HEIGHT
        image.paste(cells, (left, top))
        widest = text_width(str(self._grid.columns - 1), _RULER_FONT)
        for text, x in self._ruler(self._grid.columns, widest):
            at = left + x, top - _RULER_HEIGHT / 2
            write(image, text, at, _RULER_FONT, ruler_ink, align="centre")
        for text, y in self._ruler(self._grid.rows, _RULER_FONT):
            write(image, text, (left - _RULER_GAP, top + y), _RULER_FONT, ruler_ink, align="right")

    def _ruler(self, cells: int, number_length: int) -> Iterator[tuple[str, float]]:
        """Round numbers that keep clear of each other, each with its distance from the corner."""
        scale, pitch = self._fit
        room = number_length + _RULER_GAP if self._fit.numbered else 2 * number_length + _RULER_GAP
        every = next(step for step in _ROUND_STEPS if step * pitch >= room * scale)
        for number in range(0, cells, every):
            yield str(number), (number // scale + 0.5) * pitch

    def _label_cells(self, cells: Image.Image, painted: Painted) -> None:
        pitch, draw = self._fit.pitch, ImageDraw.Draw(cells)
        labeller = Labeller(
            self._painter,
            painted.step,
            (pitch - _CELL_PADDING) // _PIXELS_A_CHARACTER,
            tall=pitch >= _SMALLEST_TALL,
            overlay=painted.overlay,
            only_plane=painted.plane,
            layer=painted.layer,
        )
        textures = {symbol.glyph for symbol in self._look.symbols if symbol.faint}
        line = self._shades[colours.BACKGROUND]
        if self._unsolved:  # these lines have to survive a printer
            line = colours.blend(line, colours.lettering(line), _SHEET_LINE_STRENGTH)
        places = product(range(self._rows), range(self._columns))
        for (row, column), number in zip(places, painted.dots, strict=True):
            colour = painted.palette[number]
            left, top = column * pitch, row * pitch
            box = left, top, min(left + pitch, cells.width - 1), min(top + pitch, cells.height - 1)
            draw.rectangle(box, outline=line)
            label, note = labeller.label(row, column, colour)
            if label in textures:  # the lines between cells do that job here
                label = ""
            if self._unsolved:  # in the corner, which leaves room to write
                landmarks = self._side.recording.phases[0].landmarks
                text = landmarks.get(self._grid.cell(row, column, painted.layer), label)
                corner = row + _NOTE_FONT, column + _NOTE_FONT
                self._write(cells, text, corner, _NOTE_FONT, colour)
            elif note:
                self._write(cells, label, (row + _UPPER_LINE, column + 0.5), _LABEL_FONT, colour)
                self._write(cells, note, (row + _LOWER_LINE, column + 0.5), _NOTE_FONT, colour)
            else:
                self._write(cells, label, (row + 0.5, column + 0.5), _LABEL_FONT, colour)

    def _write(
        self, cells: Image.Image, text: str, place: Sequence[float], share: float, colour: int
    ) -> None:
        """Centred on a row and column, at the largest size up to that share which fits."""
        pitch, (row, column) = self._fit.pitch, place
        largest = max(_SMALLEST_FONT, round(pitch * share))
        for size in range(largest, _SMALLEST_FONT - 1, -1):
            if text_width(text, size) <= pitch * _TEXT_WIDTH:
                ink = colours.lettering(self._shades[colour])
                write(cells, text, (column * pitch, row * pitch), size, ink, align="centre")
                return
