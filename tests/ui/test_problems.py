"""What each of the problems beyond the first three makes visible."""

from pathlib import Path

import gridtui
from tests.grids import CASES
from tests.ui.driving import opened


def case(name):
    return (CASES / "clean" / f"{name}.in").read_text()


async def test_regions_show_their_sizes_and_marking_on_pop_counts_twice():
    async with opened(case("regions-unsorted")) as user:
        await user.sees("Answer: 4 regions", "sizes 1 2 2 5", "Cursor (0,0): region 1, size 5")
        await user.press(*"(..")
        await user.sees("Region 1 is at 2.", "size 2 so far")
        await user.press("c")
        await user.sees("bfs 1 2 2 5 10", "mark-on-pop 1 2 2 6 11")


async def test_all_ripe_tomatoes_start_together_and_an_empty_slot_can_be_typed():
    async with opened(case("tomato-two-sources")) as user:
        await user.sees("Answer: 3", "2 empty")
        await user.press("(")
        await user.sees(
            "All 2 ripe tomatoes are in the queue.", "head 0 → depth 0: (0,0) (2,4) ← tail 2"
        )
        await user.press("2")
        await user.sees("Answer: 5 (was 3)")
        assert gridtui.write(user.session.puzzle).startswith("5 3\n-1 0 0 0 0\n")


async def test_a_maze_that_would_suit_wall_break_is_read_as_that_with_its_edits():
    (path := Path("in.txt")).write_text(case("wall-break-save-it"))
    async with opened(path) as user:
        await user.sees("the start is a wall", "would suit Wall-break (2206)")
        await user.press("down", "1", "a")
        await user.answer("Read the text as")
        await user.sees("Wall-break (2206)", "in.txt *", "↑ unbroken", "↓ broken", "Answer: -1")
        await user.press("left", "0")
        await user.sees("Answer: 12", "by breaking the wall at", "broken wall")
        assert not user.shows("in.txt *")
        row, column = user.spot(1, 2)[::-1]
        await user.pilot.click(offset=(column, row + user.session.view.viewport.height))
        await user.sees("row 1, col 2", "unbroken at 6, broken at 4")


async def test_the_fire_and_the_runner_share_a_clock_and_every_symbol_has_a_key():
    async with opened(case("fire-tie")) as user:
        await user.sees("Answer: IMPOSSIBLE", "0 wall", "2 J start", "3 F fire")
        assert "1 ██████   0  ██████   0" in user.screen  # J keeps its own minute when it burns
        await user.press("(")
        await user.sees("head 0 → depth 0: (1,3)F (1,1)J ← tail 2")
        await user.press(*"....")
        await user.sees("Minute 1: pop J at (2,1).", "right: burns in the same minute")
        await user.press(*"1J#F3230")
        rows = gridtui.write(user.session.puzzle).split()[2:]
        assert rows == ["..#FF", "JF#F#", "#...#", "##.##"]
