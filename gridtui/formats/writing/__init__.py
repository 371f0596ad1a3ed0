"""Puzzles as the judge writes them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from gridtui.engine.grid import Grid
from gridtui.formats.reading.alphabets import symbol_texts
from gridtui.formats.reading.recognition import size_numbers
from gridtui.formats.reading.strict import end_mark
from gridtui.problems.shared.inputs import GOAL, START, Cases, Cells
from gridtui.problems.shared.problem import Puzzle

_CHUNK = 2**14  # cells written at a time, so that no shape needs an object for every row
_AFTER_CELL, _AFTER_ROW = 0x7E, 0x7F  # neither is a cell's value


def judge_text(puzzle: Puzzle) -> str:
    return judge_input([puzzle])


def judge_input(puzzles: Sequence[Puzzle]) -> str:
    """One input. Several puzzles must be of one problem, whose inputs hold several cases."""
    [problem] = {puzzle.problem for puzzle in puzzles}
    cases = "".join(map(case_text, puzzles))
    if problem.layout.cases is Cases.COUNTED:
        return f"{len(puzzles)}\n{cases}"
    if problem.layout.cases is Cases.END_MARK:
        return f"{cases}{end_mark(problem)}\n"
    if len(puzzles) > 1:
        raise ValueError(f"an input of {problem.name} holds one case")
    return cases


def judge_texts(puzzles: Iterable[Puzzle]) -> str:
    """Any puzzles, in as few inputs as will hold them, with a blank line between inputs."""
    inputs: list[str] = []
    for problem, group in groupby(puzzles, key=lambda puzzle: puzzle.problem):
        if problem.layout.cases is Cases.ONE:
            inputs += map(judge_text, group)
        else:
            inputs.append(judge_input(list(group)))
    return "\n".join(inputs)


def case_text(puzzle: Puzzle) -> str:
    """Its size line and its cells, with no count of cases and no end mark."""
    problem, grid = puzzle
    size = " ".join(map(str, size_numbers(puzzle)))
    if problem.layout.cells is Cells.LISTED:
        places = map(grid.place, grid.cells_holding(problem.drawn))
        lines = [f"{column} {row}\n" for row, column in places]
        return f"{size} {len(lines)}\n{''.join(lines)}"
    if problem.layout.cells is Cells.START_AND_GOAL:
        grid = problem.repair(grid, (0, 0))  # no input can leave out either
        ends = (next(grid.cells_holding(piece, START + GOAL)) for piece in (START, GOAL))
        return f"{size}\n" + "".join(f"{row} {column}\n" for row, column in map(grid.place, ends))
    rows = write_rows(grid, symbol_texts(problem), " " if problem.spaced else "", "\n")
    return "".join([size, "\n", *rows, "\n"])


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
