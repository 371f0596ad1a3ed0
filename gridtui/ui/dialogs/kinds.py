"""Ctrl+N: the kinds of grid that can be generated, each with a description and a preview."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList, Static

from gridtui import generating
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Problem
from gridtui.translation import N_, _
from gridtui.ui.dialogs.questions import Choose
from gridtui.ui.text import plain
from gridtui.ui.widgets.preview import Preview

BLANK = "blank"
_BLANK_DESCRIPTION = N_("An empty grid to draw on.")
_PREVIEW_SIDE, _PREVIEW_SEED = 15, 1


class Kinds(Choose[str]):
    def __init__(self, heading: str, problem: Problem) -> None:
        self._problem = problem
        self._descriptions = {BLANK: _BLANK_DESCRIPTION, **problem.descriptions}
        super().__init__(heading, "", {kind: kind for kind in self._descriptions})

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from super().body()
            with Vertical():
                yield Preview()
                yield Static(id="about")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        problem, kind = self._problem, list(self._descriptions)[event.option_index]
        _kind, rows, columns, _layers = problem.fitted(Shape(kind, _PREVIEW_SIDE, _PREVIEW_SIDE))
        if kind == BLANK:
            puzzle = generating.blank(problem, rows, columns)
        else:
            puzzle = generating.generate(problem, kind, rows, columns, _PREVIEW_SEED)
        self.query_one(Preview).show(puzzle)
        self.query_one("#about", Static).update(plain(_(self._descriptions[kind])))
