"""Reading the same text as another problem, converting it, and recovering it."""

from pathlib import Path

import pytest

import gridtui
from gridtui.editing.recovery import Record
from gridtui.editing.workbook import Workbook
from gridtui.problems import find_problem

WALL_BREAK = find_problem("wall-break")


def opened(text, name=None):
    (path := Path("in.txt")).write_text(text)
    return Workbook.read(path, problem=name and find_problem(name))


def test_another_reading_keeps_the_edits_and_the_file():
    maze = opened("note\n2 3\n010\n010\n")
    assert not maze.read_as(WALL_BREAK).dirty
    maze.document.toggle()
    workbook = maze.read_as(WALL_BREAK)
    assert workbook.dirty and workbook.puzzles == gridtui.read("2 3\n110\n010", "wall-break")
    workbook.save(workbook.path)
    assert Path("in.txt").read_text() == "note\n2 3\n110\n010\n"


def test_a_file_named_for_its_problem_opens_saves_and_recovers_as_that():
    (path := Path("2206.txt")).write_text("note\n1 3\n010\n")
    workbook, record = Workbook.read(path), Record()
    assert "wall-break grid, since the file names it" in workbook.notes[-1]
    workbook.document.toggle()
    record.keep(workbook)
    recovered = record.restore()
    record.release()
    recovered.save(recovered.path)
    assert (path.read_text(), recovered.puzzles[0].problem) == ("note\n1 3\n110\n", WALL_BREAK)


def test_other_readings_of_pasted_and_generated_grids():
    pasted = Workbook.read(b"2 3\n010\n010\n", "pasted")
    for workbook in (pasted, Workbook(pasted.puzzles, "generated")):
        names = {each.name for each in workbook.other_readings()}
        assert {"distance", "wall-break", "pictures"} <= names
        assert not {"maze", "knight", "colours"} & names
        assert workbook.read_as(WALL_BREAK).path is None
        with pytest.raises(gridtui.PuzzleError, match="swapped"):
            workbook.read_as(find_problem("tomato"))


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("regions", "note\n2\n01\n01\n", "note\n2\n11\n01\n"),
        ("tomato", "note\n3 1\n0  1 0\n", "note\n3 1\n-1  1 0\n"),
        ("tomato", "note\n3 1\n-1 1 0\n", "note\n3 1\n0 1 0\n"),
        ("wall-break", "note\n1 3\n010\n", "note\n1 3\n110\n"),
        ("fire", "note\n1 3\n.JF\n", "note\n1 3\n#JF\n"),
    ],
)
def test_recovered_edits_go_back_into_their_file(name, before, after):
    workbook, record = opened(before, name), Record()
    workbook.document.toggle()
    record.keep(workbook)
    recovered = record.restore()
    record.release()
    assert (recovered.puzzles, recovered.saved) == (workbook.puzzles, workbook.saved)
    recovered.save(recovered.path)
    assert Path("in.txt").read_text() == after


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        ("# 2 3\n# 110\n# 011\n", "2 3\n#J.\n##F", "# 2 3\n# #J.\n# ##F\n"),
        ("in\n2 3\n#J.\n##F\n", "3 2\n1 -1 0\n0 0 0", "in\n3 2\n1 -1 0\n0 0 0\n"),
        ("#2 3\n#110\n#011\n", "2 3\n#J.\n##F", None),  # the margin would be a wall
        ('["110", "011"]', "3 2\n1 -1 0\n0 0 0", None),
    ],
)
def test_another_alphabet_is_restyled_or_refused(before, text, after):
    workbook = opened(before)
    workbook.document.change(*gridtui.read(text))
    assert workbook.can_save_in_place() == bool(after)
    if after:
        workbook.save(workbook.path)
        assert Path("in.txt").read_text() == after
