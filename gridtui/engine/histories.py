"""The histories that the engine's searches leave behind. Each is a few arrays."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import sub
from typing import NamedTuple, overload

from gridtui.engine.grid import Grid
from gridtui.engine.groups import Groups
from gridtui.engine.history import NEVER, Container, History


class _Layers(NamedTuple):
    ends: Sequence[int]  # the entry after each layer's last
    depths: Sequence[int]


class QueueHistory(History):
    """The array queue itself: step t pops entry t - 1, and entries t to `tails[t]` wait."""

    container = Container.QUEUE

    def __init__(
        self,
        grid: Grid,
        planes: int,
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
        super().__init__(grid, planes, steps=len(self.tails) - 1, repeats=repeats)

    def popped(self, step: int) -> int:
        return step - 1

    def pushed(self, step: int) -> Sequence[int]:
        first = self.tails[step - 1]
        if first < step:  # the queue was empty, so new sources came first
            first = self._layers.ends[self._layer_of(step - 1)]
        return range(first, self.tails[step])

    def waiting(self, step: int) -> Sequence[int]:
        return range(step, self.tails[step])

    def depth(self, entry: int) -> int:
        return self._layers.depths[self._layer_of(entry)]

    def lineage(self, entry: int) -> Iterator[int]:
        tails, reach, steps = self.tails, self.highest, self.steps
        yield entry
        for _ in range(self.depth(entry)):
            # The parent is the pop that took the tail past it, at most a queue's length earlier.
            earliest = entry - reach if entry > reach else 0
            latest = entry if entry < steps else steps
            entry = bisect_right(tails, entry, earliest, latest) - 1
            yield entry

    def lengths(self, steps: range) -> Iterator[int]:
        return map(sub, self.tails[steps.start : steps.stop], steps)

    @property
    def layer_ends(self) -> Sequence[int]:
        return self._layers.ends

    @cached_property
    def deepest(self) -> int:
        return max(self._layers.depths, default=0)

    def _layer_of(self, entry: int) -> int:
        return bisect_right(self._layers.ends, entry)

    @cached_property
    def _layers(self) -> _Layers:
        """When one layer has been popped, the tail is at the end of the next."""
        ends, depths = array("I"), array("I")
        tails, steps, end = self.tails, self.steps, 0
        for source_count in self._source_counts:
            next_end, layers_before = end + source_count, len(ends)
            while next_end > end:
                end = next_end
                ends.append(end)
                next_end = tails[end if end < steps else steps]
            depths.extend(range(len(ends) - layers_before))
        return _Layers(ends, depths)


class RecursionHistory(History):
    """A step enters one cell, and what waits is the call stack: that cell and its parents."""

    container = Container.STACK

    def __init__(self, grid: Grid, entered: Sequence[int], depths: Sequence[int]) -> None:
        super().__init__(grid, planes=1, steps=len(entered), repeats=False)
        self.states = entered
        self.tails = range(len(entered) + 1)
        self._depths = depths
        self._by_depth = Groups(depths, self.deepest + 1)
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

    def popped(self, step: int) -> int:
        return step - 1

    def pushed(self, step: int) -> Sequence[int]:
        return ()

    def waiting(self, step: int) -> Sequence[int]:
        return _CallStack(self._by_depth, step, self._height(step))

    def depth(self, entry: int) -> int:
        return self._depths[entry]

    def lineage(self, entry: int) -> Iterator[int]:
        return reversed(self.waiting(entry + 1))

    def lengths(self, steps: range) -> Iterator[int]:
        return map(self._height, steps)

    @property
    def layer_ends(self) -> Sequence[int]:
        """There are no layers, so each descent counts as one."""
        return self._descent_ends

    @cached_property
    def deepest(self) -> int:
        return max(self._depths, default=0)

    def _height(self, step: int) -> int:
        return self._depths[step - 1] + 1 if step else 0


class _CallStack(Sequence[int]):
    """The entry at each depth is the last one that was entered at that depth."""

    def __init__(self, by_depth: Groups, step: int, height: int) -> None:
        self._by_depth = by_depth
        self._step = step
        self._depths = range(height)

    def __len__(self) -> int:
        return len(self._depths)

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[int]: ...
    def __getitem__(self, index: int | slice) -> int | Sequence[int]:
        if isinstance(index, slice):
            return [self[depth] for depth in self._depths[index]]
        found = self._by_depth.last_before(self._depths[index], self._step)
        return self._by_depth.positions[found]
