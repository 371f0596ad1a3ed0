from pathlib import Path

import pytest

import gridtui
from tests.ui.driving import opened

OPEN = "3 4\n1111\n1111\n1111\n"


def text(user):
    return gridtui.write(user.session.puzzle)


@pytest.mark.parametrize(
    ("before", "keys", "shown", "after"),
    [
        ("2 3\n111\n111\n", "1001", "Answer: 4", "2 3\n100\n111\n"),
        ("2 2\n2 1\n1 1\n", "1002", "1 unreachable, farthest 0", "2 2\n1 0\n0 2\n"),
        ("3\n1 0 0\n0 0 0\n0 0 1\n", "11100", "Answer: 1", "3\n1 1 1\n0 0 0\n0 0 1\n"),
    ],
)
async def test_type_save_and_undo(before, keys, shown, after):
    (path := Path("in.txt")).write_text(before)
    async with opened(path) as user:
        await user.press(*keys)
        await user.sees(shown, "in.txt *")
        await user.press("ctrl+s")
        await user.sees("Saved")
        assert path.read_text() == after and not user.shows("in.txt *")
        await user.press(*["ctrl+z"] * 5)
        assert text(user) == before
        await user.press(*["ctrl+y"] * 5)
        assert text(user) == after


@pytest.mark.parametrize(
    ("puzzle", "keys", "words"),
    [
        ("2 2\n11\n01\n", "10", "No path leads from the start to the goal."),
        ("2\n1 0\n0 1\n", "11", "there is only one island."),
        ("2 2\n2 1\n1 1\n", "1", "There is no target"),
        ("1 2\n11\n", "", "The judge would not accept 1×2"),
        (OPEN, "2", "has no 2"),
    ],
)
async def test_a_broken_promise_is_said_in_words(puzzle, keys, words):
    async with opened(puzzle) as user:
        await user.press(*keys)
        await user.sees(words)


@pytest.mark.parametrize(
    ("keys", "after"),
    [
        ("l enter", "1011 1111 1111"),
        ("d l j d l", "0011 1011 1111"),
        ("ㅇ ㅣ ㅓ ㅇ ㅣ", "0011 1011 1111"),
        ("j d end escape", "1111 0000 1111"),
        ("f", "0000 0000 0000"),
        ("l shift+right shift+down 0", "1001 1001 1111"),
    ],
)
async def test_each_tool_is_one_stroke(keys, after):
    async with opened(OPEN) as user:
        await user.press(*keys.split())
        await user.until(lambda: text(user).split()[2:] == after.split())
        await user.press("ctrl+z")
        assert text(user) == OPEN


async def test_copy_paste_and_go_to():
    async with opened("3 4\n1011\n0111\n1111\n") as user:
        await user.press("shift+down", "shift+right")
        await user.sees("2×2 selected")
        await user.press("y", "g")
        await user.answer("Go to a cell", "1 2")
        await user.sees("row 1, col 2")
        await user.press("p")
        assert text(user) == "3 4\n1011\n0110\n1101\n"


async def test_a_drag_leaves_no_gaps_and_a_second_click_toggles():
    async with opened(OPEN) as user:
        await user.pilot.mouse_down(offset=user.spot(1, 0))
        await user.pilot.hover(offset=user.spot(1, 3))
        await user.pilot.mouse_up(offset=user.spot(1, 3))
        await user.until(lambda: text(user) == "3 4\n1111\n0000\n1111\n")
        await user.pilot.click(offset=user.spot(1, 1))
        await user.sees("row 1, col 1", "No path")
        await user.pilot.click(offset=user.spot(1, 1))
        await user.sees("Answer: 6 (was -1)")


async def test_commands_that_reshape():
    async with opened(OPEN) as user:
        await user.command("Convert to another problem")
        await user.choose("Convert the grid", 1)
        await user.sees("Bridge (2146)", "4×4")
        await user.command("Insert a row")
        await user.sees("5×5")
        await user.command("Resize the grid")
        await user.answer("Resize", "2x3")
        await user.sees("is square")
        await user.answer("Resize", ["backspace", "2"])
        await user.command("Invert the grid")
        await user.command("Copy the puzzle as judge text")
        await user.until(lambda: user.app.clipboard == "2\n1 1\n1 0\n")
        await user.press(*["ctrl+z"] * 4)
        assert text(user) == OPEN
