"""Runs inside a recorded program, and writes the events of `gridtui.tracing.events`.

It is copied beside the program. To start fast it imports nothing of gridtui, and not `typing`.
"""

from __future__ import annotations

import builtins
import heapq
import marshal
import os
import sys
from collections import deque
from itertools import count, islice
from types import FrameType, MemberDescriptorType, ModuleType, TracebackType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

HOOKS_NAME = "_gridtui_"  # of this module beside the program, and among its built-ins


# The whole numbers in an item, found without running any of the program's code.

MOST_NUMBERS = 6
_MOST_PARTS = 8  # with more, it is a row or a path, and not a cell
_MOST_LEVELS = 3
_LARGEST = 2**63


def numbers_in(item: object, levels: int = _MOST_LEVELS) -> list[int]:
    if isinstance(item, int):
        return [int(item)] if -_LARGEST < item < _LARGEST else []
    numbers: list[int] = []
    if levels:
        for part in _parts(item):
            numbers += numbers_in(part, levels - 1)
            if len(numbers) >= MOST_NUMBERS:
                break
    return numbers[:MOST_NUMBERS]


def numbers_in_arguments(arguments: tuple[object, ...]) -> list[int]:
    """A list or a dict is usually the grid or its marks, so it counts only as a last resort."""
    plain = tuple(each for each in arguments if not isinstance(each, list | dict))
    numbers = numbers_in(plain[:_MOST_PARTS])
    if len(numbers) > 1:
        return numbers
    return numbers_in(tuple(each for each in arguments if not _is_table(each))[:_MOST_PARTS])


def _is_table(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], list)


def _parts(item: object) -> list[object]:
    if isinstance(item, tuple | list):
        return list(item) if len(item) <= _MOST_PARTS else []
    if isinstance(item, dict):
        return list(item.values()) if len(item) <= _MOST_PARTS else []
    if type(item).__module__ != "__main__":
        return []
    slots = vars(type(item)).get("__slots__")
    if slots is None:
        return list(islice(vars(item).values(), _MOST_PARTS))
    fields = (name for name in slots if type(vars(type(item)).get(name)) is MemberDescriptorType)
    return [getattr(item, name, None) for name in fields]


# The file of events. Each is written at once, so that a crash or a kill loses none.

_file: int
_source_path: str
_events_left: int
_accesses_left: int
_details_left: int
_events_before_reads: int


def is_users(frame: FrameType) -> bool:
    return frame.f_code.co_filename == _source_path


def _users_frame() -> FrameType | None:
    frame: FrameType | None = sys._getframe(1)
    while frame and not is_users(frame):
        frame = frame.f_back
    return frame


def current_line() -> int:
    frame = _users_frame()
    return frame.f_lineno if frame else 0


def write_event(sign: str, *numbers: int) -> None:
    global _events_left, _events_before_reads
    os.write(_file, f"{sign} {' '.join(map(str, numbers))}\n".encode())
    _events_left -= 1
    _events_before_reads -= 1
    if _events_left <= 0:
        try:
            sys.stdout.flush()
        finally:
            os._exit(0)  # the program could catch an exception


# Reads and writes of tables.

READ, WRITE = "r", "w"
_LONGEST_TEXT = 12
_ENDLESS = 10**18  # `sys.maxsize` and the like
_SEQUENCES = (list, str, bytearray, tuple)


def cell_text(value: object) -> str:
    if value is None:
        return "-"
    if isinstance(value, bool):
        return "T" if value else "F"
    if isinstance(value, int | float):
        if abs(value) >= _ENDLESS:
            return "inf" if value > 0 else "-inf"
        return str(int(value)) if value % 1 == 0 else f"{value:.3g}"
    if isinstance(value, tuple) and value and all(type(part) is int for part in value):
        return ",".join(map(cell_text, value))
    if isinstance(value, str):
        return "'" + ("".join(value[:_LONGEST_TEXT].split()) or "_")
    return "?"


class Wrapped(int):
    """The index that Python really uses for a negative one."""

    asked: int

    def __format__(self, _specification: str) -> str:
        return f"{int(self)}:{self.asked}"


def write_access(sign: str, line: int, name: str, value: object, indexes: Any) -> None:
    global _accesses_left
    if sign == READ and _events_before_reads > 0:
        return
    if _accesses_left > 0 and all(isinstance(index, int) for index in indexes):
        _accesses_left -= 1
        place = " ".join(f"{index:d}" for index in indexes if abs(index) < _LARGEST)
        event = f"{sign} {line} {name} {cell_text(value)} {place}\n"
        os.write(_file, event.encode(errors="replace"))


class WatchedTable:
    """Stands in for a table during one `[row][column]`, or for a set of cells during one use."""

    __slots__ = ("_index_count", "_indexes", "_line", "_name", "_part")

    def __init__(self, whole: Any, line: int, name: str, index_count: int) -> None:
        self._part, self._line, self._name, self._index_count = whole, line, name, index_count
        self._indexes: list[object] = []  # that have led to this part of it

    def _indexes_with(self, key: object) -> list[object]:
        if type(key) is int and key < 0 and type(self._part) in _SEQUENCES:
            wrapped = Wrapped(key + len(self._part))
            wrapped.asked, key = key, wrapped
        return [*self._indexes, *(key if type(key) is tuple else (key,))]

    def _note(self, sign: str, key: object, value: object) -> None:
        write_access(sign, self._line, self._name, value, self._indexes_with(key))

    def __getitem__(self, key: object) -> object:
        value = self._part[key]
        if self._index_count == 1:
            self._note(READ, key, value)
            return value
        self._part, self._indexes = value, self._indexes_with(key)
        self._index_count -= 1
        return self

    def __setitem__(self, key: object, value: object) -> None:
        self._part[key] = value
        self._note(WRITE, key, value)

    def __contains__(self, key: object) -> bool:
        is_there = key in self._part
        if type(self._part) is set and type(key) is tuple:
            self._note(READ, key, is_there)
        return is_there


def table(value: Any, line: int, name: str, index_count: int) -> Any:
    return WatchedTable(value, line, name, index_count) if _accesses_left > 0 else value


def adding_to_set(key: object, cells: object, line: int, name: str) -> object:
    if type(cells) is set and type(key) is tuple:
        write_access(WRITE, line, name, True, key)
    return key


# Details: the values of sites, and prints.

_CELL_LENGTHS = (2, 3)


def write_detail(detail: str) -> None:
    global _details_left
    if _details_left > 0 and _events_before_reads <= 0:
        _details_left -= 1
        os.write(_file, f"{detail}\n".encode(errors="replace"))


def note(value: Any, site: int) -> Any:
    if _details_left > 0 and _events_before_reads <= 0:
        may_be_a_cell = type(value) is list and len(value) in _CELL_LENGTHS
        text = cell_text(tuple(value)) if may_be_a_cell else "?"
        write_detail(f"n {site} {cell_text(value) if text == '?' else f'[{text}]'}")
    return value


def note_truth(value: object, site: int) -> bool:
    """Gives a plain truth, so that the value is not asked for it a second time."""
    truth = bool(value)
    if _details_left > 0 and _events_before_reads <= 0:
        write_detail(f"n {site} {cell_text(truth)}")
    return truth


def watch_prints() -> None:
    plain_write = sys.stdout.write

    def write(text: str) -> int:
        count = plain_write(text)
        write_detail(f"p {current_line()} {len(text.encode(errors='replace'))}")
        return count

    vars(sys.stdout).update(write=write)


# The program's containers, each with a number, and their pushes and pops.

PUSH, POP_FRONT, POP_BACK, READ_NEXT = "+", "-", "^", "="
_FOLLOWED_BETWEEN_SWEEPS = 1024

_container_numbers = count()
followed: dict[int, Followed] = {}  # by the container's id
made_on_line: dict[int, int] = {}  # likewise


class Followed:
    def __init__(self, container: Any) -> None:
        self.container = container  # kept alive, so that no other object gets its id
        self.number = next(_container_numbers)
        self.read = 0  # how many of its first items were written as popped, but are still there
        self.peek_line = 0  # where `container[0]` was read, if that is not written yet
        self.pops_unread = False  # then a read of `container[0]` is only a look
        self.last_push_line = 0  # stays 0 while it has only the items that it was made with
        self.loop_lines: set[int] = set()  # of each `for` that has gone over it

    def write(self, sign: str, item: object, line: int) -> None:
        if numbers := numbers_in(item):
            write_event(sign, self.number, line, *numbers)

    def push(self, item: object) -> None:
        if self.peek_line and self.container:
            self.read = 1
            self.write(POP_FRONT, self.container[0], self.peek_line)
        self.peek_line = 0
        self.last_push_line = current_line()
        self.write(PUSH, item, self.last_push_line)

    def read_next(self, item: object) -> None:
        self.read += 1
        self.peek_line = 0
        self.write(READ_NEXT, item, current_line())


def follow(container: Any) -> Followed:
    """Most lists are no queues, so the items that one starts with are written at its first use."""
    return followed.get(id(container)) or follow_afresh(container)


def follow_afresh(container: Any) -> Followed:
    """If its items were read, and now are taken again, it counts as a new container."""
    known = followed.get(id(container))
    fresh = followed[id(container)] = Followed(container)
    if not fresh.number % _FOLLOWED_BETWEEN_SWEEPS:
        _forget_the_dropped()
    fresh.last_push_line = known.last_push_line if known else 0
    line = fresh.last_push_line or made_on_line.get(id(container)) or current_line()
    if isinstance(container, list | set) or hasattr(container, "popleft"):
        for item in container:
            fresh.write(PUSH, item, line)
    return fresh


def _forget_the_dropped() -> None:
    """The containers that only we keep alive, or a long run would run out of memory."""
    only_ours = Followed([])
    references = sys.getrefcount(only_ours.container)
    for key, known in list(followed.items()):
        if sys.getrefcount(known.container) <= references:
            del followed[key]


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
    line = known.peek_line if known.peek_line and sign == POP_FRONT else current_line()
    known.pops_unread |= not (known.peek_line or known.read)
    known.peek_line = 0
    if known.read == 1 and sign == POP_FRONT:
        known.read = 0  # `queue[0]` stood for this pop
        return
    if known.read:
        known = follow_afresh(container)
    known.write(sign, item, line)


# A stand-in for a container, which lasts for one method: it records that, and passes it on.

_PUSHES = {"append", "appendleft", "insert", "add"}
_EXTENDS = {"extend", "extendleft", "update"}
_PUTS, _GETS = {"put", "put_nowait"}, {"get", "get_nowait"}
WATCHED_METHODS = {"pop", "popleft", "remove", "clear", *_PUSHES, *_EXTENDS, *_PUTS, *_GETS}


def pushing(container: Any, items: Iterable[object]) -> Iterator[object]:
    """One at a time, because a generator may look at the container as it grows."""
    for item in items:
        push_all(container, [item])
        yield item


class Watched:
    """For a list, a deque, a set or a queue. A method that it lacks fails as it would have."""

    def __init__(self, container: Any) -> None:
        self._container = container

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._container, name)
        return lambda *arguments, **named: _record(self._container, method, arguments, named)

    def __getitem__(self, index: Any) -> Any:
        item = self._container[index]
        known = followed.get(id(self._container))
        is_next = type(index) is int and index == (known.read if known else 0)
        if is_next and not (known and known.pops_unread):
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


def _record(container: Any, method: Any, arguments: Any, named: dict[str, Any]) -> Any:
    name, is_set = method.__name__, isinstance(container, set)
    if name in _PUSHES:
        push_all(container, arguments[-1:])
    elif name in _PUTS:
        push_all(container, arguments[:1] or [named.get("item")])
    elif name in _EXTENDS:
        copied = [list(source) if source is container else source for source in arguments]
        arguments = [pushing(container, source) for source in copied]
    elif name == "clear":
        followed.pop(id(container), None)  # what it holds next is a new queue
    elif name in _GETS or (is_set and name == "pop"):  # only the call tells which item it takes
        follow(container)
        item = method(*arguments, **named)
        pop(container, item, POP_BACK if type(container).__name__ == "LifoQueue" else POP_FRONT)
        return item
    elif name == "pop":
        _before_taking(container, arguments[0] if arguments else -1)
    elif name == "popleft":
        _before_taking(container, 0)
    elif name == "remove" and not is_set:
        is_first = container and arguments and container[0] is arguments[0]
        if is_first:
            _before_taking(container, 0)
    return method(*arguments, **named)


# The hooks. Each gives back what the plain expression would have.

_CONTAINERS = (list, deque, set)  # exactly: a subclass may give a method another meaning
_QUEUES = ("Queue", "SimpleQueue", "PriorityQueue", "LifoQueue")
_SAMPLE_SIZE = 16
_MOST_WRITTEN_OUT = 10_000

_written_out: dict[int, list[object]] = {}  # by id
_FIRST_ARRAY = 10**9  # its number as a container
_last_read: dict[int, int] = {}  # by array
_nesting: dict[int, int] = {}  # by function
_were_written: list[bool] = []  # of each call that has not returned
_items_looped_over = 0
_collecting: list[tuple[Followed, int]] = []  # each running comprehension, with that at its start


def watch(value: Any) -> Any:
    """Before a method that may push or pop, or `del value[index]`."""
    kind = type(value)
    is_queue = kind.__name__ in _QUEUES and kind.__module__ in ("queue", "_queue")
    return Watched(value) if is_queue or kind in _CONTAINERS else value


def watch_reads(value: Any) -> Any:
    """Before `value[index]`."""
    return Watched(value) if type(value) in (list, deque) and _may_be_queue(value) else value


def peek(value: Any) -> Any:
    """Before `value[0]`. It stands for a pop only if a push comes before the item is taken."""
    known = followed.get(id(value))
    if known is None and type(value) is list and len(value) == 1 and type(value[0]) is not int:
        known = follow(value)  # such as `[(0, 0)]`
    if known and value and not (known.read or known.peek_line or known.pops_unread):
        known.peek_line = current_line()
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
        made_on_line[id(value)] = current_line()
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
        push_all(target, items)
        return items
    return pushing(target, items) if hasattr(items, "__next__") else items


def without_first(value: Any) -> Any:
    """`value[1:]`, which is the same queue if its first item has just been read."""
    rest = value[1:]
    known = followed.get(id(value))
    if known and value and (known.peek_line or known.read == 1):
        pop(value, value[0], POP_FRONT)
        hand_over(value, rest)
    return rest


def joined(queue: Any, items: Any) -> Any:
    """`queue + items`, which is to replace the queue."""
    whole = queue + items
    if type(queue) is list:
        push_all(queue, items)
        hand_over(queue, whole)
    return whole


def each(items: Any) -> Any:
    """What a `for` goes over."""
    if type(items) not in _CONTAINERS or not _may_be_queue(items):
        return items
    known, line = follow(items), current_line()
    if known.read and known.last_push_line:
        known = follow_afresh(items)
    elif known.read and line in known.loop_lines:
        return items  # a constant, which is gone over again and again
    known.read = 0  # another loop may have gone over the sources first, as to mark them
    known.loop_lines.add(line)
    return _popping(items, known)


def _popping(items: Any, known: Followed) -> Iterator[object]:
    global _items_looped_over
    for item in items:
        _items_looped_over += 1
        known.read_next(item)
        yield item


class Slots:
    """Stands in for an array that has a head and a tail, during one `[index]`."""

    def __init__(self, array: Any, name: int, line: int) -> None:
        """`name` is a number for the array's name."""
        self._array, self._name, self._line = array, name, line

    def _write(self, sign: str, item: object) -> None:
        if numbers := numbers_in(item):
            write_event(sign, _FIRST_ARRAY + self._name, self._line, *numbers)

    def __setitem__(self, index: Any, item: object) -> None:
        self._array[index] = item
        if type(index) is int:
            if index <= _last_read.get(self._name, -1):  # it starts again
                del _last_read[self._name]
            self._write(PUSH, item)

    def __getitem__(self, index: Any) -> Any:
        item = self._array[index]
        if type(index) is int and _last_read.get(self._name) != index:
            _last_read[self._name] = index
            self._write(POP_FRONT, item)
        return item


def start_collecting() -> int:
    """Before a comprehension. Gives its place among those that are running."""
    _collecting.append((Followed(None), _items_looped_over))
    return len(_collecting) - 1


def collect(item: Any) -> Any:
    for known, looped_over_at_start in _collecting[-1:]:
        if _items_looped_over > looped_over_at_start:
            known.push(item)
    return item


def collected(place: int, container: Any) -> Any:
    for known, _ in _collecting[place : place + 1]:
        if known.last_push_line:
            known.container = container
            followed[id(container)] = known
    del _collecting[place:]
    return container


def enter(function: int, line: int, *arguments: object) -> None:
    nesting = _nesting.get(function, 0)
    _nesting[function] = nesting + 1
    numbers = numbers_in_arguments(arguments)
    _were_written.append(bool(numbers))
    if numbers:
        caller = sys._getframe(1).f_back
        caller_line = caller.f_lineno if caller and is_users(caller) else line
        write_event(">", function, line, caller_line, nesting, *numbers)


def leave(function: int) -> None:
    _nesting[function] -= 1
    if _were_written.pop():
        write_detail("<")


def watch_heaps() -> None:
    """In the module itself, since a program may import these under any name."""
    plain_push, plain_pop = heapq.heappush, heapq.heappop

    def heappush(heap: Any, item: Any) -> None:
        if type(heap) is list and is_users(sys._getframe(1)):
            push_all(heap, [item])
        plain_push(heap, item)

    def heappop(heap: Any) -> Any:
        if type(heap) is list and heap and is_users(sys._getframe(1)):
            pop(heap, heap[0], POP_FRONT)
        return plain_pop(heap)

    vars(heapq).update(heappush=heappush, heappop=heappop)


# Running the rewritten program as Python would have run its source.

_SPARE_FRAMES = 20  # for the runner's own calls, below and above the program's


def run(plain_path: str, detailed_path: str) -> None:
    """Each holds the program's code. A large run is spared the calls that write details."""
    global _file, _source_path, _events_left, _accesses_left, _details_left, _events_before_reads
    _details_left = int(os.environ.get("GRIDTUI_MOST_DETAILS", 0))
    with open(detailed_path if _details_left else plain_path, "rb") as file:
        code = marshal.loads(file.read())
    program = ModuleType("__main__")
    vars(program).update(__file__=code.co_filename, __builtins__=builtins)
    sys.modules["__main__"] = program
    sys.argv[:] = [code.co_filename]
    sys.excepthook = _report_crash
    setattr(builtins, HOOKS_NAME, sys.modules[__name__])
    flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
    _file = os.open(os.environ["GRIDTUI_EVENTS"], flags, 0o600)
    _source_path = code.co_filename
    _accesses_left = int(os.environ["GRIDTUI_MOST_ACCESSES"])
    _events_left = int(os.environ["GRIDTUI_MOST_EVENTS"])
    _events_before_reads = int(os.environ.get("GRIDTUI_FIRST_EVENT", 0))
    watch_heaps()
    if _details_left:
        watch_prints()
    _spare_frames()
    exec(code, vars(program))


def _spare_frames() -> None:
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    highest = 2**31 - 1

    def set_with_spare(limit: int) -> None:
        set_limit(limit if limit > highest - _SPARE_FRAMES else limit + _SPARE_FRAMES)

    set_with_spare(get_limit())
    vars(sys).update(
        setrecursionlimit=set_with_spare, getrecursionlimit=lambda: get_limit() - _SPARE_FRAMES
    )


def _report_crash(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """With the program's own calls only."""
    kept = []
    while trace:
        if is_users(trace.tb_frame):
            kept.append(trace)
        trace = trace.tb_next
    for call in reversed(kept):
        trace = TracebackType(trace, call.tb_frame, call.tb_lasti, call.tb_lineno)
    sys.__excepthook__(kind, error.with_traceback(trace), trace)
