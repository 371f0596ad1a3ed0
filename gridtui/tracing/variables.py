"""A program's tables, such as `visited` and `dist`, as they stood at any step."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from gridtui.tracing.arena import Arena, Spot
from gridtui.tracing.events import Access, Log
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.subscripts import Coordinates, all_coordinates, table_uses

Layouts = dict[tuple[str, int], Coordinates]  # by a table's name and its number of indexes

_LEAST_DEPTH_OF_A_DISTANCE = 2  # below it, a table of marks looks the same
_OFFSETS = (0, 1)  # that people give a source's distance
_ENTRIES_LOOKED_AT = 60  # of each run
_LEAST_MATCHED = 0.3  # the share of them at which a table must be used
_THE_END = 2**62
_MOST_PLANES = 64  # of one table


class Variable:
    """It knows only the cells that the program read or wrote.

    A table is often made or filled afresh unseen. That shows when a read gives a surprise.
    """

    def __init__(self, name: str, state: tuple[int, ...] = ()) -> None:
        self.name = name
        self.state = state  # if it is one plane of a table: the indexes that are not the cell's
        self.offset: int | None = None  # if it holds distances: what it gives a source
        self._fillings = [0]  # the times at which it was found to be made or filled afresh
        self._cells: list[dict[Spot, list[tuple[int, str]]]] = [{}]  # for each, times and texts
        self._notes: list[tuple[Spot, Access]] = []  # since the last filling
        self._last_writes: set[tuple[Spot, int]] = set()  # that no read followed before that event

    def note(self, place: Spot, access: Access, last_search_end: int, search_start: int) -> None:
        """`search_start` is when the first search since that end begins."""
        known = self._cells[-1].get(place)
        is_surprise = known and not access.is_write and known[-1][1] != _text(access)
        if is_surprise and self._fillings[-1] <= last_search_end:
            time = min(access.time, search_start)
            self.refill(time, last_search_end, is_in_a_scan=time == access.time)
        self._add(place, access)

    def refill(self, time: int, last_search_end: int, *, is_in_a_scan: bool = False) -> None:
        """What came after that time, and the writes just before it, are of a new filling."""
        if self._fillings[-1] > last_search_end:
            return
        notes = self._notes
        kept = bisect_right(notes, time, key=lambda note: note[1].time)
        while kept and notes[kept - 1][1].is_write and notes[kept - 1][1].time > last_search_end:
            place, before = notes[kept - 1][0], notes[max(0, kept - 2)]
            if is_in_a_scan and before[0] == place and not before[1].is_write:
                break  # that changed the old one
            kept -= 1
        self._cells[-1], self._notes = {}, []
        is_rescanned = False  # then a read may be of the new filling, though it was no surprise
        for place, access in notes[:kept]:
            is_rescanned |= access.time > last_search_end and not (any(place) or access.is_write)
            if not is_rescanned or access.is_write or place in self._cells[-1]:
                self._add(place, access)
        self._fillings.append(time)
        self._cells.append({})
        self._notes = []
        for note in notes[kept:]:
            self._add(*note)

    def _add(self, place: Spot, access: Access) -> None:
        self._notes.append((place, access))
        history, text = self._cells[-1].setdefault(place, []), _text(access)
        (self._last_writes.add if access.is_write else self._last_writes.discard)(
            (place, access.time)
        )
        if not history and not access.is_write:
            history.append((0, text))  # it has held that all along
        elif not history or history[-1][1] != text:
            history.append((access.time, text))

    def _filling(self, time: int) -> dict[Spot, list[tuple[int, str]]]:
        return self._cells[bisect_right(self._fillings, time) - 1]

    def text(self, place: Spot, time: int, filled_by: int | None = None) -> str:
        """Just before the event with that time. `filled_by` leaves out any later filling."""
        history = self._filling(time if filled_by is None else filled_by).get(place, [])
        index = bisect_right(history, time, key=lambda change: change[0])
        return history[index - 1][1] if index else ""

    def places(self, time: int) -> list[Spot]:
        """All that are used, sooner or later, of the table as it was filled by then."""
        return list(self._filling(time))

    def texts(self, time: int) -> dict[Spot, str]:
        return {place: text for place in self._filling(time) if (text := self.text(place, time))}

    def unmarked_text(self, place: Spot, push_time: int) -> str:
        """Before any write that goes with that push."""
        history = [
            each for each in self._filling(push_time + 1).get(place, []) if each[0] <= push_time
        ]
        if history and history[-1][0] == push_time and (place, push_time) in self._last_writes:
            history.pop()
        return history[-1][1] if history else ""

    def is_changed(self, since: int, until: int, places: Iterable[Spot]) -> bool:
        """Whether it was filled afresh between those events, or any of these cells was written."""
        if self._filling(since) is not self._filling(until + 1):
            return True
        return any(self.text(place, since) != self.unmarked_text(place, until) for place in places)

    def has_changed(self) -> bool:
        return any(len(history) > 1 for cells in self._cells for history in cells.values())


def _text(access: Access) -> str:
    return access.value + "'" if access.value.startswith("'") else access.value


class Variables:
    """`pops` are by step, and `right` has the true distances, if the problem is about them."""

    def __init__(
        self, variables: list[Variable], pops: Sequence[Entry], right: Mapping[Spot, int], log: Log
    ) -> None:
        self._pops, self._right = pops, right
        self._known_until = _THE_END if log.has_all_accesses else log.accesses[-1].time - 1
        for variable in variables if right else ():
            variable.offset = self._find_offset(variable)
        # Distances are the most telling, and a table that never changes the least.
        self.all = sorted(variables, key=lambda each: (each.offset is None, not each.has_changed()))

    def text(self, variable: Variable, place: Spot, step: int) -> str:
        """After that step's pushes. Nothing once reads and writes were no longer recorded."""
        popped = self._pops[max(0, step - 1)]
        if step < len(self._pops):
            time = self._pops[step].pop_time or 0
        else:  # up to whatever event comes next, which may be a later search's
            time = 1 + max([popped.pop_time or 0, *(each.push_time for each in popped.children)])
        return variable.text(place, time, popped.pop_time) if time <= self._known_until else ""

    def right_text(self, variable: Variable, place: Spot, step: int) -> str:
        """What a cell should hold, if it has been given a wrong distance by that step."""
        if variable.offset is None or not self._right.get(place):
            return ""
        text, right = self.text(variable, place, step), str(self._right[place] + variable.offset)
        was_written = text != self.text(variable, place, 0)
        return right if was_written and text != right else ""

    def _find_offset(self, variable: Variable) -> int | None:
        """A table holds distances if most cells end up at their depth in the program's search."""
        least: dict[Spot, int] = {}
        for entry in self._pops:
            if entry.is_legal:
                least[entry.place] = min(entry.depth, least.get(entry.place, entry.depth))
        deep = {
            place: depth for place, depth in least.items() if depth >= _LEAST_DEPTH_OF_A_DISTANCE
        }
        agreeing = Counter(
            offset
            for place, depth in deep.items()
            for offset in _OFFSETS
            if self.text(variable, place, len(self._pops)) == str(depth + offset)
        )
        return next((offset for offset, count in agreeing.items() if 2 * count > len(deep)), None)


def find_layouts(runs: Iterable[tuple[Log, Sequence[TheirSearch], Arena]]) -> Layouts:
    """How each table lies on the grid: so that it is used at the cells being pushed and popped."""
    matches: defaultdict[tuple[str, int], Counter[Coordinates]] = defaultdict(Counter)
    looked_at: Counter[tuple[str, int]] = Counter()
    for log, searches, arena in runs:
        entries = [entry for search in searches for entry in search.entries][:_ENTRIES_LOOKED_AT]
        for table in table_uses(log.accesses):
            key = table.name, table.dimensions
            looked_at[key] += len(entries)
            layouts = [
                layout
                for layout in all_coordinates(table.dimensions, arena)
                if len(layout.axes) > 1 or table.dimensions == 1
            ]
            for entry in entries:
                used = table.beside(entry.push_time) | table.beside(entry.pop_time or 0)
                for layout in layouts:
                    places = (layout.place(indexes, arena) for indexes in used)
                    matches[key][layout] += entry.place in places
    found = {}
    for key, counts in matches.items():
        (best, most), (_, next_most) = counts.most_common(2)
        if most > next_most and most >= _LEAST_MATCHED * looked_at[key]:
            found[key] = best
    return found


def plane_name(table: str, indexes: Sequence[int], layout: Coordinates) -> str:
    """Such as `seen[1]` for `seen[1][row][column]`, and `seen[…][…][1]` if the state comes last."""
    parts = ("[…]" if axis in layout.axes else f"[{index}]" for axis, index in enumerate(indexes))
    return re.sub(r"(\[…\])+$", "", table + "".join(parts))


def read_variables(
    log: Log,
    searches: Sequence[TheirSearch],
    layouts: Layouts,
    arena: Arena,
    case_starts: Sequence[TheirSearch] = (),
) -> list[Variable]:
    """A table with more indexes than the grid gives one for each plane, such as `seen[1]`."""
    ends = sorted(search.pops[-1].pop_time or 0 for search in searches)
    starts = sorted(search.entries[0].push_time for search in searches)
    new_cases = sorted((search.entries[0].push_time for search in case_starts), reverse=True)
    variables: dict[str, Variable] = {}
    planes: defaultdict[str, set[str]] = defaultdict(set)

    def last_end(time: int) -> int:
        ended = bisect_left(ends, time)
        return ends[ended - 1] if ended else -1

    for access in log.accesses:
        while new_cases and new_cases[-1] < access.time:
            time = new_cases.pop()
            for variable in variables.values():
                variable.refill(time, last_end(time))
        layout = layouts.get((access.name, len(access.indexes)))
        place = layout and layout.place(access.indexes, arena)
        if not (layout and place):
            continue
        name = plane_name(access.name, access.indexes, layout)
        if name not in variables and len(planes[access.name]) < _MOST_PLANES:
            planes[access.name].add(name)
            state = (each for axis, each in enumerate(access.indexes) if axis not in layout.axes)
            variables[name] = Variable(name, tuple(state))
        if name in variables and min(place) >= 0:
            end = last_end(access.time)
            following = bisect_right(starts, end)
            start = starts[following] if following < len(starts) else _THE_END
            variables[name].note(place, access, end, start)
    return list(variables.values())
