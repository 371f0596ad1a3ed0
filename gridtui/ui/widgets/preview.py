"""A small picture of a solved puzzle."""

from textual.strip import Strip

from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import record
from gridtui.ui.cell_styles import cell_styles
from gridtui.ui.widgets.canvas import Canvas
from gridtui.ui.widgets.line_view import LineView
from gridtui.viewing.painting.dots import scale_to_fit
from gridtui.viewing.painting.painter import Painter

_NO_CURSOR = (-1, -1)


class Preview(LineView):
    def __init__(self) -> None:
        super().__init__()
        self._puzzle: Puzzle | None = None

    def show(self, puzzle: Puzzle | None) -> None:
        self._puzzle = puzzle
        self.redraw()

    def draw(self) -> list[Strip]:
        if not (puzzle := self._puzzle):
            return []
        (width, height), rows, columns = self.size, puzzle.grid.rows, puzzle.grid.columns
        scale = scale_to_fit((rows, columns), (2 * height, width))
        repeat = max(1, min(2 * height // rows, width // columns))
        recording = record(puzzle)
        painter = Painter(puzzle, recording, scale)
        dots = painter.paint(painter.dots.whole, recording.steps)
        large = [
            [colour for colour in row for _ in range(repeat)] for row in dots for _ in range(repeat)
        ]
        lines = Canvas(_NO_CURSOR, cell_styles(self.app, painter.look)).half_blocks(
            large, self.rich_style
        )
        margin = Strip.blank((width - len(large[0])) // 2, self.rich_style)
        strips = [margin + Strip(line) for line in lines]
        return [margin] * ((height - len(strips)) // 2) + strips
