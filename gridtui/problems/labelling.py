"""Numbers the connected groups of cells, by a search from each cell that no earlier one reached."""

from array import array
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from gridtui.engine.bfs import UNSEEN
from gridtui.engine.search import Search
from gridtui.engine.tuned import pop_if_alone

UNLABELLED, OFF_GRID = 0, -1


class Labels(NamedTuple):
    by_cell: list[int]
    ends: Sequence[int]  # for each group, the step at which its search ended

    @property
    def sizes(self) -> list[int]:
        """The pops of each search, which are its cells unless a cell is popped twice."""
        return [end - start for start, end in pairwise(chain([0], self.ends))]


def label_groups(search: Search, first_label: int) -> Labels:
    """In reading order. It stops early if the search runs out of budget."""
    grid, queue, depth = search.grid, search.queue, search.depth
    by_cell = ([UNLABELLED] * grid.columns + [OFF_GRID]) * grid.rows + [OFF_GRID] * grid.stride
    ends = array("I")
    for source in grid.cells_holding(*search.passable):
        if depth[source] != UNSEEN:
            continue
        start, label = len(queue), first_label + len(ends)
        if search.is_tuned and pop_if_alone(search, source):
            by_cell[source] = label
        else:
            search.run([source])
            for cell in queue[start:]:
                by_cell[cell] = label
        ends.append(search.head)
        if search.head < len(queue):
            break
    return Labels(by_cell, ends)
