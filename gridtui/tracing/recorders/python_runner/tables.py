"""The forms in which a program keeps a value for each cell. Each keeps a copy to compare with."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Shape = tuple[int, int]

_ROWS = (list, bytearray, bytes, str)
_SCALARS = (int, bool, float, str, type(None))
_LAYER_COUNTS = (2, 3)
_LONGEST_TEXT = 12
_ENDLESS = 10**18  # `sys.maxsize` and the like


def cell_text(value: object) -> str:
    if value is None:
        return "-"
    if isinstance(value, bool):
        return "T" if value else "F"
    if isinstance(value, int | float):
        if abs(value) >= _ENDLESS:
            return "inf" if value > 0 else "-inf"
        return str(int(value)) if value % 1 == 0 else f"{value:.3g}"
    if isinstance(value, tuple) and all(type(part) is int for part in value):
        value = ",".join(map(cell_text, value))
    if isinstance(value, str):
        return "".join(value[:_LONGEST_TEXT].split()) or "_"
    return "?"


def _shape_of_rows(value: Any, shapes: list[Shape]) -> Shape | None:
    if type(value) is not list or not value or type(value[0]) not in _ROWS:
        return None
    length = len(value[0])
    has_line_end = length > 0 and type(value[0][-1]) is str and value[0][-1] == "\n"
    shape = len(value), length - 1 if has_line_end else length
    if shape in shapes and all(type(row) in _ROWS and len(row) == length for row in value):
        return shape
    return None


class Table:
    def __init__(self, name: str, value: Any, shape: Shape) -> None:
        self.name = name
        self.value = value
        self.height, self.width = shape

    @staticmethod
    def shape_of(value: Any, shapes: list[Shape]) -> Shape | None:
        """Which of the shapes the value has, if it is in this form."""
        raise NotImplementedError

    def introduction(self) -> list[str]:
        """The lines for a new table."""
        raise NotImplementedError

    def changes(self) -> list[str]:
        """The lines for what has changed since the last call."""
        raise NotImplementedError

    def _line(self, name: str, row: int, column: int, cell: object) -> str:
        return f"= {name} {row} {column} {cell_text(cell)}\n"

    def _whole(self, name: str, rows: Any) -> list[str]:
        lines = [f"v {name} {self.height} {self.width}\n"]
        for row, cells in enumerate(rows):
            lines += [self._line(name, row, column, cells[column]) for column in range(self.width)]
        return lines


class Rows(Table):
    """`table[row][column]`"""

    @staticmethod
    def shape_of(value: Any, shapes: list[Shape]) -> Shape | None:
        shape = _shape_of_rows(value, shapes)
        return shape if shape and type(value[0][0]) is not list else None

    def _rows(self) -> Any:
        return self.value

    def introduction(self) -> list[str]:
        self._seen = [row[:] for row in self._rows()]
        return self._whole(self.name, self._seen)

    def changes(self) -> list[str]:
        lines = []
        for row, (now, seen) in enumerate(zip(self._rows(), self._seen, strict=True)):
            if now != seen:
                for column, (cell, old) in enumerate(zip(now, seen, strict=True)):
                    if cell != old:
                        lines.append(self._line(self.name, row, column, cell))
                self._seen[row] = now[:]
        return lines


class Flat(Rows):
    """`table[row * width + column]`"""

    @staticmethod
    def shape_of(value: Any, shapes: list[Shape]) -> Shape | None:
        if type(value) in (list, bytearray) and value and type(value[0]) in _SCALARS:
            for height, width in shapes:
                if len(value) == height * width:
                    return height, width
        return None

    def _rows(self) -> Any:
        starts = range(0, len(self.value), self.width)
        return [self.value[start : start + self.width] for start in starts]


class Stacked(Table):
    """`table[layer][row][column]`"""

    @staticmethod
    def shape_of(value: Any, shapes: list[Shape]) -> Shape | None:
        if type(value) is not list or len(value) not in _LAYER_COUNTS:
            return None
        # On a grid of two or three rows both forms may fit, and the one that is as given wins.
        if Layered.shape_of(value, shapes[:1]):
            return None
        found = {Rows.shape_of(layer, shapes) for layer in value}
        return found.pop() if len(found) == 1 else None

    def introduction(self) -> list[str]:
        shape = self.height, self.width
        self._layers = [
            Rows(f"{self.name}[{layer}]", rows, shape) for layer, rows in enumerate(self.value)
        ]
        return [line for layer in self._layers for line in layer.introduction()]

    def changes(self) -> list[str]:
        lines = []
        for layer, rows in zip(self._layers, self.value, strict=True):
            layer.value = rows
            lines += layer.changes()
        return lines


class Layered(Table):
    """`table[row][column][layer]`"""

    @staticmethod
    def shape_of(value: Any, shapes: list[Shape]) -> Shape | None:
        shape = _shape_of_rows(value, shapes)
        if shape and type(value[0][0]) is list and len(value[0][0]) in _LAYER_COUNTS:
            return shape
        return None

    def introduction(self) -> list[str]:
        self._seen = [[cell[:] for cell in row] for row in self.value]
        self._names = [f"{self.name}[{layer}]" for layer in range(len(self.value[0][0]))]
        lines = []
        for layer, name in enumerate(self._names):
            lines += self._whole(name, [[cell[layer] for cell in row] for row in self._seen])
        return lines

    def changes(self) -> list[str]:
        lines = []
        for row, (now, seen) in enumerate(zip(self.value, self._seen, strict=True)):
            if now == seen:
                continue
            for column, (cell, old) in enumerate(zip(now, seen, strict=True)):
                if cell != old:
                    for name, part, old_part in zip(self._names, cell, old, strict=True):
                        if part != old_part:
                            lines.append(self._line(name, row, column, part))
                    seen[column] = cell[:]
        return lines


def _is_cell(key: Any) -> bool:
    return isinstance(key, tuple) and [type(part) for part in key] == [int, int]


class Keyed(Table):
    """`table[row, column]`, or `(row, column) in table`. It has the first shape that holds it."""

    @staticmethod
    def shape_of(value: Any, shapes: list[Shape]) -> Shape | None:
        if not isinstance(value, dict | set) or not _is_cell(next(iter(value), None)):
            return None
        cells = list(filter(_is_cell, value))
        last_row = max(row for row, _ in cells)
        last_column = max(column for _, column in cells)
        for height, width in shapes:
            if last_row < height and last_column < width:
                return height, width
        return None

    def _cell(self, key: Shape) -> object:
        if key not in self._seen:
            return None
        return self._seen[key] if isinstance(self._seen, dict) else True

    def _copy(self) -> Any:
        return dict(self.value) if isinstance(self.value, dict) else set(self.value)

    def introduction(self) -> list[str]:
        self._seen = self._copy()
        columns = range(self.width)
        rows = [[self._cell((row, column)) for column in columns] for row in range(self.height)]
        return self._whole(self.name, rows)

    def changes(self) -> list[str]:
        if self.value == self._seen:
            return []
        old, self._seen = self._seen, self._copy()
        if isinstance(old, dict):
            keys = {key for key, _ in old.items() ^ self._seen.items()}
        else:
            keys = old ^ self._seen
        lines = []
        for row, column in sorted(filter(_is_cell, keys)):
            if row >= self.height or column >= self.width:
                raise LookupError("the table has outgrown its shape")
            if row >= 0 and column >= 0:
                lines.append(self._line(self.name, row, column, self._cell((row, column))))
        return lines
