"""`watch` on a problem that gridtui does not know."""

import io
import sys
import threading
from contextlib import asynccontextmanager, closing
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest

from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.cli import main
from gridtui.editing.input_book import InputBook
from gridtui.editing.recovery import Record
from gridtui.engine.cancelling import CancelToken
from gridtui.tracing.tracer import Tracer
from gridtui.ui.app import GridApp
from gridtui.viewing.following import AnyProgram, Following
from gridtui.viewing.input_probe import InputProbe
from tests.ui.driving import User, opened

pytestmark = pytest.mark.usefixtures("no_cause")  # test_cause.py has those

FARTHEST = """from collections import deque
n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
dist[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and grid[y][x] == "1" and dist[y][x] < 0:
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))
print(max(map(max, dist)))
"""
NEVER_UP = FARTHEST.replace("(r - 1, c), ", "")
GRID = "3 4\n1011\n1010\n1110\n"
EACH_CHOICE = """from collections import deque
from itertools import combinations
n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
least = n * n
for walls in combinations([(r, c) for r in range(n) for c in range(n)][1:], 3):
    seen = [[False] * n for _ in range(n)]
    seen[0][0], queue, count = True, deque([(0, 0)]), 0
    while queue:
        r, c = queue.popleft()
        count += 1
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < n and 0 <= x < n and not (grid[y][x] or seen[y][x] or (y, x) in walls):
                seen[y][x] = True
                queue.append((y, x))
    least = min(least, count)
print(least)
"""
EACH_CASE = """def fill(r, c):
    if 0 <= r < n and 0 <= c < m and grid[r][c] == "#" and not seen[r][c]:
        seen[r][c] = True
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and grid[y][x] == "#" and not seen[y][x]:
                fill(y, x)
for _ in range(int(input())):
    n, m = map(int, input().split())
    grid, seen, count = [input() for _ in range(n)], [[False] * m for _ in range(n)], 0
    for r in range(n):
        for c in range(m):
            if grid[r][c] == "#" and not seen[r][c]:
                fill(r, c)
                count += 1
    print(count)
"""
CHECKS_AT_THE_POP = """n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
seen, stack = [[False] * m for _ in range(n)], [(0, 0)]
while stack:
    r, c = stack.pop()
    if 0 <= r < n and 0 <= c < m and grid[r][c] == "1" and not seen[r][c]:
        seen[r][c] = True
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            stack.append((y, x))
print("done")
"""
CHEAPEST = """from heapq import heappop, heappush
n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
done, heap = [[False] * n for _ in range(n)], [(grid[0][0], 0, 0)]
while heap:
    cost, r, c = heappop(heap)
    done[r][c] = True
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < n and not done[y][x]:
            heappush(heap, (cost + grid[y][x], y, x))
print("done")
"""
NEGATED = (
    CHEAPEST.replace("[(grid", "[(-grid")
    .replace("cost + ", "cost - ")
    .replace("heappop(heap)", "heap.pop()")
    .replace("heappush(heap, ", "heap.append(")
    .replace("while heap:", "while heap:\n    heap.sort()")
)
BOX = """from collections import deque
h, n, m = map(int, input().split())
box = [[input() for _ in range(n)] for _ in range(h)]
for _ in range(2):
    seen = [[[False] * m for _ in range(n)] for _ in range(h)]
    seen[0][0][0], queue = True, deque([(0, 0, 0)])
    while queue:
        k, r, c = queue.popleft()
        for a, b, d in (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1):
            z, y, x = k + a, r + b, c + d
            if 0 <= z < h and 0 <= y < n and 0 <= x < m and box[z][y][x] == ".":
                if not seen[z][y][x]:
                    seen[z][y][x] = True
                    queue.append((z, y, x))
"""


def following(name, source):
    Path(name).write_text(source)
    judge = Judge(Submission(None, Path(name)))
    judge.build(CancelToken())
    return Following(Tracer(judge, Input("")))


@asynccontextmanager
async def watching(source, text=GRID, reference=None, size=(80, 24)):
    Path("in.txt").write_bytes(text.encode(errors="surrogateescape"))
    app = GridApp(InputBook.from_file(Path("in.txt")) if text else InputBook(b"", "pasted text"))
    async with app.run_test(size=size, notifications=True) as pilot:
        user = User(pilot)
        other = reference and following("accepted.py", reference)
        user.session.watch(AnyProgram(following("mine.py", source), other))
        user.session.sync()
        yield user


def table(user, rows, columns):
    text_at = user.session.overlay(1).text_at
    return [[text_at((row, column)).text for column in range(columns)] for row in range(rows)]


async def test_the_screen_has_their_search_code_queue_output_and_tables():
    async with watching(FARTHEST) as user:
        await user.sees("Your output: 7", "Step 8/8", "▶  8", "? Help", "q Quit", "3×4")
        assert user.app.query_one("SourcePane").size.height >= 15
        await user.press("(", ".", ".")
        await user.sees("Line 8 pops (1,0), at depth 1. Line 12 pushes (2,0).", "queue 1", "[1]")
        await user.press("i")
        await user.sees("Your search · dist")
        assert [row[0] for row in table(user, 3, 4)] == ["0", "1", "2"]
        await user.press(",")
        assert [row[0] for row in table(user, 3, 4)] == ["0", "1", "-1"]
        await user.press("i")
        await user.sees("Your search · grid", "'1'", "'0'")
        await user.press("o")
        await user.sees("Standard error")
        assert not user.shows("Expected")


async def test_cells_and_text_are_edited_undone_and_saved_byte_for_byte():
    text = GRID.replace("\n", "\r\n") + "\udcff\x1b[2J"
    source = "import sys; sys.stdin.reconfigure(errors='replace')\n" + FARTHEST
    async with watching(source, text) as user:
        await user.sees("Your output: 7")
        await user.press("right", "enter")
        await user.sees("Your output: 4", "in.txt *")
        await user.press("0")
        await user.sees("Your output: 7")
        await user.press("c")
        await user.answer("For this cell", "no")
        await user.sees("holds one character")
        await user.press("backspace", "backspace", "#", "enter")
        await user.sees("Your output: 5")
        await user.press("e")
        await user.sees("The input", "10#1")
        await user.press("delete", "2", "escape")
        await user.sees("Your output: 1", "2×4")
        await user.press("ctrl+z")
        await user.sees("Your output: 5", "3×4")
        await user.press("ctrl+y", "q")
        await user.sees("has unsaved edits")
        await user.press("escape", "ctrl+s")
        await user.sees("Saved in.txt")
    assert Path("in.txt").read_bytes() == b"2 4\r\n10#1\r\n1010\r\n1110\r\n\xff\x1b[2J"


async def test_a_stroke_of_the_pen_is_one_edit_and_unsaved_edits_can_be_recovered():
    async with watching(FARTHEST) as user:
        await user.sees("Your output: 7")
        await user.press("down", "down", "right", "d", "right", "d")
        await user.sees("Your output: 2")
        record = Record()
        record.keep(user.session.workbook)
        recovered = record.restore()
        record.discard()
        assert (recovered.text(), recovered.dirty) == ("3 4\n1011\n1010\n1000\n", True)
        assert recovered.path == Path("in.txt").absolute()
        await user.press("ctrl+z")
        await user.sees("Your output: 7")
        assert not user.session.workbook.dirty


async def test_it_asks_for_a_paste_and_runs_again_when_the_source_is_saved():
    async with watching(FARTHEST, "") as user:
        await user.sees("Paste the input here")
        await user.paste(GRID.replace("\n", "\r"))
        await user.sees("Your output: 7")
        Path("mine.py").write_text(NEVER_UP)
        await user.sees("Your output: 4")
        await user.paste("2 2\n11\n11\n")
        await user.sees("Your output: 2", "2×2")


async def test_with_no_search_it_shows_the_text_and_no_grid():
    async with watching("print(sum(map(int, input().split())))\n[][0]") as user:
        await user.sees("IndexError", "1011", "! 2")
        assert user.session.watched.run.note() and not user.shows("3×4") and not user.shows("Step")
        await user.press("1")
        await user.sees("press e to edit the text")
        await user.press(*" .,()<>{}@tiz+-dv!nsurxa", "tab", "enter", "ctrl+z")
        assert not user.session.workbook.dirty


async def test_searches_of_one_picture_share_a_clock_and_each_case_has_its_own_grid():
    async with watching(EACH_CASE, "2\n3 4\n##.#\n#..#\n..##\n2 3\n###\n..#\n") as user:
        await user.sees("Your search 2 of 3", "Step 7/7", "2 / 1", "stack")
        await user.press("N")
        await user.sees("Your search 1 of 3", "Step 3/7")
        await user.press("n", "n")
        await user.sees("Your search 3 of 3", "2×3", "Step 4/4")
        await user.press("down", "enter")
        await user.sees("Your search 3 of 3", "Step 5/5")
        assert user.session.workbook.text().endswith("###\n#.#\n")


async def test_a_late_search_of_thousands_is_listed_and_recorded():
    async with watching(EACH_CHOICE, "5\n" + "0 0 0 0 0\n" * 4 + "0 0 0 0 1\n") as user:
        await user.sees("Your search 1 of 2,024")
        await user.press("s", *"2000")
        await user.sees("2,000  from (0,0), on line 10")
        await user.press("enter")
        await user.sees("Your search 2,000 of 2,024")
        await user.press("i")
        await user.sees("· seen")
        cells = [(row, column) for row in range(5) for column in range(5)]
        walls, seen = list(combinations(cells[1:], 3))[1999], table(user, 5, 5)
        assert {(r, c) for r, c in cells if seen[r][c] != "T"} == {*walls, (4, 4)}


async def test_the_list_is_of_use_while_the_searches_are_counted(monkeypatch):
    may_count, listed = threading.Event(), Tracer.listed
    monkeypatch.setattr(Tracer, "listed", lambda *given: may_count.wait(60) and listed(*given))
    async with watching(EACH_CHOICE, "5\n" + "0 0 0 0 0\n" * 4 + "0 0 0 0 1\n") as user:
        try:
            await user.sees("Your search 1 of many")
            probe = user.session.watched.input_probe
            assert probe.search_beside(0, -1) == 0
            user.app.simulate_key("s")
            await user.sees("so far, still counting", "2  from (0,0), on line 10")
        finally:
            may_count.set()
        await user.sees("Searches: 2,024")
        await user.press("end")
        await user.sees("2,024  from (0,0), on line 10")


@pytest.mark.parametrize("source", [CHEAPEST, NEGATED], ids=["costs", "negated costs"])
async def test_a_heap_shows_each_cell_s_least_priority_and_not_its_depth(source):
    async with watching(source, "3\n5 5 4\n3 9 1\n3 2 7\n") as user:
        await user.sees("Your output: done", "priority")
        phase, step = user.session.recordings[0].moment(user.session.playback.steps)
        cells = (phase.history.grid.cell(row, column) for row in range(3) for column in range(3))
        labels = [phase.label(phase.entry_shown(cell, step), step) for cell in cells]
        assert labels == ["5", "10", "14", "8", "17", "15", "11", "13", "20"]


async def test_a_narrow_footer_keeps_the_keys_for_the_layers_that_are_out_of_sight():
    text = "5 4 5\n" + ".....\n.###.\n.#...\n...#.\n" + "..#..\n#....\n...##\n.#...\n" * 4
    async with watching(BOX, text) as user:
        await user.sees("(0 to 4)", "s Searches", "u U Layer", "q Quit")


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_against_opens_where_they_first_differ(size):
    parting = "The reference's search reaches (1,2); yours never does."
    async with watching(NEVER_UP, reference=FARTHEST, size=size) as user:
        await user.sees(parting, "Yours: 4", "Reference: 7", "Step 5/8", "! differs")
        assert user.session.document.cursor == (1, 2)
        if size[0] < 100:
            await user.press("tab")
            await user.sees("accepted.py", "pushes (1,2)")
        await user.sees("The reference")
        await user.press("(", "up", "!")
        await user.sees("Step 5/8", "mine.py")
        await user.press("0")
        await user.sees("Both pop the same cells, in the same order.", "Your output: 4")


async def test_another_order_of_moves_is_not_taken_for_other_cells():
    other = FARTHEST.replace("(r + 1, c), (r, c + 1)", "(r, c + 1), (r + 1, c)")
    async with watching(other, "2 3\n111\n110\n", FARTHEST) as user:
        await user.sees("another order: yours pops (0,1), the reference (1,0).", "Step 2/5")


@pytest.mark.parametrize(
    ("ending", "words"), [("print()", "it prints nothing"), ("print(1); [][0]", "IndexError")]
)
async def test_a_reference_with_no_answer_does_not_make_yours_wrong(ending, words):
    reference = FARTHEST.replace("print(max(map(max, dist)))", ending)
    async with watching(FARTHEST, reference=reference) as user:
        await user.sees("Your output: 7", f"Reference: {words}")


def test_a_job_that_was_abandoned_and_runs_late_changes_nothing():
    jobs = []
    runner = SimpleNamespace(start=lambda *job: jobs.append(job), abandon=lambda: None)
    probe = InputProbe(AnyProgram(following("mine.py", EACH_CASE)), lambda: runner, lambda: None)
    with closing(probe):
        probe.follow_text("1\n3 4\n####\n#...\n##..\n")
        probe.follow_text("1\n3 4\n##.#\n#..#\n..##\n")
        (abandoned, *_), (work, deliver, *_) = jobs
        deliver(work())
        abandoned()
        assert (probe.total, probe.describe(0)) == (2, "from (0,0), on line 1: 3 pops")


@pytest.mark.parametrize(
    ("text", "condition"),
    [(GRID, "True"), ("3 4\n1111\n1011\n1111\n", "0 <= y < n and 0 <= x < m")],
    ids=["walls and the outside", "a lone wall"],
)
async def test_a_push_that_is_dropped_at_its_pop_reaches_nothing(text, condition):
    source = CHECKS_AT_THE_POP.replace("stack.append", f"if {condition}: stack.append")
    async with watching(source, text, FARTHEST) as user:
        await user.sees("The same cells")


@pytest.mark.parametrize(
    ("source", "text", "cell"),
    [
        (CHECKS_AT_THE_POP.replace("(r - 1, c), ", ""), GRID, "(1,2)"),
        (FARTHEST, "3 4\n101E\n1010\n1110\n", "(0,3)"),
    ],
    ids=["among dropped pushes", "the goal"],
)
async def test_a_cell_that_is_really_missed_is_still_named(source, text, cell):
    async with watching(source, text, FARTHEST.replace('== "1"', '!= "0"')) as user:
        await user.sees(f"The reference's search reaches {cell}; yours never does.")


async def test_any_program_is_watched_from_inside_the_app_until_a_puzzle_is_opened():
    Path("mine.py").write_text(FARTHEST)
    async with opened() as user:
        await user.press("W")
        await user.answer("any grid problem", "mine.py")
        await user.choose("What does mine.py solve?", downs=2)
        await user.sees("Paste the input here")
        await user.paste(GRID)
        await user.sees("Your output: 7")
        await user.press("ctrl+o")
        await user.answer("Samples")
        await user.sees("Solver", "Answer")
        assert not user.session.watched.probe


@pytest.mark.parametrize(
    ("names", "piped", "text"),
    [(["in.txt"], "", GRID), (["-"], "1 2\r\n", "1 2\r\n"), ([], GRID, GRID), ([], "", "")],
)
def test_the_input_is_a_file_a_pipe_or_still_to_come(names, piped, text, monkeypatch):
    Path("mine.py").write_text(FARTHEST)
    Path("in.txt").write_text(GRID)
    books = []
    monkeypatch.setattr("os.isatty", lambda _descriptor: not piped)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
    monkeypatch.setattr("gridtui.cli.solutions.take_terminal", lambda: None)
    monkeypatch.setattr("gridtui.cli.solutions.open_app", lambda book, *_, **__: books.append(book))
    main(["watch", "mine.py", *names])
    assert [book.text() for book in books] == [text]
