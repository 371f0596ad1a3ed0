"""0-1 BFS: a move costs 0 or 1, and a deque keeps the cheapest state in front."""

from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, count, pairwise

from gridtui.engine.history import NEVER, Container, Entries, History, Stacks, first_positions
from gridtui.engine.search import Search


class ZeroOneSearch(Search):
    """`depth` holds costs. `queue` lists the pushes in order, and `head` counts the pops.

    A cell costs the same from every side, so the first way into it is the cheapest, and it can
    be marked when it is pushed.
    """

    container = Container.DEQUE  # with a plain queue, a dear way may mark a cell first

    def run(self, sources: Iterable[int] | None = None) -> None:
        self.start(self.space.starts() if sources is None else sources)
        space, states, cost = self.space, self.queue, self.depth
        self.popped = array("I")  # by step: its entry
        self.at_front = bytearray(len(states))  # by entry
        waiting = deque(range(len(states)))
        while waiting and not self.arrived:
            self.options.cancel.check()
            self.popped.append(entry := waiting.popleft())
            state = states[entry]
            self.arrived = space.is_goal(state)
            for move in () if self.arrived else space.moves:
                neighbour = space.step(state, move)
                if neighbour is None or self.is_marked(neighbour):
                    continue
                cost[neighbour] = cost[state] + space.cost(neighbour)
                jumps_ahead = self.container is Container.DEQUE and not space.cost(neighbour)
                if jumps_ahead:
                    waiting.appendleft(len(states))
                else:
                    waiting.append(len(states))
                states.append(neighbour)
                self.at_front.append(jumps_ahead)
            self.tails.append(len(states))
        self.head = len(self.popped)

    def history(self) -> History:
        return DequeHistory(self)


class PlainQueueSearch(ZeroOneSearch):
    container = Container.QUEUE


class DequeHistory(History):
    """What was pushed at the front is a stack. Behind it, the rest is a queue."""

    def __init__(self, search: ZeroOneSearch) -> None:
        super().__init__(search.space, steps=search.head, repeats=False)
        self.container = search.container
        self.states, self.tails = search.queue, search.tails
        self._popped, self._at_front = search.popped, search.at_front
        self._costs = array("I", map(search.depth.__getitem__, self.states))
        self.last_steps = first_positions(self._popped, len(self.states))
        self._back = array("I", compress(count(), (not front for front in self._at_front)))
        self._replay()

    def _replay(self) -> None:
        sources = self.tails[0]
        self._parents = array("I", [NEVER]) * sources  # by entry
        self._depths = array("I", [0]) * sources
        heights = array("I", [0]) * sources  # by entry: its place in the stack, from 1
        self._stack_sizes = array("I", [0])  # by step
        size = 0
        for step, entry in enumerate(self._popped, 1):
            size -= self._at_front[entry]
            for child in self.pushed(step):
                size += self._at_front[child]
                heights.append(size if self._at_front[child] else 0)
                self._parents.append(entry)
                self._depths.append(self._depths[entry] + 1)
            self._stack_sizes.append(size)
        self._stacks = Stacks(heights)

    def popped(self, step: int) -> int:
        return self._popped[step - 1]

    def pushed(self, step: int) -> Sequence[int]:
        return range(self.tails[step - 1], self.tails[step])

    def is_at_front(self, entry: int) -> bool:
        return bool(self._at_front[entry])

    def waiting(self, step: int) -> Sequence[int]:
        tail, in_stack = self.tails[step], self._stack_sizes[step]
        back_end = bisect_left(self._back, tail)

        def entry_at(index: int) -> int:
            if index < in_stack:
                return self._stacks.entry_at(in_stack - index, tail)
            return self._back[back_end - (tail - step - index)]

        return Entries(tail - step, entry_at)

    def depth(self, entry: int) -> int:
        return self._depths[entry]

    def distance(self, entry: int) -> int:
        return self._costs[entry]

    def lineage(self, entry: int) -> Iterator[int]:
        while entry != NEVER:
            yield entry
            entry = self._parents[entry]

    @cached_property
    def layer_ends(self) -> Sequence[int]:
        costs = enumerate(pairwise(map(self.distance, self._popped)), 1)
        return [*(step for step, (cost, next_cost) in costs if cost != next_cost), self.steps]

    @cached_property
    def farthest(self) -> int:
        return max(self._costs, default=0)

    @cached_property
    def pops(self) -> Sequence[int]:
        return array("I", map(self.states.__getitem__, self._popped))

    @cached_property
    def first_pops(self) -> Sequence[int]:
        return first_positions(self.pops, self.planes * self.grid.cell_count)
