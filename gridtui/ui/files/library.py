"""Picking a grid by its preview: a sample, a file, or a kind to generate."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.strip import Strip
from textual.widgets import Input, OptionList, Static, Tab, Tabs
from textual.widgets.option_list import Option

from gridtui import generating
from gridtui.editing.workbook import Workbook
from gridtui.formats.errors import PuzzleError, WhichProblem
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Idea, Problem, Puzzle
from gridtui.problems.shared.recording import record
from gridtui.samples import Sample, samples
from gridtui.translation import N_, _
from gridtui.ui.drawing.canvas import NO_CURSOR, Canvas, cell_styles
from gridtui.ui.files.browsing import end_of_path, list_folder, typed_path
from gridtui.ui.shell.dialogs import Choose, Dialog, PageableList, has_words, problem_names
from gridtui.ui.shell.line_view import LineView
from gridtui.ui.shell.text import MUTED, plain
from gridtui.viewing.painting.dots import scale_to_fit
from gridtui.viewing.painting.painter import Painter


class Preview(LineView):
    _puzzle: Puzzle | None = None

    def show(self, puzzle: Puzzle | None) -> None:
        self._puzzle = puzzle
        self.redraw()

    def draw(self) -> list[Strip]:
        if not (puzzle := self._puzzle):
            return []
        (width, height), rows, columns = self.size, puzzle.grid.rows, puzzle.grid.columns
        scale = scale_to_fit((rows, columns), (2 * height, width))
        repeat = max(1, min(2 * height // rows, width // columns))
        recording = record(puzzle)
        painter = Painter(puzzle, recording, scale)
        dots = painter.paint(painter.dots.whole, recording.steps)
        large = [
            [colour for colour in row for _ in range(repeat)] for row in dots for _ in range(repeat)
        ]
        canvas = Canvas(NO_CURSOR, cell_styles(self.app, painter.look))
        margin = Strip.blank((width - len(large[0])) // 2, self.rich_style)
        strips = [margin + Strip(line) for line in canvas.half_blocks(large, self.rich_style)]
        return [margin] * ((height - len(strips)) // 2) + strips


_PREVIEW_BYTES = 50_000
Entry = Sample | Path | None  # None is a heading


class Library(Dialog[Sample | Path]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "switch")]
    HINT = N_("Type to filter · ←→: samples or files · Tab: a path · Esc: cancel")

    def __init__(self, folder: Path) -> None:
        super().__init__(_("Open"))
        self._folder = folder
        self._on_disk = False
        self._entries: list[Entry] = []
        self._filter = ""

    def body(self) -> ComposeResult:
        with Horizontal(id="sources"):
            tabs = Tabs(Tab(_("Samples"), id="samples"), Tab(_("Files"), id="files"))
            tabs.can_focus = False  # the list keeps the focus, and the arrows work from there
            yield tabs
            yield Static(id="folder")
        with Horizontal():
            yield PageableList()
            with Vertical():
                yield Preview()
                yield Static(id="about")
        yield Input(placeholder=_("Path of a file or folder"), compact=True)

    def on_mount(self) -> None:
        self._fill()

    def on_key(self, event: events.Key) -> None:
        if not isinstance(self.focused, OptionList):
            return
        if event.key == "backspace":
            self._filter = self._filter[:-1]
        elif event.is_printable and event.character:
            self._filter += event.character
        else:
            return
        self._fill()

    def action_switch(self) -> None:
        self._show(on_disk=not self._on_disk)

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        on_disk = event.tabs.active == "files"
        if on_disk != self._on_disk:  # by a click: a key has filled the list already
            self._show(on_disk=on_disk)

    def _show(self, *, on_disk: bool) -> None:
        self._on_disk, self._filter = on_disk, ""
        self.query_one(Tabs).active = "files" if on_disk else "samples"
        self._fill()

    def _fill(self) -> None:
        if self._on_disk:
            listed: list[tuple[Content, Entry]] = [*list_folder(self._folder, named=self._filter)]
        else:
            listed = list(_samples(self._filter))
        self._entries = [entry for _label, entry in listed]
        options = self.query_one(OptionList)
        options.set_options(Option(label, disabled=entry is None) for label, entry in listed)
        options.action_first()
        options.focus()
        if self._filter:
            caption = plain(_("Filter: {text}").format(text=self._filter), "bold $accent")
        else:
            caption = plain(end_of_path(self._folder) if self._on_disk else "")
        self.query_one("#folder", Static).update(caption)
        if not listed:
            self.query_one(Preview).show(None)
            self.write("#about", _("Nothing matches. Backspace widens the filter."))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option in event.option_list.options:  # and not from the list before
            puzzle, about = _describe(self._entries[event.option_index])
            self.query_one(Preview).show(puzzle)
            self.write("#about", about)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option in event.option_list.options:
            self._open(self._entries[event.option_index])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self._open(self._folder / typed_path(event.value))
        except ValueError as error:
            self.write("#about", str(error), "$error")
        event.input.clear()

    def _open(self, entry: Entry) -> None:
        if isinstance(entry, Path) and os.path.isdir(entry):
            self._folder = entry.resolve()
            self._show(on_disk=True)
        else:
            self.action_answer(entry)


def _samples(wanted: str) -> Iterator[tuple[Content, Entry]]:
    """Those that have each wanted word in their names. If none has, their notes count too."""

    def having_words(wording: Callable[[Sample], str]) -> list[Sample]:
        return [sample for sample in samples() if has_words(partial(wording, sample), wanted)]

    listed = having_words(_names) if wanted else samples()
    listed = listed or having_words(lambda sample: f"{_names(sample)} {_(sample.shows)}")
    for idea in Idea:
        of_idea = [sample for sample in listed if sample.problem.idea is idea]
        if of_idea:
            yield plain(f"── {_(idea.value)}", MUTED), None
        for problem, matching in groupby(of_idea, lambda sample: sample.problem):
            yield plain(problem.title, "bold $primary"), None
            yield from ((plain(f"  {sample.name}"), sample) for sample in matching)


def _names(sample: Sample) -> str:
    return f"{problem_names(sample.problem)} {sample.name}"


def _describe(entry: Entry) -> tuple[Puzzle | None, str]:
    if isinstance(entry, Sample):
        return entry.puzzle(), _(entry.shows)
    if entry is None or not os.path.isfile(entry):
        return None, ""
    if (size := entry.stat().st_size) > _PREVIEW_BYTES:
        return None, _("{size:,} bytes: too large to preview.").format(size=size)
    try:
        puzzles = Workbook.read(entry).puzzles
    except WhichProblem:
        return None, _("A grid that could be more than one problem: opening it asks which.")
    except PuzzleError as error:
        return None, error.cause
    problem, grid = puzzles[0]
    about = f"{problem.title}, {grid.rows}×{grid.columns}"
    if len(puzzles) > 1:
        # Translators: a file's first puzzle, and how many other cases it holds.
        about = _("{puzzle}, and {count} more").format(puzzle=about, count=len(puzzles) - 1)
    return puzzles[0], about


BLANK = "blank"
_PREVIEW_SIDE, _PREVIEW_SEED = 15, 1


class Kinds(Choose[str]):
    def __init__(self, heading: str, problem: Problem) -> None:
        self._problem = problem
        self._descriptions = {BLANK: N_("An empty grid to draw on."), **problem.descriptions}
        super().__init__(heading, "", {kind: kind for kind in self._descriptions})

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from super().body()
            with Vertical():
                yield Preview()
                yield Static(id="about")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        problem, kind = self._problem, list(self._descriptions)[event.option_index]
        side = problem.longest_small_side or _PREVIEW_SIDE
        _kind, rows, columns, _layers = problem.fitted(Shape(kind, side, side))
        if kind == BLANK:
            puzzle = generating.blank(problem, rows, columns)
        else:
            puzzle = generating.generate(problem, kind, rows, columns, _PREVIEW_SEED)
        self.query_one(Preview).show(puzzle)
        self.write("#about", _(self._descriptions[kind]))
