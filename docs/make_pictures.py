"""Remakes docs/pictures/ from the running app."""

import asyncio
import os
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from gridtui.checking.judge import Judge, Submission
from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import CancelToken
from gridtui.samples import FOLDER
from gridtui.tracing.watcher import Watcher
from gridtui.ui.app import GridApp
from gridtui.ui.flows.checking import start_watching
from gridtui.viewing.probe import Program

PICTURES = {
    "app": ("distance/sealed-room", (138, 44), "jjjjjjlllllllll(" + ">" * 15 + "."),
    "compare": ("maze/open-ground", (112, 38), "c(>>>>>>>>"),
}
EXAMPLES = Path(__file__).with_name("examples")
WIDE, TALL = 9, 18
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
# Fonts leave seams between blocks, so these are drawn as boxes: left, top, right, bottom.
BOXES = {"▀": (0, 0, 1, 0.5), "▌": (0, 0, 0.5, 1), "▐": (0.5, 0, 1, 1)}
BOXES |= {bar: (0, 1 - eighths / 8, 1, 1) for eighths, bar in enumerate("▁▂▃▄▅▆▇█", 1)}


def draw(lines, size):
    image = Image.new("RGB", (size[0] * WIDE, size[1] * TALL))
    pen = ImageDraw.Draw(image)

    def box(x, y, shares, colour):
        left, top, right, bottom = shares
        corners = (
            (x + left) * WIDE,
            (y + top) * TALL,
            (x + right) * WIDE - 1,
            (y + bottom) * TALL - 1,
        )
        pen.rectangle(corners, colour.get_truecolor())

    for y, line in enumerate(lines):
        cells = [(character, segment.style) for segment in line for character in segment.text]
        for x, (character, style) in enumerate(cells):
            box(x, y, (0, 0, 1, 1), style.bgcolor)
            if character in BOXES:
                box(x, y, BOXES[character], style.color)
            elif character != " ":
                font = FONTS[bool(style.bold)]
                pen.text((x * WIDE, y * TALL), character, style.color.get_truecolor(), font)
    return image


async def photograph(app, size, keys):
    async with app.run_test(size=size) as pilot:
        for key in [*keys, "escape"]:
            while app.explorer.session.busy or not app.explorer.session.recordings:
                await pilot.pause()
            await pilot.press(key)
        return draw(app.screen._compositor.render_strips(), size)


async def photograph_sample(sample, size, keys):
    return await photograph(GridApp(Workbook.read(FOLDER / f"{sample}.txt")), size, keys)


async def photograph_watching():
    workbook = Workbook.read(EXAMPLES / "maze.txt")
    puzzle = workbook.document.puzzle
    with closing(Judge(Submission(puzzle.problem, EXAMPLES / "wrong_maze.py"))) as judge:
        judge.build(CancelToken())
        watcher = Watcher(judge)
        program = Program(watcher, watcher.observe(puzzle, CancelToken()))
        app = GridApp(workbook, partial(start_watching, program=program))
        return await photograph(app, (120, 30), keys="!")


with tempfile.TemporaryDirectory() as home:
    os.environ.update(XDG_CONFIG_HOME=home, XDG_STATE_HOME=home, COLORTERM="truecolor")
    (folder := Path(__file__).with_name("pictures")).mkdir(exist_ok=True)
    for name, scene in PICTURES.items():
        asyncio.run(photograph_sample(*scene)).save(folder / f"{name}.png", optimize=True)
    asyncio.run(photograph_watching()).save(folder / "watch.png", optimize=True)
