"""The grid. It draws only the cells in view."""

from collections.abc import Iterator
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.strip import Strip

from gridtui.engine.grid import Place
from gridtui.problems.shared.look import Look
from gridtui.problems.shared.strategies import BFS
from gridtui.translation import _, spoken
from gridtui.ui.cell_styles import CellStyles, cell_styles
from gridtui.ui.text import plain
from gridtui.ui.widgets.canvas import Canvas, Line
from gridtui.ui.widgets.legend import key_legend, legend
from gridtui.ui.widgets.line_pane import LinePane
from gridtui.ui.widgets.rulers import column_ruler, row_label
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.dots import Rows
from gridtui.viewing.painting.labels import Labeller
from gridtui.viewing.painting.overlay import Overlay
from gridtui.viewing.painting.painter import Painter
from gridtui.viewing.session import THEIR_SIDE
from gridtui.viewing.wording import narration

_BORDER_TRIM = 4  # cells that a border's text cannot use
_DOT = " · "


class GridView(LinePane):
    """`side` is which of the session's recordings it shows, unless the two take turns."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"grid--ruler", "grid--ruler-cursor"}

    def __init__(self, *, side: int) -> None:
        super().__init__(classes=f"side-{side}")
        self.side = side
        self._key_legend: tuple[object, Strip] = None, Strip([])  # with what it was made for

    @property
    def shown_side(self) -> int:
        return self.session.turn if self.session.takes_turns else self.side

    def draw(self) -> list[Strip]:
        session, look = self.session, self.session.puzzle.problem.look
        styles = cell_styles(self.app, look)
        planes = range(len(look.planes)) if session.planes_apart else [None]
        overlay = session.overlay(self.shown_side)
        strips: list[Strip] = []
        present: set[int] = set()
        for plane in planes:
            rows = self._paint(plane, overlay)
            present.update(*rows)
            picture = self._framed(self._lines_of(rows, plane, styles, overlay))
            if plane:  # the columns are numbered once, so the second ruler's line can name the two
                strips += [Strip([], 0)] * (session.viewport.height - len(strips))
                picture[session.viewport.margins[0] - 1] = self._plane_names(look)
            strips += picture
        if self.side == 0 and len(strips) < self.size.height:  # the picture leaves a line free
            strips += [Strip([], 0)] * (self.size.height - 1 - len(strips))
            strips.append(self._key_legend_line(styles))
            present -= set(range(colours.TERRAIN, colours.FRONTIER))  # that line has named them
        self._write_border(present, styles, overlay)
        return strips

    def _lines_of(
        self, rows: Rows, plane: int | None, styles: CellStyles, overlay: Overlay
    ) -> Iterator[Line]:
        session, viewport = self.session, self.session.viewport
        row, column = viewport.dot(session.document.cursor)
        canvas = Canvas((row - viewport.top, column - viewport.left), styles)
        if not viewport.zoom.lines:
            return canvas.half_blocks(rows, self.rich_style, dotted=viewport.zoom.scale == 1)
        if not viewport.zoom.numbered and not overlay.hides_search:
            return canvas.plain_cells(rows, self._painter(overlay).ground_rows(viewport.window))
        labeller = Labeller(
            self._painter(overlay),
            session.playback.step,
            viewport.zoom.width,
            tall=viewport.zoom.lines > 1,
            overlay=overlay,
            only_plane=plane,
        )
        return canvas.labelled_cells(rows, labeller, viewport)

    def _plane_names(self, look: Look) -> Strip:
        upper, lower = (_(plane.popped_name) for plane in look.planes)
        names = Content.styled(f"↑ {upper}    ↓ {lower}", "bold")
        return self.strips_of(names.center(self.size.width))[0]

    def _painter(self, overlay: Overlay) -> Painter:
        if overlay.hides_search:
            return self.session.bare_painter()
        return self.session.painter(self.shown_side)

    def _trail_from(self) -> Place | None:
        """On a lesson's page that does not use the cursor, its way back would only distract."""
        cursor, bookmark = self.session.document.cursor, self.pane_screen.bookmark
        return None if bookmark and not bookmark.page.cursor and cursor == (0, 0) else cursor

    def _paint(self, only_plane: int | None, overlay: Overlay) -> Rows:
        session, viewport = self.session, self.session.viewport
        window, step, trail_from = viewport.window, session.playback.step, self._trail_from()
        rows = self._painter(overlay).paint(
            window, step, trail_from, overlay.wrong_cells, only_plane
        )
        if area := session.document.selection:
            top, left = viewport.dot((area.rows[0], area.columns[0]))
            bottom, right = viewport.dot((area.rows[-1], area.columns[-1]))
            span = slice(max(0, left - viewport.left), max(0, right + 1 - viewport.left))
            for number, row in zip(window.rows, rows, strict=True):
                if top <= number <= bottom:
                    row[span] = [colour + colours.SELECTED for colour in row[span]]
        return rows

    def _key_legend_line(self, styles: CellStyles) -> Strip:
        width = self.size.width
        made_for = styles, self.rich_style, width, spoken()
        if self._key_legend[0] != made_for:
            line = key_legend(styles, width).center(width)
            self._key_legend = made_for, self.strips_of(line)[0]
        return self._key_legend[1]

    def _framed(self, lines: Iterator[Line]) -> list[Strip]:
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

    def _write_border(self, present: set[int], styles: CellStyles, overlay: Overlay) -> None:
        session, (row, column) = self.session, self.session.document.cursor
        zoom, room = session.viewport.zoom, self.size.width - _BORDER_TRIM
        heading = self._heading(overlay)
        index = row * session.puzzle.grid.columns + column
        title = _("row {row}, col {column}, index {index}")
        title = title.format(row=row, column=column, index=index)
        if zoom.scale > 1:
            title += f"{_DOT}1:{zoom.scale}"
        phase = None
        if self.shown_side < len(session.recordings) and not overlay.hides_search:
            recording, step = session.recordings[self.shown_side], session.playback.step
            phase, _step = recording.moment(step)
            if session.comparing or session.watching:
                left = room - heading.cell_length - cell_len(_DOT)
                title = narration.counts_text(recording, step, left)
        elif session.watching and not overlay.hides_search:
            title = ""
        has_glyphs = zoom.lines > 0 and not overlay.hides_search
        self.set_border_text(
            Content.assemble(heading, _DOT, title) if title else heading,
            legend(present, phase, styles, room, glyphs=has_glyphs, wrong_name=overlay.wrong_name),
        )

    def _heading(self, overlay: Overlay) -> Content:
        session = self.session
        if overlay.hides_search:
            return plain(str(overlay.name), "bold $accent")
        if session.comparing:
            return plain(session.strategies[self.side].name, "bold $primary")
        if not session.watching:
            return plain(_("Grid"), "bold $primary")
        if self.shown_side == THEIR_SIDE:
            yours = plain(_("Your search"), "bold $warning")
            return (
                yours + _DOT + plain(str(overlay.name), "bold $accent") if overlay.name else yours
            )
        if (strategy := session.strategies[0]) == BFS:
            return plain(_("The right search"), "bold $success")
        return plain(strategy.name, "bold $primary")

    def on_resize(self, event: events.Resize) -> None:
        event.prevent_default()  # the viewport has to change first
        left_side = self.screen.query(GridView).first()  # both sides share its viewport
        self.session.resize(*left_side.size)
