"""Every layout is read, and is saved as if it had been written so from the edited grid."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st

from gridtui.editing.workbook import Workbook
from gridtui.engine.grid import Grid
from gridtui.problems import FIRST_GUESSES, find_problem
from gridtui.problems.shared.problem import Puzzle
from tests.formats.layouts import LAYOUTS, SQUARE

NAMES = [problem.name for problem in FIRST_GUESSES]
# The cells that a grid may have many of, and the one that marks it as its problem's.
COMMON = {"tomato": [0, 1, -1], "fire": ["#", ".", "F"]}
MARKS = {"distance": 2, "tomato": -1, "fire": "J"}
ENCODINGS = [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("", "utf-16-be")]
ENCODINGS += [("\ufeff", "utf-32-be"), ("", "cp949")]
# CP949 has no invisible characters, and UTF-16 without a mark is known by its plain digits.
IMPOSSIBLE = [("invisible", "cp949"), ("full width", "utf-16-be")]
# With no size line, a narrower grid may read as one with a size line, and is then not saved.
UNSIZED_SIDES = st.integers(3, 9)


@st.composite
def grids(draw, problem, shape):
    rows, columns = shape
    rng = Random(draw(st.integers()))
    cells = rng.choices(COMMON.get(problem, [0, 1]), k=rows * columns)
    if problem in MARKS:
        cells[rng.randrange(len(cells))] = MARKS[problem]
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def shapes(problem, layout):
    sides = st.integers(2, 9) if layout.sized else UNSIZED_SIDES
    return sides.map(lambda side: (side, side)) if problem in SQUARE else st.tuples(sides, sides)


def puzzle(problem, rows):
    symbols = [symbol.text for symbol in find_problem(problem).symbols]
    values = bytes(symbols.index(str(cell)) for row in rows for cell in row)
    return Puzzle(find_problem(problem), Grid(len(rows), len(rows[0]), values))


@pytest.mark.parametrize("name", LAYOUTS)
@settings(
    max_examples=12,
    derandomize=True,
    phases=[Phase.generate],
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_a_save_changes_only_what_was_edited(name, data, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    layout = LAYOUTS[name]
    problem = data.draw(st.sampled_from(NAMES[::-1]))
    assume((name, problem) != ("list of strings", "tomato"))  # -1 needs spaces round it
    line_end = data.draw(st.sampled_from(["\n", "\r\n", "\r"]))
    mark, encoding = data.draw(st.sampled_from(ENCODINGS))
    if (name, encoding) in IMPOSSIBLE:
        encoding = "utf-8"
    # With separators, regions look like a bridge.
    needs_flag = not layout.sized or problem == "wall-break"
    needs_flag = needs_flag or (problem == "regions" and layout.separator is not None)
    other_case = "" if needs_flag else "\nAnother:\n2  3\n110 \n011"

    def file_of(rows):
        text = mark + layout.render(problem, rows) + other_case
        return text.replace("\n", line_end).encode(encoding)

    shape = data.draw(shapes(problem, layout))
    rows = data.draw(grids(problem, shape))
    (path := Path("in.txt")).write_bytes(file_of(rows))
    forced = find_problem(problem) if needs_flag else None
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
