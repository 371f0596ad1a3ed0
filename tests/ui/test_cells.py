"""What the cells say, read from the screen."""

from pathlib import Path

import pytest
from PIL import Image

from gridtui.viewing.painting.overlay import CellText, Overlay
from tests.ui.driving import opened

DISTANCE = "3 4\n2 1 0 1\n1 1 0 0\n0 1 1 1\n"


def cells(user):
    """The text of each cell, without the cursor's frame."""
    lines, zoom, grid = (
        user.screen.split("\n"),
        user.session.view.viewport.zoom,
        user.session.puzzle.grid,
    )

    def text(row, column):
        x, y = user.spot(row, column)
        return lines[y + (zoom.lines - 1) // 2][x : x + zoom.width].strip(" █▌▐")

    return [[text(row, column) for column in range(grid.columns)] for row in range(grid.rows)]


def words(text):
    return [line.split() for line in text.splitlines()]


async def test_t_shows_the_input_then_the_output_then_the_search():
    async with opened(DISTANCE) as user:
        await user.sees("Spread from the target ·")
        search = cells(user)
        await user.press("t")
        await user.sees("Input ·")
        assert cells(user) == words(DISTANCE)[1:]
        x, y = user.spot(0, 2)
        on_wall = user.app.screen.get_style_at(x, y)
        assert on_wall.color != on_wall.bgcolor
        await user.press("t")
        await user.sees("Judge's output ·")
        assert cells(user) == words("0 1 0 -1\n1 2 0 0\n0 3 4 5")
        await user.press("down", "down", "1")
        await user.until(lambda: cells(user)[2][0] == "2")
        await user.press("t")
        await user.sees("Spread from the target ·")
        assert cells(user)[0] == search[0]


async def test_the_input_has_the_files_symbols_and_one_number_is_no_grid():
    async with opened("3 4\n####\n#J.F\n#..#\n") as user:
        await user.press("t")
        await user.sees("Input ·")
        assert cells(user) == [list("####"), list("#J.F"), list("#..#")]
        await user.press("t")
        await user.sees("Race the fire ·")


async def test_the_search_comes_back_for_whatever_plays_it():
    async with opened() as user:
        for key in ".", ",", " ", "c":
            await user.press("t")
            await user.sees("Input ·")
            await user.press(key)
            await user.until(lambda: not user.shows("Input ·"))


async def test_a_quiz_comes_before_the_input():
    async with opened(DISTANCE) as user:
        user.session.view.mark(Overlay(text_at=lambda _: CellText("?")))
        await user.press("t")
        await user.until(lambda: cells(user) == [["?"] * 4] * 3)


async def test_only_a_new_blank_grid_opens_on_its_input():
    async with opened() as user:
        await user.press("ctrl+n")
        await user.answer("New puzzle")
        await user.answer("blank")
        await user.answer("Rows and columns", "2x3")
        await user.sees("Input ·")
        await user.press("1", "0")
        await user.until(lambda: cells(user) == words("1 0 1\n1 1 1"))
        await user.press("ctrl+z", "ctrl+z")
        await user.paste("2 3\n111\n111\n")
        await user.sees("pasted text", "Find the way ·")


@pytest.mark.parametrize(("side", "mark"), [(8, "·"), (14, "·"), (26, ":")])
async def test_open_ground_shows_its_cells(side, mark):
    columns = side + 6
    async with opened(f"{side} {columns}\n" + ("1" * columns + "\n") * side) as user:
        await user.press("(")
        await user.sees("Step 0/")
        x, y = user.spot(side // 2, 0)
        width = columns * user.session.view.viewport.zoom.width
        assert user.screen.split("\n")[y][x : x + width].count(mark) == columns


@pytest.mark.parametrize("zoom_keys", ["", "-"])
async def test_land_always_has_its_glyph_and_sea_never(zoom_keys):
    async with opened("bridge/archipelago") as user:
        grid = user.session.puzzle.grid
        land = [[grid.at(r, c) == 1 for c in range(grid.columns)] for r in range(grid.rows)]
        await user.press(*zoom_keys, "down", "down", "right", "right", "right")
        for key in ")", "{", "<":
            await user.press(key)
            await user.sees(f"Step {user.session.playback.step}/")
            for texts, lands in zip(cells(user), land, strict=True):
                for text, is_land in zip(texts, lands, strict=True):
                    assert ("#" in text) == is_land or text == "[]"


async def test_a_png_shows_what_the_cells_say():
    colour_counts = []
    async with opened("distance/sealed-room") as user:
        for name in "search.png", "input.png":
            await user.command("Export a GIF or PNG")
            await user.answer(".gif", ["ctrl+u", *name])
            await user.until(Path(name).exists)
            with Image.open(name) as picture:
                large_areas = [count for count, _ in picture.getcolors(2**24) if count > 1000]
            colour_counts.append(len(large_areas))
            await user.press("escape", "t")
    assert colour_counts[0] > 10 > colour_counts[1]  # a colour for each depth; only the terrain
