"""What a program that gets the bridge wrong would print, and what makes one slow."""

from collections.abc import Iterator
from functools import partial

from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.problems.bridge import LAND, PROBLEM, SEA
from gridtui.problems.bridge.crossing import EVERYWHERE, Waves
from gridtui.problems.bridge.search import number_islands
from gridtui.problems.cases import Shape
from gridtui.problems.labelling import UNLABELLED
from gridtui.problems.mistakes import ORDERS, Mistakes, Model, Slowness, off_by_one
from gridtui.problems.strategies import BFS
from gridtui.translation import N_


def _first_touch(order: str, grid: Grid, *, island_by_island: bool) -> str:
    numbering, labels = number_islands(grid, BFS, Options(order))
    waves = Waves(grid, labels.by_cell, Options(order))
    waves.grow(numbering.queue if island_by_island else grid.cells_holding(LAND))
    return str(waves.records[0].length)


def _from_one_cell(passable: bytes, grid: Grid) -> str | None:
    """From the first cell of each island, across the sea or across everything."""
    numbering, (islands, _) = number_islands(grid, BFS, Options())
    lengths = []
    for source in (cell for cell in numbering.queue if numbering.depth[cell] == 0):
        search = Search(grid, passable)
        search.run([source])
        for cell in search.queue:
            if any(UNLABELLED < islands[cell + move] != islands[source] for move in search.moves):
                lengths.append(search.depth[cell])
    return str(min(lengths)) if lengths else None


def _models() -> Iterator[Model]:
    yield from off_by_one(
        PROBLEM,
        too_many=N_(
            "consistent with an off-by-one (always one too many): "
            "count only the sea cells, not the land at either end."
        ),
        too_few=N_(
            "consistent with an off-by-one (always one too few): "
            "count only the sea cells, not the land at either end."
        ),
    )
    hint = N_(
        "consistent with stopping when two waves first touch: "
        "finish that layer and keep the shortest."
    )
    for order in ORDERS:
        yield Model(hint, partial(_first_touch, order, island_by_island=False))
        yield Model(hint, partial(_first_touch, order, island_by_island=True))
    hint = N_(
        "consistent with growing from one cell of each island: "
        "put all of its cells in the queue at depth 0."
    )
    for passable in (bytes([SEA]), EVERYWHERE):
        yield Model(hint, partial(_from_one_cell, passable))


_EACH_COAST_CELL = Slowness(
    N_(
        "consistent with a search from each coast cell, or comparing all pairs: "
        "grow all islands at once, in one BFS."
    ),
    passes=(Shape("corners", 100, 100),),
    fails=(Shape("stripes", 100, 100), Shape("comb", 100, 100)),
)
MISTAKES = Mistakes(_models, slow=(_EACH_COAST_CELL,))
