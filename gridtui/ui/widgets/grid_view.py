"""The grid. It draws only the cells in view."""

from itertools import chain
from typing import ClassVar

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.strip import Strip

from gridtui.ui.themes import inkwell
from gridtui.ui.widgets.canvas import Canvas, Line
from gridtui.ui.widgets.legend import legend
from gridtui.ui.widgets.line_pane import LinePane
from gridtui.ui.widgets.rulers import column_ruler, row_label
from gridtui.viewing import inks, narration
from gridtui.viewing.labels import Labeller
from gridtui.viewing.painter import Rows


class GridView(LinePane):
    """`side` is which of the session's strategies it shows."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"grid--ruler", "grid--ruler-cursor"}

    def __init__(self, *, side: int) -> None:
        super().__init__(classes=f"side-{side}")
        self.side = side

    def draw(self) -> list[Strip]:
        rows = self._paint()
        self._write_border(rows)
        return self._framed(self._picture(rows))

    def _paint(self) -> Rows:
        session, viewport = self.session, self.session.viewport
        window, step = viewport.window, session.playback.step
        wrong = session.wrong_cells()
        rows = session.painter(self.side).paint(window, step, session.document.cursor, wrong)
        if area := session.document.selection:
            top, left = viewport.dot((area.rows[0], area.columns[0]))
            bottom, right = viewport.dot((area.rows[-1], area.columns[-1]))
            span = slice(max(0, left - viewport.left), max(0, right + 1 - viewport.left))
            for number, row in zip(window.rows, rows, strict=True):
                if top <= number <= bottom:
                    row[span] = [ink + inks.SELECTED for ink in row[span]]
        return rows

    def _picture(self, rows: Rows) -> list[Line]:
        session, viewport = self.session, self.session.viewport
        row, column = viewport.dot(session.document.cursor)
        canvas = Canvas(rows, (row - viewport.top, column - viewport.left), inkwell(self.app))
        width, halves, _ = viewport.zoom
        if not viewport.zoom.numbered:
            return list(
                canvas.half_blocks(self.rich_style) if halves == 1 else canvas.plain_cells()
            )
        painter, step = session.painter(self.side), session.playback.step
        labeller = Labeller(painter, step, width, halves > 2, session.wrong_cells())
        return list(canvas.labelled_cells(labeller, viewport))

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

    def _write_border(self, rows: Rows) -> None:
        session, (row, column) = self.session, self.session.document.cursor
        title = f"row {row}, col {column}, index {row * session.puzzle.grid.columns + column}"
        if (scale := session.viewport.zoom.scale) > 1:
            title += f" · 1:{scale}"
        words = {"route": "path", "waiting": "queued"}
        name = session.strategies[self.side].name
        if session.solutions:
            solution, step = session.solutions[self.side], session.playback.step
            phase, _ = solution.moment(step)
            words["route"] = phase.route_word
            words["waiting"] = "queued" if phase.replay.container == "queue" else "on the stack"
            if session.comparing:
                title = narration.counts_text(solution, step, self.size.width - len(name) - 7)
        heading = (name if session.comparing else "Grid", "bold $primary")
        present = set(chain.from_iterable(rows))
        self.set_border_text(
            Content.assemble(heading, f" · {title}"),
            legend(
                present,
                words,
                inkwell(self.app),
                self.size.width - 4,
                session.viewport.zoom.width > 1,
            ),
        )

    def on_resize(self, event: events.Resize) -> None:
        event.prevent_default()  # the viewport has to change first
        left_side = self.screen.query(GridView).first()  # both sides share its viewport
        self.session.resize(*left_side.size)
