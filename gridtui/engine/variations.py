"""Two ways to get breadth-first search nearly right, to be compared with the one in `bfs.py`."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby

from gridtui.engine.history import History, RecursionHistory
from gridtui.engine.search import Search
from gridtui.engine.space import UNSEEN


class MarkOnPopSearch(Search):
    """Marks a cell when it is popped. Until then, every neighbour pushes it again."""

    repeats = True

    @cached_property
    def unmarked(self) -> bytearray:
        return bytearray(self.space.state_mask())

    def advance(self, last_step: int) -> None:
        queue, depth, unmarked = self.queue, self.depth, self.unmarked
        while self.head < len(queue) and self.head < last_step:
            cell = queue[self.head]
            self.head += 1
            if cell == self.space.goal:
                self.arrived = True
                return
            unmarked[cell] = False  # too late: copies of this cell may be in the queue already
            for move in self.space.offsets:
                neighbour = cell + move
                if unmarked[neighbour]:
                    depth[neighbour] = depth[cell] + 1
                    queue.append(neighbour)
            self.tails.append(len(queue))


class DepthFirstSearch(Search):
    """Enters cells in the order that recursion would. `queue` lists them in that order."""

    def run(self, sources: Iterable[int] | None = None) -> None:
        for source in self.space.starts() if sources is None else sources:
            if self.depth[source] == UNSEEN and not self.arrived:
                self._descend(source)
        self.head = len(self.queue)

    def _descend(self, source: int) -> None:
        depth = self.depth
        depth[source] = 0
        self.queue.append(source)
        stack = array("I", [source])
        while stack and stack[-1] != self.space.goal:
            self.options.cancel.check()
            for move in self.space.offsets:
                neighbour = stack[-1] + move
                if depth[neighbour] == UNSEEN:
                    depth[neighbour] = len(stack)
                    self.queue.append(neighbour)
                    stack.append(neighbour)
                    break
            else:
                stack.pop()
        self.arrived = bool(stack)

    def history(self) -> History:
        depths = array("I", (self.depth[cell] for cell in self.queue))
        return RecursionHistory(self.space, self.queue, depths)


def mark_on_pop_total(search: Search, path_to_goal: Sequence[int] = ()) -> int:
    """How many pops marking on pop would make, from a right search and its path, if it has one.

    With four moves and one source, neighbours differ by one in depth. So marking on pop queues a
    cell once for each shortest path to it, and pops those in the dictionary order of their moves.
    """
    up, down, left, right = search.space.offsets
    total = 0
    paths: dict[int, int] = {}  # to each cell of one wave
    for depth, wave in groupby(search.queue, search.depth.__getitem__):
        search.options.cancel.check()
        if depth == len(path_to_goal) - 1:
            break
        if depth == 0:
            paths = dict.fromkeys(wave, 1)
        else:
            paths = {
                cell: paths.get(cell + up, 0)
                + paths.get(cell + down, 0)
                + paths.get(cell + left, 0)
                + paths.get(cell + right, 0)
                for cell in wave
            }
        total += sum(paths.values())
    if path_to_goal:
        total += _paths_ahead_of(search, path_to_goal) + 1
    return total


def _paths_ahead_of(search: Search, path: Sequence[int]) -> int:
    """Shortest paths as long as `path` that come before it: they leave it by an earlier move."""
    moves, depth = search.space.offsets, search.depth
    ahead: dict[int, int] = {}
    for next_depth in range(1, len(path)):
        search.options.cancel.check()
        fork = path[next_depth - 1]
        earlier = moves[: moves.index(path[next_depth] - fork)]
        extended = {fork + move: 1 for move in earlier if depth[fork + move] == next_depth}
        for cell, count in ahead.items():
            for move in moves:
                if depth[cell + move] == next_depth:
                    extended[cell + move] = extended.get(cell + move, 0) + count
        ahead = extended
    return sum(ahead.values())
