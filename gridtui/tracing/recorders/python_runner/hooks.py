"""What a rewritten program calls. Each hook gives back what the plain expression would have."""

from __future__ import annotations

import heapq
import sys
from collections import deque
from itertools import islice

from . import containers, log
from .containers import POP_BACK, POP_FRONT, Followed, follow, followed
from .items import numbers_in, numbers_in_arguments
from .methods import Watched, WatchedQueue, pushing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_CONTAINERS = (list, deque, set)  # exactly: a subclass may give a method another meaning
_QUEUE_POPS = {
    "Queue": POP_FRONT,
    "SimpleQueue": POP_FRONT,
    "PriorityQueue": POP_FRONT,
    "LifoQueue": POP_BACK,
}
_SAMPLE_SIZE = 16
_MOST_WRITTEN_OUT = 10_000

_written_out: dict[int, list[object]] = {}  # by id
_nesting: dict[int, int] = {}  # by function
_collecting: list[Followed] = []  # the comprehensions that are running
_items_looped_over = 0
_looped_over_at_start: list[int] = []  # of each of those comprehensions


def watch(value: Any) -> Any:
    """Before a method that may push or pop, or `del value[index]`."""
    kind = type(value)
    if kind in _CONTAINERS:
        return Watched(value)
    if kind.__name__ in _QUEUE_POPS and kind.__module__ in ("queue", "_queue"):
        return WatchedQueue(value, _QUEUE_POPS[kind.__name__])
    return value


def watch_reads(value: Any) -> Any:
    """Before `value[index]`."""
    return Watched(value) if type(value) in (list, deque) and _may_be_queue(value) else value


def peek(value: Any) -> Any:
    """Before `value[0]`. It stands for a pop only if a push comes before the item is taken."""
    known = followed.get(id(value))
    if known is None and type(value) is list and len(value) == 1 and type(value[0]) is not int:
        known = follow(value)  # such as `[(0, 0)]`
    if known and value and not known.read and not known.peek_line:
        known.peek_line = log.current_line()
    return value


def _may_be_queue(container: Any) -> bool:
    if id(container) in followed:
        return True
    if id(container) in _written_out:
        return False
    sample = list(islice(container, _SAMPLE_SIZE))
    if not sample or not numbers_in(sample[0]):
        return False
    # A row of the grid repeats its values. Recording each would use up the events.
    is_row = all(isinstance(item, int) for item in sample) and len(set(sample)) < len(sample)
    return not is_row


def made(value: Any) -> Any:
    if type(value) in _CONTAINERS:
        containers.made_on_line[id(value)] = log.current_line()
    if type(value) is deque and _may_be_queue(value):
        follow(value)
    return value


def written_out(value: list[object]) -> list[object]:
    """Such as the four directions, or a cell's neighbours: a loop over it is no search."""
    if len(_written_out) >= _MOST_WRITTEN_OUT:
        _written_out.clear()
    _written_out[id(value)] = made(value)
    return value


def adding(target: Any, items: Any) -> Any:
    """Before `target += items` or `target |= items`."""
    if type(target) not in _CONTAINERS:
        return items
    if type(items) in (*_CONTAINERS, tuple, frozenset):
        containers.push_all(target, items)
        return items
    return pushing(target, items) if hasattr(items, "__next__") else items


def without_first(value: Any) -> Any:
    """`value[1:]`, which is the same queue if its first item has just been read."""
    rest = value[1:]
    known = followed.get(id(value))
    if known and value and (known.peek_line or known.read == 1):
        containers.pop(value, value[0], POP_FRONT)
        containers.hand_over(value, rest)
    return rest


def joined(queue: Any, items: Any) -> Any:
    """`queue + items`, which is to replace the queue."""
    whole = queue + items
    if type(queue) is list:
        containers.push_all(queue, items)
        containers.hand_over(queue, whole)
    return whole


def each(items: Any) -> Any:
    """What a `for` goes over."""
    if type(items) not in _CONTAINERS or not _may_be_queue(items):
        return items
    known = follow(items)
    if known.read:
        if not known.last_push_line:
            return items  # a constant, which is gone over again and again
        known = containers.follow_afresh(items)
    return _popping(items, known)


def _popping(items: Any, known: Followed) -> Iterator[object]:
    global _items_looped_over
    for item in items:
        _items_looped_over += 1
        known.read_next(item)
        yield item


def start_collecting() -> int:
    """Before a comprehension. Gives its place among those that are running."""
    _collecting.append(Followed(None))
    _looped_over_at_start.append(_items_looped_over)
    return len(_collecting) - 1


def collect(item: Any) -> Any:
    if _collecting and _items_looped_over > _looped_over_at_start[-1]:
        _collecting[-1].push(item)
    return item


def collected(place: int, container: Any) -> Any:
    for known in _collecting[place : place + 1]:
        if known.last_push_line:
            known.container = container
            followed[id(container)] = known
    del _collecting[place:], _looped_over_at_start[place:]
    return container


def enter(function: int, line: int, *arguments: object) -> None:
    nesting = _nesting.get(function, 0)
    _nesting[function] = nesting + 1
    if numbers := numbers_in_arguments(arguments):
        caller = sys._getframe(1).f_back
        caller_line = caller.f_lineno if caller and log.is_users(caller) else line
        log.write_changes()
        log.write_event(">", function, line, caller_line, nesting, *numbers)


def leave(function: int) -> None:
    _nesting[function] -= 1


def watch_heaps() -> None:
    """In the module itself, since a program may import these under any name."""
    plain_push, plain_pop = heapq.heappush, heapq.heappop

    def heappush(heap: Any, item: Any) -> None:
        if type(heap) is list and log.is_users(sys._getframe(1)):
            containers.push_all(heap, [item])
        plain_push(heap, item)

    def heappop(heap: Any) -> Any:
        if type(heap) is list and heap and log.is_users(sys._getframe(1)):
            containers.pop(heap, heap[0], POP_FRONT)
        return plain_pop(heap)

    vars(heapq).update(heappush=heappush, heappop=heappop)
