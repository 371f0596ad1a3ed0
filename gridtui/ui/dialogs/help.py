"""Every command that has a key, by section."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gridtui.translation import N_, _
from gridtui.ui.commands import Command, with_jamo
from gridtui.ui.dialogs.dialog import Dialog

_KEYS_CELLS = 12
_MOUSE = {
    # Translators: in the help, a key or gesture has 12 cells, and what it does has 24.
    N_("click"): N_("Move; again to toggle"),
    N_("drag"): N_("Draw"),
    N_("right-drag"): N_("Select"),
    N_("wheel"): N_("Scroll (Ctrl: zoom)"),
    N_("timeline"): N_("Click or drag to seek"),
}


class Help(Dialog[bool]):
    """Answers True if the palette is wanted next."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(",".join(with_jamo("q ? f1")), "answer"),
        Binding("/", "answer(True)"),
    ]
    HINT = N_("↑↓: scroll · Esc: close")

    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__(_("Keys · press / for these and more, by name"))
        self._commands = commands

    def body(self) -> ComposeResult:
        sections: dict[str, dict[str, str]] = {}
        for command in self._commands:
            sections.setdefault(_(command.section), {})[command.keys_text] = command.title_text()
        sections[_("Mouse")] = {_(gesture): _(effect) for gesture, effect in _MOUSE.items()}
        columns: tuple[list[Content], list[Content]] = [], []
        for name, entries in sections.items():
            shorter = min(columns, key=_entry_count)
            shorter.append(_section(name, entries))
        with VerticalScroll(), Grid():
            for column in columns:
                yield Static(Content("\n\n").join(column))


def _entry_count(column: list[Content]) -> int:
    return sum(section.plain.count("\n") for section in column)


def _section(name: str, entries: dict[str, str]) -> Content:
    lines = [Content.styled(name, "bold $primary")]
    for keys, title in entries.items():
        padding = " " * (_KEYS_CELLS - cell_len(keys))
        lines.append(Content.assemble((f"{keys}{padding} ", "$accent"), title))
    return Content("\n").join(lines)
