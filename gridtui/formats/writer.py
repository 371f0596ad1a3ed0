"""Puzzles as the judge writes them."""

from collections.abc import Iterable, Iterator, Sequence

from gridtui.engine.grid import Grid
from gridtui.formats.recognition import SYMBOLS, size_numbers
from gridtui.problems.problem import Puzzle

_CHUNK = 2**14  # cells written at a time, so that no shape needs an object for every row


def judge_text(puzzle: Puzzle) -> str:
    size = " ".join(map(str, size_numbers(puzzle)))
    separator = " " if puzzle.problem.spaced else ""
    return "".join([size, "\n", *write_rows(puzzle.grid, SYMBOLS.written, separator, "\n"), "\n"])


def judge_texts(puzzles: Iterable[Puzzle]) -> str:
    return "\n".join(map(judge_text, puzzles))


def write_rows(grid: Grid, symbols: Sequence[str], separator: str, joint: str) -> Iterator[str]:
    """Pieces of text, with `separator` between the cells of a row and `joint` between rows."""
    rows_at_a_time = max(1, _CHUNK // grid.columns)
    table = dict(enumerate(symbols))
    for top in range(0, grid.rows, rows_at_a_time):
        if top:
            yield joint
        values = grid.values[top * grid.columns : (top + rows_at_a_time) * grid.columns]
        starts = range(0, len(values), grid.columns)
        rows = (values[start : start + grid.columns] for start in starts)
        yield _write_chunk(rows, table, separator, joint)


def _write_chunk(rows: Iterable[bytes], table: dict[int, str], separator: str, joint: str) -> str:
    # Two bytes that are no cell's value hold the places of the separator and the joint.
    between_cells, between_rows = b"\x7e", b"\x7f"
    if separator:
        rows = (_spread(row, between_cells) for row in rows)
    text = between_rows.join(rows).decode("ascii")
    text = text.translate(table).replace(between_cells.decode(), separator)
    return text.replace(between_rows.decode(), joint)


def _spread(row: bytes, filler: bytes) -> bytes:
    if len(row) == 1:
        return row
    spread = bytearray(filler) * (2 * len(row) - 1)
    spread[::2] = row
    return bytes(spread)
