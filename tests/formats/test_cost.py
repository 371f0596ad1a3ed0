"""A tall or a wide grid needs about as much memory as a square with as many cells."""

import tracemalloc
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from gridtui.editing.recovery import Record
from gridtui.editing.workbook import Workbook
from gridtui.formats.reading import read_text
from gridtui.formats.writing import judge_text
from gridtui.problems.shared.problem import Puzzle

SIDE = 500
AREA = SIDE * SIDE


def maze_text(rows, columns, line_end, sized):
    size = f"{rows} {columns}{line_end}" if sized else ""
    return size + ("1" * columns + line_end) * rows


def peak(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def peaks(text):
    (path := Path("in.txt")).write_bytes(text.encode())
    workbook, record = Workbook.read(path), Record(Path("record.json"))
    problem, grid = workbook.document.puzzle
    workbook.document.puzzle = Puzzle(problem, grid.with_values({(0, 0): 0}))
    record.keep(Workbook(workbook.puzzles, "in.txt"))
    record.release()
    return {
        "reading": peak(lambda: read_text(text)),
        "writing": peak(lambda: judge_text(workbook.puzzles[0])),
        "saving": peak(lambda: workbook.save(path)),
        "restoring": peak(record.restore),
    }


@pytest.mark.parametrize(("cells", "space"), [(["-1", "0", "0", "1"], " "), ("#..F", "")])
def test_a_tall_grid_of_other_symbols_costs_no_object_a_row(cells, space):
    def text(rows, columns):
        size = f"{columns} {rows}" if space else f"{rows} {columns}"
        every = iter(Random(1).choices(cells, k=AREA))
        return "\n".join([size, *(space.join(islice(every, columns)) for _ in range(rows))])

    tall, square = text(AREA, 1), text(SIDE, SIDE)
    assert peak(lambda: read_text(tall)) < 2.5 * peak(lambda: read_text(square))


@pytest.mark.parametrize(("line_end", "sized"), [("\n", True), ("\r\n", True), ("\n", False)])
def test_memory_follows_cells(line_end, sized):
    square = peaks(maze_text(SIDE, SIDE, line_end, sized))
    for rows in (AREA, AREA // 2, 1):
        for work, cost in peaks(maze_text(rows, AREA // rows, line_end, sized)).items():
            assert cost < 2.5 * square[work], (work, rows)
