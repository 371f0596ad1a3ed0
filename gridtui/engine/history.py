"""What happened in one search, for any step, without running it again.

Each push makes an *entry*, and entries are numbered from 0 in the order of their pushes.
*Step* t is the moment after t pops and the pushes that followed the last of them.
"""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property
from itertools import accumulate

from gridtui.engine.grid import Grid

NEVER = 2**32 - 1  # in a table of entries or steps: there is none
_PEAK_BLOCK = 512  # steps between two remembered peaks


class Container(Enum):
    QUEUE = "queue"
    STACK = "stack"


class History(ABC):
    """Whatever takes a pass over the search is worked out when it is first asked for."""

    container: Container
    states: Sequence[int]  # by entry
    tails: Sequence[int]  # by step: how many entries there are
    last_steps: Sequence[int]  # by entry: the last step at which it waits
    knows_pushes = True  # a program's prints show only its pops

    def __init__(self, grid: Grid, planes: int, steps: int, *, repeats: bool) -> None:
        self._repeats = repeats  # whether a state may have been pushed more than once
        self.grid = grid
        self.planes = planes
        self.steps = steps

    @abstractmethod
    def popped(self, step: int) -> int:
        """The entry that this step pops. Steps that pop count from 1."""

    @abstractmethod
    def pushed(self, step: int) -> Sequence[int]:
        """The entries that this step's pop pushed."""

    @abstractmethod
    def waiting(self, step: int) -> Sequence[int]:
        """The entries in the queue or on the stack, oldest first."""

    @abstractmethod
    def depth(self, entry: int) -> int:
        """How many parents lie between it and a source."""

    @abstractmethod
    def lineage(self, entry: int) -> Iterator[int]:
        """That entry, its parent, and so on back to a source."""

    @abstractmethod
    def lengths(self, steps: range) -> Iterator[int]:
        """How many entries wait at each of these steps."""

    @property
    @abstractmethod
    def layer_ends(self) -> Sequence[int]:
        """The steps that finish a layer."""

    @property
    @abstractmethod
    def deepest(self) -> int: ...

    @property
    def pops(self) -> Sequence[int]:
        """The states that were popped, in order."""
        return self.states[: self.steps]

    def source_line(self, step: int) -> int | None:
        """The line of somebody's own program that makes this step's pop."""
        return None

    def cell(self, state: int) -> int:
        return state % self.grid.cell_count

    def plane(self, state: int) -> int:
        return state // self.grid.cell_count

    def place(self, entry: int) -> tuple[int, int]:
        return self.grid.place(self.cell(self.states[entry]))

    def states_of(self, cell: int) -> range:
        """By plane."""
        return range(cell, self.planes * self.grid.cell_count, self.grid.cell_count)

    def parent(self, entry: int) -> int | None:
        lineage = self.lineage(entry)
        next(lineage)
        return next(lineage, None)

    def path_to(self, entry: int) -> "array[int]":
        """The states by which the search came to this entry, source first."""
        return array("I", map(self.states.__getitem__, self.lineage(entry)))[::-1]

    @cached_property
    def first_entries(self) -> Sequence[int]:
        """By state."""
        return first_positions(self.states, self.planes * self.grid.cell_count)

    @property
    def first_pops(self) -> Sequence[int]:
        """By state: how many pops come before its first. `steps` or more if there is none."""
        return self.first_entries

    @cached_property
    def _copies(self) -> "dict[int, array[int]]":
        """By state, its entries after the first."""
        first, copies = self.first_entries, {}
        for entry, state in enumerate(self.states if self._repeats else ()):
            if first[state] != entry:
                if state not in copies:
                    copies[state] = array("I")
                copies[state].append(entry)
        return copies

    def times_pushed(self, state: int, step: int) -> int:
        tail = self.tails[step]
        if self.first_entries[state] >= tail:
            return 0
        return 1 + bisect_left(self._copies.get(state, ()), tail)

    def entries(self, state: int, step: int) -> list[int]:
        """Its pushes by this step."""
        times = self.times_pushed(state, step)
        return [self.first_entries[state], *self._copies.get(state, ())][:times]

    def latest_entry(self, state: int, step: int) -> int | None:
        times = self.times_pushed(state, step)
        if times > 1:
            return self._copies[state][times - 2]
        return self.first_entries[state] if times else None

    @cached_property
    def most_pushes(self) -> int:
        """Of any one state."""
        return 1 + max(map(len, self._copies.values()), default=0)

    @cached_property
    def _peaks(self) -> list[int]:
        """For each block of steps, the peak before it."""
        steps = range(self.steps + 1)
        blocks = (steps[start : start + _PEAK_BLOCK] for start in steps[::_PEAK_BLOCK])
        return list(accumulate((max(self.lengths(block)) for block in blocks), max, initial=0))

    @property
    def highest(self) -> int:
        """The most entries that ever wait at once."""
        return self._peaks[-1]

    def peak(self, step: int) -> int:
        """The most entries that have waited at once by this step."""
        block = step // _PEAK_BLOCK
        return max(self._peaks[block], *self.lengths(range(block * _PEAK_BLOCK, step + 1)))


def first_positions(items: Sequence[int], size: int) -> "array[int]":
    """Where each number below `size` first occurs in `items`."""
    first = array("I", [NEVER]) * size
    for position, item in zip(range(len(items) - 1, -1, -1), reversed(items), strict=True):
        first[item] = position
    return first
