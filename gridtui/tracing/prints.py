"""Follows a search by what the program prints at each pop, where no recorder can."""

import re
from collections.abc import Sequence

from gridtui.checking.judge import Attempt
from gridtui.programs.verdict import Verdict
from gridtui.tracing.arena import Arena, Spot
from gridtui.tracing.events import MOST_EVENTS, Event, EventKind
from gridtui.tracing.searches import Entry, TheirSearch, make_entry
from gridtui.tracing.subscripts import Coordinates

_NUMBER = re.compile(r"-?\d{1,9}(?!\d)")
_NUMBERS_ON_A_LINE = (2, 3)
_FEWEST_PRINTS = 5
_LEAST_FIT, _CLEAR_LEAD = 0.8, 0.05
_COORDINATES = [
    Coordinates(axes, origin) for origin in (0, 1) for axes in ((0, 1), (1, 0), (1, 2), (2, 1))
]


def printed_pops(attempt: Attempt) -> list[Event]:
    """Lines of two or three numbers, from whichever stream has more of them."""
    output = attempt.output.rstrip().split("\n")
    answer_lines = attempt.expected.count("\n")
    if answer_lines > 1 and attempt.verdict in (Verdict.AC, Verdict.WA):
        del output[-answer_lines:]  # the rows of a narrow answer would pass for prints
    return max(map(_pops_among, (attempt.error_prints.split("\n"), output)), key=len)


def _pops_among(lines: list[str]) -> list[Event]:
    events: list[Event] = []
    for line in lines:
        numbers = tuple(map(int, _NUMBER.findall(line)))
        is_traceback = line.startswith(("  File ", "\tat ", "    at "))
        if len(numbers) in _NUMBERS_ON_A_LINE and not is_traceback and len(events) < MOST_EVENTS:
            events.append(
                Event(len(events), EventKind.POP_FRONT, container=0, line=0, numbers=numbers)
            )
    return events


def find_printed_coordinates(runs: Sequence[tuple[list[Event], Arena]]) -> Coordinates | None:
    """The one under which each cell printed is on the ground, beside one printed before."""
    total = sum(len(events) for events, _ in runs)
    if total < _FEWEST_PRINTS or any(arena.is_box for _, arena in runs):
        return None
    fits = [
        (sum(_fitting(coordinates, *run) for run in runs) / total, coordinates)
        for coordinates in _COORDINATES
    ]
    (best, coordinates), (second, _), *_ = sorted(fits, reverse=True)
    return coordinates if best >= _LEAST_FIT and best - second >= _CLEAR_LEAD else None


def _fitting(coordinates: Coordinates, events: list[Event], arena: Arena) -> int:
    grid = arena.grid
    seen: set[Spot] = set()
    count = 0
    for event in events:
        place = coordinates.place(event.numbers, arena)
        if place is None or place[0] >= grid.rows or place[1] >= grid.columns:
            continue
        inside = place[0] % grid.rows, place[1] % grid.columns  # as Python reads -1
        if arena.plane(inside, (inside, 0)) is not None:
            count += place in arena.ends or not seen.isdisjoint(arena.around(place))
        seen.add(place)
    return count


def follow_prints(events: list[Event], coordinates: Coordinates, arena: Arena) -> list[TheirSearch]:
    """Pushes are not seen, so a cell's parent is taken to be the neighbour printed first."""
    search = TheirSearch(style=None)
    first: dict[Spot, Entry] = {}
    for event in events:
        if (place := coordinates.place(event.numbers, arena)) is None:
            continue
        earlier = [first[each] for each in arena.around(place) if each in first]
        parent = min(earlier, key=lambda entry: entry.push_time, default=None)
        if place in arena.sources and place not in first:
            parent = None
        entry = search.push(make_entry(place, event, None, parent, arena))
        search.pop(entry, event.time, None)
        first.setdefault(place, entry)
    return [search] if search.pops else []
