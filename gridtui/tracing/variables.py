"""A program's tables, such as `visited` and `dist`, as they stood at any step."""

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
_MOST_PLANES = 8  # of one table


class Variable:
    """It knows only the cells that the program read or wrote."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.offset: int | None = None  # if it holds distances: what it gives a source
        self._fillings = [0]  # the times at which it was found to be made or filled afresh
        self._cells: list[dict[Spot, list[tuple[int, str]]]] = [{}]  # for each, times and texts

    def note(self, place: Spot, access: Access, last_search_end: int) -> None:
        text = access.value + "'" if access.value.startswith("'") else access.value
        known = self._cells[-1].get(place)
        is_surprise = known and not access.is_write and known[-1][1] != text
        if is_surprise and self._fillings[-1] <= last_search_end:
            self._fillings.append(access.time)
            self._cells.append({})
        history = self._cells[-1].setdefault(place, [])
        if not history and not access.is_write:
            history.append((self._fillings[-1], text))  # it has held that all along
        elif not history or history[-1][1] != text:
            history.append((access.time, text))

    def text(self, place: Spot, time: int) -> str:
        """Just before the event with that time."""
        history = self._cells[bisect_right(self._fillings, time) - 1].get(place, [])
        index = bisect_right(history, time, key=lambda change: change[0])
        return history[index - 1][1] if index else ""

    def has_changed(self) -> bool:
        return any(len(history) > 1 for cells in self._cells for history in cells.values())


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
        next_pop = self._pops[step].pop_time if step < len(self._pops) else None
        time = _THE_END if next_pop is None else next_pop
        return variable.text(place, time) if time <= self._known_until else ""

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


def read_variables(
    log: Log, searches: Sequence[TheirSearch], layouts: Layouts, arena: Arena
) -> list[Variable]:
    """A table with more indexes than the grid gives one for each plane, such as `seen[1]`."""
    ends = sorted(search.pops[-1].pop_time or 0 for search in searches)
    variables: dict[str, Variable] = {}
    planes: defaultdict[str, set[str]] = defaultdict(set)
    for access in log.accesses:
        layout = layouts.get((access.name, len(access.indexes)))
        place = layout and layout.place(access.indexes, arena)
        if not (layout and place):
            continue
        others = (index for axis, index in enumerate(access.indexes) if axis not in layout.axes)
        name = access.name + "".join(f"[{index}]" for index in others)
        if name not in variables and len(planes[access.name]) < _MOST_PLANES:
            planes[access.name].add(name)
            variables[name] = Variable(name)
        if name in variables and arena.contains(place):
            ended = bisect_left(ends, access.time)
            variables[name].note(place, access, ends[ended - 1] if ended else -1)
    return list(variables.values())
