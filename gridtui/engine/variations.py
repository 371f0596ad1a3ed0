"""Two ways to get breadth-first search nearly right, to be compared with the one in `bfs.py`."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from gridtui.engine.bfs import UNSEEN
from gridtui.engine.search import Search

if TYPE_CHECKING:
    from gridtui.engine.history import History


class MarkOnPopSearch(Search):
    """Marks a cell when it is popped. Until then, every neighbour pushes it again."""

    repeats = True

    @cached_property
    def unmarked(self) -> bytearray:
        return bytearray(self.is_open)

    def advance(self, last_step: int) -> None:
        queue, depth, unmarked = self.queue, self.depth, self.unmarked
        while self.head < len(queue) and self.head < last_step:
            cell = queue[self.head]
            self.head += 1
            if cell == self.goal:
                self.arrived = True
                return
            unmarked[cell] = False  # too late: copies of this cell may be in the queue already
            for move in self.moves:
                neighbour = cell + move
                if unmarked[neighbour]:
                    depth[neighbour] = depth[cell] + 1
                    queue.append(neighbour)
            self.tails.append(len(queue))


class DepthFirstSearch(Search):
    """Enters cells in the order that recursion would. `queue` lists them in that order."""

    def run(self, sources: Iterable[int]) -> None:
        for source in sources:
            if self.depth[source] == UNSEEN and not self.arrived:
                self._descend(source)
        self.head = len(self.queue)

    def _descend(self, source: int) -> None:
        depth = self.depth
        depth[source] = 0
        self.queue.append(source)
        stack = array("I", [source])
        while stack and stack[-1] != self.goal:
            self.options.cancel.check()
            for move in self.moves:
                neighbour = stack[-1] + move
                if depth[neighbour] == UNSEEN:
                    depth[neighbour] = len(stack)
                    self.queue.append(neighbour)
                    stack.append(neighbour)
                    break
            else:
                stack.pop()
        self.arrived = bool(stack)

    def history(self) -> "History":
        from gridtui.engine.histories import RecursionHistory

        depths = array("I", (self.depth[cell] for cell in self.queue))
        return RecursionHistory(self.grid, self.queue, depths)
