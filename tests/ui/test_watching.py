import json
import os
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from PIL import Image
from textual import events

from gridtui.checking.judge import Judge, Submission
from gridtui.cli import main
from gridtui.diagnosis import conclusion
from gridtui.diagnosis.conclusion import Conclusion
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.translation import Message
from gridtui.ui.program.listing import listing
from gridtui.ui.program.submitting import show_conclusion
from gridtui.viewing.painting import colours
from gridtui.viewing.probe import Program, SourceFile
from gridtui.viewing.wording import narration
from tests.ui.driving import opened

pytestmark = pytest.mark.usefixtures("no_cause")  # test_cause.py has those

ROOT = Path(__file__).parents[2]
WRAPS = (ROOT / "docs/examples/wrong_maze.py").read_text()
RIGHT = WRAPS.replace("or y < 0", "or y < 0 or x < 0")
DISTANCE = (ROOT / "tests/checking/solutions/distance.py").read_text()
MAZE = "2 4\n1110\n1111\n"  # from (1,0), index -1 is the goal
FINDING = "Line 20 pushed (1,-1), which is outside the grid."


@pytest.fixture(autouse=True)
def builds(tmp_path, monkeypatch):
    (folder := tmp_path / "builds").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert os.listdir(folder) == []


def built(user, source):
    Path("mine.py").write_text(source)
    judge = Judge(Submission(user.session.puzzle.problem, Path("mine.py")))
    judge.build(CancelToken())
    return Watcher(judge)


@asynccontextmanager
async def watching(source, puzzle=MAZE, size=(80, 24)):
    async with opened(puzzle, size) as user:
        user.session.watch(Program(built(user, source)))
        user.session.sync()
        await user.until(lambda: user.session.watched.run and not user.session.busy)
        yield user


async def test_it_opens_on_the_finding_and_one_key_returns_there():
    async with watching(WRAPS) as user:
        await user.sees(FINDING, "! 20", "▶ 13", "Step 2/", "Yours: 3", "Right answer: 5")
        await user.sees("(0,1) depth 3: (1,-1) (1,1)", "Your search", "! fault [] now")
        assert user.session.document.cursor == (1, 3) and not user.shows("The right search")
        assert not any(map(user.shows, [", index", "head", "tail", "pops 2", "▃", "1 · open"]))
        assert user.app.query_one("SourcePane").size.height >= 14
        await user.press("tab")
        await user.sees("The right search", "Pop (1,0), depth 2.")
        await user.press("(", "up", *["ctrl+u"] * 5)
        await user.sees("Step 0/", "import deque")
        await user.press("!")
        await user.sees("Step 2/", "Your search · row 1, col 3", "! 20")
        assert user.session.document.cursor == (1, 3)
        await user.press("i")
        await user.sees("Your search · dist", "≠5")
        await user.press(",")
        await user.until(lambda: not user.shows("≠5"))
        await user.press("o")
        await user.sees("Your output", "Expected", "3   ", "Standard error")
        await user.press("o", "c")
        await user.sees("Solver", "c shows your search.")
        await user.press("c")
        await user.sees(FINDING)
        await user.press("X")
        await user.until(lambda: user.shows("Solver") and not user.shows("Yours"))


async def test_an_edit_records_again_and_leaves_the_layout_and_the_cursor_alone():
    async with watching(WRAPS, size=(120, 30)) as user:
        await user.sees("The right search", "Your search", "queue.popleft()", FINDING)
        await user.press("up", "enter", "left")
        assert user.session.watching
        await user.sees("Line 20 pushed (0,-1)", "Step 1/")
        assert user.session.document.cursor == (0, 2)
        await user.press("right", "down", "enter")
        await user.sees("Yours is not run", "The right search", "queue.popleft()")
        await user.press("!", "i", "@", " ", "o")
        await user.paste("2\n1 0\n0 1")
        await user.choose("Save first?", 1)
        await user.sees("Bridge (2146)", "Solver")


async def test_saving_the_source_records_again_and_a_compile_error_keeps_the_screen(builds):
    async with watching(WRAPS, size=(120, 30)) as user:
        Path("mine.py").write_text("print(")
        await user.sees("does not compile", "SyntaxError", FINDING, "as last built", "popleft")
        Path("mine.py").unlink()
        user.session.watched.probe.look_for_a_save()
        Path("mine.py").write_text(RIGHT.replace("in moves", "in moves[::-1]"))
        await user.sees("Yours is right on this grid.", "x < 0")
        assert not user.shows("compile") and not user.shows("Line 20 pushed")
        assert len(os.listdir(builds)) == 1
        await user.until(lambda: len(user.session.recordings) == 2)
        theirs, right = (each.phases[0].history.pops for each in user.session.recordings)
        assert list(theirs) == list(right)
        assert user.session.solving.query.order.index("R") < user.session.solving.query.order.index(
            "D"
        )


async def test_a_crash_is_marked_on_its_line_and_the_wheel_scrolls():
    source = RIGHT.replace("print(dist[n - 1]", "print(dist[n]")
    async with watching(source) as user:
        await user.sees("IndexError at line 22: list index out of range", "! 22")
        x, y = user.app.query_one("SourcePane").content_region.offset
        for _ in range(6):
            user.app.post_message(events.MouseScrollUp(None, x, y, 0, 0, 0, False, False, False))
        await user.sees("import deque")


async def test_the_wrong_cells_of_an_output_show_at_the_last_step():
    source = DISTANCE.replace("print(*row)", "print(*(max(0, each) for each in row))")
    async with watching(source, "2 4\n2 1 0 1\n1 1 0 0\n", (120, 30)) as user:
        await user.sees("1 wrong cell", "yours 0, right -1", "≠-1", "The search itself is right")
        assert user.screen.count("≠-1") == 1
        await user.press(",")
        await user.until(lambda: not user.shows("≠-1"))


async def test_a_slow_program_is_watched_on_a_small_grid():
    marks_on_pop = (
        RIGHT.replace("dist[y][x] = dist[r][c] + 1", "pass")
        .replace("[(0, 0)]", "[(0, 0, 1)]")
        .replace("r, c = queue.popleft()", "r, c, depth = queue.popleft(); dist[r][c] = depth")
        .replace("append((y, x))", "append((y, x, depth + 1))")
    )
    async with opened() as user:
        watcher = built(user, marks_on_pop)
        failure = watcher.judge.run(user.session.puzzle, CancelToken())._replace(verdict="TLE")
        observation = watcher.observe_with_cause(failure, CancelToken())
        findings = Conclusion(0, "TLE", failure=failure)
        user.app.explorer.start_flow(
            lambda screen: show_conclusion(screen, watcher, findings, observation)
        )
        await user.sees("too slow", "small.txt", "4×4", "again and again", "x opens the failing")
        await user.press("right", "right", "enter")
        await user.sees("small.txt *", "again and again")


async def test_a_command_is_followed_by_its_prints_and_has_no_source():
    printing = "queue.popleft(); import sys; print(r, c, file=sys.stderr)"
    Path("mine.py").write_text(RIGHT.replace("queue.popleft()", printing))
    async with opened(MAZE) as user:
        judge = Judge(Submission(user.session.puzzle.problem, command=f"{sys.executable} mine.py"))
        judge.build(CancelToken())
        user.session.watch(Program(Watcher(judge)))
        user.session.sync()
        await user.sees("The right search", "Your search", "Your program prints (1,3).")
        assert "import" not in user.screen and not user.shows("Swap")
        step = user.session.playback.step
        assert narration.counts(user.session.watched.run.recording, step) == [f"pops {step}"]


async def test_without_a_search_it_says_which_print_to_add():
    async with watching("print(9)") as user:
        await user.sees("Solver", "Yours: 9 ✗", "No search was found", "file=sys.stderr")
        assert not user.shows("Check failed")


def test_a_listing_keeps_its_line_numbers_and_its_width():
    deep = "".join("\t" * depth + "if x:\n" for depth in range(12))
    source = f"\n\n# \x1b[2J\x0c\u2028[b]\r\n# {'방문 표시 ' * 9}\n{deep}{' ' * 48}q.append((y, x))"
    rows = listing(source, ".py", 40)
    assert (rows[-1].line, rows[-1].code.plain.strip()) == (17, "q.append((y, x))")
    assert [row.code.plain for row in rows if row.line == 3] == ["# [2J  [b]"]
    assert sum(row.code.plain.count("방문") for row in rows) == 9
    assert max(row.code.cell_length for row in rows) <= 40 - len("▶ 17 ")


def test_a_save_counts_once_and_only_if_the_text_differs():
    (path := Path("mine.py")).write_text("old")
    file = SourceFile(path, "old")

    def changes():
        return sum(file.has_changed() for _ in range(4))

    assert changes() == 0
    path.unlink()
    assert changes() == 0
    path.write_text("newer")
    assert changes() == 1


async def test_an_export_shows_both_searches_and_the_fault():
    async with watching(WRAPS) as user:
        await user.command("Export a GIF or PNG")
        await user.answer("A .gif of both searches", "both.png")
        await user.sees("Wrote both.png")
        fault = colours.shades(user.session.puzzle.problem.look, "dark")[colours.WRONG]
    with Image.open("both.png") as image:
        theirs = image.crop((image.width // 2, 0, image.width, image.height))
    assert fault in {shade for _, shade in theirs.getcolors(2**24)}


async def test_a_right_search_has_no_fault_to_go_to():
    async with watching(RIGHT.replace("print(dist", "print(1 + dist"), size=(120, 30)) as user:
        await user.sees("The search itself is right", "Yours: 6 ✗", "i Table")
        assert user.screen.count("✗") == 1 and not user.shows("! Fault")
        assert user.session.document.cursor == (0, 0)


async def test_a_save_keeps_debug_prints_set_aside_and_drops_the_old_hint():
    noisy = WRAPS.replace("queue.popleft()", "queue.popleft(); print('at', r, c)")
    async with opened(MAZE, (120, 36)) as user:
        watcher = built(user, noisy)
        found = conclusion.find_quickly(watcher.judge, 1, CancelToken(), lambda *_: None)
        watcher.judge = watcher.judge.with_picker(found.picker)
        user.session.watch(
            Program(watcher, conclusion=Conclusion(0, hint_message=Message("an old hint")))
        )
        user.session.sync()
        await user.sees("Yours: 3", FINDING, "An old hint")
        Path("mine.py").write_text(noisy.replace("print(dist", "print(1 + dist"))
        await user.sees("Yours: 4", FINDING)
        assert not user.shows("An old hint")


async def test_a_small_window_has_room_for_the_hint_until_a_step_is_taken():
    async with opened(MAZE) as user:
        watcher = built(user, RIGHT.replace("print(dist", "print(1 + dist"))
        observation = watcher.observe(user.session.puzzle, CancelToken())
        hint = Message("a hint " + "that takes two lines " * 4)
        findings = Conclusion(0, "WA", failure=observation.attempt, hint_message=hint)
        user.app.explorer.start_flow(
            lambda screen: show_conclusion(screen, watcher, findings, observation)
        )
        await user.sees("failing.txt", "Step 7/7", "The search itself is right", "A hint that")
        await user.press(",")
        await user.sees("Line 13 pops")


async def test_without_a_cause_watch_gives_the_hint_that_check_gives(capsys):
    Path("mine.py").write_text(source := RIGHT.replace("print(dist", "print(-1 + dist"))
    main(["check", "maze", "mine.py", "--seed", "1", "--json"])
    hint = json.loads(capsys.readouterr().out)["hint"]
    async with watching(source) as user:
        await user.sees(hint[1:60])


BOX = "3 2 2\n0 0 0\n-1 -1 -1\n0 0 1\n-1 -1 -1\n"
STOPS_UPSTAIRS = """from collections import deque
m, n, h = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(n)] for _ in range(h)]
cells = [(z, y, x) for z in range(h) for y in range(n) for x in range(m)]
queue = deque((z, y, x) for z, y, x in cells if box[z][y][x] == 1)
while queue:
    z, y, x = queue.popleft()
    for c, b, a in (z+1, y, x), (z-1, y, x), (z, y+1, x), (z, y-1, x), (z, y, x+1), (z, y, x-1):
        if 0 <= c < h and 0 <= b < n and 0 <= a < m and box[c][b][a] == 0 and (c, a) != (1, 0):
            box[c][b][a] = box[z][y][x] + 1
            queue.append((c, b, a))
print(-1)
"""


async def test_in_a_box_the_fault_and_the_tables_have_layers_and_the_footer_fits():
    async with opened(BOX, problem="tomato-3d") as user:
        user.session.watch(Program(built(user, STOPS_UPSTAIRS)))
        user.session.sync()
        await user.sees("Yours: -1", "? Help", "q Quit")
        assert (user.session.document.layer, user.session.document.cursor) == (1, (0, 0))
        await user.press(")", "i")
        await user.sees("Your search · box")
        overlays = [user.session.overlay(1, layer) for layer in (0, 1)]
        tables = [[each.text_at((0, column)).text for column in range(3)] for each in overlays]
        assert tables == [["4", "3", "2"], ["0", "2", "1"]]
