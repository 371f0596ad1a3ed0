"""A program's tables, such as `visited` and `dist`, as they stood at any step."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from gridtui.engine.grid import Grid, Place
from gridtui.tracing.events import Change
from gridtui.tracing.searches import Entry

_WIDEST_BORDER = 2
_LEAST_DEPTH_OF_A_DISTANCE = 2  # below it, a table of marks looks the same
_OFFSETS = (0, 1)  # that people give a source's distance


class Variable:
    def __init__(self, name: str) -> None:
        self.name = name
        self._times: defaultdict[Place, list[int]] = defaultdict(list)
        self._texts: defaultdict[Place, list[str]] = defaultdict(list)
        self.offset: int | None = None  # if it holds distances: what it gives a source

    def note(self, place: Place, time: int, text: str) -> None:
        self._times[place].append(time)
        self._texts[place].append(text)

    def text(self, place: Place, time: int) -> str:
        """Just before the event with that time."""
        index = bisect_right(self._times.get(place, ()), time)
        return self._texts[place][index - 1] if index else ""

    def has_changed(self) -> bool:
        return any(len(set(texts)) > 1 for texts in self._texts.values())


class Variables:
    """`pops` are by step, and `right` has the true distances, if the problem is about them."""

    def __init__(
        self, variables: list[Variable], pops: Sequence[Entry], right: Mapping[Place, int]
    ) -> None:
        self._pops, self._right = pops, right
        for variable in variables if right else ():
            variable.offset = self._find_offset(variable)
        # Distances are the most telling, and a table that never changes the least.
        self.all = sorted(variables, key=lambda each: (each.offset is None, not each.has_changed()))

    def text(self, variable: Variable, place: Place, step: int) -> str:
        """After that step's pushes."""
        next_pop = self._pops[step].pop_time if step < len(self._pops) else None
        return variable.text(place, 2**62 if next_pop is None else next_pop)

    def right_text(self, variable: Variable, place: Place, step: int) -> str:
        """What a cell should hold, if it has been given a wrong distance by that step."""
        if variable.offset is None or not self._right.get(place):
            return ""
        text, right = self.text(variable, place, step), str(self._right[place] + variable.offset)
        was_written = text != self.text(variable, place, 0)
        return right if was_written and text != right else ""

    def _find_offset(self, variable: Variable) -> int | None:
        """A table holds distances if most cells end up at their depth in the program's search."""
        least: dict[Place, int] = {}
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


def read_variables(changes: Sequence[Change], grid: Grid, origin: int) -> list[Variable]:
    """`origin` is the program's number for the first row. A table's shape says how it lies."""
    variables: dict[str, Variable] = {}
    layouts: dict[str, tuple[bool, int]] = {}  # whether it is transposed, and its origin
    for time, name, row, column, text in changes:
        if text is None:
            transposed = _fits(column, row, grid) and not _fits(row, column, grid)
            has_border = (column if transposed else row) > grid.rows
            layouts[name] = transposed, origin if has_border else 0
        elif name in layouts:
            transposed, first = layouts[name]
            place = (column - first, row - first) if transposed else (row - first, column - first)
            if grid.contains(*place):
                variables.setdefault(name, Variable(name)).note(place, time, text)
    return list(variables.values())


def _fits(rows: int, columns: int, grid: Grid) -> bool:
    border = rows - grid.rows
    return 0 <= border <= _WIDEST_BORDER and columns - grid.columns == border
