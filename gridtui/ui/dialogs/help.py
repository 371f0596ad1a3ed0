"""Every command that has a key, by section."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gridtui.ui.commands import COMMANDS, with_jamo
from gridtui.ui.dialogs.dialog import Dialog

_MOUSE = {
    "click": "Move; again to toggle",
    "drag": "Draw",
    "right-drag": "Select",
    "wheel": "Scroll (Ctrl: zoom)",
    "timeline": "Click or drag to seek",
}


class Help(Dialog[bool]):
    """Answers True if the palette is wanted next."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(",".join(with_jamo("q ? f1")), "answer"),
        Binding("/", "answer(True)"),
    ]
    HINT = "↑↓: scroll · Esc: close"

    def __init__(self) -> None:
        super().__init__("Keys · press / for these and more, by name")

    def body(self) -> ComposeResult:
        sections: dict[str, dict[str, str]] = {}
        for command in COMMANDS:
            if command.shown:
                sections.setdefault(command.section, {})[command.shown] = command.title
        blocks = [_section(*section) for section in (sections | {"Mouse": _MOUSE}).items()]
        columns: tuple[list[Content], list[Content]] = [], []
        for block in blocks:
            min(columns, key=lambda column: sum(each.plain.count("\n") for each in column)).append(
                block
            )
        with VerticalScroll(), Grid():
            for column in columns:
                yield Static(Content("\n\n").join(column))


def _section(name: str, entries: dict[str, str]) -> Content:
    lines = (Content.assemble((f"{keys:<12} ", "$accent"), what) for keys, what in entries.items())
    return Content("\n").join([Content.styled(name, "bold $primary"), *lines])
