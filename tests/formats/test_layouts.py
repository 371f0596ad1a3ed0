"""Every layout is read, and is saved as if it had been written so from the edited grid."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gridtui.editing.workbook import Workbook
from gridtui.engine.grid import Grid
from gridtui.problems import find_problem
from gridtui.problems.problem import Puzzle
from tests.formats.layouts import LAYOUTS
from tests.grids import NAMES

ENCODINGS = [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("", "utf-16-be")]
ENCODINGS += [("\ufeff", "utf-32-be"), ("", "cp949")]
# CP949 has no invisible characters, and UTF-16 without a mark is known by its plain digits.
IMPOSSIBLE = [("invisible", "cp949"), ("full width", "utf-16-be")]
# With no size line, a narrower grid may read as one with a size line, and is then not saved.
UNSIZED_SIDES = st.integers(3, 6)


@st.composite
def grids(draw, problem, shape):
    rows, columns = shape
    bits = draw(st.integers(0, 2 ** (rows * columns) - 1))
    cells = [bits >> index & 1 for index in range(rows * columns)]
    if problem == "distance":
        cells[draw(st.integers(0, len(cells) - 1))] = 2
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def shapes(problem, layout):
    sides = st.integers(2, 6) if layout.sized else UNSIZED_SIDES
    return sides.map(lambda side: (side, side)) if problem == "bridge" else st.tuples(sides, sides)


def puzzle(problem, rows):
    values = bytes(cell for row in rows for cell in row)
    return Puzzle(find_problem(problem), Grid(len(rows), len(rows[0]), values))


@pytest.mark.parametrize("name", LAYOUTS)
@settings(
    max_examples=8,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_a_save_changes_only_what_was_edited(name, data, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    layout = LAYOUTS[name]
    problem = data.draw(st.sampled_from(NAMES))
    line_end = data.draw(st.sampled_from(["\n", "\r\n", "\r"]))
    mark, encoding = data.draw(st.sampled_from(ENCODINGS))
    if (name, encoding) in IMPOSSIBLE:
        encoding = "utf-8"
    other_case = "\nAnother:\n2  3\n110 \n011" if layout.sized else ""

    def file_of(rows):
        text = mark + layout.render(problem, rows) + other_case
        return text.replace("\n", line_end).encode(encoding)

    shape = data.draw(shapes(problem, layout))
    rows = data.draw(grids(problem, shape))
    (path := Path("in.txt")).write_bytes(file_of(rows))
    forced = None if layout.sized else find_problem(problem)
    workbook = Workbook.read(path, problem=forced, if_unclear=find_problem(problem))
    assert workbook.puzzles[0] == puzzle(problem, rows)
    assert len(workbook.puzzles) == 1 + bool(other_case)

    for new_shape in (shape, data.draw(shapes(problem, layout))):
        before = path.read_bytes()
        rows = data.draw(grids(problem, new_shape))
        workbook.document.change(puzzle(problem, rows))
        if new_shape == shape or layout.reshapes:
            workbook.save(path)
            assert path.read_bytes() == file_of(rows)
        else:
            assert not workbook.can_save_in_place() and path.read_bytes() == before
