"""A small picture of a solved puzzle."""

from textual.strip import Strip

from gridtui.problems.problem import Puzzle
from gridtui.problems.solution import Solution
from gridtui.ui.themes import inkwell
from gridtui.ui.widgets.canvas import Canvas
from gridtui.ui.widgets.sheet import Sheet
from gridtui.viewing.dots import Window, dots_along
from gridtui.viewing.painter import Painter


class Preview(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self._puzzle: Puzzle | None = None

    def show(self, puzzle: Puzzle | None) -> None:
        self._puzzle = puzzle
        self.redraw()

    def draw(self) -> list[Strip]:
        if not (puzzle := self._puzzle):
            return []
        (width, height), (rows, columns, _) = self.size, puzzle.grid
        scale = max(dots_along(rows, 2 * height), dots_along(columns, width))
        scale += scale > 1 and scale % 2
        repeat = max(1, min(2 * height // rows, width // columns))
        window = Window(range(dots_along(rows, scale)), range(dots_along(columns, scale)))
        solution = Solution(puzzle)
        dots = Painter(puzzle, solution, scale).paint(window, solution.steps)
        large = [[ink for ink in row for _ in range(repeat)] for row in dots for _ in range(repeat)]
        lines = Canvas(large, (-1, -1), inkwell(self.app)).half_blocks(self.rich_style)
        margin = Strip.blank((width - len(large[0])) // 2, self.rich_style)
        strips = [margin + Strip(line) for line in lines]
        return [margin] * ((height - len(strips)) // 2) + strips
