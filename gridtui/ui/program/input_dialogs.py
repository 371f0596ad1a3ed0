"""The dialogs for watching any input: its text, and the list of a run's searches."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static, TextArea

from gridtui.translation import N_, _
from gridtui.ui.shell.dialogs import Dialog
from gridtui.ui.shell.text import MUTED, plain
from gridtui.viewing.input_probe import InputProbe

# What a terminal would obey or choke on waits in a private-use plane while the text is edited.
_UNSHOWABLE = [*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029, *range(0xDC80, 0xDD00)]
_HIDDEN = {code: 0x100000 + code for code in _UNSHOWABLE if chr(code) not in "\t\r\n"}
_RESTORED = {stand_in: code for code, stand_in in _HIDDEN.items()}
_ROWS_LISTED = 11
_REFRESH_SECONDS = 0.25  # the run may still be being gone through


class EditText(Dialog[str]):
    """Closing it keeps the text, so nothing typed is lost. Undo takes it back."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,ctrl+s", "keep", priority=True)]
    HINT = N_("F7: select all · Esc: run it")

    def __init__(self, text: str) -> None:
        super().__init__(_("The input"))
        self._text = text
        self._area = TextArea(text.translate(_HIDDEN), soft_wrap=False, show_line_numbers=True)
        self._untouched = self._area.text  # it makes mixed line ends all alike

    def body(self) -> ComposeResult:
        yield self._area

    def action_keep(self) -> None:
        edited = self._area.text
        self.action_answer(self._text if edited == self._untouched else edited.translate(_RESTORED))


class SearchList(Dialog[int]):
    """It words only the rows in view, since there may be millions. Searches count from 0."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", f"move(-{_ROWS_LISTED})"),
        Binding("pagedown", f"move({_ROWS_LISTED})"),
        Binding("home", "to_end(-1)"),
        Binding("end", "to_end(1)"),
        Binding("enter", "choose"),
    ]
    HINT = N_("↑↓, or type a number · Enter: go · Esc: cancel")

    def __init__(self, probe: InputProbe, current: int) -> None:
        super().__init__(probe.list_heading())
        self._probe, self._current = probe, current
        self._typed = ""

    @property
    def _total(self) -> int:
        return self._probe.total

    def on_mount(self) -> None:
        self.set_interval(_REFRESH_SECONDS, self._catch_up)

    def _catch_up(self) -> None:
        if (heading := self._probe.list_heading()) != self._heading:
            self._heading = heading
            self.query_one(".box").border_title = plain(heading)
            self._highlight(self._current)

    def body(self) -> ComposeResult:
        yield Static(self._rows())

    def _rows(self) -> Content:
        top = max(0, min(self._current - _ROWS_LISTED // 2, self._total - _ROWS_LISTED))
        rows, digits = [], len(f"{self._total:,}")
        for search in range(top, min(top + _ROWS_LISTED, self._total)):
            number, words = f" {search + 1:>{digits},}  ", f"{self._probe.describe(search)} "
            if search == self._current:
                rows.append(plain(number + words, "bold $background on $primary"))
            else:
                rows.append(plain(number) + plain(words, MUTED))
        return Content("\n").join(rows)

    def _highlight(self, search: int) -> None:
        self._current = max(0, min(search, self._total - 1))
        self.query_one(Static).update(self._rows())

    def on_key(self, event: events.Key) -> None:
        if event.key == "backspace":
            self._typed = self._typed[:-1]
        elif event.key in set("0123456789"):
            goes_on = int(self._typed + event.key) <= self._total
            self._typed = (self._typed.lstrip("0") if goes_on else "") + event.key
        else:
            return
        self._highlight(int(self._typed or 1) - 1)

    def action_move(self, rows: int) -> None:
        self._typed = ""
        self._highlight(self._current + rows)

    def action_to_end(self, direction: int) -> None:
        self.action_move(direction * self._total)

    def action_choose(self) -> None:
        self.action_answer(self._current)
