"""Text in the cells, in place of the search's own labels."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from gridtui.engine.grid import Place
from gridtui.translation import N_, Message


class CellText(NamedTuple):
    text: str
    right: str = ""  # what it should be, if it is wrong


class Overlay(NamedTuple):
    name: Message | str = ""  # for the grid's title: our words, or a variable's name
    text_at: Callable[[Place], CellText | None] = lambda _: None  # None keeps the usual label
    wrong_cells: Collection[int] = ()  # these take the colour of a fault
    wrong_name: str = N_("yours≠right")  # for the legend, which translates it
    hides_search: bool = False  # whether the text is written on the bare grid


NO_OVERLAY = Overlay()


def cell_text(text: str, right: str = "") -> CellText:
    """A cell has room only for characters that are one cell wide."""
    return CellText(text if text.isascii() and text.isprintable() else "?", right)
