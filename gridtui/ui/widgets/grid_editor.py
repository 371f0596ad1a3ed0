"""The grid. It draws only the cells in view, and reports what the mouse does."""

from dataclasses import dataclass
from itertools import chain
from typing import ClassVar

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.message import Message
from textual.strip import Strip

from gridtui.editing.edits import Place
from gridtui.ui.themes import inkwell
from gridtui.ui.widgets.canvas import Canvas, Line
from gridtui.ui.widgets.legend import legend
from gridtui.ui.widgets.rulers import column_ruler, row_label
from gridtui.ui.widgets.sheet import Sheet
from gridtui.viewing import inks, narration
from gridtui.viewing.labels import Labeller
from gridtui.viewing.painter import Rows
from gridtui.viewing.session import Session


class GridEditor(Sheet, can_focus=True):
    """`side` is which of the session's strategies it shows."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"grid--ruler", "grid--ruler-cursor"}

    class Resized(Message):
        pass

    @dataclass
    class Clicked(Message):
        place: Place
        select: bool

    @dataclass
    class Dragged(Message):
        start: Place | None  # given once, when the drag begins
        place: Place
        select: bool

    class Released(Message):
        pass

    @dataclass
    class Wheeled(Message):
        down: int
        right: int
        zoom: int

    def __init__(self, session: Session, side: int) -> None:
        super().__init__(classes=f"side-{side}")
        self._session = session
        self._side = side
        self._pressed: Place | None = None
        self._dragging = False

    def draw(self) -> list[Strip]:
        rows = self._paint()
        self._write_border(rows)
        return self._framed(self._picture(rows))

    def _paint(self) -> Rows:
        session, viewport = self._session, self._session.viewport
        window, step = viewport.window, session.playback.step
        wrong = session.wrong_cells()
        rows = session.painter(self._side).paint(window, step, session.document.cursor, wrong)
        if area := session.document.selection:
            top, left = viewport.dot((area.rows[0], area.columns[0]))
            bottom, right = viewport.dot((area.rows[-1], area.columns[-1]))
            span = slice(max(0, left - viewport.left), max(0, right + 1 - viewport.left))
            for number, row in zip(window.rows, rows, strict=True):
                if top <= number <= bottom:
                    row[span] = [ink + inks.SELECTED for ink in row[span]]
        return rows

    def _picture(self, rows: Rows) -> list[Line]:
        session, viewport = self._session, self._session.viewport
        row, column = viewport.dot(session.document.cursor)
        canvas = Canvas(rows, (row - viewport.top, column - viewport.left), inkwell(self.app))
        width, halves, _ = viewport.zoom
        if not viewport.zoom.numbered:
            return list(
                canvas.half_blocks(self.rich_style) if halves == 1 else canvas.plain_cells()
            )
        painter, step = session.painter(self._side), session.playback.step
        labeller = Labeller(painter, step, width, halves > 2, session.wrong_cells())
        return list(canvas.labelled_cells(labeller, viewport))

    def _framed(self, lines: list[Line]) -> list[Strip]:
        """Adds the rulers, and the margins that centre the picture."""
        viewport, (row, column) = self._session.viewport, self._session.document.cursor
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
        session, (row, column) = self._session, self._session.document.cursor
        title = f"row {row}, col {column}, index {row * session.puzzle.grid.columns + column}"
        if (scale := session.viewport.zoom.scale) > 1:
            title += f" · 1:{scale}"
        words = {"route": "path", "waiting": "queued"}
        name = session.strategies[self._side].name
        if session.solutions:
            solution, step = session.solutions[self._side], session.playback.step
            phase, _ = solution.moment(step)
            words["route"] = phase.route_word
            words["waiting"] = "queued" if phase.replay.container == "queue" else "on the stack"
            if session.comparing:
                title = narration.counts_text(solution, step, self.size.width - len(name) - 7)
        heading = (name if session.comparing else "Grid", "bold $primary")
        present = set(chain.from_iterable(rows))
        self.caption(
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
        self.post_message(self.Resized())

    def _place(self, event: events.MouseEvent) -> Place:
        x, y = event.screen_offset - self.content_region.offset
        return self._session.viewport.place_at(x, y)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        place = self._place(event)
        if self._session.puzzle.grid.contains(*place) and self._session.viewport.shows(place):
            self._pressed, self._dragging = place, False
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._pressed and (self._dragging or self._place(event) != self._pressed):
            start = None if self._dragging else self._pressed
            self._dragging = True
            self.post_message(self.Dragged(start, self._place(event), _selecting(event)))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._pressed:
            clicked = self.Clicked(self._pressed, _selecting(event))
            self.post_message(self.Released() if self._dragging else clicked)
        self._pressed = None
        self.release_mouse()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def on_mouse_scroll_left(self) -> None:
        self.post_message(self.Wheeled(0, -1, 0))

    def on_mouse_scroll_right(self) -> None:
        self.post_message(self.Wheeled(0, 1, 0))

    def _wheel(self, event: events.MouseEvent, way: int) -> None:
        motion = (0, 0, -way) if event.ctrl else (0, way, 0) if event.shift else (way, 0, 0)
        self.post_message(self.Wheeled(*motion))


def _selecting(event: events.MouseEvent) -> bool:
    return event.shift or event.button == 3
