"""A widget on Textual's Line API: it holds finished lines, and repaints those that change."""

from collections.abc import Sequence
from itertools import zip_longest

from textual import events
from textual.content import Content
from textual.filter import LineFilter
from textual.geometry import Region
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

from gridtui.ui.shell.panes import Pane


class LineView(Widget):
    """For what changes in every frame of playback, where a `Static` would repaint whole."""

    ALLOW_SELECT = False

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._lines: list[Strip] = []
        self._blank = Strip([], 0)
        self._title = Content()

    def draw(self) -> Content | list[Strip]:
        raise NotImplementedError

    def strips_of(self, content: Content) -> list[Strip]:
        width, style = self.size.width, self.visual_style
        return Visual.to_strips(self, content, width, None, style, apply_selection=False)

    def redraw(self) -> None:
        if not self.display or not (size := self.size):
            return
        style, drawn = self.rich_style, self.draw()
        if isinstance(drawn, Content):
            drawn = self.strips_of(drawn)
        lines = [line.adjust_cell_length(size.width, style) for line in drawn[: size.height]]
        blank = Strip.blank(size.width, style)
        changed = [y for y, (old, new) in enumerate(zip_longest(self._lines, lines)) if old != new]
        if blank != self._blank:
            self.refresh()
        elif changed:
            # With the border, or Textual would crop each line again, segment by segment.
            left, width = -self.gutter.left, self.outer_size.width
            self.refresh(*(Region(left, y, width, 1) for y in changed))
        self._lines, self._blank = lines, blank

    def set_title(self, title: Content) -> None:
        """Setting a border's text repaints the whole widget, so do it only for a change."""
        if not title.is_same(self._title):
            self._title = title
            # Textual leaves a gap at a title's end only where the border has a corner.
            self.border_title = title.pad(0 if self.styles.border_left[0] else 1, 1)

    def render_line(self, y: int) -> Strip:
        return self._lines[y] if y < len(self._lines) else self._blank

    def get_line_filters(self) -> Sequence[LineFilter]:
        # The only other filter converts ANSI colours, of which there are none, at a pass a line.
        return super().get_line_filters() if self.app.no_color else ()

    def on_resize(self, event: events.Resize) -> None:
        self.redraw()


class LinePane(LineView, Pane):
    def on_resize(self, event: events.Resize) -> None:
        if self.pane_screen.pacer.is_held:  # drawing now would flicker through "Solving…"
            event.prevent_default()
            self.pane_screen.pacer.request()
