"""Draws one step as an image. The only module that imports Pillow."""

from functools import cache
from itertools import chain

from PIL import Image, ImageDraw, ImageFont

from gridtui.problems.recording import Recording
from gridtui.viewing import colours
from gridtui.viewing.dots import scale_to_fit
from gridtui.viewing.painter import Painter
from gridtui.viewing.picture import Rows

_LONGEST_SIDE = {False: 1200, True: 760}  # pixels of grid, by whether it is animated
_MOST_DOTS = {False: 1200, True: 250}  # along a side
_LARGEST_CELL, _SMALLEST_NUMBERED = 64, 20
_GIF_COLOURS = 256
_MARGIN, _CAPTION, _NARROWEST = 16, 34, 560


class Framer:
    def __init__(self, recording: Recording, scheme: colours.Scheme, *, animated: bool) -> None:
        grid = recording.puzzle.grid
        most = _MOST_DOTS[animated]
        scale = scale_to_fit((grid.rows, grid.columns), (most, most))
        self._recording = recording
        self._painter = Painter(recording.puzzle, recording, scale)
        rows, columns = map(len, self._painter.dots.whole)
        self._side = min(_LARGEST_CELL, _LONGEST_SIDE[animated] // max(rows, columns))
        self._shades = colours.shades(recording.puzzle.problem.look, scheme)[: colours.COUNT]
        self._size = (
            max(_NARROWEST, columns * self._side + 2 * _MARGIN),
            rows * self._side + 2 * _MARGIN + _CAPTION,
        )
        self._corner = (self._size[0] - columns * self._side) // 2, _MARGIN
        # One palette for all frames. It also holds the shades at the edges of letters.
        edges = [
            colours.blend(colour, colours.lettering(colour), 0.5)
            for colour in dict.fromkeys(self._shades)
        ]
        letters = map(colours.lettering, self._shades)
        palette = list(dict.fromkeys([*self._shades, *letters, *edges]))[:_GIF_COLOURS]
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(bytes(chain.from_iterable(palette)))
        self._animated = animated

    def frame(self, step: int) -> Image.Image:
        rows = self._painter.paint(self._painter.dots.whole, step)
        dots = Image.frombytes("P", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
        dots.putpalette(bytes(chain.from_iterable(self._shades)))
        cells = dots.resize((dots.width * self._side, dots.height * self._side))
        image = Image.new("RGB", self._size, self._shades[colours.BACKGROUND])
        image.paste(cells, self._corner)
        draw = ImageDraw.Draw(image)
        if self._side >= _SMALLEST_NUMBERED:
            self._write_numbers(draw, rows, step)
        self._write_caption(draw, step)
        if self._animated:
            return image.quantize(palette=self._palette, dither=Image.Dither.NONE)
        return image

    def _write_numbers(self, draw: ImageDraw.ImageDraw, rows: Rows, step: int) -> None:
        (phase, local), side = self._recording.moment(step), self._side
        grid, font = self._recording.puzzle.grid, _font(round(side * 0.42))
        for y, row in enumerate(rows):
            for x, colour in enumerate(row):
                cell, left, top = grid.cell(y, x), self._corner[0] + x * side, _MARGIN + y * side
                box = left, top, left + side, top + side
                draw.rectangle(box, outline=self._shades[colours.BACKGROUND])
                state = self._painter.state_shown(phase, local, cell, colour)
                entry, times = (
                    phase.entry_shown(state, local),
                    phase.history.times_pushed(state, local),
                )
                text = self._painter.look.unreached_glyph if colour == colours.UNREACHED else ""
                if entry is not None and colour != colours.TERRAIN + self._painter.look.low:
                    text = f"x{times}" if times > 1 else phase.label(entry, local)
                if text and draw.textlength(text, font) < side - 2:
                    pen = colours.lettering(self._shades[colour])
                    draw.text((left + side / 2, top + side / 2), text, pen, font, anchor="mm")

    def _write_caption(self, draw: ImageDraw.ImageDraw, step: int) -> None:
        recording, (width, height) = self._recording, self._size
        pen, y = (
            colours.lettering(self._shades[colours.BACKGROUND]),
            height - (_CAPTION + _MARGIN) // 2,
        )
        what = f"{recording.puzzle.problem.title}   {recording.strategy.name}"
        draw.text((_MARGIN, y), what, pen, _font(16), anchor="lm")
        state = f"Step {step}/{recording.steps}"
        if step == recording.steps:
            state = "Stopped at the budget" if recording.stopped else recording.answer.summary()[0]
        draw.text((width - _MARGIN, y), state, pen, _font(16), anchor="rm")


_font = cache(ImageFont.load_default)
