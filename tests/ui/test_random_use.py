from random import Random

import pytest
from textual import events

from gridtui.problems.solution import Solution
from gridtui.ui.commands import COMMANDS
from tests.grids import CASES
from tests.ui.driving import opened

KEYS = [key for command in COMMANDS for keys in command.keys for key in keys.split()]
KEYS = [{"comma": ","}.get(key, key) for key in KEYS if key not in ("q", "ctrl+q", "ctrl+c")]
KEYS += ["enter", "escape", "down", "0", "1", "tab"] * 4
PASTES = [path.read_bytes().decode(errors="replace") for path in sorted(CASES.glob("messy/*.txt"))]
SIZES = [(80, 24), (80, 24), (101, 33), (60, 15), (20, 6), (3, 2), (1, 1)]
MOUSE = [events.MouseDown, events.MouseMove, events.MouseUp, events.MouseScrollDown]


@pytest.mark.parametrize("seed", range(4))
async def test_random_use_raises_nothing_and_leaves_a_true_answer(seed, monkeypatch):
    # Quitting would end the run early, and a smaller budget keeps explosions quick.
    monkeypatch.setattr("gridtui.ui.app.GridApp.exit", lambda *_, **__: None)
    monkeypatch.setattr("gridtui.problems.solution.pop_budget", lambda area: 3 * area)
    rng = Random(seed)
    async with opened(["maze", "distance", "bridge"][seed % 3] + "/example") as user:
        app = user.app
        for _ in range(600):
            roll = rng.random()
            if roll < 0.015:
                await user.pilot.resize_terminal(*rng.choice(SIZES))
            elif roll < 0.03:
                await user.paste(rng.choice(PASTES))
            elif roll < 0.2:
                x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
                button = rng.choice([1, 1, 3])
                app.post_message(rng.choice(MOUSE)(None, x, y, 0, 0, button, False, False, False))
            else:
                await user.press(rng.choice(KEYS))
        await user.pilot.resize_terminal(120, 36)
        for _ in range(5):
            await user.press("escape")
        await user.until(lambda: app.screen is app.explorer and not user.session.busy)
        if user.session.comparing:
            await user.press("c")
        fresh = Solution(user.session.puzzle, user.session.strategies[0])
        await user.sees(*fresh.answer.summary())
        assert user.session.solutions[0].answer.text() == fresh.answer.text()


@pytest.mark.parametrize("no_colour", ["", "1"])
async def test_help_lists_every_key_with_or_without_colour(no_colour, monkeypatch):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", no_colour)
    async with opened(size=(120, 45)) as user:
        await user.sees("space Play", "Answer: 9")
        await user.press("?")
        await user.sees(*(command.title for command in COMMANDS if command.shown))
