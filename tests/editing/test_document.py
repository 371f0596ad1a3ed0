from random import Random

import pytest

import gridtui
from gridtui.editing import edits
from gridtui.editing.document import Document
from gridtui.editing.edits import EditRefused, Rectangle
from gridtui.generating import generate
from gridtui.problems import PROBLEMS, find_problem
from tests import oracle
from tests.grids import ALL_NAMES, random_puzzles, rows_of


def random_edit(document, rng):
    puzzle = document.puzzle
    problem, grid = puzzle
    place = rng.randrange(grid.rows), rng.randrange(grid.columns)
    side = rng.randint(1, 8)
    size = side, side if problem.square else rng.randint(1, 8)
    clip = edits.copy(puzzle, Rectangle.between(place, document.cursor))
    return rng.choice(
        [
            lambda: document.move_to(*place, select=rng.random() < 0.4),
            lambda: document.move_to(*place),
            lambda: document.write(rng.randrange(len(problem.symbols))),
            document.toggle,
            document.lower_pen,
            document.undo,
            document.redo,
            lambda: document.splice(rows=rng.choice([1, -1])),
            lambda: document.splice(columns=rng.choice([1, -1])),
            lambda: document.change(edits.flood(puzzle, place)),
            lambda: document.change(edits.invert(puzzle)),
            lambda: document.change(edits.paste(puzzle, clip, place)),
            lambda: document.change(*edits.resize(puzzle, *size)),
            lambda: document.change(*edits.convert(puzzle, rng.choice(PROBLEMS), place)),
        ]
    )


@pytest.mark.parametrize("name", ALL_NAMES)
def test_any_edits_can_be_saved_undone_and_redone(name):
    rng = Random(6)
    for puzzle in random_puzzles(name, 60):
        document = Document(puzzle)
        for _ in range(30):
            try:
                random_edit(document, rng)()
            except EditRefused:
                assert 1 in document.grid[:2]
            now = document.puzzle
            assert document.grid.contains(*document.cursor)
            assert gridtui.read(gridtui.write(now), now.problem.name) == [now]
        strokes = len(document.done)
        for _ in range(strokes):
            document.undo()
        assert document.puzzle == puzzle
        for _ in range(strokes):
            document.redo()
        assert document.puzzle == now


def test_flood_flips_exactly_the_region():
    for puzzle in random_puzzles("maze", 50):
        for island in oracle.islands(rows_of(puzzle)):
            left = oracle.holding(rows_of(edits.flood(puzzle, max(island))), 1)
            assert set(left) == set(oracle.holding(rows_of(puzzle), 1)) - island


@pytest.mark.parametrize(
    ("edit", "changed"),
    [
        (Document.toggle, 2),
        (lambda document: document.splice(rows=1), 2 * 300 + 1),
        (lambda document: document.change(*edits.resize(document.puzzle, 299, 299)), 2 * 300 - 1),
    ],
)
def test_undo_keeps_only_what_changed(edit, changed):
    document = Document(generate(find_problem("bridge"), "random", 300, 300, 1))
    document.move_to(150, 150)
    edit(document)
    [stroke] = document.done
    assert sum(len(s.old + s.new) for patch in stroke.patches for s in patch.differences) == changed


def test_converting_keeps_the_walls_and_the_source():
    [fire] = gridtui.read("2 3\n#J.\n..F\n")
    tomato = edits.convert(fire, find_problem("tomato"), (0, 0))[-1]
    assert gridtui.write(tomato) == "3 2\n-1 1 0\n0 0 0\n"
    distance = edits.convert(tomato, find_problem("distance"), (1, 1))[-1]
    assert gridtui.write(distance) == "2 3\n0 2 1\n1 1 1\n"
