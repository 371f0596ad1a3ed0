import re
from collections import Counter
from itertools import chain, pairwise
from math import comb
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFont

from gridtui.cli import main
from gridtui.export import board, framer, lettering
from gridtui.export.framer import Framer
from gridtui.export.scene import MOST_FRAMES, OPENING_STEPS, Scene, Side, gif_durations, gif_steps
from gridtui.generating import generate
from gridtui.problems import PROBLEMS, find_problem
from gridtui.problems.shared.recording import record
from gridtui.problems.shared.strategies import BFS
from gridtui.samples import FOLDER
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.painter import Painter
from tests.grids import example, puzzle_of
from tests.ui.driving import opened

EXAMPLE = str(FOLDER / "maze/example.txt")


@pytest.fixture
def written(monkeypatch):
    """The texts that pictures get, by where they are put."""
    texts = {"cells": [], "rulers": [], "around": []}

    def on_board(image, text, at, size, ink, **options):
        is_ruler = image.width >= framer._NARROWEST[1] + 2 * framer._MARGIN
        texts["rulers" if is_ruler else "cells"] += [text] if text else []
        lettering.write(image, text, at, size, ink, **options)

    def around(image, text, *arguments, **options):
        texts["around"].append(text)
        lettering.write(image, text, *arguments, **options)

    monkeypatch.setattr(board, "write", on_board)
    monkeypatch.setattr(framer, "write", around)
    return texts


def open_ground(side):
    Path("open.txt").write_text(f"{side} {side}\n" + f"{'1' * side}\n" * side)
    return "open.txt"


def scene_of(puzzle, *strategies, **options):
    sides = [Side(record(puzzle, strategy), strategy.name) for strategy in strategies]
    return Scene(sides, "dark", **options)


def still(scene):
    framer = Framer(scene, animated=False)
    [image] = framer.frames([framer.shoot(scene.last_step_shown)])
    return image


@pytest.mark.parametrize(("name", "step"), [("a.png", 19), ("a.png", 7), ("a.gif", 7)])
def test_each_cell_has_the_screens_colour_at_that_step(name, step):
    assert main(["export", EXAMPLE, "-o", name, "--step", str(step)]) == 0
    puzzle = example("maze")
    painter = Painter(puzzle, record(puzzle), 1)
    shades = colours.shades(puzzle.problem.look, "dark")
    wanted = [shades[colour] for colour in chain(*painter.paint(painter.dots.whole, step))]
    with Image.open(name) as image:
        assert image.n_frames == (step + 1 if name == "a.gif" else 1)
        image.seek(image.n_frames - 1)
        pixels = image.convert("RGB")
    # The first thing on this line of pixels is the grid.
    paper = pixels.getpixel((0, 0))
    left = next(x for x in range(pixels.width) if pixels.getpixel((x, 177)) != paper)
    found = [
        pixels.getpixel((left + 64 * x + 4, 108 + 64 * y + 4)) for y in range(4) for x in range(6)
    ]
    slack = 4 if name == "a.gif" else 0  # Pillow matches a palette by six bits a channel
    assert list(chain(*found)) == pytest.approx(list(chain(*wanted)), abs=slack)


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_each_problem_has_its_own_colours_and_only_letters_that_can_be_drawn(problem, written):
    puzzle = generate(problem, problem.default_kind, 6, 6, 1)
    scene = scene_of(puzzle, *problem.strategies[:2])
    still(scene)
    still(scene._replace(step=scene.steps // 2))
    sheet = still(scene._replace(sides=scene.sides[:1], unsolved=True))
    shades = colours.shades(problem.look, "dark")
    wanted = {shades[colours.TERRAIN + value] for value in puzzle.grid.values}
    assert wanted <= {shade for _, shade in sheet.getcolors(2**24)}
    assert "?" not in lettering.drawable("".join(chain(*written.values())))


def test_a_box_shows_every_layer_by_name(written):
    puzzle = generate(find_problem("tomato-3d"), "one-ripe", 4, 4, 1, layers=3)
    still(scene_of(puzzle, BFS))
    assert {"Layer 0", "Layer 1", "Layer 2"} <= set(written["around"])


def test_a_box_of_too_many_layers_shows_the_busiest_and_makes_no_sheet(written, capsys):
    empty, ripening = "-1 -1\n-1 -1\n", "1 0\n0 0\n"
    Path("box.txt").write_text("2 2 300\n1 -1\n-1 -1\n" + empty * 6 + ripening + empty * 292)
    command = ["export", "box.txt", "-p", "tomato-3d", "-o", "a.png"]
    assert main(command) == 0
    assert "Layer 7 (of layers 0 to 299)" in written["around"]
    assert main([*command, "--unsolved"]) == 2
    assert "300 layers of 2×2 leave no room" in capsys.readouterr().err


def test_a_picture_names_its_trial(written):
    peaks = str(FOLDER / "flood/peaks.txt")
    assert main(["export", peaks, "-p", "flood", "--trial", "1", "-o", "a.png"]) == 0
    assert "bfs · level 0: 1 group" in written["around"]


def test_every_letter_is_in_the_font_or_drawn():
    font = ImageFont.load_default(20)
    missing = bytes(font.getmask("\uffff"))
    assert [
        each for each in lettering.IN_PILLOWS_FONT if bytes(font.getmask(each)) == missing
    ] == []
    masks = [lettering._mask(each, 20, system_font=None) for each in "×✗≠→←·?"]
    assert all(mask.getbbox() for mask in masks)
    assert len({mask.tobytes() for mask in masks}) == len(masks)
    assert lettering.drawable("×3 답\x1b") == "×3 ??"


def test_a_middle_step_has_rulers_a_legend_a_caption_and_the_queue(written):
    assert main(["export", open_ground(3), "-o", "a.png", "--step", "2"]) == 0
    assert written["rulers"] == [*"012", *"012"]
    assert {"Step 2 of 9", "now", "queued", "visited"} <= set(written["around"])
    assert "path" not in written["around"]
    everything = "\n".join(written["around"])
    assert re.search(r"Queue, head first: \(0,1\).* \(2,0\).* \(1,1\)", everything)
    assert "pops 2 · queue 3 · peak 3 · pushes 5" in everything
    assert "Pop (1,0), depth 2." in everything


def test_repeats_are_the_numbers_of_shortest_paths(written):
    assert main(["export", open_ground(4), "-o", "a.png", "--compare", "mark-on-pop"]) == 0
    paths = [comb(row + column, row) for row in range(1, 4) for column in range(1, 4)]
    repeats = [text for text in written["cells"] if text.startswith("×") and text != "×n"]
    assert Counter(repeats) == Counter(f"×{count}" for count in paths)
    assert {"bfs", "mark-on-pop", "repeats"} <= set(written["around"])


def test_an_exercise_gives_the_task_and_nothing_away(written):
    assert main(["export", EXAMPLE, "-o", "a.png", "--unsolved"]) == 0
    assert written["cells"] == ["S", "G"]
    assert find_problem("maze").statement in written["around"]
    assert not re.search(r"Step|pops|path|Answer: \d", "\n".join(written["around"]))
    shades = colours.shades(find_problem("maze").look, "dark")
    with Image.open("a.png") as image:
        assert shades[colours.ROUTE] not in {shade for _, shade in image.getcolors(2**24)}


@pytest.mark.parametrize("last", [89, 90, 91, 120, 1000, None])
def test_an_explosion_starts_step_by_step_and_then_speeds_up(last):
    puzzle = puzzle_of("maze", [[1] * 7] * 7)
    scene = scene_of(puzzle, puzzle.problem.strategy("mark-on-pop"), step=last)
    steps = gif_steps(scene)
    assert steps[: OPENING_STEPS + 1] == list(range(OPENING_STEPS + 1))
    assert (len(steps), steps[-1]) == (MOST_FRAMES, last or scene.steps)
    assert all(earlier < later for earlier, later in pairwise(steps))
    if scene.last_step_shown >= MOST_FRAMES:
        durations = gif_durations(steps)
        assert min(durations[:OPENING_STEPS]) > 3 * durations[OPENING_STEPS + 1]


def test_a_large_export_is_bounded_and_goes_in_even_strides():
    distance = find_problem("distance")
    scene = scene_of(generate(distance, "open", 30, 900, 0), distance.strategies[0])
    strides = [later - earlier for earlier, later in pairwise(gif_steps(scene))]
    assert len(strides) == MOST_FRAMES - 1 and max(strides) - min(strides) <= 1
    framer = Framer(scene, animated=True)
    assert next(framer.frames([framer.shoot(0)])).width < 800


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("a.png --step 20", "--step 20 is past the end: the last step is 19"),
        ("a.gif --step 0", "would not move"),
        ("a.png --compare astar", "no strategy 'astar': choose from bfs, mark-on-pop, dfs"),
        ("a.png --compare bfs", "both sides would be 'bfs'"),
        ("a.gif --unsolved", "must end in .png"),
        ("a.png --unsolved --step 0", "cannot go with --step"),
        ("a.png --unsolved --compare dfs", "cannot go with --compare"),
        ("a.png --unsolved --strategy dfs", "cannot go with --strategy"),
        ("a.png --unsolved --order RDLU", "cannot go with --order"),
    ],
)
def test_a_call_that_makes_no_sense_is_refused(flags, words, capsys):
    assert main(["export", EXAMPLE, "-o", *flags.split()]) == 2
    assert words in capsys.readouterr().err
    assert not list(Path().glob("a.*"))


def test_an_exercise_needs_room_to_write(capsys):
    assert main(["export", open_ground(61), "-o", "a.png", "--unsolved"]) == 2
    assert "at most 60 a side" in capsys.readouterr().err


async def test_the_app_exports_this_step_of_this_comparison():
    async with opened() as user:
        await user.press("c")
        await user.until(lambda: len(user.session.recordings) == 2 and not user.session.busy)
        await user.press(",", ",", ",")
        await user.command("Export a GIF or PNG")
        await user.answer("both at step", "app.png")
        await user.sees("Wrote app.png")
        other = user.session.solving.query.strategies[1].name
        step = str(user.session.playback.step)
        assert 0 < int(step) < user.session.playback.steps
    main(["export", EXAMPLE, "-o", "cli.png", "--step", step, "--compare", other])
    with Image.open("app.png") as from_app, Image.open("cli.png") as from_command:
        assert from_app.size == from_command.size
        assert ImageChops.difference(from_app, from_command).getbbox() is None
