"""Programs of known problems whose searches were once missed."""

import shutil
from pathlib import Path

import pytest

from gridtui.checking.oracle import Input
from tests import oracle
from tests.grids import CASES, example, rows_of
from tests.tracing.following import pops, watch, watch_any

FUNCTIONS = Path(__file__).parent.parent / "checking/solutions/further/leetcode.cpp"
needs_cpp = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="javac is not installed")


@pytest.mark.parametrize(
    "name", ["peeks-after-pop.py", pytest.param("TwoNumbersOneQueue.java", marks=needs_java)]
)
def test_a_right_maze_program_is_followed_with_the_depths_of_bfs(name):
    rows = rows_of(example("maze"))
    depths = oracle.distances(rows, (0, 0))
    wanted = [(*at, depths[at]) for at, _ in oracle.queue_history(rows, (0, 0), "UDLR", False)]
    followed = pops(watch("maze", CASES / "programs" / name, example("maze")))
    assert watch_any(CASES / "programs" / name, Input.of(example("maze")).text) == followed
    assert followed == wanted[: len(followed)]
    assert (len(rows) - 1, len(rows[0]) - 1) in [each[:2] for each in followed]


def test_rows_that_are_one_list_keep_the_search_out_of_the_columns_that_it_has_been_in():
    observation = watch("maze", CASES / "programs/one-row-for-all.py", "2 3\n111\n111\n")
    assert pops(observation) == [(0, 0, 0), (0, 1, 1), (0, 2, 2)]


@needs_cpp
def test_a_program_that_always_pushes_the_cell_below_is_followed():
    observation = watch("distance", CASES / "programs/always-pushes-below.cpp", "2 2\n2 1\n1 0\n")
    assert pops(observation)[:3] == [(0, 0, 0), (1, 0, 1), (1, 0, 1)]


@needs_cpp
@pytest.mark.parametrize(
    ("problem", "text", "wanted"),
    [
        (
            "leetcode-1091",
            "[[0,0,1],[1,1,0],[1,1,0]]",
            [(0, 0, 0), (0, 1, 1), (1, 2, 2), (2, 2, 3)],
        ),
        ("leetcode-994", "[[2,1,0],[0,1,2]]", [(0, 0, 0), (1, 2, 0), (0, 1, 1), (1, 1, 1)]),
        ("leetcode-200", '[["1","1","0"],["0","0","1"]]', [(0, 0, 0), (0, 1, 1), (1, 2, 0)]),
    ],
)
def test_a_vector_that_is_read_by_its_fields_is_followed(problem, text, wanted):
    assert pops(watch(problem, FUNCTIONS, text)) == wanted
