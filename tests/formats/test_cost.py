"""A tall or a wide grid needs about as much memory as a square with as many cells."""

import tracemalloc
from pathlib import Path

import pytest

from gridtui.editing.recovery import Record
from gridtui.editing.workbook import Workbook
from gridtui.formats.reader import read_text
from gridtui.formats.writer import judge_text
from gridtui.problems.problem import Puzzle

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


@pytest.mark.parametrize(("line_end", "sized"), [("\n", True), ("\r\n", True), ("\n", False)])
def test_memory_follows_cells(line_end, sized):
    square = peaks(maze_text(SIDE, SIDE, line_end, sized))
    for rows in (AREA, AREA // 2, 1):
        for work, cost in peaks(maze_text(rows, AREA // rows, line_end, sized)).items():
            assert cost < 2.5 * square[work], (work, rows)
