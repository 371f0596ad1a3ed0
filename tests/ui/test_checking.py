import os
import tempfile
from pathlib import Path

import pytest

from tests.checking.catalogue import QUICKLY_WRONG
from tests.ui.driving import opened

pytestmark = pytest.mark.usefixtures("no_cause")  # test_cause.py has those

FAILED, PASSED = "✗ Check failed: wrong answer", "✓ Last check passed"
RIGHT_HERE = "Yours is right on this grid."
# Right on the example, whose answer is 9, and on no smaller maze.
ALWAYS_NINE = "print(9)"


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """The folder in which solutions are built."""
    (folder := tmp_path / "builds").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_random_grids(monkeypatch):
    monkeypatch.setattr("gridtui.checking.oracle.small_recipes", lambda *_: [])
    monkeypatch.setattr("gridtui.checking.oracle.large_recipes", lambda *_: [])


@pytest.fixture
def no_hints(monkeypatch):
    monkeypatch.setattr("gridtui.diagnosis.conclusion.Hinter.hint", lambda _: None)


async def check(user, source):
    Path("mine.py").write_text(source)
    await user.press("r")
    if not user.session.watched.last_check:
        await user.answer("source file", "mine.py")


async def back_to_the_grid(user, message):
    await user.answer(message)
    await user.until(lambda: not user.shows("Back to the grid"))


async def test_wrong_cells_are_marked_and_each_edit_runs_the_solution_again():
    path = QUICKLY_WRONG["no -1"].write(Path.cwd())
    async with opened("distance/example", (120, 36)) as user:
        await user.command("Check my solution")
        await user.answer("source file", path.name)
        await user.sees("1 wrong cell", "yours 0, right -1", "≠-1", "Consistent with no -1")
        await user.sees("The right search", "Your search", "The search itself is right")
        await user.press("0")
        await user.sees(RIGHT_HERE, FAILED)


async def test_a_failed_check_stays_on_screen_and_its_grid_can_be_opened(no_hints):
    async with opened() as user:
        await user.press("x")
        await user.sees("no failing grid")
        await user.press("right", "0")
        await check(user, ALWAYS_NINE)
        await user.sees("Save first?")
        await user.press("escape")
        await user.sees(FAILED, "x opens the failing grid", RIGHT_HERE, "example.txt *")
        assert "✓" not in user.screen
        await user.press("c")
        await user.sees(FAILED, "x opens the failing grid", "mark-on-pop 9 42")
        await user.press("x")
        await user.choose("Save first?", 1)
        await user.sees(FAILED, "This is the failing grid", "Answer: 3", "Yours: 9 ✗")
        await user.paste("2\n1 0\n0 1")
        await user.sees("Bridge (2146)", FAILED, "mine.py · maze", "Yours is not run")
        await user.command("Stop running my solution")
        await user.until(lambda: not user.shows("Yours"))
        await user.command("Open the failing grid")
        await user.sees(FAILED, "failing.txt", "Answer: 3")


async def test_the_verdict_does_not_wait_for_a_grid_to_be_solved(no_hints, monkeypatch):
    async with opened() as user:
        await check(user, ALWAYS_NINE)
        await user.sees("This is the failing grid")
        monkeypatch.setattr("gridtui.viewing.solving.Solving.start", never_solved)
        await user.press("0")
        await user.sees("Solving…", FAILED)
        await user.press("c")
        await user.until(lambda: not user.shows("Solver"))
        await user.sees("Solving…", FAILED)


def never_solved(solving, _document):
    solving.recordings, solving.answered = [], None


async def test_an_unfinished_check_leaves_no_older_pass_and_no_folder(
    no_small_grids_but_the_example, builds
):
    async with opened() as user:

        async def passes():
            await check(user, ALWAYS_NINE)
            await back_to_the_grid(user, "AC: no failure found")
            await user.sees(PASSED, RIGHT_HERE)
            assert len(os.listdir(builds)) == 1

        async def leaves_only(headline):
            await user.sees(headline, "r checks it again")
            assert "✓" not in user.screen and not user.shows("Yours")
            assert os.listdir(builds) == []

        await passes()
        await check(user, "print(")
        await back_to_the_grid(user, "SyntaxError")
        await leaves_only("✗ Check failed: compile error")

        await passes()
        await check(user, "import time; open('started', 'w'); time.sleep(60)")
        await user.sees("Esc: cancel")
        await user.until(lambda: list(builds.glob("*/started")))
        assert "✓" not in user.screen
        await user.press("escape")
        await leaves_only("No verdict: check cancelled")

        await passes()
        Path("mine.py").unlink()
        await user.press("r")
        await back_to_the_grid(user, "Cannot check")
        await leaves_only("No verdict: could not check")


async def test_a_crash_shows_its_name_and_its_line(no_hints):
    source = "if input() == '2 2':\n    [][0]\n{}['[/b]']"
    async with opened() as user:
        await check(user, source)
        await user.sees("Check failed: runtime error", "KeyError at line 3", "'[/b]'")
        await user.paste("2 2\n11\n11")
        await user.sees("KeyError at line 3", "IndexError at line 2", "list index out of range")
        await user.press("c")
        await user.sees("peak queue", "KeyError at line 3", "x opens the failing grid")


async def test_keys_typed_during_a_check_do_not_edit_the_failing_grid(
    no_hints, no_small_grids_but_the_example
):
    async with opened() as user:
        await check(user, f"import os\nwhile not os.path.exists({str(Path.cwd() / 'go')!r}): pass")
        await user.sees("Checking mine.py")
        await user.press("0")
        await user.until(lambda: not user.app.type_ahead.held)
        Path("go").touch()
        await user.sees(FAILED, "This is the failing grid.")


async def test_a_source_is_chosen_from_a_list_and_remarks_are_shown(
    no_hints, no_small_grids_but_the_example
):
    Path("work").mkdir()
    Path("work/notes.txt").touch()
    Path("work/spaced.py").write_text("print('', sum(map(int, input().split())) - 1)")
    async with opened() as user:
        await user.press("r")
        await user.answer("work/", "work")
        await user.sees("spaced.py")
        assert not user.shows("notes.txt")
        await user.press("up", "down", "enter")
        await user.sees(FAILED, "The answer is right")


async def test_a_function_is_offered_its_own_form(no_hints, no_small_grids_but_the_example):
    async with opened() as user:
        await check(user, "def solution(maps):\n    return 1\n")
        await user.sees("Function or whole program", "1844")


async def test_my_code_is_checked_as_the_open_problem():
    Path("mine.py").write_text(ALWAYS_NINE)
    async with opened() as user:
        await user.press("W")
        await user.answer("any grid problem", "mine.py")
        await user.answer("What does mine.py solve?")
        await user.sees("failing.txt", "Maze (2178)", "Yours: 9")


async def test_my_code_is_checked_as_another_problem_from_the_list():
    Path("mine.py").write_text(ALWAYS_NINE)
    async with opened() as user:
        await user.press("W")
        await user.answer("any grid problem", "mine.py")
        await user.choose("What does mine.py solve?", downs=1)
        await user.answer("Type to filter", "7576")
        await user.sees("failing.txt", "Tomato (7576)", "Yours: 9")
