"""Problem 7569: the tomato box with layers, so that a tomato has six neighbours."""

from collections.abc import Iterator
from random import Random

from gridtui.engine.grid import Grid
from gridtui.engine.space import ABOVE, BELOW
from gridtui.problems import tomato
from gridtui.problems.shared.inputs import Cells, Layout, Shape, SizeLine
from gridtui.problems.shared.mistakes import Mistake
from gridtui.problems.shared.patterns import below
from gridtui.problems.shared.problem import Idea
from gridtui.problems.shared.strategies import BFS
from gridtui.translation import N_, _

_CROWDED_KIND = "many-ripe"


class Tomato3D(tomato.Tomato):
    name, number = "tomato-3d", 7569
    english_title = N_("Tomato 3D (7569)")
    grid_name = N_("a tomato box with layers")
    statement = N_("Days until all tomatoes in all layers are ripe; -1 if some never are.")
    idea = Idea.MOVES
    layout = Layout(SizeLine.COLUMNS_ROWS_LAYERS, Cells.SPACED)
    judge_sides, judge_layers = range(2, 101), range(1, 101)
    more_moves = (ABOVE, BELOW)
    strategies = (BFS,)
    slow_mistakes = ()
    corner_pictures = (
        *tomato.Tomato.corner_pictures,
        "1 -1/-1 -1|0 -1/-1 -1",  # it must go up
        "0 -1/-1 -1|1 -1/-1 -1",  # and down
        "-1 -1/-1 1|0 -1/-1 -1",  # one layer's last row is not beside the next one's first
        "1 1/1 1|-1 -1/-1 -1|0 0/0 0",  # nor is the top beside the bottom
    )

    def generate(self, shape: Shape, rng: Random) -> Grid:
        """Only one layer starts with ripe tomatoes, so that the search has to climb."""
        flat, first = shape._replace(layers=1), below(shape.layers, rng)
        layers = [tomato.PROBLEM.generate(flat, rng) for _layer in range(shape.layers)]
        if shape.kind == _CROWDED_KIND:
            return Grid.stacked(layers)
        unripe = [layer.translated({tomato.RIPE: tomato.UNRIPE}) for layer in layers]
        return Grid.stacked([*unripe[:first], layers[first], *unripe[first + 1 :]])

    def size_note(self, grid: Grid) -> str:
        if grid.layers in self.judge_layers:
            return super().size_note(grid)
        note = _("the judge would not accept {layers} layers: it has {most} at most")
        return note.format(layers=grid.layers, most=self.judge_layers[-1])

    def large(self) -> list[Shape]:
        side, shortest, layers = self.judge_sides[-1], self.shortest_side, self.judge_layers[-1]
        return [
            self.field,
            Shape("one-ripe", shortest, shortest, layers),
            Shape("snake", side, side),
            Shape("dense", side // 5, side // 3, layers // 4),
            Shape("one-ripe", side, side, layers),
            Shape(_CROWDED_KIND, side, side, layers),
        ]

    def mistakes(self) -> Iterator[Mistake]:
        yield from super().mistakes()
        hint = N_(
            "consistent with a missing move between layers: "
            "there are six neighbours, with one above and one below."
        )
        for moves in (ABOVE,), (BELOW,), ():
            yield Mistake(hint, self.with_more_moves(moves).output)


PROBLEM = Tomato3D()
