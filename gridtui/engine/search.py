"""Breadth-first search: the one that gives the answer and the one that is animated.

The whole idea is this, and `Search.expand` is the same loop:

    depth[source] = 0
    queue = [source]
    for cell in queue:                 # pop; the loop also comes to what is pushed on the way
        for move in moves:
            if depth[cell + move] == UNSEEN:
                depth[cell + move] = depth[cell] + 1     # mark
                queue.append(cell + move)                # push

The rest of the class starts it, stops it and resumes it.
"""

import sys
from array import array
from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from itertools import islice

from gridtui.engine.grid import Grid
from gridtui.engine.plan import Plan

NO_GOAL = -1
UNSEEN = -1  # the depth of open ground that has not been reached
_LONGEST_SIDE_FOR_A_LIST = 100_000
_BATCH = 8192  # pops at a time; between batches, a search can be cancelled


def _fresh_depths(grid: Grid, passable: bytes) -> MutableSequence[int]:
    """By cell. Walls start at 0, so that one test rules out both walls and marked cells."""
    as_signed_bytes = bytes.maketrans(b"\1", UNSEEN.to_bytes(signed=True))
    depths = array("b", grid.mask(passable).translate(as_signed_bytes))
    # A list is quicker, but it keeps an object for each depth, and a long grid has millions.
    if max(grid.rows, grid.columns) > _LONGEST_SIDE_FOR_A_LIST:
        return array("i", depths)
    return depths.tolist()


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
        self.queue = array("I")  # its length is the tail
        self.head = 0
        self.source_counts = array("I")  # one for each time that the search was started
        self.arrived = False  # at the goal
        self.out_of_budget = False
        self.depth = _fresh_depths(grid, passable)

    def expand(self, front: list[int], pops: int, goal: int) -> bool:
        """Pops from the front of the queue and pushes onto it. Says whether it came to the goal.

        Writing a cell's depth marks it. That happens as it is pushed, so it is pushed only once.
        """
        depth = self.depth
        up, down, left, right = self.moves  # unless the plan has another order
        next_depth = 0
        for cell in islice(front, pops):
            if cell == goal:
                return True
            if depth[cell] >= next_depth:  # a new layer: one number for all of it saves memory
                next_depth = depth[cell] + 1
            # Written out four times, because a loop over the moves is slower.
            if depth[neighbour := cell + up] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if depth[neighbour := cell + down] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if depth[neighbour := cell + left] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if depth[neighbour := cell + right] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
        return False

    def run(self, sources: Iterable[int], goal: int = NO_GOAL) -> None:
        """Searches until `goal` is popped or the queue is empty.

        Call it again with a cell that is still unseen to go on in the same recording.
        """
        self._start(sources)
        while self._run_batch(_BATCH, goal):
            pass

    def layers(self, sources: Iterable[int]) -> Iterator[Sequence[int]]:
        """Searches a layer at a time, and yields each. Stop iterating to stop the search.

        A layer is all the cells at one depth. Popping one is what pushes the next, so between
        layers the queue holds exactly one.
        """
        self._start(sources)
        while self.head < len(self.queue) and not self.out_of_budget:
            start = self.head
            self._run_batch(len(self.queue) - start, NO_GOAL)
            yield self.queue[start : self.head]

    def _start(self, sources: Iterable[int]) -> None:
        for cell in sources:
            self.depth[cell] = 0
            self.queue.append(cell)
        self.source_counts.append(len(self.queue) - self.head)

    def _run_batch(self, count: int, goal: int) -> bool:
        """Pops up to `count` cells, and says whether there is more to do."""
        self.plan.check()
        count = min(count, self.budget - self.head)
        # A list is quicker than an array but ten times as large, so only the front is one.
        front = self.queue[self.head : self.head + count].tolist()
        old = len(front)
        self.arrived = self.expand(front, count, goal)
        self.queue.fromlist(front[old:])
        if self.arrived:
            self.head = self.queue.index(goal, self.head) + 1
            return False
        self.head = min(self.head + count, len(self.queue))
        cells_wait = self.head < len(self.queue)
        self.out_of_budget = cells_wait and self.head == self.budget
        return cells_wait and not self.out_of_budget
