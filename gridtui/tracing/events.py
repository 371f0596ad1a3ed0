"""What a recorder writes: one event a line, in a file of its own.

    + CONTAINER LINE NUMBERS...          a push
    - CONTAINER LINE NUMBERS...          a pop from the front, or a read that stands for one
    ^ CONTAINER LINE NUMBERS...          a pop from the back
    > FUNCTION LINE CALLER NESTING NUMBERS...     a call of a function that calls itself
    r LINE NAME VALUE INDEXES...         a read of a table's cell
    w LINE NAME VALUE INDEXES...         a write

CONTAINER is a number for that one object, and FUNCTION for that function. LINE is in the user's
file, and CALLER is the line of the call. NESTING counts the calls of that function that have not
returned, from 0. NUMBERS are the whole numbers in the item or the arguments, in order, at most
six. VALUE is one word: a number, T, F, - for nothing, ? for an object, or text after a `'`.
A negative index of a Python list is written as the index that it stands for.

Pushes, pops and calls are the clock. Any other kind of event is stamped with how many of them came
before it, so a new kind needs only a sign, and a list in `Log`.

The environment gives the file (`GRIDTUI_EVENTS`), the most pushes, pops and calls to write
(`GRIDTUI_MOST_EVENTS`), at which the program is ended, and the most reads and writes
(`GRIDTUI_MOST_ACCESSES`), after which it goes on without them.
"""

from enum import Enum
from typing import NamedTuple

MOST_EVENTS = 50_000
ACCESSES_PER_EVENT = 3  # the limit on reads and writes follows from that on events


class EventKind(Enum):
    PUSH = "+"
    POP_FRONT = "-"
    POP_BACK = "^"
    CALL = ">"


class Event(NamedTuple):
    time: int  # how many events come before it
    kind: EventKind
    container: int  # for a call, a negative number that stands for its function
    line: int
    numbers: tuple[int, ...]
    caller: int = 0
    nesting: int = 0


class Access(NamedTuple):
    """A read or a write of one cell of a table."""

    time: int
    is_write: bool
    line: int
    name: str
    value: str
    indexes: tuple[int, ...]


class Log(NamedTuple):
    events: list[Event]
    accesses: list[Access]
    cut_short: bool = False  # the recorder ended the program
    has_all_accesses: bool = True


def parse_log(text: str, most_events: int = MOST_EVENTS) -> Log:
    """A line that the program's end cut off, or that makes no sense, is left out."""
    log = Log([], [])
    for line in text.split("\n")[:-1]:
        try:
            _add(log, *line.split(" "))
        except (TypeError, ValueError):
            continue
    return log._replace(
        cut_short=len(log.events) >= most_events,
        has_all_accesses=len(log.accesses) < ACCESSES_PER_EVENT * most_events,
    )


def _add(log: Log, sign: str, *words: str) -> None:
    time = len(log.events)
    if sign in ("r", "w"):
        where, name, value, *indexes = words
        log.accesses.append(
            Access(time, sign == "w", int(where), name, value, (*map(int, indexes),))
        )
    elif sign == EventKind.CALL.value:
        function, line, caller, nesting, *numbers = map(int, words)
        log.events.append(
            Event(time, EventKind.CALL, -1 - function, line, (*numbers,), caller, nesting)
        )
    else:
        container, line, *numbers = map(int, words)
        log.events.append(Event(time, EventKind(sign), container, line, (*numbers,)))
