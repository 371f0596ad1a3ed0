"""The small change that proves the cause. It is only shown: their file is never written."""

import re
from collections.abc import Iterator
from textwrap import dedent
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.observing.observation import source_lines
from gridtui.translation import N_, _
from gridtui.ui.shell.dialogs import Dialog
from gridtui.ui.shell.keymap import with_jamo
from gridtui.ui.shell.text import MUTED, hanging, plain

_STYLES = {" ": MUTED, "-": "$error", "+": "bold $success"}
_TAB_SIZE = 4
_WIDTH = 71  # inside the box, beside its scrollbar


class ShowFix(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding(",".join(with_jamo("F q enter")), "answer")]
    HINT = N_("Esc: close")

    def __init__(self, cause: Cause) -> None:
        super().__init__(_("One small change"))
        self._cause = cause

    def body(self) -> ComposeResult:
        yield Static(plain(str(self._cause.proof)), classes="message")
        with VerticalScroll(classes="message"):
            yield Static(Content("\n").join(_numbered(self._cause.edit or "")))
        yield Static(plain(_("Your file is as it was. When you save it, it runs again."), MUTED))


def _numbered(diff: str) -> Iterator[Content]:
    """Its one hunk, with the numbers that the lines have now."""
    _old_name, _new_name, hunk, *rest = source_lines(diff)
    number = int(re.findall(r"\d+", hunk)[0])
    lines = [line for line in rest if line[:1] in _STYLES]
    texts = dedent("\n".join(line[1:].expandtabs(_TAB_SIZE) for line in lines)).split("\n")
    for line, text in zip(lines, texts, strict=True):
        sign = line[0]
        code = text.lstrip()
        indentation = " " * min(len(text) - len(code), _WIDTH // 2)
        margin = plain(f"{'' if sign == '+' else number:>3} {sign}{indentation}", _STYLES[sign])
        yield from hanging(margin, plain(code, _STYLES[sign]), _WIDTH)
        number += sign != "+"
