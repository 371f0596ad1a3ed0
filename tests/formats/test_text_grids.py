"""Inputs are written from lists by a plain writer, and a change must give what it would write."""

import json
from random import Random

import pytest

from gridtui.formats.text_grids import grids_in, likely_grids, without_case


def spaced(rows):
    return "".join(" ".join(row) + "\n" for row in rows)


def packed(rows):
    return "".join("".join(row) + "\n" for row in rows)


def numbers(rows):
    return json.dumps([list(map(int, row)) for row in rows], separators=(",", ":"))


WRITERS = {
    "rows first": lambda g: f"{len(g)} {len(g[0])}\n{spaced(g)}",
    "columns first": lambda g: f"{len(g[0])} {len(g)}\n{packed(g)}",
    "more numbers": lambda g: f"30\n{len(g[0])} {len(g)} 40\n{spaced(g)}11 12\n",
    "a line each": lambda g: f"{len(g)}\n{len(g[0])}\n{spaced(g)}",
    "a start between": lambda g: f"{len(g)} {len(g[0])}\n20 21 22\n{packed(g)}",
    "windows": lambda g: f"{len(g)} {len(g[0])} \n{spaced(g)}".replace("\n", "\r\n"),
    "numbers": lambda g: f"grid = {numbers(g)}, k = 2",
    "characters": lambda g: f"board = {json.dumps(g)}",
    "strings": lambda g: json.dumps(["".join(row) for row in g]),
    "sized list": lambda g: f"{len(g)}, {len(g[0])}, {numbers(g)}",
}


def random_rows(rng, rows, columns):
    return [[rng.choice("0189") for _ in range(columns)] for _ in range(rows)]


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_grid_is_found_changed_and_cut(write):
    rng = Random(1)
    for _ in range(60):
        height, width = rng.sample(range(2, 8), 2)
        rows = random_rows(rng, height, width)
        [grid] = likely_grids(write(rows))
        assert (grid.sides, grid.words) == ((height, width, 1), [w for row in rows for w in row])
        assert grids_in(write(rows))[0] == grid
        row, column = rng.randrange(height), rng.randrange(width)
        kept = [each[:column] + each[column + 1 :] for each in rows[:row] + rows[row + 1 :]]
        assert grid.without(range(row, row + 1), range(column, column + 1)) == write(kept)
        assert grid.without(rows=range(height)) is None
        rows[row][column] = "7"
        assert grid.with_cells({row * width + column: "7"}) == write(rows)


def test_a_square_stays_square_until_another_grid_shows_the_order():
    [square], [oblong] = likely_grids("2 2\nab\ncd\n"), likely_grids("3 1\nabc\n")
    assert square.without(rows=range(1)) is None
    assert square.without(range(1), range(1)) == "1 1\nd\n"
    assert square.sized_like(oblong).without(rows=range(1)) == "2 1\ncd\n"


def test_layers():
    [box] = likely_grids("2 2 3\nS..\n.#.\n\n###\n..E\n\n0 0 0\n")
    assert box.without(layers=range(1)) == "1 2 3\n###\n..E\n\n0 0 0\n"
    assert box.without(rows=range(1, 2)) == "2 1 3\nS..\n\n###\n\n0 0 0\n"


@pytest.mark.parametrize(
    "write", [lambda cases: f"{len(cases)}\n{''.join(cases)}", lambda cases: "".join(cases) + "0\n"]
)
def test_a_case_is_dropped(write):
    cases = ["2 2\n0 1\n1 0\n", "1 3\n1 1 0\n", "2 2\n1 1\n0 0\n"]
    grids = likely_grids(write(cases))
    for index in range(3):
        assert without_case(grids, index) == write(cases[:index] + cases[index + 1 :])


@pytest.mark.parametrize(
    "text", ["", "7\n6 6 0 1\n", "3 4 4\n3 2\n2 2\n3 1\n2 3\n", "9 9 3\n" + "0 2 4 4\n" * 3, "[]"]
)
def test_points_and_rectangles_are_no_grid(text):
    assert likely_grids(text) == []


def test_no_text_raises():
    rng = Random(2)
    pieces = ["1", "2", "3", "0", " ", " ", "\n", "\n", "\r\n", "[", "]", ",", '"', "#", "\udcff"]
    for _ in range(3000):
        text = "".join(rng.choices(pieces[: rng.choice([8, 15])], k=rng.randrange(20)))
        for grid in grids_in(text):
            assert len(grid.words) == len(grid.grid.values) == grid.area, text
            assert grid.with_cells(dict(enumerate(grid.words))) == text
