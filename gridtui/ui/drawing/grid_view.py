"""The grid, with its rulers. It draws only the cells in view."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.strip import Strip

from gridtui.engine.grid import Place
from gridtui.problems.shared.phase import Phase, place_text
from gridtui.problems.shared.strategies import BFS
from gridtui.translation import _
from gridtui.ui.drawing.canvas import NO_CURSOR, Canvas, CellStyles, Line, cell_styles
from gridtui.ui.shell.line_view import LinePane
from gridtui.ui.shell.text import plain
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.dots import Rows
from gridtui.viewing.painting.labels import Labeller
from gridtui.viewing.painting.overlay import Overlay
from gridtui.viewing.painting.painter import Painter
from gridtui.viewing.painting.viewport import Viewport
from gridtui.viewing.view import LAYER_GAP
from gridtui.viewing.watched_program import THEIR_SIDE
from gridtui.viewing.wording import narration

_BORDER_TRIM = 4  # cells that a border's text cannot use
_DOT = " · "


class Drawing(NamedTuple):
    """What the legend needs to know of a picture."""

    colours: set[int]
    phase: Phase | None
    overlay: Overlay


class GridView(LinePane):
    """`side` is which of the session's recordings it shows, unless the two take turns."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"grid--ruler", "grid--ruler-cursor"}

    def __init__(self, *, side: int) -> None:
        super().__init__(classes=f"side-{side}")
        self.side = side
        self.drawing: Drawing | None = None  # the latest

    @property
    def shown_side(self) -> int:
        return self.session.watched.turn if self.session.watched.takes_turns else self.side

    def draw(self) -> list[Strip]:
        session, look = self.session, self.session.puzzle.problem.look
        if session.input and not session.input.has_grid:
            self.drawing = None
            return self._input_text(session.input.text)
        styles = cell_styles(self.app, look)
        planes = range(len(look.planes)) if session.view.planes_apart else [None]
        overlay = session.overlay(self.shown_side)
        strips: list[Strip] = []
        present: set[int] = set()

        def picture_of(plane: int | None, layer: int) -> list[Strip]:
            written = session.overlay(self.shown_side, layer) if layer else overlay
            rows = self._paint(plane, layer, written)
            present.update(*rows)
            return self._framed(self._lines_of(rows, plane, layer, styles, written), layer)

        for plane in planes:
            if session.view.layers_apart:
                layers = range(session.puzzle.grid.layers)
                picture = self._side_by_side([picture_of(plane, layer) for layer in layers])
            else:
                picture = picture_of(plane, session.document.layer)
            if plane:  # the columns are numbered once, so the second ruler's line can name the two
                strips += [Strip([], 0)] * (session.view.viewport.height - len(strips))
                upper, lower = (_(each.popped_name) for each in look.planes)
                names = plain(f"↑ {upper}  ↓ {lower}", "bold")
                picture[session.view.viewport.margins[0] - 1] = self._centred(names)
            strips += picture
        recording = None if overlay.hides_search else session.recording_of(self.shown_side)
        phase = recording.moment(session.playback.step)[0] if recording else None
        self.drawing = Drawing(present, phase, overlay)
        self._write_title(overlay, phase)
        return strips

    def _input_text(self, text: str) -> list[Strip]:
        """In place of a grid, while no search has shown which part of it is one."""
        self.set_title(plain(_("Input"), "bold $primary"))
        if not text:
            advice = plain(_("Paste the input here, or press e to type it."), "bold $accent")
            return self.strips_of(advice)
        width, height = self.size
        lines = text.replace("\r\n", "\n").split("\n", height)[:height]
        rows = (
            plain(f" {line[:width].expandtabs()}").truncate(width, ellipsis=True) for line in lines
        )
        return self.strips_of(Content("\n").join(rows))

    def _side_by_side(self, pictures: list[list[Strip]]) -> list[Strip]:
        width = self.session.view.viewport.width + LAYER_GAP
        return [
            Strip.join(strip.adjust_cell_length(width, self.rich_style) for strip in line)
            for line in zip(*pictures, strict=True)
        ]

    def _lines_of(
        self, rows: Rows, plane: int | None, layer: int, styles: CellStyles, overlay: Overlay
    ) -> Iterator[Line]:
        session, viewport = self.session, self.session.view.viewport
        row, column = viewport.dot(session.document.cursor)
        cursor = row - viewport.top, column - viewport.left
        canvas = Canvas(cursor if layer == session.document.layer else NO_CURSOR, styles)
        if not viewport.zoom.lines:
            return canvas.half_blocks(rows, self.rich_style, dotted=viewport.zoom.scale == 1)
        if not viewport.zoom.numbered and not overlay.hides_search:
            step = 0 if styles.look.keeps_letters else session.playback.step
            ground = self._painter(overlay).ground_rows(viewport.window, step, layer)
            return canvas.plain_cells(rows, ground)
        labeller = Labeller(
            self._painter(overlay),
            session.playback.step,
            viewport.zoom.width,
            tall=viewport.zoom.lines > 1,
            overlay=overlay,
            only_plane=plane,
            layer=layer,
        )
        return canvas.labelled_cells(rows, labeller, viewport)

    def _centred(self, line: Content) -> Strip:
        return self.strips_of(line.center(self.size.width))[0]

    def _painter(self, overlay: Overlay) -> Painter:
        if overlay.hides_search:
            return self.session.bare_painter()
        return self.session.painter(self.shown_side)

    def _paint(self, only_plane: int | None, layer: int, overlay: Overlay) -> Rows:
        session, viewport = self.session, self.session.view.viewport
        window, step, painter = viewport.window, session.playback.step, self._painter(overlay)
        trail_from = session.document.cursor if session.view.explains_cursor else None
        own = session.document.layer
        rows = painter.paint(
            window, step, trail_from, overlay.wrong_cells, only_plane, layer=layer, trail_layer=own
        )
        if layer == own and (area := session.document.selection):
            top, left = viewport.dot((area.rows[0], area.columns[0]))
            bottom, right = viewport.dot((area.rows[-1], area.columns[-1]))
            span = slice(max(0, left - viewport.left), max(0, right + 1 - viewport.left))
            for number, row in zip(window.rows, rows, strict=True):
                if top <= number <= bottom:
                    row[span] = [colour + colours.SELECTED for colour in row[span]]
        return rows

    def _framed(self, lines: Iterator[Line], layer: int) -> list[Strip]:
        """Adds the rulers, and the margins that centre the picture."""
        viewport, (row, column) = self.session.view.viewport, self.session.document.cursor
        quiet = self.get_component_rich_style("grid--ruler")
        bright = self.get_component_rich_style("grid--ruler-cursor")
        if layer != self.session.document.layer:
            bright = quiet
        top, left = viewport.margins
        length = left + len(viewport.window.columns) * viewport.zoom.width
        strips = [Strip([], 0)] * (top - 1) + [Strip(column_ruler(viewport, column, quiet, bright))]
        if (layers := self.session.puzzle.grid.layers) > 1:
            name = _("layer {layer}").format(layer=layer)
            if not self.session.view.layers_apart:
                name = _("layer {layer} (0 to {top})").format(layer=layer, top=layers - 1)
            indent = " " * max(0, (left + length - cell_len(name)) // 2)
            strips.insert(-1, Strip([Segment(indent + name, bright)]))
        for number, line in enumerate(lines):
            label, is_cursor = row_label(viewport, number, row)
            margin = Segment(f"{label} ".rjust(left), bright if is_cursor else quiet)
            strips.append(Strip([margin, *line], length))
        return strips

    def _write_title(self, overlay: Overlay, phase: Phase | None) -> None:
        """With as many of its facts as fit whole."""
        title = self._heading(overlay, phase)
        for wordings in self._facts(phase):
            fitting = (each for each in wordings if self._fits(title.plain, each))
            if fact := next(fitting, ""):
                title += _DOT + fact
        self.set_title(title)

    def _fits(self, *parts: str) -> bool:
        return cell_len(_DOT.join(filter(None, parts))) <= self.size.width - _BORDER_TRIM

    def _facts(self, phase: Phase | None) -> Iterator[list[str]]:
        """Each in its wordings, the longest first."""
        session, step = self.session, self.session.playback.step
        yield [self._scale_text()]
        recording = session.recording_of(self.shown_side)
        if session.solving.comparing and recording and phase:
            if step < recording.steps:
                yield [narration.held_text(phase.history, recording.moment(step)[1])]
            if len(recording.phases) > 1:
                yield [str(phase.title)]
        elif not session.watching:
            yield self._with_index(session.document.cursor, session.document.layer)
        elif self.side == THEIR_SIDE or session.watched.takes_turns:
            yield _place_wordings(session.document.cursor)  # their program has its own arrays

    def _scale_text(self) -> str:
        scale = self.session.view.viewport.zoom.scale
        return f"1:{scale}" if scale > 1 else ""

    def _with_index(self, place: Place, layer: int) -> list[str]:
        grid, (row, column) = self.session.puzzle.grid, place
        index = (layer * grid.rows + row) * grid.columns + column
        wording = _("{place}, index {index}")
        return [wording.format(place=each, index=index) for each in _place_wordings(place)]

    def _phase_name(self, phase: Phase | None) -> str:
        """Only if it leaves room for the index of any cell."""
        grid = self.session.puzzle.grid
        longest = self._with_index((grid.rows - 1, grid.columns - 1), grid.layers - 1)[-1]
        if phase and self._fits(str(phase.title), self._scale_text(), longest):
            return str(phase.title)
        return _("Grid")

    def _heading(self, overlay: Overlay, phase: Phase | None) -> Content:
        session, name = self.session, plain(str(overlay.name), "bold $accent")
        if overlay.hides_search:
            return name
        if session.solving.comparing:
            return plain(session.solving.query.strategies[self.side].name, "bold $primary")
        if not session.watching:
            return plain(self._phase_name(phase), "bold $primary")
        if self.shown_side == THEIR_SIDE:
            probe = session.watched.probe
            title = probe.title(session.playback.step) if probe else _("Your search")
            yours = plain(title, "bold $warning")
            return yours + _DOT + name if overlay.name else yours
        if session.input:
            return plain(_("The reference"), "bold $success")
        if (strategy := session.solving.query.strategies[0]) == BFS:
            return plain(_("The right search"), "bold $success")
        return plain(strategy.name, "bold $primary")

    def on_resize(self, event: events.Resize) -> None:
        event.prevent_default()  # the viewport has to change first
        left_side = self.screen.query(GridView).first()  # both sides share its viewport
        self.session.view.resize(*left_side.size)
        self.session.sync()


def _place_wordings(place: Place) -> list[str]:
    row, column = place
    return [_("row {row}, col {column}").format(row=row, column=column), place_text(place)]


_ROUND_STEPS = [digit * 10**power for power in range(8) for digit in (1, 2, 5)]


def column_ruler(viewport: Viewport, cursor: int, quiet: Style, bright: Style) -> list[Segment]:
    """`cursor` is a column of the grid."""
    columns, (width, _, scale), left = viewport.window.columns, viewport.zoom, viewport.margins[1]
    digits = len(str(columns.stop * scale - 1))
    room = digits + (1 if viewport.zoom.numbered else 4)
    every = next(step for step in _ROUND_STEPS if step * width >= room * scale)

    def span(column: int) -> range:
        length = len(str(column))
        start = left + (column // scale - columns.start) * width + max(0, (width - length + 1) // 2)
        return range(start, start + length)

    own = span(cursor) if cursor // scale in columns else range(0)
    own = range(min(own.start, viewport.width - len(own)), min(own.stop, viewport.width))
    text = [" "] * viewport.width
    first = -(-columns.start * scale // every) * every
    for column in range(first, min(columns.stop * scale, viewport.shape[1]), every):
        place = span(column)
        clear = not own or place.stop < own.start or place.start > own.stop
        if clear and place.stop <= viewport.width:
            text[place.start : place.stop] = str(column)
    return [
        Segment("".join(text[: own.start]), quiet),
        Segment(str(cursor) if own else "", bright),
        Segment("".join(text[own.stop :]), quiet),
    ]


def row_label(viewport: Viewport, line: int, cursor: int) -> tuple[str, bool]:
    """The number beside that line of the picture, and whether it is the cursor's row."""
    _, halves, scale = viewport.zoom
    if halves == 1:
        rows = range((viewport.top + 2 * line) * scale, (viewport.top + 2 * line + 2) * scale)
        every = next(step for step in _ROUND_STEPS if step >= 2 * len(rows))
        round_row = -(-rows.start // every) * every
        if cursor in rows:
            return str(cursor), True
        return (str(round_row) if round_row < min(rows.stop, viewport.shape[0]) else ""), False
    row, within = divmod(line, halves // 2)
    row += viewport.top
    return (str(row) if within == (halves // 2 - 1) // 2 else ""), row == cursor
