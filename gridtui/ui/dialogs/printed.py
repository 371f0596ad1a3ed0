"""What the user's own program printed, beside what it should have."""

from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gridtui.translation import N_, _
from gridtui.ui.commands import with_jamo
from gridtui.ui.dialogs.dialog import Dialog

if TYPE_CHECKING:
    from gridtui.checking.judge import Attempt

_MOST_LINES = 300


class Printed(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding(",".join(with_jamo("o q enter")), "answer")]
    HINT = N_("↑↓: scroll · Esc: close")

    def __init__(self, attempt: "Attempt | None", compiler_words: str) -> None:
        super().__init__(_("What your program printed"))
        self._attempt, self._compiler_words = attempt, compiler_words

    def body(self) -> ComposeResult:
        with VerticalScroll():
            if self._compiler_words:
                yield _section(_("The compiler says"), self._compiler_words)
            if attempt := self._attempt:
                with Horizontal():
                    yield _section(_("Your output"), attempt.output)
                    yield _section(_("Expected"), attempt.expected)
                if attempt.error_prints.count("\n") > _MOST_LINES:
                    yield _section(_("Start of standard error"), attempt.error_prints)
                    yield _section(_("End of standard error"), attempt.errors, from_end=True)
                else:
                    yield _section(_("Standard error"), attempt.errors)


def _section(heading: str, text: str, *, from_end: bool = False) -> Static:
    from gridtui.checking.report import clipped

    lines = clipped(text.expandtabs(), from_end=from_end, most=_MOST_LINES)
    return Static(Content.assemble((heading, "bold $primary"), "\n", "\n".join(lines)))
