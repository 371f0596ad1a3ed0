"""What a recorder writes: one event a line, in a file of its own.

    + CONTAINER LINE NUMBERS...          a push
    - CONTAINER LINE NUMBERS...          a pop from the front
    = CONTAINER LINE NUMBERS...          a read that may stand for one, as by a `for`
    ^ CONTAINER LINE NUMBERS...          a pop from the back
    > FUNCTION LINE CALLER NESTING NUMBERS...     a call of a function that calls itself
    r LINE NAME VALUE INDEXES...         a read of a table's cell
    w LINE NAME VALUE INDEXES...         a write
    i LINE NAME VALUE INDEXES...         a write by `cell++`, with its old value; d is for `cell--`
    n SITE VALUE                         the value of a site: see `programs.languages.sites`
    p LINE LENGTH                        so many bytes go to standard output
    <                                    the latest call that was written with > returns

CONTAINER is a number for that one object, and FUNCTION for that function. LINE is in the user's
file, and CALLER is the line of the call. NESTING counts the calls of that function that have not
returned, from 0. NUMBERS are the whole numbers in the item or the arguments, in order, at most
six. VALUE is one word: a number, T, F, - for nothing, ? for an object, or text after a `'`.
A site's may also be a Python tuple of numbers, `1,2`, or a short list of them, `[1,2]`.
A negative index of a Python list is written as `4:-1`, after the index that it stands for.

Pushes, pops and calls are the clock. A read or a write is stamped with how many came before it.
The last three kinds are the details, which are written only on a small run.

The environment gives the file (`GRIDTUI_EVENTS`), the most pushes, pops and calls to write
(`GRIDTUI_MOST_EVENTS`), at which the program is ended, and the most reads and writes
(`GRIDTUI_MOST_ACCESSES`), after which it goes on without them; likewise for details
(`GRIDTUI_MOST_DETAILS`, 0 if it is not set). Reads and details are left out until so many events
have been written (`GRIDTUI_FIRST_EVENT`).
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from gridtui.programs.languages.sites import Site

MOST_EVENTS = 50_000
MOST_DETAILS = 150_000
_ACCESSES_PER_EVENT = 3  # the limit on reads and writes follows from that on events
_MOST_EARLIER_WRITES = 5_000_000  # that are recorded before a late search
_MOST_EARLIER_CELLS = 200_000  # whose last writes are kept
_READ = "="
_CHANGES = {"r": 0, "w": 0, "i": 1, "d": -1}  # by sign: what is added to the value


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
    leaves_item: bool = False  # of a pop, as by a `for`


class Access(NamedTuple):
    """A read or a write of one cell of a table."""

    time: int
    is_write: bool
    line: int
    name: str
    value: str
    indexes: tuple[int, ...]
    asked: tuple[int, ...] = ()  # as the program gave them, if one was negative and wrapped round


class DetailKind(Enum):
    SITE = "n"
    PRINT = "p"
    RETURN = "<"


_DETAIL_SIGNS = {kind.value for kind in DetailKind}


class Detail(NamedTuple):
    kind: DetailKind
    number: int = 0  # of the site, or the line of a print
    value: str = ""


class Log(NamedTuple):
    events: list[Event]
    accesses: list[Access]
    cut_short: bool = False  # the recorder ended the program
    has_all_accesses: bool = True  # or they end before the events do
    lacks_earlier_writes: bool = False  # from before its first event
    in_order: Sequence[Event | Access | str] = ()  # while all was written; a detail is its line
    has_all_details: bool = False  # whether that is the whole run
    sites: Sequence[Site | None] = ()  # by number; None for one in code of ours
    last_line: int = 0  # of the user's file
    language: str = ""  # its name

    def has_accesses_at(self, time: int) -> bool:
        """Whether reads and writes were still recorded after that event."""
        return self.has_all_accesses or time + 1 < self.accesses[-1].time


def parse_lines(lines: Iterable[str]) -> Iterator[Event | Access | str]:
    """A line that the program's end cut off, or that makes no sense, is left out.

    Details are many and seldom asked for, so they stay as they are, for `parse_detail`.
    """
    time = 0
    for line in lines:
        if line[:1] in _DETAIL_SIGNS:
            yield line
            continue
        try:
            parsed = _parse(time, *line[: line.index("\n")].split(" "))
        except (TypeError, ValueError):
            continue
        time += isinstance(parsed, Event)
        yield parsed


def parse_detail(line: str) -> Detail | None:
    match line.removesuffix("\n").split(" ") if line.endswith("\n") else []:
        case ["<"]:
            return Detail(DetailKind.RETURN)
        case ["n", site, value] if site.isdecimal():
            return Detail(DetailKind.SITE, int(site), value)
        case ["p", where, length] if where.isdecimal() and length.isdecimal():
            return Detail(DetailKind.PRINT, int(where), length)
    return None


def most_accesses(most_events: int, first_event: int = 0) -> int:
    """For a recorder to write."""
    return _ACCESSES_PER_EVENT * most_events + (_MOST_EARLIER_WRITES if first_event else 0)


def parse_log(lines: Iterable[str], most_events: int = MOST_EVENTS, first_event: int = 0) -> Log:
    """Of what came before `first_event`, only the last write of each cell is kept."""
    events: list[Event] = []
    accesses: list[Access] = []
    earlier: dict[tuple[str, tuple[int, ...]], Access] = {}
    most_kept, recorded, lacks_earlier_writes = most_accesses(most_events), 0, False
    in_order: list[Event | Access | str] = []
    details = 0
    for parsed in parse_lines(lines):
        has_room = details < MOST_DETAILS and len(accesses) < most_kept
        if isinstance(parsed, str):
            details += 1
            if has_room:
                in_order.append(parsed)
            continue
        if has_room and parsed.time >= first_event:
            in_order.append(parsed)
        recorded += isinstance(parsed, Access)
        if isinstance(parsed, Event):
            if parsed.time >= first_event:
                events.append(parsed)
        elif parsed.time < first_event:
            earlier.pop((parsed.name, parsed.indexes), None)
            if len(earlier) < _MOST_EARLIER_CELLS:
                earlier[parsed.name, parsed.indexes] = parsed
            else:
                lacks_earlier_writes = True
        elif len(accesses) < most_kept:
            accesses.append(parsed)
    ran_out = recorded >= most_accesses(most_events, first_event)
    is_whole = not first_event and len(events) < most_events and len(accesses) < most_kept
    return Log(
        events,
        [*earlier.values(), *accesses],
        cut_short=len(events) >= most_events,
        has_all_accesses=len(accesses) < most_kept and not ran_out,
        lacks_earlier_writes=lacks_earlier_writes or (ran_out and not accesses),
        in_order=in_order if details else (),
        has_all_details=is_whole and details < MOST_DETAILS,
    )


def _parse(time: int, sign: str, *words: str) -> Event | Access:
    if sign in _CHANGES:
        where, name, value, *indexes = words
        if _CHANGES[sign]:
            value = str(int(value) + _CHANGES[sign]) if value.lstrip("-").isdigit() else "?"
        asked: tuple[int, ...] = ()
        if ":" in "".join(indexes):
            asked = tuple(int(index.rpartition(":")[2]) for index in indexes)
            indexes = [index.partition(":")[0] for index in indexes]
        return Access(time, sign != "r", int(where), name, value, (*map(int, indexes),), asked)
    if sign == EventKind.CALL.value:
        function, line, caller, nesting, *numbers = map(int, words)
        return Event(time, EventKind.CALL, -1 - function, line, (*numbers,), caller, nesting)
    container, line, *numbers = map(int, words)
    kind = EventKind.POP_FRONT if sign == _READ else EventKind(sign)
    return Event(time, kind, container, line, (*numbers,), leaves_item=sign == _READ)
