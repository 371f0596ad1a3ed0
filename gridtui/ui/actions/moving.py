"""The cursor and the view."""

import re

from gridtui.editing.edits import Place
from gridtui.ui.commands import Section
from gridtui.ui.dialogs.questions import Prompt
from gridtui.ui.host import Host

command = Section("Move")
_WAYS = {"up k": (-1, 0), "down j": (1, 0), "left h": (0, -1), "right l": (0, 1)}
_FAR = 2**31


@command("Move", _WAYS, shown="arrows hjkl")
@command(
    "Select a rectangle",
    {f"shift+{keys.split()[0]}": (*way, True) for keys, way in _WAYS.items()},
    shown="Shift+arrows",
)
@command("To the row's ends", {"home": (0, -_FAR), "end": (0, _FAR)})
def move(host: Host, down: int, right: int, select: bool = False) -> None:
    """By one dot, which in an overview is many cells."""
    (row, column), scale = host.document.cursor, host.session.viewport.zoom.scale
    host.document.move_to(row + down * scale, column + right * scale, select)
    host.session.viewport.reveal(host.document.cursor)


@command("Start or end a selection", "v")
def select_by_moving(host: Host) -> None:
    """For terminals that do not send Shift+arrows."""
    if host.document.selecting:
        host.document.let_go()
    else:
        host.document.start_selecting()


@command("A screen up or down", {"pageup": (-1,), "pagedown": (1,)}, shown="PgUp PgDn")
def page(host: Host, way: int) -> None:
    move(host, way * len(host.session.viewport.window.rows), 0)


@command("Go to a cell", "g")
async def go_to_cell(host: Host) -> None:
    grid = host.document.grid

    def parse(text: str) -> Place:
        if not (match := re.fullmatch(r"[\s(]*(\d{1,12})(?:[\s,]+(\d{1,12}))?[\s)]*", text)):
            raise ValueError("Type a row and a column, such as 3 4, or one flat index.")
        place = (int(match[1]), int(match[2])) if match[2] else divmod(int(match[1]), grid.columns)
        if not grid.contains(*place):
            raise ValueError(f"The last cell is row {grid.rows - 1}, column {grid.columns - 1}.")
        return place

    if place := await host.ask(Prompt("Go to a cell", "Row and column, from 0.", parse)):
        host.document.move_to(*place)
        if not host.session.viewport.shows(place):
            host.session.viewport.centre(place)


@command("Zoom in", "+ =", 1, shown="+")
@command("Zoom out", "-", -1)
def zoom(host: Host, levels: int) -> None:
    host.session.viewport.zoom_by(levels, host.document.cursor)


@command("Zoom to fit", "z")
def fit(host: Host) -> None:
    host.session.viewport.fit()


@command("Follow the search", "w")
def follow(host: Host) -> None:
    host.session.following = not host.session.following
    host.tell(f"The view {'follows' if host.session.following else 'does not follow'} the search.")
