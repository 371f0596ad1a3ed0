"""Follows a program's pushes and pops, and links each push to the pop that made it."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gridtui.tracing.arena import Arena, Spot, State
from gridtui.tracing.events import Event, EventKind, Log
from gridtui.tracing.queues import POPS, find_queues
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
    queues = find_queues(log.events)
    searches: list[TheirSearch] = []
    for style in styles:
        if queue := style.queue_in(queues):
            places = (style.coordinates.place(event.numbers, arena) for event in queue.events)
            placed = [(at, event) for at, event in zip(places, queue.events, strict=True) if at]
            follow = _follow_calls if queue.is_recursion else _follow_queue
            searches += (search for search in follow(placed, style, arena) if search.pops)
    return sorted(searches, key=lambda search: search.pops[0].pop_time or 0)


def _follow_calls(events: _Placed, style: Style, arena: Arena) -> list[TheirSearch]:
    searches: list[TheirSearch] = []
    stack: list[Entry] = []
    entered: set[Spot] = set()
    for place, event in events:
        del stack[event.nesting :]
        if not stack:
            searches.append(TheirSearch(style, is_recursion=True))
        entry = make_entry(place, event, event.caller, stack[-1] if stack else None, arena)
        searches[-1].pop(searches[-1].push(entry), event.time, event.line)
        stack.append(entry)
    kept = []
    for search in searches:
        # Some programs call it for every cell, and most of those calls return at once.
        first = search.pops[0]
        is_new = first.is_legal and first.place not in entered
        if first.children or is_new or first.place in arena.sources:
            kept.append(search)
            entered.update(entry.place for entry in search.pops)
    return kept


def _follow_queue(events: _Placed, style: Style, arena: Arena) -> list[TheirSearch]:
    searches = [TheirSearch(style)]
    waiting: defaultdict[Spot, deque[Entry]] = defaultdict(deque)
    spreading_lines = {
        pop.line
        for (_, pop), (_, push) in pairwise(events)
        if pop.kind in POPS and push.kind is EventKind.PUSH and push.line in style.neighbour_lines
    }
    for place, event in events:
        search = searches[-1]
        if event.kind is EventKind.PUSH:
            if search.pops and _starts_a_search(searches, place, event.line, style, arena):
                searches.append(search := TheirSearch(style))
                waiting.clear()
            parent = search.pops[-1] if search.pops else None
            waiting[place].append(search.push(make_entry(place, event, event.line, parent, arena)))
            continue
        is_read_again = place in waiting and not waiting[place]
        if (
            is_read_again
            and event.line in spreading_lines
            and _only_looked(search, spreading_lines)
        ):
            for entry in search.pops:  # a loop went through the sources first, as to mark them
                entry.pop_time = entry.pop_line = None
                waiting[entry.place].append(entry)
            search.pops.clear()
        if place not in waiting:  # it was put there by some means that is not recorded
            waiting[place].append(search.push(make_entry(place, event, None, None, arena)))
        if waiting[place]:  # or else the program reads its list once more
            search.pop(_take(waiting[place], event), event.time, event.line)
    return searches


def _only_looked(search: TheirSearch, spreading_lines: set[int]) -> bool:
    return not any(entry.children or entry.pop_line in spreading_lines for entry in search.pops)


def _starts_a_search(
    searches: list[TheirSearch], place: Spot, line: int, style: Style, arena: Arena
) -> bool:
    if line in style.source_lines:
        return True
    if line in style.neighbour_lines and line != searches[0].entries[0].push_line:
        return False
    return searches[-1].is_exhausted and not arena.is_near(searches[-1].pops[-1].place, place)


def _take(waiting: deque[Entry], pop: Event) -> Entry:
    in_order = reversed(waiting) if pop.kind is EventKind.POP_BACK else waiting
    entry = next((each for each in in_order if each.numbers == pop.numbers), waiting[0])
    if entry is waiting[-1]:
        return waiting.pop()
    waiting.remove(entry)
    return entry
