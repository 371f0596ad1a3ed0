"""The baseline: a Textual app that does nothing but repaint every cell on every key."""

from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.strip import Strip
from textual.widget import Widget

CELLS = [Segment("▀▀", Style(bgcolor=f"#20{shade * 8:02x}c0")) for shade in range(32)]


class Field(Widget):
    shift = 0

    def render_line(self, y):
        return Strip([CELLS[(x + y + self.shift) % 32] for x in range(self.size.width // 2)])


class Bare(App):
    def compose(self):
        yield Field()

    def on_key(self):
        field = self.query_one(Field)
        field.shift += 1
        field.refresh()


Bare().run()
