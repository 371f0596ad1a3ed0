"""What someone who has read nothing sees, and what stays out of their way."""

import pytest

from gridtui.translation import languages, speaking
from tests.ui.driving import opened

LONG_SEARCH = "distance/example"


@pytest.mark.parametrize("key", ["right", "escape", " ", "space", "f12", "?"])
async def test_a_sample_plays_at_once_until_a_key_takes_over(key):
    async with opened(LONG_SEARCH, plays_at_once=True) as user:
        playback = user.session.playback
        playback.change_speed(-20)  # so that it cannot end by itself
        await user.sees("▶ Step")
        await user.press(key)
        await user.until(lambda: not playback.playing)
        assert playback.step < playback.steps
        assert user.session.document.cursor == ((0, 1) if key == "right" else (0, 0))


async def test_it_plays_on_at_another_speed_until_a_click_takes_over():
    async with opened(LONG_SEARCH, plays_at_once=True) as user:
        await user.press(*"[" * 20)
        await user.sees("▶ Step", " 1 steps/s")
        await user.pilot.click(offset=user.spot(3, 3))
        await user.sees("‖ Step", "index 48")


async def test_the_first_screen_leads_to_walls_samples_lessons_and_watching():
    async with opened("maze/courtyards") as user:
        await user.sees("wall (0)", "0 1 Draw", "^o Open", "L Lessons", "W My code")
        await user.press("W")
        await user.sees("Watch my program")


async def test_the_way_back_waits_for_the_cursor_to_move():
    async with opened("distance/example") as user:
        await user.press("right", "down", "down")
        await user.sees("+ way back", "Cursor (2,1)")
        await user.paste("2 3\n1 1 1\n1 1 2\n")  # its target is far from the cursor
        await user.sees("pasted text", "Step 6/6")
        assert "+" not in user.screen and "Cursor" not in user.screen
        await user.press("right", "left")
        await user.sees("+ way back", "Cursor (0,0): distance 3")


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_two_grids_share_one_legend(size):
    async with opened(size=size) as user:
        await user.press("c", *"(.......")
        await user.sees("Step 7/", "repeats")
        [legend] = [line for line in user.screen.split("\n") if "now" in line]
        assert [legend.count(name) for name in ("wall (0)", "queued", "repeats")] == [1, 1, 1]


@pytest.mark.parametrize("language", languages())
async def test_the_legend_has_room_for_every_kind_of_tomato(language):
    with speaking(language):
        async with opened("tomato/three-ripe") as user:
            await user.press("(", *"." * 14)
            await user.sees("14/")
            legend = user.app.query_one("Legend").render_line(0).text
            assert all(text in legend for text in ("(0)", "(1)", "(-1)", "[]", "()"))
