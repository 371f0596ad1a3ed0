"""Finds the variables that are shaped like the grid, and tells how they change."""

from __future__ import annotations

from .tables import Flat, Keyed, Layered, Rows, Stacked, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_CELLS = 10_000
_MOST_CHANGES = 300_000
_BORDERS = (0, 1, 2)
_HOLDERS = (list, bytearray, dict, set)
_FORMS = (Rows, Stacked, Layered, Flat, Keyed)


class Variables:
    def __init__(self, rows: int, columns: int) -> None:
        self.active = rows * columns <= _MOST_CELLS
        self._shapes = [(rows + border, columns + border) for border in _BORDERS]
        self._shapes += [(width, height) for height, width in self._shapes]
        self._tables: dict[str, Table] = {}
        self._changes_left = _MOST_CHANGES

    def changes(self, names: dict[str, Any]) -> list[str]:
        """A table whose name is out of sight is still watched: its function may have returned."""
        lines = []
        for name, table in list(self._tables.items()):
            try:
                lines += table.changes()
            except (LookupError, TypeError, ValueError, RuntimeError):  # no longer of that shape
                del self._tables[name]
        for name, value in names.items():
            if isinstance(value, _HOLDERS) and name.isidentifier():
                known = self._tables.get(name)
                if known is None or known.value is not value:
                    lines += self._discover(name, value)
        self._changes_left -= len(lines)
        if self._changes_left <= 0:
            self.active = False
        return lines

    def _discover(self, name: str, value: Any) -> list[str]:
        for form in _FORMS:
            if shape := form.shape_of(value, self._shapes):
                try:
                    table = form(name, value, shape)
                    lines = table.introduction()
                except (LookupError, TypeError, ValueError, RuntimeError):
                    continue
                self._tables[name] = table
                return lines
        return []
