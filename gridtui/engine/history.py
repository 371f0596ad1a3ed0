"""What happened in one search, for any step, without running it again.

Each push makes an *entry*, and entries are numbered from 0 in the order of their pushes.
*Step* t is the moment after t pops and the pushes that followed the last of them.
"""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import cached_property, partial
from itertools import accumulate
from operator import sub
from typing import NamedTuple, overload

from gridtui.engine.space import Space

NEVER = 2**32 - 1  # in a table of entries or steps: there is none
_PEAK_BLOCK = 512  # steps between two remembered peaks


class Container(Enum):
    QUEUE = "queue"
    STACK = "stack"
    DEQUE = "deque"


class History(ABC):
    """Whatever takes a pass over the search is worked out when it is first asked for."""

    container: Container
    states: Sequence[int]  # by entry
    tails: Sequence[int]  # by step: how many entries there are
    last_steps: Sequence[int]  # by entry: the last step at which it waits
    knows_pushes = True  # a program's prints show only its pops

    def __init__(self, space: Space, steps: int, *, repeats: bool) -> None:
        self._repeats = repeats  # whether a state may have been pushed more than once
        self.space = space
        self.grid = space.grid
        self.planes = space.planes
        self.steps = steps

    def popped(self, step: int) -> int:
        """The entry that this step pops. Steps that pop count from 1."""
        return step - 1

    @abstractmethod
    def pushed(self, step: int) -> Sequence[int]:
        """The entries that this step's pop pushed."""

    @abstractmethod
    def waiting(self, step: int) -> Sequence[int]:
        """The entries in the queue or deque from its front, or on the stack from its bottom."""

    @abstractmethod
    def depth(self, entry: int) -> int:
        """How many parents lie between it and a source."""

    @abstractmethod
    def lineage(self, entry: int) -> Iterator[int]:
        """That entry, its parent, and so on back to a source."""

    def lengths(self, steps: range) -> Iterator[int]:
        """How many entries wait at each of these steps."""
        return map(sub, self.tails[steps.start : steps.stop], steps)

    @property
    @abstractmethod
    def layer_ends(self) -> Sequence[int]:
        """The steps that finish a wave: the entries at one distance."""

    @property
    @abstractmethod
    def farthest(self) -> int:
        """The greatest `distance`."""

    def distance(self, entry: int) -> int:
        """What the way to it costs: its depth, unless some moves are free."""
        return self.depth(entry)

    def is_at_front(self, entry: int) -> bool:
        """Whether it was pushed at the front of a deque."""
        return False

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

    def layer(self, entry: int) -> int:
        """Of a box."""
        return self.plane(self.states[entry]) % self.grid.layers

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


class _WaveTable(NamedTuple):
    ends: Sequence[int]  # the entry after each wave's last
    depths: Sequence[int]


class QueueHistory(History):
    """The array queue itself: step t pops entry t - 1, and entries t to `tails[t]` wait."""

    container = Container.QUEUE

    def __init__(
        self,
        space: Space,
        queue: Sequence[int],
        tails: Sequence[int],
        source_counts: Sequence[int],
        *,
        repeats: bool,
    ) -> None:
        self.states = queue
        self.tails = tails or [0]  # a search that was never started has step 0 all the same
        self.last_steps = range(len(queue))
        self._source_counts = source_counts
        super().__init__(space, steps=len(self.tails) - 1, repeats=repeats)

    def pushed(self, step: int) -> Sequence[int]:
        first = self.tails[step - 1]
        if first < step:  # the queue was empty, so new sources came first
            first = self._waves.ends[self._wave_of(step - 1)]
        return range(first, self.tails[step])

    def waiting(self, step: int) -> Sequence[int]:
        return range(step, self.tails[step])

    def depth(self, entry: int) -> int:
        return self._waves.depths[self._wave_of(entry)]

    def lineage(self, entry: int) -> Iterator[int]:
        tails, reach, steps = self.tails, self.highest, self.steps
        yield entry
        for _ in range(self.depth(entry)):
            # The parent is the pop that took the tail past it, at most a queue's length earlier.
            earliest = entry - reach if entry > reach else 0
            latest = entry if entry < steps else steps
            entry = bisect_right(tails, entry, earliest, latest) - 1
            yield entry

    @property
    def layer_ends(self) -> Sequence[int]:
        return self._waves.ends

    @cached_property
    def farthest(self) -> int:
        return max(self._waves.depths, default=0)

    def _wave_of(self, entry: int) -> int:
        return bisect_right(self._waves.ends, entry)

    @cached_property
    def _waves(self) -> _WaveTable:
        """When one wave has been popped, the tail is at the end of the next."""
        ends, depths = array("I"), array("I")
        tails, steps, end = self.tails, self.steps, 0
        for source_count in self._source_counts:
            next_end, waves_before = end + source_count, len(ends)
            while next_end > end:
                end = next_end
                ends.append(end)
                next_end = tails[end if end < steps else steps]
            depths.extend(range(len(ends) - waves_before))
        return _WaveTable(ends, depths)


class RecursionHistory(History):
    """A step enters one cell, and what waits is the call stack: that cell and its parents."""

    container = Container.STACK

    def __init__(self, space: Space, entered: Sequence[int], depths: Sequence[int]) -> None:
        super().__init__(space, steps=len(entered), repeats=False)
        self.states = entered
        self.tails = range(len(entered) + 1)
        self._depths = depths
        self._stacks = Stacks(depths)
        self.last_steps = last_steps = array("I", [NEVER]) * len(entered)
        self._descent_ends = array("I")
        stack = array("I")
        for entry, depth in enumerate(depths):
            while len(stack) > depth:
                last_steps[stack.pop()] = entry
            stack.append(entry)
            if entry and depth == 0:
                self._descent_ends.append(entry)
        self._descent_ends.append(len(entered))

    def pushed(self, step: int) -> Sequence[int]:
        return ()

    def waiting(self, step: int) -> Sequence[int]:
        return Entries(self._height(step), partial(self._stacks.entry_at, tail=step))

    def depth(self, entry: int) -> int:
        return self._depths[entry]

    def lineage(self, entry: int) -> Iterator[int]:
        return reversed(self.waiting(entry + 1))

    def lengths(self, steps: range) -> Iterator[int]:
        return map(self._height, steps)

    @property
    def layer_ends(self) -> Sequence[int]:
        """There are no waves, so each descent counts as one."""
        return self._descent_ends

    @cached_property
    def farthest(self) -> int:
        return max(self._depths, default=0)

    def _height(self, step: int) -> int:
        return self._depths[step - 1] + 1 if step else 0


class Buckets:
    """A list's positions, by the number at each: a counting sort, in two arrays.

    >>> buckets = Buckets([1, 0, 1, 1], count=2)
    >>> buckets.positions[buckets.last_before(1, 3)]
    2
    """

    def __init__(self, keys: Sequence[int], count: int) -> None:
        sizes = array("I", [0]) * count
        for key in keys:
            sizes[key] += 1
        self.starts = array("I", accumulate(sizes, initial=0))  # by key: where its bucket begins
        self.positions = positions = array("I", [0]) * len(keys)
        free = self.starts[:]
        for position, key in enumerate(keys):
            positions[free[key]] = position
            free[key] += 1

    def last_before(self, key: int, position: int) -> int:
        """Where in `positions` that bucket's last one below `position` is, or -1."""
        start = self.starts[key]
        index = bisect_left(self.positions, position, start, self.starts[key + 1])
        return index - 1 if index > start else -1


class Stacks:
    """A stack at any step. At each height stands the last entry that was pushed to that height."""

    def __init__(self, heights: Sequence[int]) -> None:
        self._by_height = Buckets(heights, max(heights, default=0) + 1)

    def entry_at(self, height: int, tail: int) -> int:
        return self._by_height.positions[self._by_height.last_before(height, tail)]


class Entries(Sequence[int]):
    """Found only when they are asked for, since a frame shows few of them."""

    def __init__(self, length: int, entry_at: Callable[[int], int]) -> None:
        self._indexes = range(length)
        self._entry_at = entry_at

    def __len__(self) -> int:
        return len(self._indexes)

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[int]: ...
    def __getitem__(self, index: int | slice) -> int | Sequence[int]:
        if isinstance(index, slice):
            return list(map(self._entry_at, self._indexes[index]))
        return self._entry_at(self._indexes[index])
