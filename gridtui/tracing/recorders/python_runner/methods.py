"""Stand-ins for a container, which last for one method: they record it, and pass it on."""

from __future__ import annotations

from .containers import POP_BACK, POP_FRONT, follow, followed, pop, push_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any


def pushing(container: Any, items: Iterable[object]) -> Iterator[object]:
    """One at a time, because a generator may look at the container as it grows."""
    for item in items:
        push_all(container, [item])
        yield item


class Watched:
    """For a list, a deque or a set. A method that it lacks fails as it would have."""

    def __init__(self, container: Any) -> None:
        self._container = container

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._container, name)
        record = _RECORDERS.get(name)
        if record is None:
            return method
        return lambda *arguments, **named: record(self._container, method, *arguments, **named)

    def __getitem__(self, index: Any) -> Any:
        item = self._container[index]
        known = followed.get(id(self._container))
        if type(index) is int and index == (known.read if known else 0):
            follow(self._container).read_next(item)
        return item

    def __delitem__(self, index: Any) -> None:
        if isinstance(index, slice):
            followed.pop(id(self._container), None)
        elif not isinstance(self._container, set):
            _before_taking(self._container, index)
        del self._container[index]


def _before_taking(container: Any, index: Any) -> None:
    if isinstance(index, int) and -len(container) <= index < len(container):
        is_back = index == -1 or 0 < index == len(container) - 1
        pop(container, container[index], POP_BACK if is_back else POP_FRONT)


def _push(container: Any, method: Any, *arguments: Any) -> None:
    push_all(container, arguments[-1:])
    method(*arguments)


def _extend(container: Any, method: Any, *sources: Any) -> None:
    copied = [list(source) if source is container else source for source in sources]
    method(*(pushing(container, source) for source in copied))


def _pop(container: Any, method: Any, *arguments: Any) -> Any:
    if not isinstance(container, set):
        _before_taking(container, arguments[0] if arguments else -1)
        return method(*arguments)
    follow(container)
    item = method(*arguments)
    pop(container, item, POP_FRONT)
    return item


def _popleft(container: Any, method: Any, *arguments: Any) -> Any:
    _before_taking(container, 0)
    return method(*arguments)


def _remove(container: Any, method: Any, item: Any) -> None:
    if not isinstance(container, set) and container and container[0] is item:
        _before_taking(container, 0)
    method(item)


def _clear(container: Any, method: Any) -> None:
    method()
    followed.pop(id(container), None)  # what it holds next is a new queue


_RECORDERS: dict[str, Any] = {
    **dict.fromkeys(("append", "appendleft", "insert", "add"), _push),
    **dict.fromkeys(("extend", "extendleft", "update"), _extend),
    "pop": _pop,
    "popleft": _popleft,
    "remove": _remove,
    "clear": _clear,
}


class WatchedQueue:
    """For the classes of the `queue` module."""

    def __init__(self, queue: Any, pop_sign: str) -> None:
        self._queue = queue
        self._pop_sign = pop_sign

    def __getattr__(self, name: str) -> Any:
        return getattr(self._queue, name)

    def put(self, item: object, block: bool = True, timeout: float | None = None) -> None:
        push_all(self._queue, [item])
        self._queue.put(item, block, timeout)

    def get(self, block: bool = True, timeout: float | None = None) -> object:
        item = self._queue.get(block, timeout)
        pop(self._queue, item, self._pop_sign)
        return item

    def put_nowait(self, item: object) -> None:
        self.put(item, block=False)

    def get_nowait(self) -> object:
        return self.get(block=False)
