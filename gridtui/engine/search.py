"""Runs a search: within a budget, open to cancelling, and by the quickest loop that suits it."""

import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from gridtui.engine.bfs import BreadthFirst
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.history import History, QueueHistory
from gridtui.engine.space import DEFAULT_ORDER, UNSEEN, Space
from gridtui.engine.tuned import tuned_loop
from gridtui.translation import _

UNLABELLED, OFF_GRID = 0, -1
_BATCH = 8192  # pops at a time; between batches, a search can be cancelled
_LARGEST_UNTUNED_AREA = 1024


class Options(NamedTuple):
    """What a caller can ask of a search besides its grid."""

    order: str = DEFAULT_ORDER  # in which the four sides are tried
    cancel: CancelToken = CancelToken()  # by default, one that nobody cancels
    budget: int = sys.maxsize  # the most pops allowed
    recorded: bool = False  # whether to note what each pop pushed; an answer does without
    trial: int | None = None  # which one to record, where a problem tries many; else the best

    def after(self, pops: int) -> "Options":
        """For a later search that shares the budget."""
        return self._replace(budget=self.budget - pops)


def parse_order(text: str) -> str:
    order = text.strip().upper()
    if sorted(order) != sorted(DEFAULT_ORDER):
        raise ValueError(_("an order has each of U, D, L and R once, such as RDLU"))
    return order


class Labels(NamedTuple):
    """The connected groups of cells, numbered."""

    by_cell: list[int]
    ends: Sequence[int]  # for each group, the step at which its search ended

    @property
    def sizes(self) -> list[int]:
        """The pops of each search, which are its cells unless a cell is popped twice."""
        return [end - start for start, end in pairwise(chain([0], self.ends))]


def _is_worth_tuning(area: int, options: Options) -> bool:
    """A grid that is small enough to watch cell by cell is searched by `bfs.py` itself."""
    return area > _LARGEST_UNTUNED_AREA or not options.recorded


class Search(BreadthFirst):
    repeats = False  # whether a state may be pushed more than once
    has_own_loop = False  # whether it overrides `tuned_loop`, for a space that is not plain

    def __init__(self, space: Space, options: Options | None = None) -> None:
        super().__init__(space)
        self.grid = space.grid
        self.options = options or Options()
        can_be_tuned = self.has_own_loop or space.is_plain
        self.is_tuned = can_be_tuned and _is_worth_tuning(self.grid.area, self.options)
        self.source_counts = array("I")  # one for each time that the search was started

    def start(self, sources: Iterable[int]) -> None:
        super().start(sources)
        self.source_counts.append(len(self.queue) - self.head)
        if not self.tails:
            self.tails.append(len(self.queue))

    def run(self, sources: Iterable[int] | None = None) -> None:
        """From those states or the space's starts, until the goal is popped or none is left.

        Call it again with a state that is still unseen to go on in the same history.
        """
        self.start(self.space.starts() if sources is None else sources)
        while self._can_pop():
            self._pop_up_to(self.head + _BATCH)

    def waves(self, sources: Iterable[int]) -> Iterator[Sequence[int]]:
        """Searches one depth at a time, and yields its states. Stop iterating to stop the search.

        Popping one depth is what pushes the next, so in between the queue holds exactly one.
        """
        self.start(sources)
        while self._can_pop():
            first = self.head
            self._pop_up_to(len(self.queue))
            yield self.queue[first : self.head]

    def label_groups(self, first_label: int = 1) -> Labels:
        """Searches from each cell that no earlier search has reached, while the budget lasts."""
        grid, queue, depth = self.grid, self.queue, self.depth
        by_cell = ([UNLABELLED] * grid.columns + [OFF_GRID]) * grid.rows + [OFF_GRID] * grid.stride
        ends = array("I")
        for source in grid.cells_holding(*self.space.passable):
            if depth[source] != UNSEEN:
                continue
            start, label = len(queue), first_label + len(ends)
            if self.is_tuned and self._pop_if_alone(source):
                by_cell[source] = label
            else:
                self.run([source])
                for cell in queue[start:]:
                    by_cell[cell] = label
            ends.append(self.head)
            if self.head < len(queue):
                break
        return Labels(by_cell, ends)

    @property
    def last_depth(self) -> int:
        """Of the last state that was popped: the goal, or else the farthest."""
        return self.depth[self.queue[self.head - 1]] if self.head else 0

    @property
    def out_of_budget(self) -> bool:
        return self.options.budget == self.head < len(self.queue) and not self.arrived

    def history(self) -> History:
        """Of a search that is over, and was `recorded`."""
        return QueueHistory(
            self.space, self.queue, self.tails, self.source_counts, repeats=self.repeats
        )

    def advance(self, last_step: int) -> None:
        if not self.is_tuned:
            super().advance(last_step)
            return
        # A list is quicker than an array but ten times as large, so only the queue's front is one.
        queue = self.queue
        front = queue[self.head : last_step].tolist()
        copied = len(front)
        pops: Iterable[int] = islice(front, last_step - self.head)  # it sees what is appended, too
        if self.options.recorded:
            pops = self._noting_tails(pops, front)
        goal = self.tuned_loop(pops, front)
        queue.fromlist(front[copied:])
        self.arrived = goal is not None
        self.head = min(last_step, len(queue)) if goal is None else queue.index(goal, self.head) + 1

    def tuned_loop(self, pops: Iterable[int], front: list[int]) -> int | None:
        return tuned_loop(self.space, self.depth, pops, front)

    def _noting_tails(self, pops: Iterable[int], front: list[int]) -> Iterator[int]:
        tails, left_out = self.tails, len(self.queue) - len(front)
        for state in pops:
            yield state
            tails.append(left_out + len(front))

    def _pop_if_alone(self, cell: int) -> bool:
        """Records the whole search from a cell that has no open neighbour. Says whether it did.

        Starting a search costs far more than one pop, and a checkerboard starts half a million.
        """
        depth = self.depth
        for offset in self.space.offsets:
            if depth[cell + offset] < 0:
                return False
        if self.head == self.options.budget:
            return False
        self.options.cancel.check()
        depth[cell] = 0
        self.queue.append(cell)
        self.source_counts.append(1)
        self.head += 1
        if not self.tails:
            self.tails.append(self.head)
        self.tails.append(self.head)
        return True

    def _can_pop(self) -> bool:
        return not self.arrived and self.head < len(self.queue) and self.head < self.options.budget

    def _pop_up_to(self, step: int) -> None:
        self.options.cancel.check()
        self.advance(min(step, self.options.budget))
        if self.arrived:
            self.tails.append(len(self.queue))
