"""Reads any step of a finished search, without running it again.

A *position* is an index into the search's queue. *Step* t is the moment after t pops, when the
current cell is the one at position t - 1.
"""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, islice
from operator import sub
from typing import overload

from gridtui.engine.groups import Groups
from gridtui.engine.search import Search
from gridtui.engine.variations import DepthFirstSearch, LateMarkSearch

NEVER = 2**32 - 1  # the position of a cell that was not queued, and a source's parent
PEAK_BLOCK = 512  # steps between two remembered peaks


class Replay(ABC):
    """What only a viewer needs, worked out once from the queue so that solving stays fast."""

    container: str  # what holds the waiting cells

    def __init__(self, search: Search) -> None:
        self.search = search
        self.queue = search.queue
        self.steps = search.head
        self.parents = array("I")  # by position: the position that pushed it
        self.tails = array("I")  # by step: how many cells have been pushed
        self.lengths = array("I")  # by step: how many cells are waiting
        self.layer_ends = array("I")  # the steps that finish a layer
        self.last_steps: Sequence[int] = range(len(self.queue))  # by position: its last wait
        self._derive()
        search.plan.check()
        self.first = self.first_positions(self.queue, len(search.depth))  # by cell
        self._copies = self._find_copies() if isinstance(search, LateMarkSearch) else {}
        self._block_peaks = list(accumulate(self._maxima(PEAK_BLOCK), max, initial=0))
        self.highest = self._block_peaks[-1]
        self.deepest: int = max(search.depth)
        self.most_queued = 1 + max(map(len, self._copies.values()), default=0)

    @abstractmethod
    def _derive(self) -> None:
        """Fill `parents`, `tails`, `lengths` and `layer_ends`."""

    @abstractmethod
    def waiting(self, step: int) -> Sequence[int]:
        """The positions in the queue, or on the stack, oldest first. It copies nothing."""

    @staticmethod
    def first_positions(items: Sequence[int], size: int) -> "array[int]":
        """Where each number below `size` first occurs in `items`."""
        first = array("I", [NEVER]) * size
        for position, item in zip(range(len(items) - 1, -1, -1), reversed(items), strict=True):
            first[item] = position
        return first

    def _find_copies(self) -> "dict[int, array[int]]":
        copies: dict[int, array[int]] = {}
        for position, cell in enumerate(self.queue):
            if cell in copies:
                copies[cell].append(position)
            elif self.first[cell] != position:
                copies[cell] = array("I", [position])
        return copies

    def _maxima(self, block: int) -> Iterator[int]:
        return (max(self.lengths[at : at + block]) for at in range(0, len(self.lengths), block))

    def times_queued(self, cell: int, step: int) -> int:
        tail = self.tails[step]
        return (self.first[cell] < tail) + bisect_left(self._copies.get(cell, ()), tail)

    def peak(self, step: int) -> int:
        """The most cells that have waited at once."""
        block = step // PEAK_BLOCK
        return max(self._block_peaks[block], *self.lengths[block * PEAK_BLOCK : step + 1])

    def pushed_by(self, step: int) -> Sequence[int]:
        """The cells that this step's pop pushed."""
        return self.queue[max(step, self.tails[step - 1]) : self.tails[step]]

    def lineage(self, position: int) -> Iterator[int]:
        """That position, its parent's, and so on back to a source."""
        parents = self.parents
        while position != NEVER:
            yield position
            position = parents[position]

    def path_to(self, cell: int) -> "array[int]":
        """The way by which the search first came to `cell`, source first."""
        return array("I", map(self.queue.__getitem__, self.lineage(self.first[cell])))[::-1]


class QueueReplay(Replay):
    container = "queue"

    def _derive(self) -> None:
        # A pop pushes its neighbours in the order of the moves. So walk the queue twice at once:
        # each entry at the tail that is the next neighbour of the head was pushed by it.
        search, parents, tails = self.search, self.parents, self.tails
        moves, source_counts = search.moves, iter(search.source_counts)
        unclaimed = chain(self.queue, [NEVER])
        entry = next(unclaimed)
        tail = layer_end = 0
        tails.append(sum(search.source_counts[:1]))
        for head, cell in enumerate(islice(self.queue, self.steps)):
            if head == layer_end:
                search.plan.check()
                if head == tail:  # the queue is empty: the search starts, or resumes, from sources
                    for _ in range(next(source_counts)):
                        parents.append(NEVER)
                        tail += 1
                        entry = next(unclaimed)
                self.layer_ends.append(layer_end := tail)
            for move in moves:
                if cell + move == entry:
                    parents.append(head)
                    tail += 1
                    entry = next(unclaimed)
            tails.append(tail)
        parents.extend([NEVER] * (len(self.queue) - len(parents)))  # sources never popped
        self.lengths.extend(map(sub, tails, range(len(tails))))

    def waiting(self, step: int) -> Sequence[int]:
        return range(step, self.tails[step])


class StackReplay(Replay):
    container = "stack"

    def _derive(self) -> None:
        self.last_steps = last_steps = array("I", [NEVER]) * self.steps
        self.tails.extend(range(self.steps + 1))
        self.lengths.append(0)
        stack = array("I")
        for position, cell in enumerate(self.queue):
            while len(stack) > self.search.depth[cell]:
                last_steps[stack.pop()] = position
            self.parents.append(stack[-1] if stack else NEVER)
            stack.append(position)
            self.lengths.append(len(stack))
            if position and len(stack) == 1:  # with no layers, each descent counts as one
                self.layer_ends.append(position)
        self.layer_ends.append(self.steps)
        self._by_height = Groups(self.lengths[1:], max(self.lengths) + 1)

    def waiting(self, step: int) -> Sequence[int]:
        return _Stack(self._by_height, step, self.lengths[step])


class _Stack(Sequence[int]):
    """The entry at each height is the last one that was pushed at that height."""

    def __init__(self, by_height: Groups, step: int, height: int) -> None:
        self._by_height = by_height
        self._step = step
        self._heights = range(1, height + 1)

    def __len__(self) -> int:
        return len(self._heights)

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[int]: ...
    def __getitem__(self, index: int | slice) -> int | Sequence[int]:
        if isinstance(index, slice):
            return [self[height - 1] for height in self._heights[index]]
        found = self._by_height.last_before(self._heights[index], self._step)
        return self._by_height.positions[found]


def replay_of(search: Search) -> Replay:
    return StackReplay(search) if isinstance(search, DepthFirstSearch) else QueueReplay(search)
