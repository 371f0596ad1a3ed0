"""Text in the cells in place of the search's labels, such as the input or the judge's output."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from gridtui.engine.grid import Place
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording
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
    plane: int | None = None  # if the text is of one alone; another's own grid is left blank


NO_OVERLAY = Overlay()


def cell_text(text: str, right: str = "") -> CellText:
    """A cell has room only for characters that are one cell wide."""
    return CellText(text if text.isascii() and text.isprintable() else "?", right)


def input_overlay(puzzle: Puzzle, layer: int = 0) -> Overlay:
    problem, grid = puzzle.problem, puzzle.grid.layer(layer)

    def text_at(place: Place) -> CellText:
        return CellText(problem.symbols[grid.at(*place)].text)

    return Overlay(Message("Input"), text_at, hides_search=True)


def output_overlay(puzzle: Puzzle, recording: Recording | None, layer: int = 0) -> Overlay:
    """The cells are empty while there is no answer."""

    def text_at(place: Place) -> CellText:
        number = recording.answer.at(puzzle.grid.cell(*place, layer)) if recording else None
        return CellText("" if number is None else str(number))

    return Overlay(Message("Judge's output"), text_at, hides_search=True)
