"""The grid. It draws only the cells in view."""

from itertools import chain
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.strip import Strip

from gridtui.ui.cell_styles import CellStyles, cell_styles
from gridtui.ui.widgets.canvas import Band, Canvas, Line
from gridtui.ui.widgets.legend import key_legend, legend
from gridtui.ui.widgets.line_pane import LinePane
from gridtui.ui.widgets.rulers import column_ruler, row_label
from gridtui.viewing import colours, narration
from gridtui.viewing.labels import Labeller
from gridtui.viewing.picture import Rows

_BORDER_TRIM = 4  # cells that a border's text cannot use
_DOT = " · "


class GridView(LinePane):
    """`side` is which of the session's strategies it shows."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"grid--ruler", "grid--ruler-cursor"}

    def __init__(self, *, side: int) -> None:
        super().__init__(classes=f"side-{side}")
        self.side = side
        self._key_legend: tuple[object, Strip] = None, Strip([])  # with what it was made for

    def draw(self) -> list[Strip]:
        session, zoom = self.session, self.session.viewport.zoom
        styles = cell_styles(self.app, session.puzzle.problem.look)
        row, column = session.viewport.dot(session.document.cursor)
        canvas = Canvas((row - session.viewport.top, column - session.viewport.left), styles)
        if zoom.numbered:
            bands = self._bands()
            rows = [row for band in bands for row in band.rows]
            lines = canvas.labelled_cells(bands, session.viewport)
        elif zoom.lines:
            lines = canvas.plain_cells(rows := self._paint())
        else:
            lines = canvas.half_blocks(rows := self._paint(), self.rich_style)
        self._write_border(set(chain.from_iterable(rows)), styles)
        return self._with_key_legend(self._framed(list(lines)), styles)

    def _paint(self, only_plane: int | None = None) -> Rows:
        session, viewport = self.session, self.session.viewport
        window, step, cursor = viewport.window, session.playback.step, session.document.cursor
        painter = session.painter(self.side)
        rows = painter.paint(window, step, cursor, session.wrong_cells(), only_plane)
        if area := session.document.selection:
            top, left = viewport.dot((area.rows[0], area.columns[0]))
            bottom, right = viewport.dot((area.rows[-1], area.columns[-1]))
            span = slice(max(0, left - viewport.left), max(0, right + 1 - viewport.left))
            for number, row in zip(window.rows, rows, strict=True):
                if top <= number <= bottom:
                    row[span] = [colour + colours.SELECTED for colour in row[span]]
        return rows

    def _bands(self) -> list[Band]:
        session, zoom = self.session, self.session.viewport.zoom
        painter = session.painter(self.side)
        heights: dict[int | None, int] = {None: zoom.lines}  # by plane; None is all of them
        if painter.look.stacks_planes and zoom.lines > 1:
            heights = {0: zoom.lines - zoom.lines // 2, 1: zoom.lines // 2}
        bands = []
        for plane, height in heights.items():
            labeller = Labeller(
                painter,
                session.playback.step,
                zoom.width,
                tall=height > 1,
                wrong=session.wrong_cells(),
                only_plane=plane,
            )
            bands.append(Band(self._paint(plane), labeller, height))
        return bands

    def _with_key_legend(self, strips: list[Strip], styles: CellStyles) -> list[Strip]:
        """On the last line, if the picture leaves it free."""
        width, height = self.size
        if self.side > 0 or len(strips) >= height:
            return strips
        if self._key_legend[0] != (styles, width):
            line = key_legend(styles, width).center(width)
            self._key_legend = (styles, width), self.strips_of(line)[0]
        return [*strips, *[Strip([], 0)] * (height - 1 - len(strips)), self._key_legend[1]]

    def _framed(self, lines: list[Line]) -> list[Strip]:
        """Adds the rulers, and the margins that centre the picture."""
        viewport, (row, column) = self.session.viewport, self.session.document.cursor
        quiet = self.get_component_rich_style("grid--ruler")
        bright = self.get_component_rich_style("grid--ruler-cursor")
        top, left = viewport.margins
        length = left + len(viewport.window.columns) * viewport.zoom.width
        strips = [Strip([], 0)] * (top - 1) + [Strip(column_ruler(viewport, column, quiet, bright))]
        for number, line in enumerate(lines):
            label, is_cursor = row_label(viewport, number, row)
            margin = Segment(f"{label} ".rjust(left), bright if is_cursor else quiet)
            strips.append(Strip([margin, *line], length))
        return strips

    def _write_border(self, present: set[int], styles: CellStyles) -> None:
        session, (row, column) = self.session, self.session.document.cursor
        zoom, room = session.viewport.zoom, self.size.width - _BORDER_TRIM
        heading = session.strategies[self.side].name if session.comparing else "Grid"
        title = f"row {row}, col {column}, index {row * session.puzzle.grid.columns + column}"
        if zoom.scale > 1:
            title += f"{_DOT}1:{zoom.scale}"
        phase = None
        if session.recordings:
            recording, step = session.recordings[self.side], session.playback.step
            phase, _ = recording.moment(step)
            if session.comparing:
                title = narration.counts_text(recording, step, room - cell_len(heading + _DOT))
        self.set_border_text(
            Content.assemble((heading, "bold $primary"), _DOT, title),
            legend(present, phase, styles, room, glyphs=zoom.lines > 0),
        )

    def on_resize(self, event: events.Resize) -> None:
        event.prevent_default()  # the viewport has to change first
        left_side = self.screen.query(GridView).first()  # both sides share its viewport
        self.session.resize(*left_side.size)
