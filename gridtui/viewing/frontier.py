"""Which dots of a window hold a waiting state, at a cost that does not grow with the queue."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from gridtui.engine.history import Buckets, Container, History
from gridtui.viewing.dots import Dots, Window

# Walking so many entries costs about what asking each dot of a window does.
_FEW_ENTRIES = {Container.QUEUE: 5000, Container.STACK: 500}


class Frontier:
    def __init__(self, history: History, dots: Dots) -> None:
        self._history = history
        self._dots = dots
        self._few = _FEW_ENTRIES[history.container]
        if history.highest > self._few:
            self._by_dot = Buckets(array("I", dots.of(history.states)), dots.count)
            self._last_to_leave = self._running_departures()

    def _running_departures(self) -> Sequence[int]:
        """For each entry of a dot: the last step at which it or an earlier one still waits."""
        entries, last_steps = self._by_dot.positions, self._history.last_steps
        if last_steps == range(len(entries)):  # they leave in the order in which they came
            return entries
        departures = array("I", map(last_steps.__getitem__, entries))
        for start, stop in pairwise(self._by_dot.starts):
            if stop - start > 1:
                departures[start:stop] = array("I", accumulate(departures[start:stop], max))
        return departures

    def dots_at(self, step: int, window: Window, plane: int) -> Iterator[tuple[int, int]]:
        """Dots, each with a state that was pushed there. The last for a dot is its newest.

        Some may lie outside the window or the plane.
        """
        history, waiting = self._history, self._history.waiting(step)
        if len(waiting) <= self._few:
            states = [history.states[entry] for entry in waiting]
            yield from zip(self._dots.of(states), states, strict=True)
            return
        tail, by_dot = history.tails[step], self._by_dot
        for span in self._dots.spans(window, plane):
            for dot in range(span.start, span.stop):
                newest = by_dot.last_before(dot, tail)
                if newest >= 0 and self._last_to_leave[newest] >= step:
                    yield dot, history.states[by_dot.positions[newest]]
