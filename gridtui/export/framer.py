"""Lays out an exported picture: a heading, each side's grid and caption, and a legend."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from gridtui.engine.grid import Grid
from gridtui.export import captions
from gridtui.export.board import SMALLEST_NUMBERED, Board, Painted, fit, fit_layers
from gridtui.export.lettering import Point, text_width, wrapped, write
from gridtui.export.scene import Scene, Side
from gridtui.problems.shared.phase import Phase
from gridtui.translation import _
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.labels import legend_glyph
from gridtui.viewing.wording import narration
from gridtui.viewing.wording.colour_names import colour_names

# In pixels. A pair is for one side, and for each of two.
_PNG_GRID, _GIF_GRID, _NARROWEST = (1200, 1000), (720, 520), (560, 440)
_PNG_DOT, _GIF_DOT = 1, 2  # the smallest
_MARGIN, _GAP, _LINE, _HEADING_HEIGHT = 20, 10, 22, 34
_HEADING_FONT, _TITLE_FONT, _FONT, _SWATCH_FONT = 20, 16, 14, 11
_SWATCH_WIDTH, _SWATCH_HEIGHT = 26, 16

_QUIETNESS = 0.3  # how far lesser text fades into the background
_GIF_COLOURS, _TEXT_SHADES = 256, 8
LARGEST_SHEET = _PNG_GRID[0] // SMALLEST_NUMBERED  # cells along a side


def fits_on_a_sheet(grid: Grid) -> bool:
    """Whether every layer can be shown, with room to write in its cells."""
    together = fit_layers(grid, _PNG_GRID[0])
    return grid.layers == 1 or (together is not None and together[0].numbered)


class Shot(NamedTuple):
    """What one frame shows. All are taken before any is drawn, so that they share a layout."""

    step: int
    boards: list[list[Painted]]  # by side, then in reading order
    captions: list[list[str]]  # by side, in lines


class Framer:
    def __init__(self, scene: Scene, *, animated: bool) -> None:
        self._scene, self._animated = scene, animated
        self._look, grid = scene.puzzle.problem.look, scene.puzzle.grid
        self._shades = colours.shades(self._look, scene.scheme)[: colours.COUNT]
        self._paper = self._shades[colours.BACKGROUND]
        self._ink = colours.lettering(self._paper)
        self._quiet_ink = colours.blend(self._ink, self._paper, _QUIETNESS)

        other_sides, shape = len(scene.sides) - 1, (grid.rows, grid.columns)
        room = (_GIF_GRID if animated else _PNG_GRID)[other_sides]
        smallest_dot = _GIF_DOT if animated else _PNG_DOT
        self._fit = fit(shape, (room, room), smallest_dot)
        self._planes: Sequence[int | None] = [None]
        planes = {phase.history.planes for side in scene.sides for phase in side.recording.phases}
        has_all_planes = planes == {grid.layers * len(self._look.planes)}
        if self._look.planes_apart and not scene.unsolved and has_all_planes:
            apart = fit(shape, (room // len(self._look.planes), room), smallest_dot)
            if apart.numbered:
                self._fit, self._planes = apart, range(len(self._look.planes))
        self._layers: Sequence[int] = [scene.layer or 0]
        self._across = 1  # boards in a row, on each side
        if grid.layers > 1 and scene.layer is None:
            if together := fit_layers(grid, room):
                (self._fit, self._across), self._layers = together, range(grid.layers)
            else:
                self._layers = [scene.busiest_layer()]
        self._boards = [Board(scene, side, self._fit) for side in scene.sides]
        row_width = self._across * (self._boards[0].width + _GAP) - _GAP
        self._side_width = max(_NARROWEST[other_sides], row_width)
        if scene.unsolved:
            statement = _(scene.puzzle.problem.statement)
            self._side_width = max(self._side_width, text_width(statement, _TITLE_FONT))
        self._width = _MARGIN + len(scene.sides) * (self._side_width + _MARGIN)

    def shoot(self, step: int) -> Shot:
        parts = list(product(self._planes, self._layers))
        boards = [
            [board.paint(step, plane, layer) for plane, layer in parts] for board in self._boards
        ]
        return Shot(step, boards, [self._caption(side, step) for side in self._scene.sides])

    def _caption(self, side: Side, step: int) -> list[str]:
        if self._scene.unsolved:
            return ["", _("Answer: ____________________")]

        def fits(text: str) -> bool:
            return text_width(text, _FONT) <= self._side_width

        # The queue comes first, so that it keeps its place while the account grows and shrinks.
        return [
            captions.queue(side.recording, step, fits) if step < side.recording.steps else "",
            *wrapped(captions.account(side, step), _FONT, self._side_width),
        ]

    def frames(self, shots: Sequence[Shot]) -> Iterator[Image.Image]:
        swatches = self._swatches(shots)
        legend = self._in_lines(swatches)
        caption_lines = max(len(caption) for shot in shots for caption in shot.captions)
        first_side = shots[0].boards[0]
        name_height = _LINE if self._name(first_side[0]) else 0
        board_pitch = name_height + self._boards[0].height + _GAP
        boards_top = _MARGIN + _HEADING_HEIGHT + _LINE + _GAP
        captions_top = boards_top + ceil(len(first_side) / self._across) * board_pitch
        legend_top = captions_top + caption_lines * _LINE + _GAP
        size = self._width, legend_top + len(legend) * _LINE + _MARGIN
        background, palette = Image.new("RGB", size, self._paper), self._gif_palette()
        for number, line in enumerate(legend):
            left, top = _MARGIN, legend_top + number * _LINE
            for name in line:
                self._draw_swatch(background, name, swatches[name], (left, top))
                left += _swatch_width(name)
        for shot in shots:
            image = background.copy()
            self._write_heading(image, shot.step)
            for number, board in enumerate(self._boards):
                left = _MARGIN + number * (self._side_width + _MARGIN)
                self._write_title(image, number, shot, left)
                for index, painted in enumerate(shot.boards[number]):
                    row, column = divmod(index, self._across)
                    corner = (
                        left + column * self._side_width // self._across,
                        boards_top + row * board_pitch,
                    )
                    self._draw_board(image, board, painted, corner)
                for row, text in enumerate(shot.captions[number]):
                    at = left, captions_top + (row + 0.5) * _LINE
                    write(image, text, at, _FONT, self._ink if row else self._quiet_ink)
            if self._animated:
                image = image.quantize(palette=palette, dither=Image.Dither.NONE)
            yield image

    def _write_heading(self, image: Image.Image, step: int) -> None:
        scene, y = self._scene, _MARGIN + _LINE / 2
        write(image, scene.puzzle.problem.title, (_MARGIN, y), _HEADING_FONT, self._ink)
        text = _("Step {step:,} of {steps:,}").format(step=step, steps=scene.steps)
        if scene.unsolved:
            grid = scene.puzzle.grid
            text = f"{grid.rows}×{grid.columns}" + (f"×{grid.layers}" if grid.layers > 1 else "")
        if self._fit.scale > 1:
            text = f"1:{self._fit.scale} · {text}"
        write(image, text, (self._width - _MARGIN, y), _TITLE_FONT, self._ink, align="right")

    def _write_title(self, image: Image.Image, number: int, shot: Shot, left: int) -> None:
        side, y = self._scene.sides[number], _MARGIN + _HEADING_HEIGHT + _LINE / 2
        if self._scene.unsolved:
            statement = _(self._scene.puzzle.problem.statement)
            write(image, statement, (left, y), _TITLE_FONT, self._ink)
            return
        overlay = shot.boards[number][0].overlay
        trials = side.recording.trials
        trial = str(trials.describe(trials.shown)) if trials else ""
        title = " · ".join(filter(None, [str(side.title), str(overlay.name), trial]))
        write(image, title, (left, y), _TITLE_FONT, self._ink)
        room = self._side_width - text_width(title, _TITLE_FONT) - _GAP
        counts = narration.counts(side.recording, shot.step)
        while counts and text_width(" · ".join(counts), _FONT) > room:
            counts.pop()
        corner = left + self._side_width, y
        write(image, " · ".join(counts), corner, _FONT, self._quiet_ink, align="right")

    def _draw_board(
        self, image: Image.Image, board: Board, painted: Painted, corner: tuple[int, int]
    ) -> None:
        left, top = corner
        width = self._side_width // self._across
        if name := self._name(painted):
            write(
                image, name, (left + width / 2, top + _LINE / 2), _FONT, self._ink, align="centre"
            )
            top += _LINE
        left += (width - board.width) // 2
        board.draw(image, (left, top), painted, self._quiet_ink)

    def _name(self, painted: Painted) -> str:
        layers = self._scene.puzzle.grid.layers
        if painted.plane is not None:
            return _(self._look.planes[painted.plane].popped_name)
        if len(self._layers) < layers:
            return _("Layer {layer} (of layers 0 to {last})").format(
                layer=painted.layer, last=layers - 1
            )
        return _("Layer {layer}").format(layer=painted.layer) if layers > 1 else ""

    def _swatches(self, shots: Sequence[Shot]) -> dict[str, list[int]]:
        """Every colour in any frame, by its name."""
        present: dict[tuple[Phase | None, str], set[int]] = {}  # by what decides their names
        for shot in shots:
            for side, boards in zip(self._scene.sides, shot.boards, strict=True):
                phase = None if self._scene.unsolved else side.recording.moment(shot.step)[0]
                for painted in boards:
                    key = phase, painted.overlay.wrong_name
                    present.setdefault(key, set()).update(painted.palette)
        by_name: dict[str, list[int]] = {}
        for (phase, wrong_name), used in present.items():
            for candidates, name in colour_names(self._look, phase, wrong_name):
                for colour in candidates:
                    if name and colour in used and colour not in by_name.setdefault(name, []):
                        by_name[name].append(colour)
        return by_name

    def _glyph(self, colour: int) -> str:
        value = colours.value_of(colour)
        if not self._fit.numbered or (value is not None and self._look.symbols[value].faint):
            return ""
        return legend_glyph(colour, self._look)

    def _in_lines(self, names: Iterable[str]) -> list[list[str]]:
        lines: list[list[str]] = [[]]
        for name in names:
            if sum(map(_swatch_width, [*lines[-1], name])) > self._width - _MARGIN:
                lines.append([])
            lines[-1].append(name)
        return lines

    def _draw_swatch(self, image: Image.Image, name: str, shown: list[int], corner: Point) -> None:
        draw, (left, top) = ImageDraw.Draw(image), corner
        shades, y = [self._shades[colour] for colour in shown], top + _SWATCH_HEIGHT / 2
        for x in range(_SWATCH_WIDTH):
            shade = shades[x * len(shades) // _SWATCH_WIDTH]
            draw.line((left + x, top, left + x, top + _SWATCH_HEIGHT), shade)
        box = left - 1, top - 1, left + _SWATCH_WIDTH, top + _SWATCH_HEIGHT + 1
        draw.rectangle(box, outline=colours.blend(self._paper, self._ink, _QUIETNESS))
        ink, centre = colours.lettering(shades[len(shades) // 2]), (left + _SWATCH_WIDTH / 2, y)
        write(image, self._glyph(shown[0]), centre, _SWATCH_FONT, ink, align="centre")
        write(image, name, (left + _SWATCH_WIDTH + _GAP / 2, y), _FONT, self._quiet_ink)

    def _gif_palette(self) -> Image.Image:
        """One for all frames. It also holds the shades at the edges of letters."""
        shades = self._shades
        text = [
            colours.blend(self._ink, self._paper, n / _TEXT_SHADES) for n in range(_TEXT_SHADES)
        ]
        letters = list(map(colours.lettering, shades))
        edges = [colours.blend(shade, colours.lettering(shade), 0.5) for shade in shades]
        wanted = list(dict.fromkeys([*shades, *letters, *text, *edges]))[:_GIF_COLOURS]
        palette = Image.new("P", (1, 1))
        palette.putpalette(bytes(chain.from_iterable(wanted)))
        return palette


def _swatch_width(name: str) -> int:
    return _SWATCH_WIDTH + text_width(name, _FONT) + _MARGIN
