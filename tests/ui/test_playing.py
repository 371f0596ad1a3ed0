import pytest

import gridtui
from gridtui.generating import generate
from gridtui.problems import find_problem
from tests.ui.driving import opened


@pytest.mark.parametrize(
    ("name", "answer", "steps"),
    [
        ("maze", "Answer: 9", 19),
        ("distance", "0 unreachable, farthest 34", 215),
        ("bridge", "Answer: 3", 84),
    ],
)
async def test_a_puzzle_opens_solved_and_plays_from_the_start(name, answer, steps):
    async with opened(f"{name}/example") as user:
        await user.sees(answer, f"‖ Step {steps}/{steps}")
        at_rest = user.screen.split("‖ Step")[0]
        await user.press(" ")
        await user.sees("▶ Step")
        assert user.session.playback.step < steps
        await user.press(*"]]]]]]]]")
        await user.sees(f"‖ Step {steps}/{steps}")
        assert user.screen.split("‖ Step")[0] == at_rest


async def test_a_step_is_explained():
    async with opened() as user:
        await user.press(*"(........,")
        await user.sees(
            "Step 7/19",
            "[4]",
            "(5)",
            "head 7 → depth 5: (3,1) (2,2) ← tail 9",
            "Pop (2,1), depth 4. Push (2,2); up, down, left: marked.",
            "▸     mark it, push it",
            "queue 2 │",
            "queue size, peak 3",
        )
        await user.press("down", "down", "right", "right")
        await user.sees("row 2, col 2, index 14", "distance 5, parent (2,1)")


async def test_a_step_says_why_each_neighbour_is_not_pushed():
    async with opened("2 2\n10\n11") as user:
        await user.press(*"(.")
        await user.sees("Pop (0,0), depth 1. Push (1,0); up, left: off the grid; right: wall.")
        await user.press(".")
        await user.sees("Push (1,1); up: marked; down, left: off the grid.")


async def test_jumps():
    async with opened("bridge/example") as user:
        for keys, step in [
            ("{", 30),
            ("{", 29),
            (">", 58),
            (">", 84),
            ("<", 58),
            ("(}", 29),
            ("@", 30),
        ]:
            await user.press(*keys)
            await user.sees(f"Step {step}/84")
        await user.press(":")
        await user.answer("Go to a step", "99")
        await user.sees("from 0 to 84")
        await user.answer("Go to a step", ["backspace", "backspace", "1"])
        await user.sees("Step 1/84", "island 2 starts here")
        player = user.app.query_one("AnimationPlayer")
        await user.pilot.mouse_down(player, (20, 1))
        await user.until(lambda: 1 < user.session.playback.step < 30)
        await user.pilot.hover(player, (78, 1))
        await user.sees("Step 84/84")


async def test_the_first_touch_is_not_yet_the_answer():
    async with opened("bridge/first-touch", (120, 36)) as user:
        await user.sees("The first touch gave 3")
        await user.press(":")
        await user.answer(
            "Go to a step", str(4 + user.session.recordings[0].phases[1].records[0].step)
        )
        await user.sees("a bridge of 3. Not yet the answer")


async def test_comparing_shares_the_clock_and_follows_edits():
    async with opened() as user:
        await user.press("c")
        await user.sees("bfs 9 19 3", "mark-on-pop 9 59 16", "once for every shortest path", "×3")
        await user.press(*"(....")
        await user.sees("Step 4/", "bfs · queue 3", "mark-on-pop · queue 4", "(1,1)!")
        await user.press("right", "0")
        await user.sees("bfs 9 18", "mark-on-pop 9 42")
        await user.press("s")
        await user.answer("Strategy", "dfs")
        await user.sees("dfs 17", "bottom: d1 (0,0)")


async def test_an_explosion_says_that_it_stopped():
    async with opened(gridtui.write(generate(find_problem("maze"), "open", 100, 100, 0))) as user:
        await user.press("s")
        await user.choose("Strategy", 1)
        await user.sees("Answer: 199 (from bfs)", "stopped at its budget", "6.78×10^58", "/500000")


async def test_the_order_of_neighbours_can_be_set():
    async with opened() as user:
        await user.command("Set the order of neighbours")
        await user.answer("Neighbours", "rdlu")
        await user.sees("RDLU")
        await user.press(*"(.")
        await user.sees("Push (0,1) (1,0)")


async def test_a_large_grid_opens_fitted_and_never_shows_a_stale_answer():
    async with opened(
        gridtui.write(generate(find_problem("distance"), "snake", 301, 300, 0))
    ) as user:
        await user.sees("1:10", "45,450 cells reached")
        await user.press("right", "0")
        await user.sees("typed *")
        assert not user.shows("45,450")
        await user.sees("10 cells reached")
        await user.press("ctrl+z", *"++++++")
        await user.sees("45,450 cells reached", "index 10", "Step 45450/45450")
        await user.press(",")
        await user.until(lambda: user.session.view.viewport.shows((300, 298)))
        await user.press("z")
        await user.sees("1:10")


async def test_keys_that_come_faster_than_frames_share_a_frame(monkeypatch):
    async with opened("distance/example") as user:
        frames, editor = [], user.app.query_one("GridEditor")
        draw = editor.draw
        monkeypatch.setattr(editor, "draw", lambda: frames.append(1) or draw())
        user.burst("," * 100)
        await user.sees("Step 115/215")
        assert len(frames) < 50
