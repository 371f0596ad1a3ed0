"""Two ways to get breadth-first search nearly right, to be compared with the real one."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from gridtui.engine.search import NO_GOAL, UNSEEN, Search


class LateMarkSearch(Search):
    """Marks a cell when it is popped. Until then, every neighbour pushes it again."""

    @cached_property
    def unmarked(self) -> bytearray:
        return bytearray(self.grid.mask(self.passable))

    def expand(self, front: list[int], pops: int, goal: int) -> bool:
        unmarked, depth = self.unmarked, self.depth
        for cell in islice(front, pops):
            if cell == goal:
                return True
            unmarked[cell] = False  # too late: copies of this cell may be in the queue already
            for move in self.moves:
                if unmarked[neighbour := cell + move]:
                    depth[neighbour] = depth[cell] + 1
                    front.append(neighbour)
        return False


class DepthFirstSearch(Search):
    """Enters cells in the order that recursion would. `queue` lists them in that order."""

    def run(self, sources: Iterable[int], goal: int = NO_GOAL) -> None:
        for source in sources:
            if self.depth[source] == UNSEEN and not self.arrived:
                self._descend(source, goal)
        self.head = len(self.queue)

    def _descend(self, source: int, goal: int) -> None:
        depth = self.depth
        depth[source] = 0
        self.queue.append(source)
        stack = array("I", [source])
        while stack and stack[-1] != goal:
            self.plan.check()
            for move in self.moves:
                if depth[neighbour := stack[-1] + move] == UNSEEN:
                    depth[neighbour] = len(stack)
                    self.queue.append(neighbour)
                    stack.append(neighbour)
                    break
            else:
                stack.pop()
        self.arrived = bool(stack)
