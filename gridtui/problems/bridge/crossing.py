"""Two ways to cross the sea, once the islands are numbered."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.problems.bridge import LAND, SEA
from gridtui.problems.labelling import OFF_GRID, UNLABELLED

EVERYWHERE = bytes([SEA, LAND])


class Touch(NamedTuple):
    step: int
    length: int
    cell: int
    neighbour: int


class Waves:
    """Grows all islands at once. Where two waves touch, their depths add up to a bridge."""

    def __init__(self, grid: Grid, islands: list[int], options: Options) -> None:
        self.search = Search(grid, EVERYWHERE, options)
        self.owners = islands.copy()  # by cell: its island, or the one whose wave took it
        self.touch_steps = array("I")  # each twice: for the popped cell and for its neighbour
        self.touch_cells = array("I")
        self.records: list[Touch] = []  # each shorter than the one before

    def grow(self, land: Iterable[int]) -> None:
        """To the end of the layer in which two waves first touch."""
        for layer in self.search.layers(land):
            self._claim_around(layer)
            if self.records:
                return

    def _claim_around(self, layer: Sequence[int]) -> None:
        """Gives the cells that `layer` pushed to the waves that pushed them, and notes touches."""
        owners, depth, moves = self.owners, self.search.depth, self.search.moves
        up, down, left, right = moves
        for step, cell in enumerate(layer, self.search.head - len(layer) + 1):
            owner = owners[cell]
            if (
                owner == owners[cell + up] == owners[cell + down]
                and owner == owners[cell + left] == owners[cell + right]
            ):
                continue  # inland, as most of a large island is
            for move in moves:
                neighbour = cell + move
                other = owners[neighbour]
                if other == UNLABELLED:
                    owners[neighbour] = owner
                elif other not in (owner, OFF_GRID):
                    self.touch_steps.extend((step, step))
                    self.touch_cells.extend((cell, neighbour))
                    length = depth[cell] + depth[neighbour]
                    if not self.records or length < self.records[-1].length:
                        self.records.append(Touch(step, length, cell, neighbour))


class Voyage(NamedTuple):
    """A search of the whole map from one coast cell."""

    search: Search
    landing: int  # the step that first pops a cell of another island, or 0
    length: int  # of the bridge to there


def coast(grid: Grid, islands: list[int], options: Options) -> list[int]:
    moves = grid.moves(options.order)
    return [
        cell
        for cell in grid.cells_holding(LAND)
        if any(islands[cell + move] == UNLABELLED for move in moves)
    ]


def voyages(grid: Grid, islands: list[int], options: Options) -> Iterator[Voyage]:
    """One for each coast cell, until the budget runs out."""
    for source in coast(grid, islands, options):
        search = Search(grid, EVERYWHERE, options)
        search.run([source])
        not_foreign = (UNLABELLED, islands[source])
        pops = enumerate(search.queue[: search.head], 1)
        landing = next((step for step, cell in pops if islands[cell] not in not_foreign), 0)
        yield Voyage(search, landing, search.depth[search.queue[landing - 1]] - 1)
        if search.out_of_budget:
            return
        options = options.after(search.head)
