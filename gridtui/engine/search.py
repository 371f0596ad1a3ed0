"""What a search keeps, where it may go, and how it is started, stopped and resumed."""

from array import array
from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from typing import TYPE_CHECKING

from gridtui.engine.bfs import UNSEEN, breadth_first
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.tuned import plain_grid_loop, tuned_breadth_first

if TYPE_CHECKING:
    from gridtui.engine.history import History

NO_GOAL = -1
_BATCH = 8192  # pops at a time; between batches, a search can be cancelled
_LARGEST_UNTUNED_AREA = 1024
_LONGEST_SIDE_FOR_A_LIST = 100_000


class Search:
    """A search over the cells that hold one of the `passable` values.

    A problem whose state is more than a cell overrides `state_mask`, `neighbour` and `is_goal`.
    It numbers its states as copies of the grid laid end to end, called *planes*.
    """

    repeats = False  # whether a state may be pushed more than once

    def __init__(
        self, grid: Grid, passable: bytes, options: Options | None = None, goal: int = NO_GOAL
    ) -> None:
        self.grid = grid
        self.passable = passable
        self.options = options or Options()
        self.goal = goal
        self.is_tuned = grid.area > _LARGEST_UNTUNED_AREA
        self.moves = grid.moves(self.options.order)
        self.is_open = grid.mask(passable)  # by cell
        self.depth = self._fresh_depths()  # by state; writing it is what marks a state
        self.queue = array("I")  # its length is the tail
        self.head = 0
        self.tails = array("I")  # by step: how long the queue was after it
        self.source_counts = array("I")  # one for each time that the search was started
        self.arrived = False  # at the goal

    def neighbour(self, state: int, move: int) -> int | None:
        """The state that a move leads to. The grid has a border of walls, so none leads off it."""
        return state + move if self.is_open[state + move] else None

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def state_mask(self) -> bytes:
        """One byte a state: 1 if the search could ever be in it."""
        return self.is_open

    def tuned_loop(self, pops: Iterable[int], front: list[int]) -> int | None:
        return plain_grid_loop(self, pops, front)

    def advance(self, last_step: int) -> None:
        if self.is_tuned:
            tuned_breadth_first(self, last_step)
        else:
            breadth_first(self, last_step)

    def start(self, sources: Iterable[int]) -> None:
        for state in sources:
            self.depth[state] = 0
            self.queue.append(state)
        self.source_counts.append(len(self.queue) - self.head)
        if not self.tails:
            self.tails.append(len(self.queue))

    def run(self, sources: Iterable[int]) -> None:
        """Searches until the goal is popped or the queue is empty.

        Call it again with a state that is still unseen to go on in the same history.
        """
        self.start(sources)
        while self._can_pop():
            self._pop_up_to(self.head + _BATCH)

    def layers(self, sources: Iterable[int]) -> Iterator[Sequence[int]]:
        """Searches a layer at a time, and yields each. Stop iterating to stop the search.

        A layer is all the states at one depth. Popping one is what pushes the next, so between
        layers the queue holds exactly one.
        """
        self.start(sources)
        while self._can_pop():
            first = self.head
            self._pop_up_to(len(self.queue))
            yield self.queue[first : self.head]

    @property
    def out_of_budget(self) -> bool:
        return self.options.budget == self.head < len(self.queue) and not self.arrived

    def history(self) -> "History":
        """Of a search that is over, and was `recorded`."""
        from gridtui.engine.histories import QueueHistory  # an answer alone has no need of it

        planes = len(self.depth) // self.grid.cell_count
        return QueueHistory(
            self.grid, planes, self.queue, self.tails, self.source_counts, repeats=self.repeats
        )

    def _can_pop(self) -> bool:
        return not self.arrived and self.head < len(self.queue) and self.head < self.options.budget

    def _pop_up_to(self, step: int) -> None:
        self.options.cancel.check()
        self.advance(min(step, self.options.budget))
        if self.arrived:
            self.tails.append(len(self.queue))

    def _fresh_depths(self) -> MutableSequence[int]:
        """UNSEEN for each state, and 0 for the walls."""
        as_signed_bytes = bytes.maketrans(b"\1", UNSEEN.to_bytes(signed=True))
        depths = array("b", self.state_mask().translate(as_signed_bytes))
        # A list is quicker, but it keeps an object for each depth, and a long grid has millions.
        if max(self.grid.rows, self.grid.columns) > _LONGEST_SIDE_FOR_A_LIST:
            return array("i", depths)
        return depths.tolist()
