"""Numbers the program's containers, and writes their pushes and pops."""

from __future__ import annotations

from itertools import count

from . import log
from .items import numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

PUSH, POP_FRONT, POP_BACK = "+", "-", "^"

_numbers = count()
followed: dict[int, Followed] = {}  # by the container's id
made_on_line: dict[int, int] = {}  # likewise


class Followed:
    def __init__(self, container: Any) -> None:
        self.container = container  # kept alive, so that no other object gets its id
        self.number = next(_numbers)
        self.read = 0  # how many of its first items were written as popped, but are still there
        self.peek_line = 0  # where `container[0]` was read, if that is not written yet
        self.last_push_line = 0  # stays 0 while it has only the items that it was made with

    def write(self, sign: str, item: object, line: int) -> None:
        if numbers := numbers_in(item):
            if sign != PUSH:
                log.write_changes()
            log.write_event(sign, self.number, line, *numbers)

    def push(self, item: object) -> None:
        if self.peek_line and self.container:
            self.read = 1
            self.write(POP_FRONT, self.container[0], self.peek_line)
        self.peek_line = 0
        self.last_push_line = log.current_line()
        self.write(PUSH, item, self.last_push_line)

    def read_next(self, item: object) -> None:
        self.read += 1
        self.peek_line = 0
        self.write(POP_FRONT, item, log.current_line())


def follow(container: Any) -> Followed:
    """Most lists are no queues, so the items that one starts with are written at its first use."""
    if known := followed.get(id(container)):
        return known
    return _start(container, made_on_line.get(id(container)) or log.current_line())


def follow_afresh(container: Any) -> Followed:
    """Its items were read, and now are taken again: it counts as a new container."""
    line = followed[id(container)].last_push_line
    fresh = _start(container, line or made_on_line.get(id(container)) or log.current_line())
    fresh.last_push_line = line
    return fresh


def _start(container: Any, line: int) -> Followed:
    fresh = followed[id(container)] = Followed(container)
    if isinstance(container, list | set) or hasattr(container, "popleft"):
        for item in container:
            fresh.write(PUSH, item, line)
    return fresh


def hand_over(old: Any, new: Any) -> None:
    """The program has copied its queue, and goes on with the copy."""
    if known := followed.pop(id(old), None):
        known.container = new
        followed[id(new)] = known


def push_all(container: Any, items: Iterable[object]) -> None:
    """Call it before the container gets them."""
    for item in items:
        if numbers_in(item) and not (isinstance(container, set) and item in container):
            follow(container).push(item)


def pop(container: Any, item: object, sign: str) -> None:
    """For a list or a deque, call it before the item is gone."""
    if not numbers_in(item):
        return
    known = follow(container)
    line = known.peek_line if known.peek_line and sign == POP_FRONT else log.current_line()
    known.peek_line = 0
    if known.read == 1 and sign == POP_FRONT:
        known.read = 0  # `queue[0]` stood for this pop
        return
    if known.read:
        known = follow_afresh(container)
    known.write(sign, item, line)
