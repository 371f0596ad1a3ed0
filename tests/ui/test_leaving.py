"""Edits are lost only when the user says so, and then they stay lost."""

from pathlib import Path

import pytest

from tests.ui.driving import opened

MAZE, EDITED = "2 3\n110\n011\n", "2 3\n010\n011\n"
OFFER = "Recover unsaved edits?"


@pytest.fixture
def maze(monkeypatch):
    monkeypatch.setattr("gridtui.ui.shell.safekeeping._DELAY", 0)
    (path := Path("in.txt")).write_text(MAZE)
    return path


def recovery_files():
    return list(Path(".home").glob("**/recovery/*.json"))


async def edit(user):
    await user.press("0")
    await user.until(recovery_files)


async def stop_with_unsaved_edits(path):
    async with opened(path) as user:
        await edit(user)


async def is_still_open_with_its_edits(user):
    await user.until(lambda: not user.shows("Esc: cancel"))
    await user.press("q")
    await user.sees("has unsaved edits")
    assert user.app.return_code is None
    assert recovery_files()


async def test_quitting_saves_and_then_ends(maze):
    async with opened(maze) as user:
        await edit(user)
        await user.press("q")
        await user.answer("Save first?")
        await user.until(lambda: user.app.return_code == 0)
    assert (maze.read_text(), recovery_files()) == (EDITED, [])


async def test_a_failed_save_does_not_quit(maze):
    maze.chmod(0o444)
    async with opened(maze) as user:
        await edit(user)
        await user.press("q")
        await user.answer("Save first?")
        await user.answer("Not saved")
        await is_still_open_with_its_edits(user)


async def test_a_save_cancelled_at_the_name_does_not_quit(maze):
    async with opened(MAZE) as user:
        await edit(user)
        await user.press("q")
        await user.answer("Save first?")
        await user.sees("File name")
        await user.press("escape")
        await is_still_open_with_its_edits(user)


async def test_a_save_cancelled_at_overwriting_does_not_quit(maze):
    async with opened(maze) as user:
        await edit(user)
        maze.write_text("someone else's")
        await user.press("q")
        await user.answer("Save first?")
        await user.answer("has changed on disk")
        await is_still_open_with_its_edits(user)


async def test_a_recovered_file_tells_its_notes_once(maze):
    maze.write_text(f"Example\n{MAZE}")
    await stop_with_unsaved_edits(maze)
    async with opened() as user:
        await user.answer(OFFER)
        await user.sees("in.txt *", "Opened in.txt")
        await user.until(lambda: not user.app.explorer.is_in_flow)
        assert len(user.app._notifications) == 1


async def test_recovery_that_is_put_off_is_offered_until_it_is_taken(maze):
    await stop_with_unsaved_edits(maze)
    for keys in (["down", "enter"], ["escape"]):  # "Ask me next time", and no answer
        async with opened() as user:
            await user.sees(OFFER)
            await user.until(lambda: user.app.screen.focused)
            await user.press(*keys)
            await user.until(lambda: not user.shows(OFFER))
            await user.press("q")
            await user.until(lambda: user.app.return_code == 0)
        assert recovery_files()
    async with opened() as user:
        await user.answer(OFFER)
        await user.sees("in.txt *")
        await user.press("ctrl+s")
        await user.sees("Saved")
    assert (maze.read_text(), recovery_files()) == (EDITED, [])


async def test_edits_discarded_on_quitting_are_not_kept(maze):
    async with opened(maze) as user:
        await edit(user)
        await user.press("q")
        await user.choose("Save first?", 1)
        await user.until(lambda: user.app.return_code == 0)
    assert (maze.read_text(), recovery_files()) == (MAZE, [])


async def test_edits_discarded_for_another_puzzle_are_not_kept(maze):
    async with opened(maze) as user:
        await edit(user)
        await user.paste("2\n1 0\n0 1")
        await user.choose("Save first?", 1)
        await user.sees("Bridge (2146)")
        assert recovery_files() == []


async def test_edits_discarded_at_the_offer_are_not_kept(maze):
    await stop_with_unsaved_edits(maze)
    async with opened() as user:
        await user.choose(OFFER, 2)
        await user.until(lambda: not recovery_files())
    assert maze.read_text() == MAZE
