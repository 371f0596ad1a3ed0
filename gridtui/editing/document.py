"""One puzzle being edited: its cursor, selection, pen and undo history."""

from typing import NamedTuple

from gridtui.editing import edits
from gridtui.editing.edits import EditRefused, Rectangle
from gridtui.engine.grid import Grid, Place
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.translation import _

_BLOCK = 2**14  # cells that are compared at once


class Outline(NamedTuple):
    problem: Problem
    rows: int
    columns: int
    layers: int


class Difference(NamedTuple):
    start: int
    old: bytes
    new: bytes


class Patch(NamedTuple):
    """Differences in the flat array: one if the shape changed, else one a changed block."""

    before: Outline
    after: Outline
    differences: list[Difference]

    @classmethod
    def between(cls, old: Puzzle, new: Puzzle) -> "Patch":
        before, after = (
            Outline(problem, grid.rows, grid.columns, grid.layers) for problem, grid in (old, new)
        )
        patch = cls(before, after, [])
        old_values, new_values = patch._flat(old.grid), patch._flat(new.grid)
        if len(old_values) != len(new_values):
            patch.differences.append(_difference(0, old_values, new_values))
            return patch
        for start in range(0, len(old_values), _BLOCK):
            block = slice(start, start + _BLOCK)
            if old_values[block] != new_values[block]:
                patch.differences.append(_difference(start, old_values[block], new_values[block]))
        return patch

    def reversed(self) -> "Patch":
        differences = [Difference(start, new, old) for start, old, new in self.differences]
        return Patch(self.after, self.before, differences)

    def apply(self, puzzle: Puzzle) -> Puzzle:
        problem, rows, columns, layers = self.after
        values = bytearray(self._flat(puzzle.grid))
        for start, old, new in self.differences:
            values[start : start + len(old)] = new
        if self._by_columns:
            return Puzzle(problem, Grid(columns, rows, bytes(values)).transposed())
        return Puzzle(problem, Grid(rows, columns, bytes(values), layers))

    @property
    def _by_columns(self) -> bool:
        """A new or lost column is one difference only if the array runs down the columns."""
        is_flat = self.before.layers == self.after.layers == 1
        return is_flat and self.before.columns != self.after.columns

    def _flat(self, grid: Grid) -> bytes:
        return grid.transposed().values if self._by_columns else grid.values


def _difference(offset: int, old: bytes, new: bytes) -> Difference:
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    return Difference(offset + start, old[start : len(old) - end], new[start : len(new) - end])


def _shared_start(one: bytes, other: bytes) -> int:
    """How many leading bytes are equal. As numbers, they cancel without a Python loop."""
    length = min(len(one), len(other))
    unequal_bits = int.from_bytes(one[:length]) ^ int.from_bytes(other[:length])
    return length - (unequal_bits.bit_length() + 7) // 8


class Stroke(NamedTuple):
    """What one undo takes back."""

    cursor: Place
    layer: int
    patches: list[Patch]


class Document:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle  # replaced by each edit, never changed: a solver may be reading it
        self.cursor: Place = (0, 0)
        self.layer = 0  # the cursor's
        self.typed = ""  # the digits so far of the number that is being typed
        self.anchor: Place | None = None  # the selection's other corner
        self.selecting = False  # whether every move stretches the selection
        self.pen: int | None = None  # the value that moving draws
        self.row_just_typed = False  # whether the last thing done was to type a row's last digit
        self.done: list[Stroke] = []
        self.undone: list[Stroke] = []
        self._drawing: Stroke | None = None

    @property
    def grid(self) -> Grid:
        return self.puzzle.grid

    @property
    def sheet(self) -> Puzzle:
        """The cursor's layer, as a flat puzzle."""
        return Puzzle(self.puzzle.problem, self.grid.layer(self.layer))

    @property
    def area(self) -> Rectangle:
        """The selection, or else the cursor's cell."""
        return self.selection or Rectangle.between(self.cursor, self.cursor)

    @property
    def selection(self) -> Rectangle | None:
        return Rectangle.between(self.anchor, self.cursor) if self.anchor else None

    def move_to(self, row: int, column: int, select: bool = False) -> None:
        start, end = self.cursor, self._clamped(row, column)
        self.row_just_typed = False
        select = select or self.selecting
        if select or self.typed:
            self._lift_pen()
        elif self.pen is not None:
            self._record(
                [self._with_sheet(edits.paint(self.sheet, edits.line(start, end), self.pen))]
            )
        self.anchor = (self.anchor or start) if select else None
        self.cursor = end

    def go_to_layer(self, layer: int) -> None:
        self.let_go()
        self.layer = max(0, min(layer, self.grid.layers - 1))

    def write(self, value: int) -> None:
        """Fills the selection, or writes one cell and moves on as typing does."""
        if value != self.puzzle.problem.unique_value and (area := self.selection):
            self.change_sheet(edits.fill(self.sheet, area, value))
            return
        self.change_sheet(edits.paint(self.sheet, [self.cursor], value))
        self.move_on()

    def type_digit(self, digit: int) -> None:
        """For cells that hold numbers. A digit that cannot go on with one starts it again."""
        texts = [symbol.text for symbol in self.puzzle.problem.symbols]
        typed = f"{self.typed}{digit}" if f"{self.typed}{digit}" in texts else str(digit)
        if typed not in texts:
            cause = _("a cell holds a number from {least} to {most}")
            raise EditRefused(cause.format(least=texts[0], most=texts[-1]))
        if not self.typed:
            self._lift_pen()
        self.typed = typed
        self._record([self._with_sheet(edits.fill(self.sheet, self.area, texts.index(typed)))])

    def move_on(self) -> None:
        """To the next cell in reading order."""
        self.let_go()
        grid, (row, column) = self.sheet.grid, self.cursor
        self.cursor = divmod(min(row * grid.columns + column + 1, grid.area - 1), grid.columns)
        self.row_just_typed = column == grid.columns - 1

    def toggle(self) -> None:
        value = self.puzzle.problem.opposite(self.sheet.grid.at(*self.cursor))
        self.change_sheet(edits.fill(self.sheet, self.area, value))

    def lower_pen(self) -> None:
        """Starts a stroke of the opposite of the cell under the cursor."""
        self.let_go()
        self.pen = self.puzzle.problem.opposite(self.sheet.grid.at(*self.cursor))
        self.move_to(*self.cursor)

    def start_selecting(self) -> None:
        """From the cursor, or onwards from what is already selected."""
        self.selecting = True
        self.move_to(*self.cursor)

    def let_go(self) -> None:
        self._lift_pen()
        self.anchor = None
        self.selecting = self.row_just_typed = False

    def splice(self, rows: int = 0, columns: int = 0) -> None:
        """Inserts (1) or deletes (-1) a row or column at the cursor; in a square, one of each."""
        if self.puzzle.problem.square:
            rows = columns = rows or columns
        halfway = edits.splice_rows(self.puzzle, self.cursor[0], rows)
        self.change(halfway, edits.splice_columns(halfway, self.cursor[1], columns))

    def change(self, *stages: Puzzle) -> None:
        """Goes through these puzzles to the last, as one stroke."""
        self.let_go()
        self._record(list(stages))
        self.cursor = self._clamped(*self.cursor)
        self.go_to_layer(self.layer)

    def change_sheet(self, sheet: Puzzle) -> None:
        self.change(self._with_sheet(sheet))

    def _with_sheet(self, sheet: Puzzle) -> Puzzle:
        layers = list(self.grid.each_layer())
        layers[self.layer] = sheet.grid
        return Puzzle(sheet.problem, Grid.stacked(layers))

    def undo(self) -> None:
        self._travel(self.done, self.undone)

    def redo(self) -> None:
        self._travel(self.undone, self.done)

    def _travel(self, source: list[Stroke], sink: list[Stroke]) -> None:
        self.let_go()
        if not source:
            return
        stroke = source.pop()
        patches = [patch.reversed() for patch in reversed(stroke.patches)]
        for patch in patches:
            self.puzzle = patch.apply(self.puzzle)
        sink.append(Stroke(self.cursor, self.layer, patches))
        self.cursor = self._clamped(*stroke.cursor)
        self.go_to_layer(stroke.layer)

    def _record(self, stages: list[Puzzle]) -> None:
        problem, grid = stages[-1]
        before = self.grid if problem is self.puzzle.problem else grid
        stages[-1] = Puzzle(problem, problem.edited(before, grid))
        if stages[-1] == self.puzzle:
            return
        stroke = self._drawing
        if stroke is None:
            self.done.append(stroke := Stroke(self.cursor, self.layer, []))
        if self.pen is not None or self.typed:
            self._drawing = stroke
        for stage in stages:
            stroke.patches.append(Patch.between(self.puzzle, stage))
            self.puzzle = stage
        self.undone.clear()

    def _lift_pen(self) -> None:
        self.pen = self._drawing = None
        self.typed = ""

    def _clamped(self, row: int, column: int) -> Place:
        return max(0, min(row, self.grid.rows - 1)), max(0, min(column, self.grid.columns - 1))
