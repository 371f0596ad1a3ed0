"""Which dots of a window hold a waiting cell, at a cost that does not grow with the queue."""

from array import array
from collections.abc import Iterator
from itertools import accumulate, pairwise

from gridtui.engine.groups import Groups
from gridtui.engine.replay import Replay
from gridtui.viewing.dots import Dots, Window

_SHORT_QUEUE = 5000  # walking this many entries costs about what asking each dot of a window does
_SHORT_STACK = 500  # its entries have to be looked up


class Frontier:
    def __init__(self, replay: Replay, dots: Dots) -> None:
        self._replay = replay
        self._dots = dots
        self._short = _SHORT_QUEUE if replay.container == "queue" else _SHORT_STACK
        if replay.highest > self._short:
            self._by_dot = Groups(array("I", dots.of(replay.queue)), dots.count)
            self._last_to_leave = self._running_departures()

    def _running_departures(self) -> "array[int]":
        """For each entry of a dot: the last step at which it or an earlier one still waits."""
        positions = self._by_dot.positions
        if self._replay.container == "queue":
            return positions  # a queue's entries leave in the order in which they came
        departures = array("I", map(self._replay.last_steps.__getitem__, positions))
        for start, stop in pairwise(self._by_dot.starts):
            if stop - start > 1:
                departures[start:stop] = array("I", accumulate(departures[start:stop], max))
        return departures

    def dots_at(self, step: int, window: Window) -> Iterator[tuple[int, int]]:
        """Dots, each with a cell that was pushed there. The last for a dot is its newest."""
        replay, waiting = self._replay, self._replay.waiting(step)
        if len(waiting) <= self._short:
            cells = [replay.queue[position] for position in waiting]
            yield from zip(self._dots.of(cells), cells, strict=True)
            return
        tail, by_dot = replay.tails[step], self._by_dot
        for span in self._dots.spans(window):
            for dot in range(span.start, span.stop):
                newest = by_dot.last_before(dot, tail)
                if newest >= 0 and self._last_to_leave[newest] >= step:
                    yield dot, replay.queue[by_dot.positions[newest]]
