"""Follows a program's pushes and pops, and links each push to the pop that made it."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from gridtui.engine.grid import Place
from gridtui.tracing.events import Event, EventKind, Log
from gridtui.tracing.queues import Queue, find_queues
from gridtui.tracing.right_search import RightSearch, State
from gridtui.tracing.styles import Style


@dataclass(eq=False, slots=True)
class Entry:
    """One push. Its place may be a wall, or off the grid."""

    place: Place
    numbers: tuple[int, ...]  # the item, in the program's own values
    push_time: int
    push_line: int | None
    parent: "Entry | None"
    depth: int
    plane: int
    is_legal: bool  # whether a search may enter that cell from its parent
    children: "list[Entry]" = field(default_factory=list)
    pop_time: int | None = None
    pop_line: int | None = None
    step: int = 0  # of its pop, on the recording's clock

    @property
    def state(self) -> State:
        return self.place, self.plane


@dataclass(eq=False)
class TheirSearch:
    style: Style | None  # None if it was read from prints
    is_recursion: bool = False
    entries: list[Entry] = field(default_factory=list)
    pops: list[Entry] = field(default_factory=list)

    @property
    def sources(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.parent is None]

    def push(self, entry: Entry) -> Entry:
        self.entries.append(entry)
        if entry.parent:
            entry.parent.children.append(entry)
        return entry

    def pop(self, entry: Entry, time: int, line: int | None) -> None:
        entry.pop_time, entry.pop_line = time, line
        self.pops.append(entry)


def make_entry(
    place: Place, event: Event, line: int | None, parent: Entry | None, right: RightSearch
) -> Entry:
    plane = right.plane(place, parent.state if parent else None)
    depth, parent_plane = (parent.depth + 1, parent.plane) if parent else (0, 0)
    shown_plane = parent_plane if plane is None else plane
    return Entry(
        place, event.numbers, event.time, line, parent, depth, shown_plane, plane is not None
    )


def find_searches(log: Log, styles: Sequence[Style], right: RightSearch) -> list[TheirSearch]:
    """In the order of their first pops."""
    queues = find_queues(log.events)
    searches: list[TheirSearch] = []
    for style in styles:
        if queue := style.queue_in(queues):
            follow = _follow_calls if queue.is_recursion else _follow_queue
            searches += (search for search in follow(queue, style, right) if search.pops)
    return sorted(searches, key=lambda search: search.pops[0].pop_time or 0)


def _follow_calls(queue: Queue, style: Style, right: RightSearch) -> list[TheirSearch]:
    searches: list[TheirSearch] = []
    stack: list[Entry] = []
    entered: set[Place] = set()
    for event in queue.events:
        if (place := style.coordinates.place(event.numbers, right.grid)) is None:
            continue
        del stack[event.nesting :]
        if not stack:
            searches.append(TheirSearch(style, is_recursion=True))
        entry = make_entry(place, event, event.caller, stack[-1] if stack else None, right)
        searches[-1].pop(searches[-1].push(entry), event.time, event.line)
        stack.append(entry)
    kept = []
    for search in searches:
        # Some programs call it for every cell, and most of those calls return at once.
        first = search.pops[0]
        if first.children or (first.is_legal and first.place not in entered):
            kept.append(search)
            entered.update(entry.place for entry in search.pops)
    return kept


def _follow_queue(queue: Queue, style: Style, right: RightSearch) -> list[TheirSearch]:
    follower = _QueueFollower(style, right)
    for event in queue.events:
        if (place := style.coordinates.place(event.numbers, right.grid)) is None:
            continue
        if event.kind is EventKind.PUSH:
            follower.push(place, event)
        else:
            follower.pop(place, event)
    return follower.searches


class _QueueFollower:
    def __init__(self, style: Style, right: RightSearch) -> None:
        self._style, self._right = style, right
        self.searches: list[TheirSearch] = []
        self._begin_search()

    def _begin_search(self) -> None:
        self._search = TheirSearch(self._style)
        self.searches.append(self._search)
        self._waiting: defaultdict[Place, deque[Entry]] = defaultdict(deque)

    def push(self, place: Place, event: Event) -> None:
        if self._search.pops and self._starts_a_search(place, event.line):
            self._begin_search()
        parent = self._search.pops[-1] if self._search.pops else None
        entry = make_entry(place, event, event.line, parent, self._right)
        self._waiting[place].append(self._search.push(entry))

    def _starts_a_search(self, place: Place, line: int) -> bool:
        if line in self._style.source_lines:
            return True
        is_empty = len(self._search.pops) == len(self._search.entries)
        if line in self._style.neighbour_lines:
            first_line = self.searches[0].entries[0].push_line
            last = self._search.pops[-1].place
            return line == first_line and is_empty and not self._right.is_near(last, place)
        return is_empty and not self._right.is_near(self._search.pops[-1].place, place)

    def pop(self, place: Place, event: Event) -> None:
        if place not in self._waiting:  # it was put there by some means that is not recorded
            self._waiting[place].append(
                self._search.push(make_entry(place, event, None, None, self._right))
            )
        waiting = self._waiting[place]
        if not waiting:  # the program reads its list once more
            return
        in_order = reversed(waiting) if event.kind is EventKind.POP_BACK else waiting
        entry = next((each for each in in_order if each.numbers == event.numbers), waiting[0])
        if entry is waiting[-1]:
            waiting.pop()
        else:
            waiting.remove(entry)
        self._search.pop(entry, event.time, event.line)
