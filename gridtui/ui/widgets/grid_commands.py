"""The commands of `GridEditor`."""

from functools import cache

from gridtui.problems.shared.look import Look
from gridtui.translation import N_
from gridtui.ui.commands import EDIT, MOVE, Command, FooterEntry, FooterPlace
from gridtui.viewing.painting.colours import MOST_SYMBOLS

MOVE_BY_ARROWS = Command(
    title=N_("Move"),
    section=MOVE,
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
        title=N_("Select a rectangle"),
        section=MOVE,
        actions_by_keys={
            "shift+up": "extend_selection(-1, 0)",
            "shift+down": "extend_selection(1, 0)",
            "shift+left": "extend_selection(0, -1)",
            "shift+right": "extend_selection(0, 1)",
        },
        key_display=N_("Shift+arrows"),
    ),
    Command(
        title=N_("To the row's ends"),
        section=MOVE,
        actions_by_keys={"home": "row_start", "end": "row_end"},
    ),
    Command(
        title=N_("Start or end a selection"), section=MOVE, action="toggle_selecting", keys="v"
    ),
    Command(
        title=N_("A screen up or down"),
        section=MOVE,
        actions_by_keys={"pageup": "move_page(-1)", "pagedown": "move_page(1)"},
        key_display="PgUp PgDn",
    ),
    Command(title=N_("Go to a cell"), section=MOVE, action="go_to_cell", keys="g"),
    Command(title=N_("Zoom in"), section=MOVE, action="zoom(1)", keys="+ =", key_display="+"),
    Command(title=N_("Zoom out"), section=MOVE, action="zoom(-1)", keys="-"),
    Command(title=N_("Zoom to fit"), section=MOVE, action="zoom_to_fit", keys="z"),
    Command(title=N_("Follow the search"), section=MOVE, action="toggle_following", keys="w"),
    Command(title=N_("Search, input or output"), section=MOVE, action="cycle_cell_view", keys="t"),
)

EDITING = (
    Command(title=N_("Toggle the cell"), section=EDIT, action="toggle_cell", keys="enter"),
    Command(title=N_("Pen down or up"), section=EDIT, action="toggle_pen", keys="d"),
    Command(title=N_("Flood fill"), section=EDIT, action="flood_fill", keys="f"),
    Command(title=N_("Copy the selection"), section=EDIT, action="copy", keys="y"),
    Command(title=N_("Paste the copy"), section=EDIT, action="paste", keys="p"),
    Command(title=N_("Drop selection or pen"), section=EDIT, action="let_go", keys="escape"),
    Command(title=N_("Undo"), section=EDIT, action="undo", keys="ctrl+z"),
    Command(title=N_("Redo"), section=EDIT, action="redo", keys="ctrl+y"),
    Command(title=N_("Insert a row"), section=EDIT, action="add_rows(1)"),
    Command(title=N_("Delete the row"), section=EDIT, action="add_rows(-1)"),
    Command(title=N_("Insert a column"), section=EDIT, action="add_columns(1)"),
    Command(title=N_("Delete the column"), section=EDIT, action="add_columns(-1)"),
    Command(title=N_("Resize the grid"), section=EDIT, action="resize_grid"),
    Command(title=N_("Invert the grid"), section=EDIT, action="invert"),
    Command(title=N_("Convert to another problem"), section=EDIT, action="convert"),
)


@cache
def writing(look: Look) -> tuple[Command, ...]:
    """A digit for each symbol, and the symbol's own key if it has one."""
    digits = " ".join(map(str, range(len(look.symbols))))
    # The spare digits are bound too, so that they can say why they write nothing.
    by_digit = {str(value): f"write({value})" for value in range(MOST_SYMBOLS)}
    footer_keys = "0 1" if look.keys_are_symbols else f"0-{len(look.symbols) - 1}"
    commands = [
        Command(
            title=N_("Write and move on"),
            section=EDIT,
            actions_by_keys=by_digit,
            key_display=digits,
            footer=FooterEntry(label=N_("Draw"), keys=footer_keys, place=FooterPlace.DRAW),
        )
    ]
    for value, symbol in enumerate(look.symbols):
        if symbol.unique or symbol.key or symbol.text != str(value):
            commands.append(
                Command(
                    title=N_("Put the {subject} here") if symbol.unique else N_("Write: {subject}"),
                    subject=symbol.name,
                    section=EDIT,
                    action=f"write({value})",
                    keys=symbol.key,
                    key_display=f"{value} {symbol.key}".strip(),
                )
            )
    return tuple(commands)
