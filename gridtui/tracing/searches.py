"""Follows a program's pushes and pops, and links each push to the pop that made it."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gridtui.tracing.arena import Arena, Spot, State
from gridtui.tracing.events import Event, EventKind, Log
from gridtui.tracing.queues import POPS, Queue, find_queues
from gridtui.tracing.styles import Style

_Placed = list[tuple[Spot, Event]]


@dataclass(eq=False, slots=True)
class Entry:
    """One push. Its place may be a wall, or off the grid."""

    place: Spot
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

    @property
    def way(self) -> "list[Entry]":
        """From the start of its search to itself."""
        backwards = [self]
        while parent := backwards[-1].parent:
            backwards.append(parent)
        return backwards[::-1]


@dataclass(eq=False)
class TheirSearch:
    style: Style | None  # None if it was read from prints
    is_recursion: bool = False
    entries: list[Entry] = field(default_factory=list)
    pops: list[Entry] = field(default_factory=list)

    @property
    def sources(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.parent is None]

    @property
    def start_cells(self) -> set[Spot]:
        return {entry.place for entry in self.sources}

    @property
    def covered(self) -> set[Spot]:
        """The cells that it began at, or went on from."""
        return {entry.place for entry in self.pops if entry.children or not entry.parent}

    @property
    def is_exhausted(self) -> bool:
        return len(self.pops) == len(self.entries)

    def push(self, entry: Entry) -> Entry:
        self.entries.append(entry)
        if entry.parent:
            entry.parent.children.append(entry)
        return entry

    def pop(self, entry: Entry, time: int, line: int | None) -> None:
        entry.pop_time, entry.pop_line = time, line
        self.pops.append(entry)


def make_entry(
    place: Spot, event: Event, line: int | None, parent: Entry | None, arena: Arena
) -> Entry:
    plane = arena.plane(place, parent.state if parent else None)
    depth, parent_plane = (parent.depth + 1, parent.plane) if parent else (0, 0)
    if arena.is_box:
        parent_plane = place[2] % arena.grid.layers
    shown_plane = parent_plane if plane is None else plane
    return Entry(
        place, event.numbers, event.time, line, parent, depth, shown_plane, plane is not None
    )


def find_searches(log: Log, styles: Sequence[Style], arena: Arena) -> list[TheirSearch]:
    """In the order of their first pops."""
    return follow_all(log.events, [follower_of(style, arena) for style in styles])


def follow_all(events: Sequence[Event], followers: Sequence["Follower"]) -> list[TheirSearch]:
    """The searches that are left in the followers after these events, by their first pops."""
    queues = find_queues(events, {line for each in followers for line in each.style.source_lines})
    for follower in followers:
        follower.follow(queues)
    searches = (search for follower in followers for search in follower.found())
    return sorted(searches, key=lambda search: search.pops[0].pop_time or 0)


class Follower(ABC):
    """Of one loop. It may be given a long run a part at a time."""

    def __init__(self, style: Style, arena: Arena) -> None:
        self.style, self._arena = style, arena
        self._searches: list[TheirSearch] = []
        self._staged: Counter[tuple[int, ...]] = Counter()

    def follow(self, queues: Sequence[Queue]) -> None:
        if queue := self.style.queue_in(queues, self._staged):
            place = self.style.coordinates.place
            self._follow([(at, e) for e in queue.events if (at := place(e.numbers, self._arena))])

    @abstractmethod
    def _follow(self, events: _Placed) -> None: ...

    def found(self) -> list[TheirSearch]:
        return [search for search in self._searches if search.pops]

    def forget(self) -> None:
        """All but what is needed to go on: the last pop, and what is waiting."""
        del self._searches[:-1]
        for search in self._searches:
            for entry in search.pops:
                entry.parent, entry.children = None, []
            del search.pops[:-1]
            waiting = (entry for entry in search.entries if entry.pop_time is None)
            search.entries = [*search.pops, *waiting]


def follower_of(style: Style, arena: Arena) -> Follower:
    is_recursion = any(kind is EventKind.CALL for kind, _ in style.lines)
    return (_CallFollower if is_recursion else _QueueFollower)(style, arena)


class _CallFollower(Follower):
    def __init__(self, style: Style, arena: Arena) -> None:
        super().__init__(style, arena)
        self._stack: list[Entry] = []

    def _follow(self, events: _Placed) -> None:
        stack, searches = self._stack, self._searches
        for place, event in events:
            del stack[event.nesting :]
            if not stack:
                searches.append(TheirSearch(self.style, is_recursion=True))
            parent = stack[-1] if stack else None
            entry = make_entry(place, event, event.caller, parent, self._arena)
            searches[-1].pop(searches[-1].push(entry), event.time, event.line)
            stack.append(entry)

    def found(self) -> list[TheirSearch]:
        kept = []
        entered: set[Spot] = set()
        for search in self._searches:
            # Some programs call it for every cell, and most of those calls return at once.
            first = search.pops[0]
            is_new = first.is_legal and first.place not in entered
            is_start = first.place in self._arena.sources or self.style.keeps_lone_calls
            if search.pops[-1].depth or is_new or is_start:
                kept.append(search)
                entered.update(entry.place for entry in search.pops)
        return kept


class _QueueFollower(Follower):
    def __init__(self, style: Style, arena: Arena) -> None:
        super().__init__(style, arena)
        self._searches.append(TheirSearch(style))
        self._waiting: defaultdict[Spot, list[Entry]] = defaultdict(list)
        self._first_line: int | None = None

    def _follow(self, events: _Placed) -> None:
        spreading_lines = {
            pop.line
            for (_, pop), (_, push) in pairwise(events)
            if pop.kind in POPS and push.kind is EventKind.PUSH
            if push.line in self.style.neighbour_lines
        }
        for place, event in events:
            self._first_line = self._first_line or event.line
            if event.kind is EventKind.PUSH:
                self._push(place, event)
            else:
                self._pop(place, event, spreading_lines)

    def _push(self, place: Spot, event: Event) -> None:
        search = self._searches[-1]
        if search.pops and self._starts_a_search(place, event.line):
            self._searches.append(search := TheirSearch(self.style))
            self._waiting.clear()
        parent = search.pops[-1] if search.pops else None
        entry = make_entry(place, event, event.line, parent, self._arena)
        self._waiting[place].append(search.push(entry))

    def _pop(self, place: Spot, event: Event, spreading_lines: set[int]) -> None:
        search, waiting = self._searches[-1], self._waiting
        is_read_again = place in waiting and not waiting[place] and event.line in spreading_lines
        if is_read_again and _only_looked(search, spreading_lines):
            for entry in search.pops:  # a loop went through the sources first, as to mark them
                entry.pop_time = entry.pop_line = None
                waiting[entry.place].append(entry)
            search.pops.clear()
        if place not in waiting:  # it was put there by some means that is not recorded
            waiting[place].append(search.push(make_entry(place, event, None, None, self._arena)))
        if waiting[place]:  # or else the program reads its list once more
            search.pop(_take(waiting[place], event), event.time, event.line)

    def _starts_a_search(self, place: Spot, line: int) -> bool:
        if line in self.style.source_lines:
            return True
        if line in self.style.neighbour_lines and line != self._first_line:
            return False
        last = self._searches[-1]
        return last.is_exhausted and not self._arena.is_near(last.pops[-1].place, place)


def _only_looked(search: TheirSearch, spreading_lines: set[int]) -> bool:
    return not any(entry.children or entry.pop_line in spreading_lines for entry in search.pops)


def _take(waiting: list[Entry], pop: Event) -> Entry:
    in_order = reversed(waiting) if pop.kind is EventKind.POP_BACK else waiting
    entry = next((each for each in in_order if each.numbers == pop.numbers), waiting[0])
    if entry is waiting[-1]:
        return waiting.pop()
    waiting.remove(entry)
    return entry
