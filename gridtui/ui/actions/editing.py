"""Changing the grid."""

from functools import partial

from gridtui.editing import edits
from gridtui.editing.edits import Rectangle
from gridtui.formats.limits import parse_size
from gridtui.problems import PROBLEMS
from gridtui.problems.problem import TARGET
from gridtui.ui.commands import Section
from gridtui.ui.dialogs.questions import Choose, Prompt
from gridtui.ui.host import Host

command = Section("Edit")


@command("Write and move on", {"0": (0,), "1": (1,)}, footer=(3, "0 1", "Draw"))
@command("Put the target here", "2", TARGET)
def write(host: Host, digit: int) -> None:
    problem = host.session.puzzle.problem
    if digit < len(problem.cell_names):
        host.document.write(digit)
    else:
        host.tell(f"A {problem.name} grid has no target, only 0 and 1.")


@command("Toggle the cell", "enter")
def toggle(host: Host) -> None:
    """People end each row that they type with Enter, and mean nothing by it."""
    if host.document.row_just_typed:
        host.document.row_just_typed = False
    else:
        host.document.toggle()


@command("Pen down or up", "d")
def pen(host: Host) -> None:
    if host.document.pen is None:
        host.document.lower_pen()
    else:
        host.document.let_go()


@command("Flood fill", "f")
async def flood(host: Host) -> None:
    puzzle, cursor = host.document.puzzle, host.document.cursor
    host.document.change(await host.wait("Filling", lambda *_: edits.flood(puzzle, cursor)))


@command("Copy the selection", "y")
def copy(host: Host) -> None:
    document = host.document
    area = document.selection or Rectangle.between(document.cursor, document.cursor)
    host.clip = edits.copy(document.grid, area)
    document.let_go()
    host.tell(f"Copied {host.clip.rows}×{host.clip.columns}: p pastes it at the cursor.")


@command("Paste the copy", "p")
def paste(host: Host) -> None:
    if host.clip:
        host.document.change(edits.paste(host.document.puzzle, host.clip, host.document.cursor))
    else:
        host.tell("Nothing is copied yet: select with v or Shift+arrows, then press y.")


@command("Drop selection or pen", "escape")
def let_go(host: Host) -> None:
    host.document.let_go()
    host.app.clear_notifications()


@command("Undo", "ctrl+z")
def undo(host: Host) -> None:
    host.document.undo()


@command("Redo", "ctrl+y")
def redo(host: Host) -> None:
    host.document.redo()


@command("Insert a row", "", 1, 0)
@command("Delete the row", "", -1, 0)
@command("Insert a column", "", 0, 1)
@command("Delete the column", "", 0, -1)
def splice(host: Host, rows: int, columns: int) -> None:
    host.document.splice(rows, columns)


@command("Resize the grid")
async def resize(host: Host) -> None:
    problem, grid = puzzle = host.session.puzzle
    message = "Rows and columns. The top left corner stays where it is."
    parse = partial(parse_size, problem=problem)
    if size := await host.ask(Prompt("Resize", message, parse, f"{grid.rows}x{grid.columns}")):
        host.document.change(*edits.resize(puzzle, *size))


@command("Invert the grid")
def invert(host: Host) -> None:
    host.document.change(edits.invert(host.session.puzzle))


@command("Treat as another problem")
async def convert(host: Host) -> None:
    puzzle = host.session.puzzle
    others = {each.title: each for each in PROBLEMS if each is not puzzle.problem}
    if problem := await host.ask(Choose("Treat the grid as", "", others)):
        host.document.change(*edits.convert(puzzle, problem, host.document.cursor))
