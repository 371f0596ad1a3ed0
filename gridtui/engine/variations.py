"""Two ways to get breadth-first search nearly right, to be compared with the real one."""

from collections.abc import Iterable
from functools import cached_property

from gridtui.engine.search import UNSEEN, Search


class LateMarkSearch(Search):
    """Marks a cell when it is popped. Until then, every neighbour pushes it again."""

    @cached_property
    def unmarked(self) -> bytearray:
        return bytearray(self.grid.mask(self.passable))

    def expand(self, layer: list[int], next_depth: int) -> list[int]:
        unmarked, depth = self.unmarked, self.depth
        pushed = []
        for cell in layer:
            unmarked[cell] = False  # too late: copies of this cell may be in the queue already
            for move in self.moves:
                if unmarked[neighbour := cell + move]:
                    depth[neighbour] = next_depth
                    pushed.append(neighbour)
        return pushed


class DepthFirstSearch(Search):
    """Enters cells in the order that recursion would. `queue` lists them in that order."""

    def run(self, sources: Iterable[int], goal: int | None = None) -> None:
        for source in sources:
            self._descend(source, goal)
            self.head = len(self.queue)
            self.layer_ends.append(self.head)

    def _descend(self, source: int, goal: int | None) -> None:
        depth = self.depth
        depth[source] = 0
        self.queue.append(source)
        stack = [source]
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
