"""Which part of the grid is on screen, and how large."""

from typing import NamedTuple

from gridtui.engine.grid import Place
from gridtui.viewing.painting.dots import Window, dots_along, scale_to_fit


class Zoom(NamedTuple):
    width: int  # of a dot, in characters
    halves: int  # its height, in half lines
    scale: int = 1  # cells along its side

    @property
    def lines(self) -> int:
        """A dot's height in whole lines, which is 0 for a half block."""
        return self.halves // 2

    @property
    def numbered(self) -> bool:
        return self.width >= 3


_CELL_ZOOMS = [
    Zoom(*size) for size in ((14, 14), (10, 10), (8, 8), (6, 6), (4, 4), (4, 2), (3, 2), (2, 2))
] + [Zoom(1, 1)]


class Viewport:
    """`width` and `height` are in characters, with a ruler above and one to the left."""

    def __init__(self) -> None:
        self.width, self.height = 80, 24
        self.shape = (1, 1)  # of the grid
        self.zoom = _CELL_ZOOMS[0]
        self.fitted = True  # whether the zoom follows the size of the grid and the screen
        self.top = self.left = 0  # in dots

    @property
    def gutter(self) -> int:
        return len(str(self.shape[0] - 1)) + 1

    def _room(self, zoom: Zoom) -> tuple[int, int]:
        rows = (self.height - 1) * 2 // zoom.halves
        return max(1, rows), max(1, (self.width - self.gutter) // zoom.width)

    def _extent(self, zoom: Zoom) -> tuple[int, int]:
        return dots_along(self.shape[0], zoom.scale), dots_along(self.shape[1], zoom.scale)

    @property
    def window(self) -> Window:
        rows, columns = map(min, self._room(self.zoom), self._extent(self.zoom))
        return Window(range(self.top, self.top + rows), range(self.left, self.left + columns))

    @property
    def margins(self) -> tuple[int, int]:
        """The line and character at which the first dot is drawn, with the picture centred."""
        window, zoom = self.window, self.zoom
        spare_lines = self.height - 1 - (len(window.rows) * zoom.halves + 1) // 2
        spare_width = self.width - self.gutter - len(window.columns) * zoom.width
        return 1 + max(0, spare_lines // 2), self.gutter + max(0, spare_width // 2)

    def _fitting_zoom(self) -> Zoom:
        for zoom in _CELL_ZOOMS:
            if all(map(int.__le__, self._extent(zoom), self._room(zoom))):
                return zoom
        return Zoom(1, 1, scale_to_fit(self.shape, self._room(Zoom(1, 1))))

    def _ladder(self) -> list[Zoom]:
        widest = self._fitting_zoom().scale
        scales = [2**power for power in range(1, 25) if 2**power < widest] + [widest]
        return _CELL_ZOOMS + [Zoom(1, 1, scale) for scale in scales if scale > 1]

    def reshape(self, shape: tuple[int, int]) -> None:
        self.shape = shape
        if self.fitted or self.zoom not in self._ladder():
            self.fit()
        self.scroll(0, 0)

    def fit(self) -> None:
        self.fitted, self.zoom = True, self._fitting_zoom()
        self.top = self.left = 0

    def zoom_by(self, levels: int, pivot: Place) -> None:
        """Positive is closer. `pivot` stays where it is on screen, as far as the edges allow."""
        self.reveal(pivot)
        (top, left), old, ladder = self.margins, self.zoom, self._ladder()
        halves = 2 * (top - 1) + (pivot[0] // old.scale - self.top + 0.5) * old.halves
        across = left - self.gutter + (pivot[1] // old.scale - self.left + 0.5) * old.width
        self.zoom = new = ladder[max(0, min(ladder.index(old) - levels, len(ladder) - 1))]
        self.fitted = new == self._fitting_zoom()
        self.top = pivot[0] // new.scale - int(halves / new.halves)
        self.left = pivot[1] // new.scale - int(across / new.width)
        self.reveal(pivot)

    def scroll(self, down: int, right: int) -> None:
        room, extent = self._room(self.zoom), self._extent(self.zoom)
        self.top = max(0, min(self.top + down, extent[0] - room[0]))
        self.left = max(0, min(self.left + right, extent[1] - room[1]))

    def dot(self, place: Place) -> Place:
        return place[0] // self.zoom.scale, place[1] // self.zoom.scale

    def shows(self, place: Place) -> bool:
        (row, column), window = self.dot(place), self.window
        return row in window.rows and column in window.columns

    def reveal(self, place: Place) -> None:
        (row, column), (rows, columns) = self.dot(place), self._room(self.zoom)
        self.top = min(max(self.top, row - rows + 1), row)
        self.left = min(max(self.left, column - columns + 1), column)
        self.scroll(0, 0)

    def centre(self, place: Place) -> None:
        (row, column), (rows, columns) = self.dot(place), self._room(self.zoom)
        self.top, self.left = row - rows // 2, column - columns // 2
        self.scroll(0, 0)

    def place_at(self, x: int, y: int) -> Place:
        """The cell under a character. It may lie outside the grid."""
        (top, left), zoom = self.margins, self.zoom
        row = self.top + (y - top) * 2 // zoom.halves
        return row * zoom.scale, (self.left + (x - left) // zoom.width) * zoom.scale


def fits_in_cells(shape: tuple[int, int], width: int, height: int) -> bool:
    """Whether such a grid can be shown whole there, with at least a line for each row."""
    viewport = Viewport()
    viewport.width, viewport.height = width, height
    viewport.reshape(shape)
    return viewport.zoom.lines > 0
