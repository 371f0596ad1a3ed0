"""Asks for a solution's source file, from a list or by its path."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from gridtui.translation import N_, _
from gridtui.ui.dialogs.dialog import Dialog
from gridtui.ui.dialogs.folders import end_of_path, list_folder
from gridtui.ui.dialogs.options import Options
from gridtui.ui.paths import typed_path, working_folder
from gridtui.ui.text import plain


class SourcePicker(Dialog[Path]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "list('cursor_up')"),
        Binding("down", "list('cursor_down')"),
        Binding("pageup", "list('page_up')"),
        Binding("pagedown", "list('page_down')"),
    ]
    HINT = N_("↑↓: choose, or type a path · Enter: check · Esc: cancel")

    def __init__(self, message: str, suffixes: Collection[str], last: Path | None) -> None:
        super().__init__(_("Check my solution"))
        self._message, self._suffixes = message, suffixes
        self._last = last.absolute() if last else None
        self._folder = self._last.parent if self._last else working_folder()
        self._paths: list[Path | None] = []

    def body(self) -> ComposeResult:
        yield Static(plain(self._message))
        yield Static(id="folder")
        options = Options()
        options.can_focus = False  # the path keeps the focus, and the arrows work from there
        yield options
        yield Input(placeholder=_("Path of a file or folder"), compact=True)
        yield Static(id="complaint")

    def on_mount(self) -> None:
        self._fill()

    def _fill(self) -> None:
        listed = list(list_folder(self._folder, self._suffixes))
        self._paths = [path for _label, path in listed]
        options = self.query_one(OptionList)
        options.set_options(Option(label, disabled=path is None) for label, path in listed)
        files = [path for path in self._paths if path and os.path.isfile(path)]
        if self._last in files:
            options.highlighted = self._paths.index(self._last)
        else:
            options.highlighted = self._paths.index(files[0]) if files else 0
        self.query_one("#folder", Static).update(plain(end_of_path(self._folder)))
        self._complain("")

    async def action_list(self, action: str) -> None:
        await self.query_one(OptionList).run_action(action)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option in event.option_list.options:  # and not from the list before
            self._choose(self._paths[event.option_index])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not event.value.strip():
            self._choose(self._paths[self.query_one(OptionList).highlighted or 0])
            return
        try:
            self._choose(self._folder / typed_path(event.value))
        except ValueError as error:
            self._complain(str(error))

    def _choose(self, path: Path | None) -> None:
        if path is None:
            return
        if os.path.isdir(path):
            self._folder = path.resolve()
            self.query_one(Input).clear()
            self._fill()
        elif path.suffix.lower() not in self._suffixes:
            suffixes = ", ".join(self._suffixes)
            self._complain(_("The name must end in {suffixes}.").format(suffixes=suffixes))
        elif not os.path.isfile(path):
            self._complain(_("There is no such file."))
        else:
            self.action_answer(path)

    def _complain(self, text: str) -> None:
        self.query_one("#complaint", Static).update(plain(text, "$error"))
