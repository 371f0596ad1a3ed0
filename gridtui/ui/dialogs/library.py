"""Ctrl+O: the samples and the disk, with a preview of what is highlighted."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, OptionList, Static, Tab, Tabs
from textual.widgets.option_list import Option

from gridtui.editing.workbook import Workbook
from gridtui.formats.errors import PuzzleError, WhichProblem
from gridtui.problems import FIRST_GUESSES
from gridtui.problems.shared.problem import Puzzle
from gridtui.samples import Sample, samples
from gridtui.translation import N_, _
from gridtui.ui.dialogs.dialog import Dialog
from gridtui.ui.dialogs.folders import end_of_path, list_folder
from gridtui.ui.dialogs.options import Options
from gridtui.ui.paths import typed_path
from gridtui.ui.text import in_every_language, plain
from gridtui.ui.widgets.preview import Preview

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
            yield Options()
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
            advice = _("Nothing matches. Backspace widens the filter.")
            self.query_one("#about", Static).update(plain(advice))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option in event.option_list.options:  # and not from the list before
            puzzle, about = _describe(self._entries[event.option_index])
            self.query_one(Preview).show(puzzle)
            self.query_one("#about", Static).update(plain(about))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option in event.option_list.options:
            self._open(self._entries[event.option_index])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self._open(self._folder / typed_path(event.value))
        except ValueError as error:
            self.query_one("#about", Static).update(plain(str(error), "$error"))
        event.input.clear()

    def _open(self, entry: Entry) -> None:
        if isinstance(entry, Path) and os.path.isdir(entry):
            self._folder = entry.resolve()
            self._show(on_disk=True)
        else:
            self.action_answer(entry)


def _samples(wanted: str) -> Iterator[tuple[Content, Entry]]:
    """Those that have each wanted word in their names. If none has, their notes count too."""
    words = wanted.casefold().split()

    def having_words(wording: Callable[[Sample], str]) -> list[Sample]:
        found = []
        for sample in samples():
            text = " ".join(in_every_language(partial(wording, sample))).casefold()
            if all(word in text for word in words):
                found.append(sample)
        return found

    listed = (having_words(_names) or having_words(_names_and_note)) if words else samples()
    for problem in FIRST_GUESSES:
        matching = [sample for sample in listed if sample.problem is problem]
        if matching:
            yield plain(problem.title, "bold $primary"), None
            yield from ((plain(f"  {sample.name}"), sample) for sample in matching)


def _names(sample: Sample) -> str:
    return f"{sample.problem.title} {sample.name}"


def _names_and_note(sample: Sample) -> str:
    return f"{_names(sample)} {_(sample.shows)}"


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
