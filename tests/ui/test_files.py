import sys
from pathlib import Path

import pytest

from gridtui.samples import FOLDER
from tests.grids import CASES
from tests.ui.driving import opened

MAZE = "2 3\n110\n011\n"


def maze_file(name="in.txt"):
    (path := Path(name)).write_text(MAZE)
    return path


async def test_the_library_previews_and_opens_samples_and_files():
    maze_file()
    async with opened() as user:
        await user.press("ctrl+o")
        await user.sees("Distance (14940)", "each courtyard", "▀▀▀")
        await user.choose("Samples", 3)
        await user.sees("spiral.txt")
        await user.press("ctrl+o")
        await user.sees("Samples")
        await user.press("right", "down")
        await user.answer("Maze (2178), 2×3")
        await user.sees("in.txt", "Answer: 4")


async def test_the_librarys_tabs_can_be_clicked_and_the_list_keeps_the_keys():
    maze_file()
    async with opened() as user:
        await user.press("ctrl+o")
        await user.sees("Samples", "Files")
        await user.pilot.click("#files")
        await user.sees("in.txt")
        await user.press("down")
        await user.sees("Maze (2178), 2×3")
        await user.pilot.click("#samples")
        await user.sees("Distance (14940)")


async def test_a_bad_paste_is_shown_and_changes_nothing():
    async with opened() as user:
        await user.paste("3 4\r1101\r01O1\r0101")
        await user.sees("line 3, column 3: 'O' is not a cell", "3 │ 01O1", "      ^")
        await user.press("escape")
        await user.sees("example.txt", "Answer: 9")


async def test_an_unclear_paste_offers_the_choice_and_cases_can_be_turned():
    async with opened() as user:
        await user.paste("2 2\n1 1\n0 1\n\n" + MAZE + "\n1 2\n2 1\n")
        await user.choose("Which problem?", 1)
        await user.sees("Distance (14940)", "case 1/3", "no target")
        await user.press("n")
        await user.sees("Maze (2178)", "case 2/3", "Answer: 4")


async def test_new():
    async with opened() as user:
        await user.press("ctrl+n")
        await user.choose("New puzzle", 1)
        await user.answer("blank")
        await user.answer("Rows and columns", "5x7")
        await user.sees("Distance (14940)", "5×7", "35 cells reached")


async def test_nothing_replaces_unsaved_edits_without_asking():
    async with opened(path := maze_file()) as user:
        await user.press("0")
        for leave in (user.press("q"), user.press("ctrl+q"), user.paste("2\n1 0\n0 1")):
            await leave
            await user.sees("has unsaved edits")
            await user.press("ctrl+q")
            await user.until(lambda: not user.shows("has unsaved edits"))
        await user.sees("in.txt *")
        await user.paste("2\n1 0\n0 1")
        await user.answer("Save first?")
        await user.sees("Bridge (2146)")
        assert path.read_text() == "2 3\n010\n011\n"


async def test_reopening_the_open_file_and_saving_keeps_the_edits_on_screen():
    async with opened(path := maze_file()) as user:
        await user.press("0")
        await user.paste(path.name)
        await user.answer("Save first?")
        await user.sees("Saved", "Answer: -1")
        assert not user.session.workbook.changed_on_disk()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete the working folder")
async def test_saving_works_when_the_working_folder_has_gone(tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    Path(".home").mkdir()
    monkeypatch.chdir(gone)
    async with opened(MAZE) as user:
        gone.rmdir()
        await user.press("ctrl+s")
        await user.answer("File name")
        await user.sees("Saved")
    assert (tmp_path / ".home/maze.txt").read_text() == MAZE


async def test_overwriting_asks():
    async with opened(path := maze_file()) as user:
        path.write_text("someone else's")
        await user.press("0", "ctrl+s")
        await user.answer("has changed on disk")
        await user.command("Save as")
        await user.answer("File name", maze_file("other").name)
        await user.choose("other already exists", 1)
        await user.sees("Saved")
        assert (path.read_text(), Path("other").read_text()) == (
            "someone else's",
            "2 3\n010\n011\n",
        )


async def test_a_sample_is_never_overwritten():
    async with opened() as user:
        await user.press("0", "ctrl+s")
        await user.sees("File name")
        await user.paste(str(FOLDER / "maze/example.txt"))
        await user.answer("File name")
        await user.sees("bundled sample")
    assert (FOLDER / "maze/example.txt").read_text() == (CASES / "clean/maze-sample.in").read_text()


async def test_a_failed_save_keeps_the_edits_open():
    (path := maze_file()).chmod(0o444)
    async with opened(path) as user:
        await user.press("0", "ctrl+s")
        await user.answer("read-only")
        await user.sees("in.txt *")
        assert path.read_text() == MAZE


async def test_names_and_file_text_are_shown_as_text():
    Path("a[/b]").mkdir(parents=True)
    # Windows allows no control character in a name.
    name = "[red]c.txt" if sys.platform == "win32" else "[red]c\x1b.txt"
    shown_name = name.replace("\x1b", "�")
    (path := Path("a[/b]", name)).write_text(f"[/x]\x1b[2J\n{MAZE}")
    async with opened(path) as user:
        await user.sees(shown_name, "[/x]�[2J")
        await user.press("0", "ctrl+s")
        await user.sees("Saved")
        await user.press("ctrl+o")
        await user.sees("Samples")
        await user.press("right")
        await user.sees(str(path.parent), shown_name)
        assert "\x1b" not in user.screen


async def test_the_theme_is_remembered_and_export_works():
    async with opened() as user:
        await user.command("Change the theme")
        await user.choose("Theme", 1)
        await user.command("Export a GIF or PNG")
        await user.answer("example.gif")
        await user.sees("Wrote example.gif")
    assert Path("example.gif").read_bytes().startswith(b"GIF89a")
    async with opened() as user:
        assert not user.app.current_theme.dark


async def test_an_unwritable_home_does_not_stop_it():
    Path(".home").write_text("a file where the folder should be")
    async with opened() as user:
        await user.press("0")
        await user.sees("cannot be kept for recovery", "Answer: -1")


async def test_a_reshape_in_code_warns_of_sizes_and_a_new_name_is_a_text_file():
    (path := Path("a.cpp")).write_text("int a[2][3] = {\n {2,1,0},\n {0,1,1}\n};\n")
    async with opened(path) as user:
        await user.command("Insert a row")
        await user.press("ctrl+s")
        await user.sees("Saved", "The grid has a new size.")
        await user.command("Save as")
        await user.sees("a.txt")


async def test_typing_filters_the_samples_and_the_files():
    maze_file()
    Path("other.txt").touch()
    async with opened() as user:
        await user.press("ctrl+o")
        await user.sees("Samples")
        await user.press(*"archiX")
        await user.sees("Nothing matches")
        await user.press("backspace")
        await user.sees("archipelago")
        assert not user.shows("spiral")
        await user.press("right", *"IN.")
        await user.sees("Maze (2178), 2×3")
        assert not user.shows("other.txt")
        await user.press("enter")
        await user.sees("in.txt", "Answer: 4")


async def test_each_kind_of_new_grid_has_a_description_and_a_preview():
    async with opened() as user:
        await user.press("ctrl+n")
        await user.answer("New puzzle")
        await user.sees("An empty grid")
        await user.press(*"spi")
        await user.sees("winds inwards", "▀▀▀")
