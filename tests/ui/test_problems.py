"""What each of the problems beyond the first three makes visible."""

import re
from pathlib import Path

import pytest

import gridtui
from tests.grids import CASES
from tests.ui.driving import opened


def case(name):
    return (CASES / "clean" / f"{name}.in").read_text()


async def test_regions_show_their_sizes_and_marking_on_pop_counts_twice():
    async with opened(case("regions-unsorted")) as user:
        await user.sees("Answer: 4 regions", "sizes 1 2 2 5")
        await user.press("left")
        await user.sees("Cursor (0,0): region 1, size 5")
        await user.press(*"(..")
        await user.sees("Region 1 is at 2.", "size 2 so far")
        await user.press("c")
        await user.sees("bfs 1 2 2 5 10", "mark-on-pop 1 2 2 6 11")


async def test_all_ripe_tomatoes_start_together_and_an_empty_slot_can_be_typed():
    async with opened(case("tomato-two-sources")) as user:
        await user.press("t")
        await user.sees("Answer: 3", "unripe (0)", "ripe (1)", "empty (-1, key 2)")
        await user.press("(")
        await user.sees(
            "All 2 ripe tomatoes are in the queue.", "head 0 → depth 0: (0,0) (2,4) ← tail 2"
        )
        await user.press("2")
        await user.sees("Answer: 5 (was 3)", "empty (-1)")
        assert gridtui.write(user.session.puzzle).startswith("5 3\n-1 0 0 0 0\n")


async def test_a_maze_that_would_suit_wall_break_is_read_as_that_with_its_edits():
    (path := Path("in.txt")).write_text(case("wall-break-save-it"))
    async with opened(path) as user:
        await user.sees("the start is a wall", "would suit Wall-break (2206)")
        await user.press("down", "1", "a")
        await user.answer("Read the text as")
        await user.sees(
            "Wall-break (2206)", "in.txt *", "↑ no wall broken", "↓ a wall broken", "Answer: -1"
        )
        await user.press("left", "0")
        await user.sees("Answer: 12", "by breaking the wall at", "broken wall")
        assert not user.shows("in.txt *")
        row, column = user.spot(1, 2)[::-1]
        await user.pilot.click(offset=(column, row + user.session.view.viewport.height))
        await user.sees("row 1, col 2", "unbroken at 6, broken at 4")


async def test_the_fire_and_the_runner_share_a_clock_and_every_symbol_has_a_key():
    async with opened(case("fire-tie")) as user:
        await user.sees("Answer: IMPOSSIBLE", "wall (#)", "J start")
        # J keeps its own minute when it burns.
        assert re.search("1 █+ +0 +█+ +0", user.screen)
        await user.press("(")
        await user.sees("head 0 → depth 0: (1,3)F (1,1)J ← tail 2")
        await user.press(*"....")
        await user.sees("Minute 1: pop J at (2,1).", "right: burns in the same minute")
        await user.press(*"1J#F3230")
        rows = gridtui.write(user.session.puzzle).split()[2:]
        assert rows == ["..#FF", "JF#F#", "#...#", "##.##"]


def written(user):
    return gridtui.write(user.session.puzzle)


async def test_each_edit_of_a_box_is_on_the_cursors_layer_and_undo_goes_back_there():
    async with opened("2 2 2\n1 0\n0 0\n0 0\n0 0\n", problem="tomato-3d") as user:
        await user.sees("layer 0", "layer 1", "Answer: 3", "Pop L1(1,1)", "u U Layer")
        await user.press("u", "2", "f")
        assert written(user) == "2 2 2\n1 0\n0 0\n-1 -1\n-1 -1\n"
        await user.press("U", "ctrl+z")
        assert user.session.document.layer == 1
        await user.command("Add a layer above")
        await user.sees("2×2×3", "layer 2")
        await user.command("Insert a row")
        await user.press("u")
        await user.command("Delete the layer")
        await user.sees("3×2×2")
        assert written(user) == "2 3 2\n0 0\n-1 0\n0 0\n0 0\n0 0\n0 0\n"
        await user.press(*["ctrl+z"] * 4)
        assert not user.session.workbook.dirty


async def test_a_box_that_does_not_fit_shows_the_layer_of_the_pop():
    async with opened("2 2 12\n1 -1\n-1 -1\n" + "0 -1\n-1 -1\n" * 11, problem="tomato-3d") as user:
        await user.press(*"(....")
        await user.sees("layer 3 (0 to 11)", "Pop L3(0,0)")
        await user.press("u", "left")
        await user.sees("layer 4 (0 to 11)", "Cursor L4(0,0)")


async def test_the_knight_shows_its_jumps_and_a_case_is_added_moved_and_saved():
    (path := Path("in.txt")).write_text("1\n8\n0 0\n7 7\n")
    async with opened(path, problem="knight") as user:
        await user.press("(", ".")
        await user.sees("one jump away")
        assert user.screen.count("^ ") == len(["(1,2)", "(2,1)", "the legend"])
        await user.command("Add a case")
        await user.press("right", "1", "down", "down", "2", "ctrl+s")
        await user.until(lambda: not user.session.workbook.dirty)
        assert path.read_text() == "2\n8\n0 0\n7 7\n8\n0 1\n2 2\n"
        await user.sees("case 2/2", "Answer: 1")
        await user.press("n")
        await user.command("Delete the case")
        await user.choose("This cannot be undone.", 1)
        await user.press("ctrl+s")
        await user.answer("Save as")
        await user.until(lambda: not user.session.workbook.dirty)
        assert user.session.workbook.path.read_text() == "1\n8\n0 1\n2 2\n"


async def test_the_deque_shows_the_end_at_which_each_cell_came_in():
    async with opened("2 2\n01\n00\n", problem="fewest-walls") as user:
        await user.press("(", ".")
        await user.sees("front | cost 0: →(1,0) cost 1: (0,1)← | back")
        await user.press(".")
        await user.sees("▸     open: push front")
        assert "▸     wall" not in user.screen
        await user.press("c")
        await user.sees("plain-queue")


async def test_a_wall_keeps_its_sign_when_the_search_enters_it():
    async with opened("3 12\n010\n" + "000\n" * 11, problem="fewest-walls") as user:
        await user.press("(", ".")
        await user.sees("1#")


async def test_a_height_of_several_digits_is_one_edit_and_each_level_can_be_seen():
    async with opened("2\n3 1\n1 2\n", problem="flood") as user:
        await user.sees("level 1: 2 groups (best)", "e E Other")
        await user.press("e")
        await user.sees("level 2: 1 group", "Water level 2")
        await user.press(*"100", "enter", *"42", "enter", "0")
        await user.sees("from 1 to 100", "(best)")
        assert written(user) == "2\n100 42\n1 2\n"
        await user.press("ctrl+z")
        assert written(user) == "2\n100 1\n1 2\n"


async def test_the_list_of_a_labs_choices_leads_to_more():
    async with opened("3 4\n2 0 0 0\n0 0 0 0\n0 0 0 2\n", problem="lab") as user:
        await user.sees("Search 1 of 120", "safe", "0-2 Draw")
        await user.press("s")
        await user.answer("(best)", ["end"])
        await user.answer("Earlier ones…")
        await user.sees("Search 101 of 120")


async def test_colours_are_typed_by_their_letters():
    async with opened("2\nRR\nBB\n", problem="colours") as user:
        await user.sees("Answer: 2 2")
        await user.press("G")
        await user.sees("Answer: 3 2 (was 2 2)", "3 by colour; 2 with", "#2", "R G B Draw")
        assert written(user) == "2\nGR\nBB\n"


@pytest.mark.parametrize(
    ("sample", "offered"),
    [
        ("maze/example", {"compare", "choose_order", "take_quiz"}),
        ("fewest-walls/thick-walls", {"compare", "choose_order"}),
        ("knight/next-door", set()),
    ],
)
async def test_only_what_is_true_of_the_problem_is_offered(sample, offered):
    async with opened(sample) as user:
        actions = {each.command.action for each in user.app.explorer.keymap().for_palette()}
        assert actions & {"compare", "choose_order", "take_quiz"} == offered


async def test_a_problem_is_found_by_its_number():
    async with opened() as user:
        await user.press("ctrl+n")
        await user.answer("Start here", "7569")
        await user.answer("New tomato-3d")
        await user.answer("Rows and columns.")
        await user.sees("Tomato 3D (7569)", "4×4×3", "layer 2")
