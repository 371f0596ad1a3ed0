"""Python programs are followed pop for pop, and their bugs are found on the right line."""

from pathlib import Path

import pytest

from tests import oracle
from tests.tracing.following import assert_finding, assert_followed, pops, watch, watch_any

PROGRAMS = Path(__file__).with_name("programs") / "python"
MAZE = ["1110111", "1011101", "1110101", "0100111"]
IN_ORDER = [
    *("plain", "column_first", "nested", "objects", "flat_index", "from_one", "two_queues"),
    *("growing_list", "layers", "comprehension", "generated", "deleted_late", "copied"),
    "in_thread",
]


def maze_text(rows):
    return f"{len(rows)} {len(rows[0])}\n" + "\n".join(rows) + "\n"


def values(rows):
    return [list(map(int, row)) for row in rows]


def breadth_first(rows):
    depths = oracle.distances(values(rows), (0, 0))
    cells = [(0, 0)]
    for cell in cells:
        cells += [near for near in oracle.around(cell) if near in depths and near not in cells]
    return [(*cell, depths[cell]) for cell in cells]


@pytest.mark.parametrize("style", IN_ORDER)
def test_a_style_is_followed(style, monkeypatch):
    monkeypatch.setenv("STYLE", style)
    assert_followed(watch("maze", PROGRAMS / "styles.py", maze_text(MAZE)), breadth_first(MAZE))
    assert watch_any(PROGRAMS / "styles.py", maze_text(MAZE)) == breadth_first(MAZE)


@pytest.mark.parametrize("style", ["set_layers", "heap"])
def test_a_style_with_its_own_order_in_each_layer_is_followed(style, monkeypatch):
    monkeypatch.setenv("STYLE", style)
    seen = pops(watch("maze", PROGRAMS / "styles.py", maze_text(MAZE)))
    assert watch_any(PROGRAMS / "styles.py", maze_text(MAZE)) == seen
    assert sorted(seen) == sorted(breadth_first(MAZE))
    assert [depth for *_, depth in seen] == [depth for *_, depth in breadth_first(MAZE)]


def test_a_recursion_is_followed():
    rows = ["1101", "0101", "0000", "1110"]
    observation = watch("regions", PROGRAMS / "recursive.py", "4\n" + "\n".join(rows) + "\n")
    houses = oracle.holding(values(rows), 1)
    reached = dict.fromkeys((r, c) for r, c, _ in pops(observation) if (r, c) in houses)
    assert list(reached) == [(0, 0), (0, 1), (1, 1), (0, 3), (1, 3), (3, 0), (3, 1), (3, 2)]
    assert observation.finding is None


@pytest.mark.parametrize(
    ("bug", "rows", "mark"),
    [
        ("start", MAZE, "# the pop"),
        ("missed", ["10111", "10101", "11101"], "# the pop"),
        ("forbidden", MAZE, "# the push"),
        ("jumped", MAZE, "# the push"),
        ("order", ["11111", "10001", "10111", "10100", "10111", "10001", "11111"], "# the pop"),
        ("repeated", ["1" * 7] * 6, "# the push"),
        ("after", MAZE, "# the pop"),
    ],
)
def test_a_bug_is_found_on_its_line(bug, rows, mark, monkeypatch):
    monkeypatch.setenv("BUG", bug)
    path = PROGRAMS / "bugs.py"
    observation = watch("maze", path, maze_text(rows), known_slow=bug == "repeated")
    assert_finding(observation, bug, path, mark)
