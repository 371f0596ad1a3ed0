import io
import tracemalloc
from random import Random

import pytest

import gridtui
from gridtui import PuzzleError
from gridtui.formats.errors import WhichProblem
from gridtui.formats.reading import read_text
from gridtui.formats.reading.alphabets import Symbols
from gridtui.formats.reading.candidates import Finder
from gridtui.formats.reading.choosing import Chooser
from gridtui.formats.reading.lines import Source
from gridtui.formats.reading.scanner import scan
from gridtui.formats.sources import read_stream
from gridtui.formats.writing import judge_texts
from tests.grids import CASES, random_puzzles

CORE = ["maze", "distance", "bridge"]
MAZE = "2 3\n110\n011\n"
BRIDGE = "3\n1 0 0\n0 0 0\n0 0 1\n"


@pytest.mark.parametrize("name", CORE)
def test_what_is_written_reads_back(name):
    puzzles = list(random_puzzles(name, 300, longest=12))
    for puzzle in puzzles:
        assert gridtui.read(gridtui.write(puzzle)) == [puzzle]
    for start in range(0, 300, 3):
        assert gridtui.read(judge_texts(puzzles[start : start + 3])) == puzzles[start : start + 3]


@pytest.mark.parametrize(
    ("text", "problem", "wanted"),
    [
        ("2\n2 2\n11\n01\n2 3\n110\n011\n", None, "2 2\n11\n01\n\n" + MAZE),
        (f"7\n{MAZE}", None, MAZE),
        (f"2178\n\n예제 입력 1\n{MAZE}예제 출력 1\n4\n", None, MAZE),
        (f"{MAZE}4\n{MAZE}4\n0 0\n", None, f"{MAZE}\n{MAZE}"),
        (f"{BRIDGE}\n3\n\n{BRIDGE}", None, f"{BRIDGE}\n{BRIDGE}"),
        ("2 2\n1 1\n2 1\n\n1 2\n0 1\n", None, "2 2\n1 1\n2 1\n"),
        ("110\n011\n", None, MAZE),
        ("| 0 | 1 | 2 |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 1 | 1 |", "maze", MAZE),
        ("q = deque([(1,1,1)])\nseen = [[0,0],[0,0]]\ng = [[1,1,0],[0,1,1]]", "maze", MAZE),
        (f"문제\n1\t0\t1\n1\t1\t1\n미로에서\n예제 입력 1\n{MAZE}", None, MAZE),
        ("110\n011\n4\n", None, MAZE),
        ("2 1 1\n0 1 1\n", None, "2 3\n2 1 1\n0 1 1\n"),
        ("// 2 3\n// 110 // top\n// 011\n", None, MAZE),
        (" * 2 3\n * 110\n * 011 */", None, MAZE),
        ('"2";"3";\n"1";"1";"0"\n"0";"1";"1"', "maze", MAZE),
        ("maps = [\n  [1, 1, 0],\n  [0, 1, 1],\n]", "maze", MAZE),
        ("int[][] a = {{1,1,0},\n {0,1,1}};", "maze", MAZE),
        ("[[1,1,0],[0,1,1]]\n[[1,1,0],[0,1,1]]", "maze", f"{MAZE}\n{MAZE}"),
        ('["110", "011"]', None, MAZE),
        (f"[2178] 미로 탐색\n{MAZE}", None, MAZE),
        ("3 3\n1 0 0\n0 0 0\n0 0 1\n", "bridge", BRIDGE),
        ("np.array([[1,1,0],\n [0,1,1]], dtype=int)", "maze", MAZE),
        ("[[1,1,0], # was [[1,1,1]]\n\n# [0,0,0],\n [0,1,1]]", "maze", MAZE),
        ("[1, 1, 0]\n[0, 1, 1]\n", "maze", MAZE),
        ("# [[1,1,0],\n#  [0,1,1]]\n", "maze", MAZE),
        ('["110",\n"011"]', None, MAZE),
        ('lines = ["2 3",\n"110",\n"011"]', None, MAZE),
        ('data = """110\n011"""', None, MAZE),
        ('// s = "2 3\\n" +\n// "110\\n" +\n// "011";', None, MAZE),
        ('f("2 3\\n"\n  + "110\\n"\n  + "011\\n", "4\\n");', None, MAZE),
        (f'if c == "1":\n<td>1</td>\n<td>1</td>\n{MAZE}', None, MAZE),
        ("d =\n{{0,1},{0,-1}};\n2 2\n11\n01\nq = [[1,1],[1,0]]", None, "2 2\n11\n01\n"),
        ("d = [[0,1],[0,-1]]\nq = [(0,0)]\nm = [[1,1,0],[0,1,1]]\nv = {{0}}", "maze", MAZE),
        (f"{MAZE}\n[[1,1,0],[0,1,1]]", "maze", f"{MAZE}\n{MAZE}"),
        ('f("1 3\\n2 1 1\\n", "0 1 2\\n")', None, "1 3\n2 1 1\n"),
        ("<pre>1 3\n2 1 1</pre>\n0 1 2\n", None, "1 3\n2 1 1\n"),
        ("a = [[1,1],[2,1]]\nout\n1 2\n0 1\n", None, "2 2\n1 1\n2 1\n"),
        (",1,1,0,\n,0,1,1,\n", "maze", MAZE),
        ("| a | b | c |\n|:-:|:-:|:-:|\n| 1 | 1 | 0 |\n| 0 | 1 | 1 |", "maze", MAZE),
        ("[[2,1,1],[0,1,1]]\n[[0,1,2],[0,2,3]]", None, "2 3\n2 1 1\n0 1 1\n"),
        ("2 2\n1 1\n2 1\n\n1 2\n0 2\n", None, "2 2\n1 1\n2 1\n\n1 2\n0 2\n"),
        (MAZE.encode("utf-16-be"), None, MAZE),
        (f"café\n{MAZE}".encode("cp1252"), None, MAZE),
        ("미로\n1 1\n1".encode("cp949"), "maze", "1 1\n1\n"),
        ("1 4\n#J.F\n".encode("utf-16-le"), None, "1 4\n#J.F\n"),
    ],
)
def test_forms(text, problem, wanted):
    assert judge_texts(gridtui.read(text, problem)) == wanted


@pytest.mark.parametrize("line_end", ["\xa0\n", "\n\xa0\xa0", "\u200b\n", "\n\u3000"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_fire_grid_with_a_web_pages_spaces_is_not_taken_for_korean(line_end, encoding):
    fire = "3 3\n###\n#J.\n#.F\n"
    assert judge_texts(gridtui.read(fire.replace("\n", line_end).encode(encoding))) == fire


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("4\n1 0 0\n0 0 0\n0 0 1\n", 2, 6, "3 cells, not 4"),
        ("3\n1 0 0\n0 2 0\n0 0 1\n", 3, 3, "'2' is not a cell"),
        ("2 3\n2 1 1\n1 10 1\n", 3, 3, "'10' is not a cell"),
        ("2 3\n2 1 1\n1\u200b -1 1\n", 3, 4, "'-1' is not a cell"),
        ("2 3\n110\n0110\n", 3, 4, "4 cells, not 3"),
        ("2 3\n\n110\n\n011\n\n111\n", 7, 1, "a third row"),
        ("1101\n011\n0101\n", 2, 4, "3 cells, not 4"),
        ("O101\n0111\n0101\n", 1, 1, "'O' is not a cell"),
        ("1101\n0l11\n0101\n", 2, 2, "'l' is not a cell"),
        ("[[1,1,0],[0,x,1]]", 1, 13, "'x' is not a cell"),
        (f"{MAZE}\n2 3\n1O0\n011\n", 6, 2, "'O' is not a cell"),
        (f"3 3\n110\n011\n\n{BRIDGE}", 3, 4, "3 rows promised, 2 found"),
        ("3 3\nNaN,1,1\n1,2,1\n1,1,1\n", 2, 1, "'NaN' is not a cell"),
        ("3 3\n101\n# 000\n111\n", 3, 3, "commented out"),
        ("2 3\nrows:\n110\n011\n", 2, 1, "a row should follow"),
        ("1,1,0\n1,,1\n", 2, 3, "line 2 has an empty cell"),
        (",1,1\n0,1,\n", 1, 1, "line 1 has an empty cell"),
        ("0\t\t1\n1\t1\t\n", 1, 3, "line 1 has an empty cell"),
        ("0,1,1\n1,1,0\n,,\n1,1,1\n", 3, 1, "line 3 has an empty cell"),
        ("2 3\n1,1,0\n1,,1\n", 3, 3, "line 3 has an empty cell"),
        ("011 <- start\n110\n011\n", 1, 5, "has text after it"),
        ("2 3\n110\n011 goal\n", 3, 5, "has text after it"),
        ("0 1, 1 1\n", 1, 4, "mixes two separators"),
        ("[[1,1],[0,1],[1,", 1, 13, "breaks off"),
        ("[[x,1],[0,1]]", 1, 3, "'x' is not a cell"),
        (f"{MAZE}\n2 3\n11\n011\n", 6, 3, "2 cells, not 3"),
        (f"{BRIDGE}\n3\n1 0\n0 0 0\n0 0 1\n", 7, 4, "2 cells, not 3"),
        ('s = "2 3\\n110\\n0x1"', 1, 17, "'x' is not a cell"),
        ("90 3\n" + "110\n" * 70 + "112\n" * 20, 73, 3, "the first is on line 72"),
        ("map\n1.0,1.0\n0.0,1.0\n", 2, 1, "'1.0' is not a cell"),
        ("110\n010\n# mid\n011\n001", 3, 3, "a comment splits the grid"),
        ("grid = [\n [1]*3,\n [1,1,0],\n [0,1,1],\n]", 3, 3, "begins with something"),
        (f"{MAZE}\n[[1,1,0],[0,1],[0,1,1]]", 5, 14, "2 cells, not 3"),
        ("3 4\n", 1, 4, "3 rows promised, 0 found"),
        ("4001 4000\n", 1, 1, "16 million"),
    ],
)
def test_errors_name_the_place_and_the_cause(text, line, column, cause):
    with pytest.raises(PuzzleError, match=cause) as caught:
        gridtui.read(text)
    assert (caught.value.line, caught.value.column) == (line, column)


@pytest.mark.parametrize(
    ("text", "written", "rows"),
    [
        ("3 2\n0 -1 1\n-1 -1 0\n", ["0", "1", "-1"], [[0, 2, 1], [2, 2, 0]]),
        ("# in\n3 2\n#J.\n##F\n", "#.JF", [[0, 2, 1], [0, 0, 3]]),
        ("3\n011\n000\n110\n", "01", [[0, 1, 1], [0, 0, 0], [1, 1, 0]]),
    ],
)
def test_the_finder_is_told_the_symbols_and_what_a_size_line_means(text, written, rows):
    def columns_first(size):
        return size[-1], size[0]

    [case] = Chooser(Finder(scan(Source(text, Symbols(written))), columns_first)).cases()
    assert [list(row) for row in case.grid().each_row()] == rows
    assert case.size[0] == 3 and case.spaced == ("-1" in written)
    assert case.symbols() == set(written)


def test_a_square_with_no_size_line_could_be_anything():
    with pytest.raises(WhichProblem) as caught:
        gridtui.read("1 0 0\n0 0 0\n0 0 1\n")
    assert [problem.name for problem in caught.value.candidates] == [*CORE, "tomato"]


def test_skipped_text_is_mentioned_without_its_escape_codes():
    assert read_text(f"\x1b[31mtitle\n{MAZE}\n4\n").notes == [
        "skipped line 1: �[31mtitle",
        "skipped line 6: 4",
    ]


def test_an_endless_pipe_is_refused_without_being_held_in_memory():
    class Endless(io.RawIOBase):
        def read(self, size):
            return b"1" * size

    tracemalloc.start()
    with pytest.raises(PuzzleError, match="64 MiB"):
        read_stream(Endless())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 16 * 2**20


def test_a_grid_that_says_it_is_too_large_is_not_read_to_its_end():
    stream = io.BytesIO(b"5000 5000\n" + (b"1" * 5000 + b"\n") * 1000)
    with pytest.raises(PuzzleError, match="16 million"):
        read_stream(stream)
    assert stream.read(1)


def test_damaged_files_give_puzzles_or_a_puzzle_error():
    rng, outcomes = Random(5), set()
    files = [path.read_bytes() for path in sorted(CASES.glob("messy/*.txt"))]
    scraps = [b"", b"\n", b" ", b"[", b"]", b"#", b"\0", b"\xff", b"9" * 5000, "²٣".encode()]
    scraps += [b"0", b"1", b"2", b"\r", b"*/", b"\n1\n", b"{", b'"']
    for _ in range(2500):
        data = bytearray(rng.choice(files) + rng.choice([b"", rng.choice(files)]))
        for _ in range(rng.randint(1, 4)):
            at = rng.randint(0, len(data))
            data[at : at + rng.randint(0, 3)] = rng.choice(scraps)
        try:
            puzzles = gridtui.read(bytes(data), rng.choice([None, None, *CORE, "tomato", "fire"]))
        except PuzzleError as error:
            assert "\x1b" not in "".join(error.excerpt()) and "\0" not in str(error)
            outcomes.add("error")
        else:
            assert all(gridtui.read(gridtui.write(p), p.problem.name) == [p] for p in puzzles)
            outcomes.add("puzzles")
    assert outcomes == {"error", "puzzles"}


@pytest.mark.parametrize("level", ["[", "{", "［", "[ ", "[\n", "[1, ", '{"a": '])
def test_nesting_has_a_limit(level):
    with pytest.raises(PuzzleError, match=r"^line 2, column 1: .* more than 100 deep"):
        gridtui.read("title\n" + level * 101)


def test_brackets_within_the_limit_or_in_colour_codes_are_read():
    for text in ("[" * 98 + "[[1,1,0],[0,1,1]]" + "]" * 98, "\x1b[0m log\n" * 200 + MAZE):
        assert judge_texts(gridtui.read(text, "maze")) == MAZE
