"""The keys and gestures that move over the grid and change it."""

import re
from collections.abc import Sequence
from functools import cache, partial

from textual import events

from gridtui.editing import edits
from gridtui.editing.document import Document
from gridtui.engine.grid import Grid, Place
from gridtui.formats.limits import parse_size
from gridtui.problems import PROBLEMS
from gridtui.problems.shared.look import Look
from gridtui.problems.shared.problem import Puzzle
from gridtui.translation import N_, _
from gridtui.ui.drawing.grid_view import GridView
from gridtui.ui.shell.dialogs import ChooseProblem, Prompt
from gridtui.ui.shell.keymap import EDIT, MOVE, Command
from gridtui.ui.shell.panes import flow
from gridtui.viewing.painting.colours import shows_heights
from gridtui.viewing.painting.viewport import Viewport
from gridtui.viewing.view import LAYER_GAP

_DIGITS = range(10)
_RIGHT_BUTTON = 3
_WHEEL_DISTANCE = 6  # for each notch: columns of the terminal, or half lines
_TYPED_PLACE = re.compile(r"[\s(]*(?P<first>\d{1,12})(?:[\s,]+(?P<second>\d{1,12}))?[\s)]*")

MOVE_BY_ARROWS = Command(
    MOVE,
    N_("Move"),
    actions_by_keys={
        "up k": "move(-1, 0)",
        "down j": "move(1, 0)",
        "left h": "move(0, -1)",
        "right l": "move(0, 1)",
    },
    key_display=N_("arrows hjkl"),
)
MOVING = (
    MOVE_BY_ARROWS,
    Command(
        MOVE,
        N_("Select a rectangle"),
        actions_by_keys={
            "shift+up": "extend_selection(-1, 0)",
            "shift+down": "extend_selection(1, 0)",
            "shift+left": "extend_selection(0, -1)",
            "shift+right": "extend_selection(0, 1)",
        },
        key_display=N_("Shift+arrows"),
    ),
    Command(
        MOVE, N_("To the row's ends"), actions_by_keys={"home": "row_end(-1)", "end": "row_end(1)"}
    ),
    Command(MOVE, N_("Start or end a selection"), "toggle_selecting", keys="v"),
    Command(
        MOVE,
        N_("A screen up or down"),
        actions_by_keys={"pageup": "move_page(-1)", "pagedown": "move_page(1)"},
        key_display="PgUp PgDn",
    ),
    Command(MOVE, N_("Go to a cell"), "go_to_cell", keys="g"),
    Command(MOVE, N_("Zoom in"), "zoom(1)", keys="+ =", key_display="+"),
    Command(MOVE, N_("Zoom out"), "zoom(-1)", keys="-"),
    Command(MOVE, N_("Zoom to fit"), "zoom_to_fit", keys="z"),
    Command(MOVE, N_("Follow the search"), "toggle_following", keys="w"),
    Command(MOVE, N_("Search, input or output"), "cycle_cell_view", keys="t"),
)

_IN_PLACE = (  # they need to know nothing of what a cell means
    Command(EDIT, N_("Pen down or up"), "toggle_pen", keys="d"),
    Command(EDIT, N_("Drop selection or pen"), "let_go", keys="escape"),
    Command(EDIT, N_("Undo"), "undo", keys="ctrl+z"),
    Command(EDIT, N_("Redo"), "redo", keys="ctrl+y"),
)
EDITING = (
    Command(EDIT, N_("Toggle the cell"), "toggle_cell", keys="enter"),
    Command(EDIT, N_("Flood fill"), "flood_fill", keys="f"),
    Command(EDIT, N_("Copy the selection"), "copy", keys="y"),
    Command(EDIT, N_("Paste the copy"), "paste", keys="p"),
    *_IN_PLACE,
    Command(EDIT, N_("Insert a row"), "add_rows(1)"),
    Command(EDIT, N_("Delete the row"), "add_rows(-1)"),
    Command(EDIT, N_("Insert a column"), "add_columns(1)"),
    Command(EDIT, N_("Delete the column"), "add_columns(-1)"),
    Command(EDIT, N_("Resize the grid"), "resize_grid"),
    Command(EDIT, N_("Invert the grid"), "invert"),
    Command(EDIT, N_("Convert to another problem"), "convert"),
)
_CLIMBING = (
    Command(MOVE, N_("Up the box"), "climb(1)", keys="u", footer=N_("Layer"), footer_keys="u U"),
    Command(MOVE, N_("Down the box"), "climb(-1)", keys="U"),
)
LAYERS = (
    *_CLIMBING,
    Command(EDIT, N_("Add a layer above"), "add_layer"),
    Command(EDIT, N_("Delete the layer"), "delete_layer"),
)
_TYPING_NUMBERS = Command(
    EDIT,
    N_("Type a number"),
    actions_by_keys={str(digit): f"type_digit({digit})" for digit in _DIGITS},
    key_display="0-9 Enter",
    footer=N_("Draw"),
    footer_keys="0-9",
)


@cache
def writing(look: Look) -> tuple[Command, ...]:
    """A digit for each symbol, and the symbol's own key if it has one."""
    if shows_heights(look):
        return (_TYPING_NUMBERS,)
    digits = " ".join(map(str, range(len(look.written))))
    # The spare digits are bound too, so that they can say why they write nothing.
    by_digit = {str(value): f"write({value})" for value in _DIGITS}
    drawn = [symbol for symbol in look.written if not symbol.unique]
    is_binary = look.keys_are_symbols and [symbol.text for symbol in drawn] == ["0", "1"]
    footer_keys = "0 1" if is_binary else f"0-{len(look.written) - 1}"
    if all(symbol.key for symbol in look.written):
        footer_keys = " ".join(symbol.key for symbol in look.written)
    commands = [
        Command(
            EDIT,
            N_("Write and move on"),
            actions_by_keys=by_digit,
            key_display=digits,
            footer=N_("Draw"),
            footer_keys=footer_keys,
        )
    ]
    for value, symbol in enumerate(look.written):
        if symbol.unique or symbol.key or symbol.text != str(value):
            title = N_("Put the {subject} here") if symbol.unique else N_("Write: {subject}")
            action, shown = f"write({value})", f"{value} {symbol.key}".strip()
            commands.append(
                Command(EDIT, title, action, symbol.key, key_display=shown, subject=symbol.name)
            )
    return tuple(commands)


class GridEditor(GridView, can_focus=True):
    PERMANENT = True
    _copied: Puzzle | None = None
    _pressed: Place | None = None  # where the mouse's button went down
    _dragging = False

    @property
    def document(self) -> Document:
        return self.session.document

    @property
    def viewport(self) -> Viewport:
        return self.session.view.viewport

    def commands(self) -> Sequence[Command]:
        if self.side > 0:  # both sides edit one document, so the left one has the keys
            return ()
        if self.session.input:
            climbing = _CLIMBING if self.document.grid.layers > 1 else ()
            return (*MOVING, *_IN_PLACE, *climbing)
        problem = self.session.puzzle.problem
        layers = LAYERS if len(problem.judge_layers) > 1 else ()
        return (*MOVING, *writing(problem.look), *EDITING, *layers)

    def action_climb(self, layers: int) -> None:
        """Round from the top to the bottom."""
        self.document.go_to_layer((self.document.layer + layers) % self.document.grid.layers)

    def action_add_layer(self) -> None:
        self.document.change(edits.splice_layers(self.session.puzzle, self.document.layer + 1, 1))
        self.action_climb(1)

    def action_delete_layer(self) -> None:
        self.document.change(edits.splice_layers(self.session.puzzle, self.document.layer, -1))

    def action_move(self, down: int, right: int, *, select: bool = False) -> None:
        """In dots, each of which in an overview is many cells."""
        row, column = self.document.cursor
        scale = self.viewport.zoom.scale
        self.document.move_to(row + down * scale, column + right * scale, select=select)
        self.viewport.reveal(self.document.cursor)
        self.session.view.note_cursor()

    def action_extend_selection(self, down: int, right: int) -> None:
        self.action_move(down, right, select=True)

    def action_row_end(self, direction: int) -> None:
        self.action_move(down=0, right=direction * self.document.grid.columns)

    def action_move_page(self, direction: int) -> None:
        self.action_move(down=direction * len(self.viewport.window.rows), right=0)

    def action_toggle_selecting(self) -> None:
        """For terminals that do not send Shift+arrows."""
        if self.document.selecting:
            self.document.let_go()
        else:
            self.document.start_selecting()

    @flow
    async def action_go_to_cell(self) -> None:
        parse = partial(_parse_place, grid=self.document.grid)
        dialog = Prompt(_("Go to a cell"), _("Row and column, or a flat index, from 0."), parse)
        if place := await self.pane_screen.ask(dialog):
            self.document.move_to(*place)
            self.session.view.note_cursor()
            if not self.viewport.shows(place):
                self.viewport.centre(place)

    def action_zoom(self, levels: int) -> None:
        self.viewport.zoom_by(levels, self.document.cursor)

    def action_zoom_to_fit(self) -> None:
        self.viewport.fit()

    def action_toggle_following(self) -> None:
        self.session.view.toggle_following()
        if self.session.view.following:
            self.pane_screen.tell(_("The view follows the search."))
        else:
            self.pane_screen.tell(_("The view does not follow the search."))

    def action_cycle_cell_view(self) -> None:
        session = self.session
        session.cycle_cell_view()
        if session.overlay(self.side).hides_search and not session.view.viewport.zoom.lines:
            self.pane_screen.tell(_("These cells are too small for text: + zooms in."))

    def action_write(self, value: int) -> None:
        problem = self.session.puzzle.problem
        if value < len(problem.symbols):
            self.document.write(value)
        else:
            last = len(problem.symbols) - 1
            message = _("A {problem} grid has no {value}: its keys are 0 to {last}.")
            self.pane_screen.tell(message.format(problem=problem.name, value=value, last=last))

    def action_type_digit(self, digit: int) -> None:
        self.document.type_digit(digit)

    def action_toggle_cell(self) -> None:
        """People end each row that they type with Enter, and mean nothing by it."""
        if self.document.typed:
            self.document.move_on()
        elif self.document.row_just_typed:
            self.document.row_just_typed = False
        else:
            self.document.toggle()

    def action_toggle_pen(self) -> None:
        if self.document.pen is None:
            self.document.lower_pen()
        else:
            self.document.let_go()

    @flow
    async def action_flood_fill(self) -> None:
        fill = partial(edits.flood, self.document.sheet, self.document.cursor)
        self.document.change_sheet(await self.pane_screen.wait_for(_("Filling"), fill))

    def action_copy(self) -> None:
        document = self.document
        self._copied = edits.copy(document.sheet, document.area)
        copied = self._copied.grid
        document.let_go()
        message = _("Copied {rows}×{columns}: p pastes it at the cursor.")
        self.pane_screen.tell(message.format(rows=copied.rows, columns=copied.columns))

    def action_paste(self) -> None:
        document = self.document
        if self._copied:
            document.change_sheet(edits.paste(document.sheet, self._copied, document.cursor))
        else:
            message = _("Nothing is copied yet: select with v or Shift+arrows, then press y.")
            self.pane_screen.tell(message)

    def action_let_go(self) -> None:
        self.document.let_go()
        self.app.clear_notifications()

    def action_undo(self) -> None:
        self.document.undo()

    def action_redo(self) -> None:
        self.document.redo()

    def action_add_rows(self, count: int) -> None:
        self.document.splice(rows=count)

    def action_add_columns(self, count: int) -> None:
        self.document.splice(columns=count)

    @flow
    async def action_resize_grid(self) -> None:
        problem, grid = puzzle = self.session.puzzle
        message = _("Rows and columns. The top left corner stays where it is.")
        parse = partial(parse_size, problem=problem)
        dialog = Prompt(_("Resize"), message, parse, f"{grid.rows}x{grid.columns}")
        if size := await self.pane_screen.ask(dialog):
            self.document.change(*edits.resize(puzzle, *size))

    def action_invert(self) -> None:
        self.document.change_sheet(edits.invert(self.document.sheet))

    @flow
    async def action_convert(self) -> None:
        puzzle = self.document.sheet
        others = [each for each in PROBLEMS if each is not puzzle.problem]
        message = _("Walls and ground are rewritten in that problem's symbols and shape.")
        if self.document.grid.layers > 1:
            message += " " + _("Only the cursor's layer is kept.")
        dialog = ChooseProblem(_("Convert the grid"), message, others)
        if problem := await self.pane_screen.ask(dialog):
            self.document.change(*edits.convert(puzzle, problem, self.document.cursor))

    def _place(self, event: events.MouseEvent) -> Place:
        x, y = event.screen_offset - self.content_region.offset
        if self.session.view.planes_apart and y >= self.viewport.height:
            y -= self.viewport.height
        if self.session.view.layers_apart:
            x -= self.document.layer * (self.viewport.width + LAYER_GAP)
        if self.document.grid.layers > 1:
            y -= 1  # the layer's name
        return self.viewport.place_at(x, y)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.session.view.layers_apart:
            layer = (event.screen_x - self.content_region.x) // (self.viewport.width + LAYER_GAP)
            if layer != self.document.layer:  # this click only looks
                self.document.go_to_layer(layer)
                self.document.move_to(*self._place(event))
                self.session.sync()
                return
        place = self._place(event)
        if self.session.puzzle.grid.contains(*place) and self.viewport.shows(place):
            self._pressed, self._dragging = place, False
            self.capture_mouse()

    async def on_mouse_move(self, event: events.MouseMove) -> None:
        if not self._pressed:
            return
        place = self._place(event)
        if place == self._pressed and not self._dragging:
            return
        async with self.pane_screen.changing_session():
            document = self.document
            if not self._dragging:
                self._dragging = True
                document.let_go()
                document.move_to(*self._pressed)
                if not _selects(event):
                    document.lower_pen()
            document.move_to(*place, select=document.pen is None)

    async def on_mouse_up(self, event: events.MouseUp) -> None:
        pressed, self._pressed = self._pressed, None
        self.release_mouse()
        if not pressed:
            return
        async with self.pane_screen.changing_session():
            if not self._dragging:
                self.click_cell(pressed, select=_selects(event))
            elif self.document.pen is not None:
                self.document.let_go()

    def click_cell(self, place: Place, *, select: bool) -> None:
        """The first click only looks, so that inspecting a cell does not change it."""
        document = self.document
        if place == document.cursor and not document.selection and not select:
            document.toggle()
            return
        if document.selecting and not select:
            document.let_go()
        document.move_to(*place, select=select)
        self.session.view.note_cursor()

    async def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        await self._turn_wheel(event, direction=1)

    async def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        await self._turn_wheel(event, direction=-1)

    async def on_mouse_scroll_left(self) -> None:
        await self._pan(right=-1)

    async def on_mouse_scroll_right(self) -> None:
        await self._pan(right=1)

    async def _turn_wheel(self, event: events.MouseEvent, *, direction: int) -> None:
        if event.ctrl:
            async with self.pane_screen.changing_session():
                self.viewport.zoom_by(-direction, self.document.cursor)
        elif event.shift:
            await self._pan(right=direction)
        else:
            await self._pan(down=direction)

    async def _pan(self, *, down: int = 0, right: int = 0) -> None:
        async with self.pane_screen.changing_session():
            viewport = self.viewport
            rows = max(1, _WHEEL_DISTANCE // viewport.zoom.halves)
            columns = max(1, _WHEEL_DISTANCE // viewport.zoom.width)
            viewport.scroll(down * rows, right * columns)


def _selects(event: events.MouseEvent) -> bool:
    return event.shift or event.button == _RIGHT_BUTTON


def _parse_place(text: str, grid: Grid) -> Place:
    if not (match := _TYPED_PLACE.fullmatch(text)):
        raise ValueError(_("Type a row and a column, such as 3 4, or one flat index."))
    if match["second"]:
        place = int(match["first"]), int(match["second"])
    else:
        place = divmod(int(match["first"]), grid.columns)
    if not grid.contains(*place):
        message = _("The last cell is row {row}, column {column}.")
        raise ValueError(message.format(row=grid.rows - 1, column=grid.columns - 1))
    return place
