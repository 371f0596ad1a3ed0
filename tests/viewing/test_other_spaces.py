"""Painting and wording on made-up problems: own grounds, heights, layers, deques, other moves."""

from collections import defaultdict
from itertools import product
from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest

import gridtui
from gridtui.engine.grid import Grid
from gridtui.engine.search import Options, Search
from gridtui.engine.space import ABOVE, BELOW, DIAGONALS, FOUR_WAYS, Space
from gridtui.engine.zero_one import ZeroOneSearch
from gridtui.export import captions
from gridtui.export.framer import Framer
from gridtui.export.scene import Scene, Side
from gridtui.problems.shared.look import OPEN, WALL, WALLS_ARE_0, Colours, Symbol
from gridtui.problems.shared.phase import Phase
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording, record
from gridtui.problems.shared.strategies import BFS
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.colours import CURRENT, FRONTIER, RAMP, RAMP_STEPS, TERRAIN
from gridtui.viewing.painting.labels import Labeller
from gridtui.viewing.painting.painter import Painter
from gridtui.viewing.wording import narration
from gridtui.viewing.wording.colour_names import colour_names
from tests import oracle

SIX_WAYS = (*FOUR_WAYS, ABOVE, BELOW)
WATER = 100
HEIGHTS = WALLS_ARE_0._replace(
    symbols=(
        *(Symbol(f"{n}", "height", f"{n}", Colours(*[f"{n:02x}8040"] * 4)) for n in range(1, 101)),
        WALL._replace(text="", name="water"),
    ),
    high=99,
)


class DearWalls(Space):
    def cost(self, state):
        return 1 - self.grid.at(*self.grid.place(state))


def grid_of(*layers):
    """A layer is its rows of digits, with spaces between."""
    rows = layers[0].split()
    values = bytes(map(int, "".join(layers).replace(" ", "")))
    return Grid(len(rows), len(rows[0]), values, len(layers))


def recorded(*spaces, look=WALLS_ARE_0, grid=None, source=0, kind=Search):
    phases = []
    for space in spaces:
        search = kind(space, Options(recorded=True))
        search.run([source])
        phases.append(Phase(search.history(), []))
    problem = SimpleNamespace(look=look, unique_value=None, title="Made up")
    answer = SimpleNamespace(warning="")
    return Recording(Puzzle(problem, grid or spaces[0].grid), BFS, "UDLR", phases, answer)


def painted(recording, step, scale=1, **options):
    painter = Painter(recording.puzzle, recording, scale)
    return painter.paint(painter.dots.whole, step, **options)


def labelled(recording, step, *, tall=False, layer=0):
    painter = Painter(recording.puzzle, recording, 1)
    labeller = Labeller(painter, step, 5, tall=tall, layer=layer)
    [row] = painted(recording, step, layer=layer)
    return [labeller.label(0, column, colour) for column, colour in enumerate(row)]


@pytest.fixture(params=["short queues", "long queues"])
def either_length(request, monkeypatch):
    if request.param == "long queues":
        monkeypatch.setattr("gridtui.viewing.painting.painter._FEW_ENTRIES", defaultdict(int))


def test_each_phase_has_its_own_ground():
    new_wall = WALL._replace(text="", name="new wall", glyph="W")
    look = WALLS_ARE_0._replace(symbols=(WALL, OPEN, new_wall))
    spaces = [Space(grid_of(row), b"\1") for row in ("1211", "1121")]
    recording = recorded(*spaces, look=look, grid=grid_of("1111"))
    painter = Painter(recording.puzzle, recording, 1)
    for step, column in (1, 1), (2, 2), (0, 1):
        assert oracle.holding(painter.paint(painter.dots.whole, step), TERRAIN + 2) == [(0, column)]
        assert labelled(recording, step)[column] == ("W", "")
        assert narration.cell_facts(recording, step, (0, column)) == "new wall"
    assert narration.sentence(recording, 1).endswith("right: new wall.")


def test_an_overview_of_heights_shows_their_mean():
    rng = Random(1)
    rows = [[rng.randrange(100) for _ in range(9)] for _ in range(7)]
    grid = Grid(7, 9, bytes(value for row in rows for value in row))
    picture = painted(recorded(Space(grid, bytes(range(100))), look=HEIGHTS), 0, scale=4)
    for top, left in list(product((0, 4), (0, 4, 8)))[1:]:  # the first holds the source
        heights = [value for row in rows[top : top + 4] for value in row[left : left + 4]]
        assert picture[top // 4][left // 4] == TERRAIN + round(mean(heights))


def test_water_is_no_height():
    grid = Grid(2, 6, bytes([1, 1, WATER, 10, WATER, WATER, 1, 1, 20, 30, WATER, 5]))
    picture = painted(recorded(Space(grid, b"\1"), look=HEIGHTS), 0, scale=2)
    assert picture == [[FRONTIER, TERRAIN + 20, TERRAIN + WATER]]


def test_heights_give_way_to_labels_and_share_a_line_of_the_legend():
    space = Space(Grid(1, 4, bytes([41, 0, 99, 6])), bytes(range(100)))
    recording = recorded(space, look=HEIGHTS)
    assert [text for text, _note in labelled(recording, 2)] == ["0", "[1]", "(2)", "7"]
    assert [note for _text, note in labelled(recording, 2, tall=True)] == ["42", "1", "100", "7"]
    shown = next(shown for shown, name in colour_names(HEIGHTS, None, "x") if name == "height")
    assert list(shown) == list(range(TERRAIN, TERRAIN + 100))


def test_an_export_shows_every_height_of_its_layer():
    grid = Grid(10, 10, bytes([1] + [WATER] * 99) + bytes(range(100)), layers=2)
    recording = recorded(Space(grid, b"\1"), look=HEIGHTS)
    framer = Framer(Scene([Side(recording, "bfs")], "dark", layer=1), animated=False)
    [image] = framer.frames([framer.shoot(0)])
    shown = {shade for _count, shade in image.getcolors(2**24)}
    assert shown >= set(colours.shades(HEIGHTS, "dark")[TERRAIN : TERRAIN + 100])


@pytest.mark.parametrize("scale", [1, 2])
def test_a_layer_shows_its_own_states(scale, either_length):
    rng, box = Random(2), list(product(range(4), range(3), range(5)))
    is_open = {spot: not any(spot) or rng.random() < 0.8 for spot in box}
    recording = recorded(Space(Grid(3, 5, bytes(is_open.values()), 4), b"\1", SIX_WAYS))
    painter, queue = Painter(recording.puzzle, recording, scale), [(0, 0, 0)]

    def dots(spots, layer):
        return {(row // scale, column // scale) for z, row, column in spots if z == layer}

    for step in range(1, recording.steps):
        z, row, column = queue[step - 1]
        around = [(z + move.rise, row + move.down, column + move.right) for move in SIX_WAYS]
        queue += [spot for spot in around if is_open.get(spot) and spot not in queue]
        for layer in range(4):
            picture = painter.paint(painter.dots.whole, step, layer=layer)
            bright = dots(queue[step - 1 :], layer)
            assert set(oracle.holding(picture, FRONTIER, CURRENT)) == bright
            popped = oracle.holding(picture, *range(RAMP, colours.ramp(1)))
            assert set(popped) == dots(queue[:step], layer) - bright
            if scale == 1:
                walls = [spot for spot in box if not is_open[spot]]
                assert set(oracle.holding(picture, TERRAIN)) == dots(walls, layer)
    assert len(queue) > 30


def test_labels_trails_and_words_know_the_layer():
    recording = recorded(Space(grid_of("101", "111"), b"\1", SIX_WAYS))
    assert [text for text, _note in labelled(recording, 5, layer=1)] == ["1", "2", "3"]
    assert [text for text, _note in labelled(recording, 5)] == ["0", "", "4"]
    trail = painted(recording, 5, trail_from=(0, 1), layer=1)
    assert oracle.holding(trail, colours.TRAIL) == [(0, 0), (0, 1)]
    assert narration.sentence(recording, 2) == (
        "Pop L1(0,0), depth 1. Push L1(0,1);"
        " up, down, left, layer above: off the grid; layer below: marked."
    )
    assert narration.sentence(recording, 3).endswith("layer below: wall.")
    assert narration.cell_facts(recording, 5, (0, 0), layer=1) == "distance 1, parent L0(0,0)"


def test_the_cursor_on_an_orange_gives_minutes():
    [puzzle] = gridtui.read("[[2,1,1]]", "leetcode-994")
    facts = narration.cell_facts(record(puzzle, BFS), 3, (0, 2))
    assert facts == "rotten at minute 2, parent (0,1)"


def test_a_deque_is_coloured_by_cost_and_says_which_end(either_length):
    recording = recorded(DearWalls(grid_of("11 01"), b"\0\1"), kind=ZeroOneSearch)
    assert narration.sentence(recording, 1, brief=True) == (
        "Pop (0,0), depth 0. Push (0,1) at the front, (1,0) at the back."
    )
    assert narration.counts(recording, 1)[1] == "deque 2"
    assert captions.queue(recording, 1, bool) == "Deque, front first: (0,1)  (1,0)"
    assert painted(recording, 2) == [[RAMP, CURRENT], [FRONTIER, FRONTIER]]
    dearest = colours.ramp(0, mixed=True) + RAMP_STEPS - 1
    assert painted(recording, 4) == [[RAMP, RAMP], [dearest, RAMP]]


def test_many_moves_are_counted():
    recording = recorded(Space(grid_of("10 01"), b"\1", FOUR_WAYS + DIAGONALS))
    assert narration.sentence(recording, 2).endswith(
        "Push nothing; 2 moves: wall; 5 moves: off the grid; 1 move: marked."
    )


def test_a_deque_is_labelled_by_cost():
    recording = recorded(DearWalls(grid_of("110"), b"\0\1"), kind=ZeroOneSearch)
    assert [text for text, _note in labelled(recording, 2)] == ["0", "[0]", "(1)"]


def test_groups_of_one_colour_share_a_hue():
    [puzzle] = gridtui.read("3\nRGR\nBBB\nRGR\n", "colours")
    recording = record(puzzle)
    top, middle, bottom = painted(recording, recording.phases[0].history.steps)
    assert top[0] == top[2] == bottom[0]
    assert len({top[0], top[1], middle[0]}) == 3
