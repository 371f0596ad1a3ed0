"""Puzzles as the judge writes them."""

from collections.abc import Iterable, Iterator, Sequence

from gridtui.engine.grid import Grid
from gridtui.formats.reading.alphabets import symbol_texts
from gridtui.formats.reading.recognition import size_numbers
from gridtui.problems.shared.problem import Puzzle

_CHUNK = 2**14  # cells written at a time, so that no shape needs an object for every row
_AFTER_CELL, _AFTER_ROW = 0x7E, 0x7F  # neither is a cell's value


def judge_text(puzzle: Puzzle) -> str:
    size = " ".join(map(str, size_numbers(puzzle)))
    separator = " " if puzzle.problem.spaced else ""
    symbols = symbol_texts(puzzle.problem)
    return "".join([size, "\n", *write_rows(puzzle.grid, symbols, separator, "\n"), "\n"])


def judge_texts(puzzles: Iterable[Puzzle]) -> str:
    return "\n".join(map(judge_text, puzzles))


def write_rows(grid: Grid, symbols: Sequence[str], separator: str, joint: str) -> Iterator[str]:
    """Pieces of text, with `separator` between the cells of a row and `joint` between rows."""
    table: dict[int, str | None] = dict(enumerate(symbols))
    table[_AFTER_CELL] = separator or None
    for start in range(0, grid.area, _CHUNK):
        values = grid.values[start : start + _CHUNK]
        # Each cell is followed by a mark for what comes after it.
        marked = bytearray([_AFTER_CELL]) * (2 * len(values))
        marked[::2] = values
        first_row_end = grid.columns - 1 - start % grid.columns
        row_ends = len(range(first_row_end, len(values), grid.columns))
        marked[2 * first_row_end + 1 :: 2 * grid.columns] = bytes([_AFTER_ROW]) * row_ends
        if start + _CHUNK >= grid.area:
            del marked[-1]
        yield marked.decode("ascii").translate(table).replace(chr(_AFTER_ROW), joint)
