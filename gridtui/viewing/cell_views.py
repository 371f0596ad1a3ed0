"""What the cells say: the search, the input as it is written, or the judge's output."""

from enum import Enum, auto

from gridtui import generating
from gridtui.editing.workbook import Workbook
from gridtui.engine.grid import Place
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.translation import Message
from gridtui.viewing.overlay import CellText, Overlay


class CellView(Enum):
    SEARCH = auto()
    INPUT = auto()
    OUTPUT = auto()


def views_of(problem: Problem) -> list[CellView]:
    """In the order that they take turns. An output fits the cells only if it is a grid."""
    if problem.answers_with_steps:
        return [CellView.SEARCH, CellView.INPUT, CellView.OUTPUT]
    return [CellView.SEARCH, CellView.INPUT]


def opening_view(workbook: Workbook) -> CellView:
    """A new blank grid is there to be typed in, and a finished search would hide what is typed."""
    problem, grid = puzzle = workbook.document.puzzle
    is_new = workbook.path is None and workbook.name == f"{problem.name}.txt"
    if is_new and puzzle == generating.blank(problem, grid.rows, grid.columns):
        return CellView.INPUT
    return CellView.SEARCH


def input_overlay(puzzle: Puzzle) -> Overlay:
    problem, grid = puzzle

    def text_at(place: Place) -> CellText:
        return CellText(problem.symbols[grid.at(*place)].text)

    return Overlay(Message("Input"), text_at, hides_search=True)


def output_overlay(puzzle: Puzzle, recording: Recording | None) -> Overlay:
    """The cells are empty while there is no answer."""

    def text_at(place: Place) -> CellText:
        number = recording.answer.at(puzzle.grid.cell(*place)) if recording else None
        return CellText("" if number is None else str(number))

    return Overlay(Message("Judge's output"), text_at, hides_search=True)
