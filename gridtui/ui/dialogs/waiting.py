"""Progress of slow work."""

from textual.app import ComposeResult
from textual.widgets import ProgressBar, Static

from gridtui.translation import N_, _
from gridtui.ui.dialogs.dialog import Dialog
from gridtui.ui.text import plain


class Waiting(Dialog[bool]):
    """Answers True when the work ends."""

    HINT = N_("Esc: cancel")

    def __init__(self, heading: str, *, keeps_keys: bool) -> None:
        super().__init__(heading)
        self.keeps_keys = keeps_keys  # whether keys typed meanwhile take effect afterwards
        self._progress = _("Working…"), 0, 0
        self._finished = False

    def body(self) -> ComposeResult:
        yield Static(plain(self._progress[0]), classes="message")
        yield ProgressBar(show_eta=False, show_percentage=False)

    def report(self, activity: str, done: int, total: int) -> None:
        """Safe to call from any thread."""
        self._progress = activity, done, total

    def finish(self) -> None:
        self._finished = True

    def on_mount(self) -> None:
        self.set_interval(0.05, self._show)

    def _show(self) -> None:
        if self._finished:
            self.action_answer(value=True)
            return
        activity, done, total = self._progress
        self.query_one(".message", Static).update(plain(activity))
        self.query_one(ProgressBar).update(total=total or None, progress=done)
