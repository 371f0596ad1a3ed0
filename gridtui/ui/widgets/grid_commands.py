"""The commands of `GridEditor`."""

from functools import cache

from gridtui.problems.problem import TARGET
from gridtui.ui.commands import EDIT, MOVE, Command, FooterEntry, FooterPlace


@cache
def write_command(*, title: str, key: str, value: int) -> Command:
    """A key that writes one kind of cell. Cached, so that it can be asked for in every frame."""
    return Command(title=title, section=EDIT, action=f"write({value})", keys=key)


MOVING = (
    Command(
        title="Move",
        section=MOVE,
        actions_by_keys={
            "up k": "move(-1, 0)",
            "down j": "move(1, 0)",
            "left h": "move(0, -1)",
            "right l": "move(0, 1)",
        },
        key_display="arrows hjkl",
    ),
    Command(
        title="Select a rectangle",
        section=MOVE,
        actions_by_keys={
            "shift+up": "extend_selection(-1, 0)",
            "shift+down": "extend_selection(1, 0)",
            "shift+left": "extend_selection(0, -1)",
            "shift+right": "extend_selection(0, 1)",
        },
        key_display="Shift+arrows",
    ),
    Command(
        title="To the row's ends",
        section=MOVE,
        actions_by_keys={"home": "row_start", "end": "row_end"},
    ),
    Command(title="Start or end a selection", section=MOVE, action="toggle_selecting", keys="v"),
    Command(
        title="A screen up or down",
        section=MOVE,
        actions_by_keys={"pageup": "move_page(-1)", "pagedown": "move_page(1)"},
        key_display="PgUp PgDn",
    ),
    Command(title="Go to a cell", section=MOVE, action="go_to_cell", keys="g"),
    Command(title="Zoom in", section=MOVE, action="zoom(1)", keys="+ =", key_display="+"),
    Command(title="Zoom out", section=MOVE, action="zoom(-1)", keys="-"),
    Command(title="Zoom to fit", section=MOVE, action="zoom_to_fit", keys="z"),
    Command(title="Follow the search", section=MOVE, action="toggle_following", keys="w"),
)

WRITING = (
    Command(
        title="Write and move on",
        section=EDIT,
        actions_by_keys={"0": "write(0)", "1": "write(1)"},
        footer=FooterEntry(label="Draw", keys="0 1", place=FooterPlace.DRAW),
    ),
    write_command(title="Put the target here", key="2", value=TARGET),
)

EDITING = (
    Command(title="Toggle the cell", section=EDIT, action="toggle_cell", keys="enter"),
    Command(title="Pen down or up", section=EDIT, action="toggle_pen", keys="d"),
    Command(title="Flood fill", section=EDIT, action="flood_fill", keys="f"),
    Command(title="Copy the selection", section=EDIT, action="copy", keys="y"),
    Command(title="Paste the copy", section=EDIT, action="paste", keys="p"),
    Command(title="Drop selection or pen", section=EDIT, action="let_go", keys="escape"),
    Command(title="Undo", section=EDIT, action="undo", keys="ctrl+z"),
    Command(title="Redo", section=EDIT, action="redo", keys="ctrl+y"),
    Command(title="Insert a row", section=EDIT, action="add_rows(1)"),
    Command(title="Delete the row", section=EDIT, action="add_rows(-1)"),
    Command(title="Insert a column", section=EDIT, action="add_columns(1)"),
    Command(title="Delete the column", section=EDIT, action="add_columns(-1)"),
    Command(title="Resize the grid", section=EDIT, action="resize_grid"),
    Command(title="Invert the grid", section=EDIT, action="invert"),
    Command(title="Treat as another problem", section=EDIT, action="convert"),
)
