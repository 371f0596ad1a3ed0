from random import Random

import pytest
from textual import events
from textual.keys import key_to_character

from gridtui.problems.shared.recording import record
from tests.grids import CASES
from tests.ui.driving import opened
from tests.ui.test_any_input import EACH_CASE, FARTHEST, GRID, NEVER_UP, watching

COMMON_KEYS = ["enter", "escape", "down", "0", "1", "tab"] * 4
QUITTING_KEYS = ("q", "ctrl+q", "ctrl+c")
PASTES = [path.read_bytes().decode(errors="replace") for path in sorted(CASES.glob("messy/*.txt"))]
SIZES = [(80, 24), (80, 24), (101, 33), (60, 15), (20, 6), (3, 2), (1, 1)]
OF_EACH_KIND = ["tomato-3d/three-floors", "knight/chessboard", "fewest-walls/thick-walls"]
OF_EACH_KIND += ["flood/peaks", "lab/corner", "colours/checks", "islands/atoll"]
MOUSE = [events.MouseDown, events.MouseMove, events.MouseUp, events.MouseScrollDown]


def listed_commands(user):
    return user.app.explorer.keymap().for_help()


def bound_keys(user):
    """Without the jamo, which would double the share of the letters."""
    keys = (key for command in listed_commands(user) for key in command.bindings)
    keys = [key for key in keys if key.isascii() and key not in QUITTING_KEYS]
    return [key_to_character(key) if "_" in key else key for key in keys]


async def use_at_random(user, rng, keys, moves):
    app = user.app
    for _ in range(moves):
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
            await user.press(rng.choice(keys))
    await user.pilot.resize_terminal(120, 36)
    for _ in range(5):
        await user.press("escape")
    await user.until(lambda: app.screen is app.explorer and not user.session.busy)


@pytest.mark.parametrize(
    ("sample", "moves"),
    [(f"{name}/example", 150) for name in ("maze", "distance", "bridge")]
    + [(name, 40) for name in OF_EACH_KIND],
)
async def test_random_use_raises_nothing_and_leaves_a_true_answer(sample, moves, monkeypatch):
    # Quitting would end the run early, and a smaller budget keeps explosions quick.
    monkeypatch.setattr("gridtui.ui.app.GridApp.exit", lambda *_, **__: None)
    monkeypatch.setattr("gridtui.problems.shared.recording.pop_budget", lambda area: 3 * area)
    rng = Random(sample)
    async with opened(sample) as user:
        await use_at_random(user, rng, bound_keys(user) + COMMON_KEYS, moves)
        if user.session.solving.comparing:
            await user.press("c")
        fresh = record(user.session.puzzle, user.session.solving.query.strategies[0])
        await user.sees(*fresh.answer.summary())
        assert user.session.recordings[0].answer.text() == fresh.answer.text()


@pytest.mark.parametrize("no_colour", ["", "1"])
async def test_help_lists_every_key_with_or_without_colour(no_colour, monkeypatch):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", no_colour)
    async with opened(size=(120, 45)) as user:
        await user.sees("space Play", "Answer: 9")
        await user.press("?")
        titles = [command.title for command in listed_commands(user)]
        await user.sees("Play or pause", "Compare two strategies", "Undo", "Quit", *titles)


@pytest.mark.parametrize(
    ("source", "text", "reference"),
    [(NEVER_UP, GRID, FARTHEST), (EACH_CASE, "2\n2 4\n##.#\n#..#\n2 3\n###\n..#\n", None)],
    ids=["against", "cases"],
)
async def test_random_use_of_any_input_raises_nothing(source, text, reference):
    rng = Random(text)
    async with watching(source, text, reference) as user:
        await user.sees("Step")
        keys = [key for key in bound_keys(user) if key not in ("X", "ctrl+o", "ctrl+n")]
        await use_at_random(user, rng, keys + ["escape", "ctrl+z"] * 8, moves=150)
