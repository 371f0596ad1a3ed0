"""Breadth-first search: the one that gives the answer and the one that is animated."""

import sys
from array import array
from collections.abc import Iterable, Iterator

from gridtui.engine.grid import Grid
from gridtui.engine.plan import Cancelled, Plan

UNSEEN = -1


class Search:
    """A search over the cells that hold one of the `passable` digits.

    The queue is one array that is only ever added to: popping just moves `head`. So when the
    search is over, the queue lists every cell in the order it was reached, and is the recording.

    >>> grid = Grid(2, 3, bytes([1, 1, 0, 0, 1, 1]))
    >>> search = Search(grid, passable=bytes([1]))
    >>> search.run([grid.cell(0, 0)])
    >>> [(grid.place(cell), search.depth[cell]) for cell in search.queue]
    [((0, 0), 0), ((0, 1), 1), ((1, 1), 2), ((1, 2), 3)]
    """

    def __init__(
        self, grid: Grid, passable: bytes, plan: Plan | None = None, budget: int = sys.maxsize
    ) -> None:
        self.grid = grid
        self.passable = passable
        self.plan = plan or Plan()
        self.moves = grid.moves(self.plan.order)
        self.budget = budget  # the most pops allowed
        self.out_of_budget = False
        self.queue = array("I")
        self.head = 0  # how many cells have been popped
        self.layer_ends = array("I")  # where in the queue each layer ends
        # Walls start at 0, as if already marked, so that one test rules out both.
        self.depth = array("b", grid.mask(passable, yes=UNSEEN % 256)).tolist()

    def run(self, sources: Iterable[int], goal: int | None = None) -> None:
        """Search until `goal` is popped or the queue is empty.

        Call it again with a cell that is still unseen to go on in the same recording.
        """
        for _ in self.layers(sources, goal):
            pass

    def layers(self, sources: Iterable[int], goal: int | None = None) -> Iterator[list[int]]:
        """Search, and yield each layer once it is popped. Stop iterating to stop the search.

        A layer is all the cells at one depth. They sit side by side in the queue, because
        popping one layer is what pushes the next.
        """
        queue, layer_ends, expand = self.queue, self.layer_ends, self.expand
        layer = list(sources)
        for cell in layer:
            self.depth[cell] = 0
        queue.fromlist(layer)
        depth = 0
        while layer:
            if self.plan.cancelled:
                raise Cancelled
            end = len(queue)
            layer_ends.append(end)
            depth += 1
            if end > self.budget or (goal is not None and goal in layer):
                self._pop_last_layer(layer, depth, goal)
                return
            pushed = expand(layer, depth)
            queue.fromlist(pushed)
            self.head = end
            yield layer
            layer = pushed

    def expand(self, layer: list[int], next_depth: int) -> list[int]:
        """Pop each cell of `layer`, and push its unseen neighbours.

        Writing a cell's depth marks it. That happens as it is pushed, so it is pushed only once.
        """
        depth = self.depth
        up, down, left, right = self.moves  # unless the plan has another order
        pushed = []
        for cell in layer:
            # Written out four times: a loop over the moves makes the search a fifth slower.
            if depth[neighbour := cell + up] == UNSEEN:
                depth[neighbour] = next_depth
                pushed.append(neighbour)
            if depth[neighbour := cell + down] == UNSEEN:
                depth[neighbour] = next_depth
                pushed.append(neighbour)
            if depth[neighbour := cell + left] == UNSEEN:
                depth[neighbour] = next_depth
                pushed.append(neighbour)
            if depth[neighbour := cell + right] == UNSEEN:
                depth[neighbour] = next_depth
                pushed.append(neighbour)
        return pushed

    def _pop_last_layer(self, layer: list[int], next_depth: int, goal: int | None) -> None:
        """Pop only as far as the goal, or as the budget allows."""
        popped = layer[: self.budget - self.head]
        if goal in popped:
            popped = popped[: popped.index(goal)]
            self.head += 1  # the goal is popped too, but pushes nothing
        else:
            self.out_of_budget = True
        self.queue.fromlist(self.expand(popped, next_depth))
        self.head += len(popped)
