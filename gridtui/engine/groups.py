"""The positions of a list, grouped by the number that stands at each."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate


class Groups:
    """A counting sort, in two arrays however many groups there are.

    >>> groups = Groups([1, 0, 1, 1], count=2)
    >>> groups.positions[groups.last_before(1, 3)]
    2
    """

    def __init__(self, keys: Sequence[int], count: int) -> None:
        sizes = array("I", [0]) * count
        for key in keys:
            sizes[key] += 1
        self.starts = array("I", accumulate(sizes, initial=0))  # by key: where its group begins
        self.positions = positions = array("I", [0]) * len(keys)
        free = self.starts[:]
        for position, key in enumerate(keys):
            positions[free[key]] = position
            free[key] += 1

    def last_before(self, key: int, position: int) -> int:
        """Where in `positions` that group's last one below `position` is, or -1."""
        start = self.starts[key]
        index = bisect_left(self.positions, position, start, self.starts[key + 1])
        return index - 1 if index > start else -1
