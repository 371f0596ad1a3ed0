"""The grid, with the actions that move over it and change it."""

import re
from collections.abc import Sequence
from functools import partial

from gridtui.editing import edits
from gridtui.editing.document import Document
from gridtui.editing.edits import Rectangle
from gridtui.engine.grid import Grid, Place
from gridtui.formats.limits import parse_size
from gridtui.problems import FIRST_GUESSES
from gridtui.problems.shared.problem import Puzzle
from gridtui.translation import _
from gridtui.ui.commands import Command
from gridtui.ui.dialogs.questions import ChooseProblem, Prompt
from gridtui.ui.panes import flow
from gridtui.ui.widgets.grid_commands import EDITING, MOVING, writing
from gridtui.ui.widgets.grid_mouse import GridMouse
from gridtui.ui.widgets.grid_view import GridView

_TYPED_PLACE = re.compile(r"[\s(]*(?P<first>\d{1,12})(?:[\s,]+(?P<second>\d{1,12}))?[\s)]*")


class GridEditor(GridView, GridMouse, can_focus=True):
    PERMANENT = True
    _copied: Puzzle | None = None

    @property
    def document(self) -> Document:
        return self.session.document

    def commands(self) -> Sequence[Command]:
        if self.side > 0:  # both sides edit one document, so the left one has the keys
            return ()
        return (*MOVING, *writing(self.session.puzzle.problem.look), *EDITING)

    def _move(self, down: int, right: int, *, select: bool = False) -> None:
        """In dots, each of which in an overview is many cells."""
        row, column = self.document.cursor
        scale = self.session.viewport.zoom.scale
        self.document.move_to(row + down * scale, column + right * scale, select=select)
        self.session.viewport.reveal(self.document.cursor)

    def action_move(self, down: int, right: int) -> None:
        self._move(down, right)

    def action_extend_selection(self, down: int, right: int) -> None:
        self._move(down, right, select=True)

    def action_row_start(self) -> None:
        self._move(down=0, right=-self.document.grid.columns)

    def action_row_end(self) -> None:
        self._move(down=0, right=self.document.grid.columns)

    def action_move_page(self, direction: int) -> None:
        self._move(down=direction * len(self.session.viewport.window.rows), right=0)

    def action_toggle_selecting(self) -> None:
        """For terminals that do not send Shift+arrows."""
        if self.document.selecting:
            self.document.let_go()
        else:
            self.document.start_selecting()

    @flow
    async def action_go_to_cell(self) -> None:
        parse = partial(_parse_place, grid=self.document.grid)
        dialog = Prompt(_("Go to a cell"), _("Row and column, from 0."), parse)
        if place := await self.pane_screen.ask(dialog):
            self.document.move_to(*place)
            if not self.session.viewport.shows(place):
                self.session.viewport.centre(place)

    def action_zoom(self, levels: int) -> None:
        self.session.viewport.zoom_by(levels, self.document.cursor)

    def action_zoom_to_fit(self) -> None:
        self.session.viewport.fit()

    def action_toggle_following(self) -> None:
        self.session.following = not self.session.following
        if self.session.following:
            self.pane_screen.tell(_("The view follows the search."))
        else:
            self.pane_screen.tell(_("The view does not follow the search."))

    def action_cycle_cell_view(self) -> None:
        session = self.session
        session.cycle_cell_view()
        if session.overlay(self.side).hides_search and not session.viewport.zoom.lines:
            self.pane_screen.tell(_("These cells are too small for text: + zooms in."))

    def action_write(self, value: int) -> None:
        problem = self.session.puzzle.problem
        if value < len(problem.symbols):
            self.document.write(value)
        else:
            last = len(problem.symbols) - 1
            message = _("A {problem} grid has no {value}: its keys are 0 to {last}.")
            self.pane_screen.tell(message.format(problem=problem.name, value=value, last=last))

    def action_toggle_cell(self) -> None:
        """People end each row that they type with Enter, and mean nothing by it."""
        if self.document.row_just_typed:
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
        puzzle, cursor = self.document.puzzle, self.document.cursor
        filled = await self.pane_screen.run_with_progress(
            _("Filling"), lambda *_unused: edits.flood(puzzle, cursor)
        )
        self.document.change(filled)

    def action_copy(self) -> None:
        document = self.document
        area = document.selection or Rectangle.between(document.cursor, document.cursor)
        self._copied = edits.copy(document.puzzle, area)
        copied = self._copied.grid
        document.let_go()
        message = _("Copied {rows}×{columns}: p pastes it at the cursor.")
        self.pane_screen.tell(message.format(rows=copied.rows, columns=copied.columns))

    def action_paste(self) -> None:
        document = self.document
        if self._copied:
            document.change(edits.paste(document.puzzle, self._copied, document.cursor))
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
        self.document.change(edits.invert(self.session.puzzle))

    @flow
    async def action_convert(self) -> None:
        puzzle = self.session.puzzle
        others = [each for each in FIRST_GUESSES if each is not puzzle.problem]
        message = _("Walls and ground are rewritten in that problem's symbols and shape.")
        dialog = ChooseProblem(_("Convert the grid"), message, others)
        if problem := await self.pane_screen.ask(dialog):
            self.document.change(*edits.convert(puzzle, problem, self.document.cursor))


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
