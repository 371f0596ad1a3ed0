"""The box that every dialog stands in."""

from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen

from gridtui.translation import N_, _
from gridtui.ui.text import plain

T = TypeVar("T")


class Dialog(ModalScreen[T | None], Generic[T]):
    """Esc answers None."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "answer", priority=True)]
    HINT = N_("Enter: choose · Esc: cancel")

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading
        self._answered = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = plain(self._heading)
            box.border_subtitle = Content(_(self.HINT))
            yield from self.body()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def action_answer(self, value: T | None = None) -> None:
        # A held key can answer twice before the dialog has gone.
        if not self._answered and self.is_active:
            self._answered = True
            self.dismiss(value)
