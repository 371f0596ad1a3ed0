"""Remakes docs/pictures/ from the running app."""

import asyncio
import os
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

from gridtui.checking.judge import Judge, Submission
from gridtui.diagnosis.watcher import Watcher
from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import CancelToken
from gridtui.samples import FOLDER
from gridtui.translation import speaking
from gridtui.ui.app import GridApp
from gridtui.ui.program.submitting import start_watching
from gridtui.viewing.probe import Program

PICTURES = Path(__file__).with_name("pictures")
EXAMPLES = Path(__file__).with_name("examples")
README_SIZE = 112, 28
BEAT, SHORT_PAUSE, LONG_PAUSE = 300, 1500, 5000  # milliseconds
GIF_COLOURS = 255  # and one that means "unchanged"
WIDE, TALL = 9, 18
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
HANGUL_FONT = ImageFont.truetype("NanumGothicCoding.ttf", 17)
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
        x = 0
        for segment in line:
            style = segment.style
            for character in segment.text:
                cells = cell_len(character)
                box(x, y, (0, 0, cells, 1), style.bgcolor)
                if character in BOXES:
                    box(x, y, BOXES[character], style.color)
                elif character != " ":
                    font = HANGUL_FONT if cells > 1 else FONTS[bool(style.bold)]
                    pen.text((x * WIDE, y * TALL), character, style.color.get_truecolor(), font)
                x += cells
    return image


def is_ready(session):
    probe = session.watched.probe
    is_explaining = probe and probe.explainer.latest.next_activity
    return session.recordings and not session.busy and not is_explaining


def film(app, size, takes):
    """One picture after each take, which is a string of keys."""

    async def run():
        pictures = []
        async with app.run_test(size=size) as pilot:
            for keys in takes:
                for key in [*keys, "escape"]:
                    while not is_ready(app.explorer.session):
                        await pilot.pause()
                    await pilot.press(key)
                pictures.append(draw(app.screen._compositor.render_strips(), size))
        return pictures

    return asyncio.run(run())


def app_on(sample):
    return GridApp(Workbook.read(FOLDER / f"{sample}.txt"))


@contextmanager
def app_watching():
    workbook = Workbook.read(EXAMPLES / "maze.txt")
    puzzle = workbook.document.puzzle
    with closing(Judge(Submission(puzzle.problem, EXAMPLES / "wrong_maze.py"))) as judge:
        judge.build(CancelToken())
        watcher = Watcher(judge)
        program = Program(watcher, watcher.observe(puzzle, CancelToken()))
        yield GridApp(workbook, partial(start_watching, program=program))


def save_still(name, app, size, keys):
    [picture] = film(app, size, [keys])
    picture.save(PICTURES / name, optimize=True)


def save_tour(name):
    """A maze, a bridge, and a wrong solution up to the line of its bug."""
    maze = film(app_on("maze/courtyards"), README_SIZE, ["(>", *">" * 16, ")"])
    bridge = film(app_on("bridge/archipelago"), README_SIZE, ["(.", *["." * 9] * 15, ")"])
    with app_watching() as app:
        bug = film(app, README_SIZE, ["(>", *">" * 7, "!"])
    durations = []
    for scene, pause in (maze, SHORT_PAUSE), (bridge, SHORT_PAUSE), (bug, LONG_PAUSE):
        durations += [BEAT] * (len(scene) - 1) + [pause]
    first, *rest = with_one_palette([*maze, *bridge, *bug])
    first.save(PICTURES / name, save_all=True, append_images=rest, duration=durations, loop=0)


def with_one_palette(pictures):
    """Then a GIF stores only what changes."""
    most_pixels = Counter()  # of each colour, in any one picture
    for picture in pictures:
        counted = picture.getcolors(picture.width * picture.height)
        most_pixels |= Counter({colour: pixels for pixels, colour in counted})
    colours = [colour for colour, _pixels in most_pixels.most_common(GIF_COLOURS)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in colours for part in colour])
    return [each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures]


with tempfile.TemporaryDirectory() as home:
    os.environ.update(XDG_CONFIG_HOME=home, XDG_STATE_HOME=home, COLORTERM="truecolor")
    sealed_room = "j" * 6 + "l" * 9 + "(" + ">" * 15 + "."
    save_still("app.png", app_on("distance/sealed-room"), (138, 44), sealed_room)
    save_still("compare.png", app_on("maze/open-ground"), (112, 40), "c(" + ">" * 8)
    with app_watching() as watching:
        save_still("watch.png", watching, (120, 30), "!")
    save_tour("tour.gif")
    with speaking("ko"):
        save_tour("tour.ko.gif")
