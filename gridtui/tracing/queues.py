"""Sorts a log's events into queues: all that one loop of the program pushes and pops.

A program may make a new container for each search or each layer, so containers that are used on
the same line are one queue. Many of the queues found here are no search at all.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from math import gcd

from gridtui.tracing.events import Event, EventKind

POPS = (EventKind.POP_FRONT, EventKind.POP_BACK)
_SIZES_OF_A_SPLIT_ITEM = (2, 3, 4)
_FEWEST_BURSTS = 2  # of pushes, and then of pops


@dataclass(frozen=True)
class Queue:
    events: list[Event]

    @property
    def is_recursion(self) -> bool:
        return self.events[0].kind is EventKind.CALL

    @cached_property
    def lines(self) -> frozenset[tuple[EventKind, int]]:
        """By which it is known in another run. One line may pop one queue and push to another."""
        return frozenset((event.kind, event.line) for event in self.events)

    @property
    def pops(self) -> list[Event]:
        """Or calls."""
        return [event for event in self.events if event.kind is not EventKind.PUSH]

    def refilling_lines(self) -> set[int]:
        """Those that push to a container that is already in use, or make a call."""
        lines, used = set(), set()
        for event in self.events:
            if event.container in used and event.kind not in POPS:
                lines.add(event.line)
            used.add(event.container)
        return lines

    def pushes_after_pops(self) -> Iterator[tuple[Event | None, Event]]:
        """Each push with the pop before it, or each call with the call that made it."""
        last_pop = None
        calls: list[Event] = []
        for event in self.events:
            if event.kind is EventKind.CALL:
                del calls[event.nesting :]
                yield calls[-1] if calls else None, event
                calls.append(event)
            elif event.kind is EventKind.PUSH:
                yield last_pop, event
            else:
                last_pop = event


def find_queues(events: Sequence[Event], seed_lines: Container[int] = ()) -> list[Queue]:
    """`seed_lines` are known to push the first cells of a search."""
    events = _with_twins_joined([event for event in events if event.numbers])
    leaders: dict[object, object] = {}  # of containers and of uses of a line, as in union-find

    def leader(member: object) -> object:
        while leaders.setdefault(member, member) != member:
            leaders[member] = leaders[leaders[member]]
            member = leaders[member]
        return member

    uses = {(event.container, event.kind, event.line, len(event.numbers)) for event in events}
    popped = {container for container, kind, *_ in uses if kind is not EventKind.PUSH}
    queue_uses = {use[1:] for use in uses if use[0] in popped}
    # Such as a set of marks, which may be made on the same line as the queue.
    others = {use[0] for use in uses if use[1:] not in queue_uses}
    for container, *use in uses:
        leaders[leader(container)] = leader((*use, container in others))
    by_container = {container: leader(container) for container, *_ in uses}
    queues: defaultdict[object, list[Event]] = defaultdict(list)
    for event in events:
        queues[by_container[event.container]].append(event)
    whole = map(_with_numbers_joined, queues.values())
    return [Queue(kept) for each in whole if (kept := _without_moves(each, seed_lines))]


def _with_numbers_joined(events: list[Event]) -> list[Event]:
    """A row and a column that are pushed one after the other, and popped so, become one item."""
    if any(len(event.numbers) > 1 or event.kind is EventKind.CALL for event in events):
        return events
    bursts = [list(burst) for _, burst in groupby(events, key=lambda event: event.kind)]
    is_cut_off = len(bursts) > _FEWEST_BURSTS  # or it may be
    size = gcd(*map(len, bursts[:-1] if is_cut_off else bursts))
    if len(bursts) < _FEWEST_BURSTS or size not in _SIZES_OF_A_SPLIT_ITEM:
        return events
    joined = []
    for start in range(0, len(events) - size + 1, size):
        numbers = [event.numbers[0] for event in events[start : start + size]]
        if events[start].kind is EventKind.POP_BACK:
            numbers.reverse()
        joined.append(events[start]._replace(numbers=tuple(numbers)))
    return joined


def _without_moves(events: list[Event], seed_lines: Container[int]) -> list[Event]:
    """Moving an item to another container, or putting it back, is neither a pop nor a push."""
    kept: list[Event] = []
    working_lines = {  # that pop for some other reason too
        pop.line
        for pop, following in pairwise(events)
        if pop.kind in POPS and pop.numbers != following.numbers
    }
    for event, following in zip(events, [*events[1:], None], strict=True):
        last = kept[-1] if kept else event
        is_same_item = (
            last.kind in POPS and event.kind is EventKind.PUSH and last.numbers == event.numbers
        )
        # A cell that is pushed again by mistake goes to the back, so others come first.
        comes_next = following and following.kind in POPS and following.numbers == event.numbers
        # A search may begin where the last one ended.
        is_seed = event.line == events[0].line or event.line in seed_lines
        is_moved = last.container != event.container and last.line not in working_lines
        if is_same_item and not is_seed and (is_moved or comes_next):
            kept.pop()
        else:
            kept.append(event)
    return kept


def _with_twins_joined(events: list[Event]) -> list[Event]:
    """Two queues, one for rows and one for columns, become one. So does a third, for depths."""
    sizes = Counter(event.container for event in events)
    followers = Counter(
        (one.container, other.container)
        for one, other in pairwise(events)
        if one.kind is other.kind is not EventKind.CALL
        and one.container != other.container
        and len(one.numbers) == len(other.numbers) == 1
    )
    twins = {
        pair
        for pair, count in followers.items()
        # A crash may come between the two of a last pair.
        if count > 1 and count >= max(sizes[container] for container in pair) - 1
    }
    joined = events[:1]
    for previous, event in pairwise(events):
        if (previous.container, event.container) in twins and previous.kind is event.kind:
            joined[-1] = joined[-1]._replace(numbers=joined[-1].numbers + event.numbers)
        else:
            joined.append(event)
    return joined


def with_early_pops(queue: Queue) -> Queue:
    """For a loop that reads the front, pushes its neighbours, and only then pops it."""
    source_line = queue.events[0].line
    events: list[Event] = []
    pushed = 0  # since the last pop or source
    for event in queue.events:
        if event.kind in POPS:
            time = events[-pushed].time if pushed else event.time
            events.insert(len(events) - pushed, event._replace(time=time))
        else:
            events.append(event)
        pushed = pushed + 1 if event.kind is EventKind.PUSH and event.line != source_line else 0
    return Queue(events)


def with_staging(queue: Queue, staging: Queue, waiting: Counter[tuple[int, ...]]) -> Queue:
    """For a loop that gathers the next layer in `staging`, and then copies it into the queue.

    `waiting` counts the items that are gathered and not yet copied.
    """
    gathered = [event for event in staging.events if event.kind is EventKind.PUSH]
    staged = {event.container for event in gathered}
    events, copies = [], 0
    for event in sorted([*queue.events, *gathered], key=lambda event: event.time):
        if event.container in staged:
            waiting[event.numbers] += 1
        elif event.kind is EventKind.PUSH and waiting[event.numbers]:
            waiting[event.numbers] -= 1
            copies += 1
            continue
        events.append(event)
    return Queue(events) if copies else queue
