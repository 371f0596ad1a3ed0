"""Remakes docs/pictures/ from the running app."""

import asyncio
import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from gridtui.editing.workbook import Workbook
from gridtui.samples import FOLDER
from gridtui.ui.app import GridApp

PICTURES = {
    "app": ("distance/sealed-room", (138, 44), "jjjjjjlllllllll(" + ">" * 15 + "."),
    "compare": ("maze/open-ground", (112, 38), "c(>>>>>>>>"),
}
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


async def photograph(sample, size, keys):
    app = GridApp(Workbook.read(FOLDER / f"{sample}.txt"))
    async with app.run_test(size=size) as pilot:
        for key in [*keys, "escape"]:
            while app.explorer.session.busy or not app.explorer.session.recordings:
                await pilot.pause()
            await pilot.press(key)
        return draw(app.screen._compositor.render_strips(), size)


with tempfile.TemporaryDirectory() as home:
    os.environ.update(XDG_CONFIG_HOME=home, XDG_STATE_HOME=home, COLORTERM="truecolor")
    (folder := Path(__file__).with_name("pictures")).mkdir(exist_ok=True)
    for name, scene in PICTURES.items():
        asyncio.run(photograph(*scene)).save(folder / f"{name}.png", optimize=True)
