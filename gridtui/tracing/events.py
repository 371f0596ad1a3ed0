"""What a recorder writes: one event a line, in a file of its own.

    + CONTAINER LINE NUMBERS...          a push
    - CONTAINER LINE NUMBERS...          a pop from the front, or a read that stands for one
    ^ CONTAINER LINE NUMBERS...          a pop from the back
    > FUNCTION LINE CALLER NESTING NUMBERS...     a call of a function that calls itself
    v NAME ROWS COLUMNS                  a variable holds a new table (Python only)
    = NAME ROW COLUMN TEXT               a cell of that table has changed

CONTAINER is a number for that one object, and FUNCTION for that function. LINE is in the user's
file, and CALLER is the line of the call. NESTING counts the calls of that function that have not
returned, from 0. NUMBERS are the whole numbers in the item or the arguments, in order, at most
six. A variable's changes are written just before the next pop or call, and at the end.

The environment gives the file (`GRIDTUI_EVENTS`), the grid's rows and columns (`GRIDTUI_SHAPE`),
and the most pushes, pops and calls to write (`GRIDTUI_MOST_EVENTS`), at which the program is ended.
"""

from enum import Enum
from typing import NamedTuple

MOST_EVENTS = 50_000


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


class Change(NamedTuple):
    """To a variable. With no `text`, it now holds a new table of `row` rows by `column` columns."""

    time: int
    name: str
    row: int
    column: int
    text: str | None


class Log(NamedTuple):
    events: list[Event]
    changes: list[Change]
    cut_short: bool = False  # the recorder ended the program


def parse_log(text: str, most_events: int = MOST_EVENTS) -> Log:
    """A line that the program's end cut off, or that makes no sense, is left out."""
    log = Log([], [])
    for line in text.split("\n")[:-1]:
        try:
            _add(log, *line.split(" "))
        except (TypeError, ValueError):
            continue
    return log._replace(cut_short=len(log.events) >= most_events)


def _add(log: Log, sign: str, *words: str) -> None:
    time = len(log.events)
    if sign in ("v", "="):
        name, row, column, *text = words
        value = " ".join(text) if sign == "=" else None
        log.changes.append(Change(time, name, int(row), int(column), value))
    elif sign == EventKind.CALL.value:
        function, line, caller, nesting, *numbers = map(int, words)
        log.events.append(
            Event(time, EventKind.CALL, -1 - function, line, (*numbers,), caller, nesting)
        )
    else:
        container, line, *numbers = map(int, words)
        log.events.append(Event(time, EventKind(sign), container, line, (*numbers,)))
