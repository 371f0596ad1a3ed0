"""The base of the panes that draw their own lines."""

from textual import events

from gridtui.ui.panes import Pane
from gridtui.ui.widgets.line_view import LineView


class LinePane(LineView, Pane):
    def on_resize(self, event: events.Resize) -> None:
        if self.pane_screen.pacer.is_held:  # drawing now would flicker through "Solving…"
            event.prevent_default()
            self.pane_screen.pacer.request()
