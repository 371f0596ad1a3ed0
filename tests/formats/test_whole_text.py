"""A text is answered whole or refused: no case is dropped, and no other problem is answered."""

import re
from random import Random

import pytest

import gridtui
from gridtui import PuzzleError

MAZE = "2 3\n110\n011\n"
UNKNOWN = "may be a problem that gridtui does not know"
WAYS_TO_WRITE = {
    "strings": lambda rows: 'run("{}");\n'.format("\\n".join(map(" ".join, rows))),
    "size apart": lambda rows: 'run({}, {}, "{}", 4)\n'.format(
        len(rows[0]), len(rows), "\\n".join(map(" ".join, rows))
    ),
    "bare rows": lambda rows: "\n".join(map(" ".join, rows)) + "\n\n",
    "headed rows": lambda rows: "Example\n" + "\n".join(map(" ".join, rows)) + "\n\n",
    "lists": lambda rows: "box = [[{}]]\n".format("], [".join(map(", ".join, rows))),
    "judge": lambda rows: f"{len(rows[0])} {len(rows)}\n" + WAYS_TO_WRITE["bare rows"](rows),
}


def cells(puzzle):
    return [line.split() for line in gridtui.write(puzzle).splitlines()[1:]]


@pytest.mark.parametrize("problem", ["tomato", None])
@pytest.mark.parametrize(
    "ways",
    [*([way] for way in WAYS_TO_WRITE), ["judge", "lists", "strings"], ["judge", "bare rows"]],
    ids="+".join,
)
def test_every_case_is_read(ways, problem):
    rng = Random(1)
    for _ in range(100):
        boxes = []
        for _ in range(rng.randint(2, 4)):
            symbols, width = rng.choice([["0", "1"], ["0", "1", "-1"]]), rng.randint(3, 5)
            boxes.append([rng.choices(symbols, k=width) for _ in range(rng.randint(2, 4))])
            boxes[-1][0][:2] = boxes[-1][1][:2] = ["1", "1"]  # so it is no table of directions
        rng.choice(boxes)[-1][-1] = "-1"
        text = "".join(WAYS_TO_WRITE[rng.choice(ways)](box) for box in boxes)
        assert list(map(cells, gridtui.read(text, problem))) == boxes, text


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("a = [[1,0,-1],[0,0,0]]\nb = [[-1,1],[1,-1]]", 2),
        ("box = [[0,0],[0,0]]\nbox = [[1,0,-1],[0,0,0]]\nbox = [[1,0],[-1,0]]", 3),
        ("a = [[1,0,-1],[0,0,0]]\nseen = [[0,0,0],[0,0,0]]\nd = [[1,0],[-1,0]]", 1),
        (f"{MAZE}4\n0 0\n0 1\n1 1\n1 2\n", 1),
        (f"{MAZE}\nThe path:\n110\n011\n", 1),
        ("3 3\n1 1 1\n1 1 2\n0 0 0\n\n3 2 1\n2 1 0\n0 0 0\n", 1),
        ("1 2 1\n1 1 1\n\n1 0 1\n2 1 2\n", 1),
        ("1 2 1\n1 1 1\n\n1 0 1\n2 1 1\n", 2),
        ("0 2\n1 1\n1 0\n\n0 1\n1 1\n2 0\n", 2),
        ("1\n[[1,-1,0],[0,0,0]]\n", 1),
        ("1,2,3\n2,1,1\n0,1,1\n", 1),
        (f"2024 3 2\n{MAZE}", 1),
    ],
)
def test_what_is_a_case_and_what_goes_with_one(text, count):
    assert len(gridtui.read(text)) == count


@pytest.mark.parametrize(
    "text",
    [
        "a = [[1,1,0],[0,1,1]]\nb = [[1,1,0],[0,x,1]]",
        "110\n011\n\n110\n0x1\n",
        'f("110\\n011", 4)\nf("110\\n0x1", 4)',
        "a = [[2,1,0,1],[0,1,1,1]]\nb = [[1,-1,0],[0,0,-1]]",
    ],
)
def test_a_later_case_that_cannot_be_read_is_an_error(text):
    with pytest.raises(PuzzleError, match="is not a cell"):
        gridtui.read(text)


@pytest.mark.parametrize("problem", ["maze", "distance", "bridge", "tomato"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 2 2\n1 0 0\n0 0 -1\n0 0 0\n0 0 0\n", "three numbers"),
        ("5 2 1\n0 0 0 0 0\n0 1 0 0 0\n", "three numbers"),
        ("2 2 2\n1 0\n0 0\n0 0\n0 0\n", "three numbers"),
        ("Input\n2 4 1\n0100\n1110\n", "three numbers"),
        ("2 3 5 7\n1 0 1\n0 1 1\n", "over three numbers"),
        ("2\n6 5 3\n0 0\n4 3\n5 3\n7 4 1\n3 3\n", "coordinates"),
        ("1\n5 3 2\n1 1\n0 1\n", "coordinates|three numbers"),
        ("1\n10 10 1\n5 5\n", "coordinates"),
        ("3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n", "coordinates"),
        ("4\n1 2\n2 1\n3 4\n5 6\n", "coordinates"),
        ("3\n6 8 2\n3 2 3\n6 7 3\n", ""),
        ("3\nRRB\nGGB\nBBR\n", ""),
    ],
)
def test_another_problems_input_is_refused_as_such(text, cause, problem):
    with pytest.raises(PuzzleError, match=f"({cause}).*{UNKNOWN}"):
        gridtui.read(text, problem)


@pytest.mark.parametrize(
    "text", ["Input\n2 4 1\n0100\n1110\n", "2 3 5 7\n1 0 1\n0 1 1\n", "4\n1 2\n2 1\n3 4\n5 6\n"]
)
def test_an_input_that_no_problem_has_is_refused_as_such(text):
    with pytest.raises(PuzzleError, match=UNKNOWN):
        gridtui.read(text)


def test_another_problems_input_after_a_case_is_refused_too():
    with pytest.raises(PuzzleError, match=r"line 5, .*three numbers"):
        gridtui.read(f"{MAZE}\n2 4 1\n0100\n1110\n")


@pytest.mark.parametrize("problem", [None, "maze", "tomato"])
@pytest.mark.parametrize(
    "code",
    [
        "d = [[0, 1], [1, 0], [0, -1], [-1, 0]]",
        "d = [(-1,-1),(-1,0),(-1,1),(0,-1),(0,1),(1,-1),(1,0),(1,1)]",
        "d = [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1),(0,0)]",
        "int d[6][3] = {{1,0,0},{-1,0,0},{0,1,0},{0,-1,0},{0,0,1},{0,0,-1}};",
        "int[][] d = {{0,0,1,-1},{1,-1,0,0}};",
        "d = [[0,0,0,0,1,-1],[0,0,1,-1,0,0],[1,-1,0,0,0,0]]",
        "q = deque([(0, 0)])",
        "const q = [[0, 0, 1, 0]];\nconst d = [[0,1],[0,-1]];",
    ],
)
def test_a_program_with_only_directions_and_a_queue_holds_no_puzzle(code, problem):
    with pytest.raises(PuzzleError, match="the program holds no puzzle"):
        gridtui.read(code, problem)


def test_no_message_says_that_a_row_has_as_many_cells_as_it_should():
    rng, causes = Random(1), set()
    pieces = ["1 0 1", "101", "1-10", "1 -1 0", "3 2", "2 3", "[1,0,1]", 'f("1 0 1', '1 0 1")']
    for _ in range(2000):
        text = "\n".join(rng.choices([*pieces, "# 101", "10", ""], k=rng.randint(2, 5)))
        try:
            gridtui.read(text, rng.choice([None, "maze", "tomato"]))
        except PuzzleError as error:
            assert not re.search(r"\b(\d+) cells?, not \1\b", error.cause), text
            causes.add(re.sub(r"\d", "N", error.cause))
    assert {"line N has N cells, not N", "line N needs spaces between its cells"} <= causes
