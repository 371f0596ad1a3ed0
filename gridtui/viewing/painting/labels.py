"""What is written in a cell. A number is whole or absent, and text leaves a gap.

Where a state's glyph would close the gap, its colour alone shows it.
"""

from functools import cache

from gridtui.problems.shared.look import Look
from gridtui.problems.shared.phase import Phase
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.overlay import NO_OVERLAY, CellText, Overlay
from gridtui.viewing.painting.painter import Painter

_SIGNS = {
    colours.CONTACT: "!",
    colours.JUMP: "^",
    colours.ROUTE: "*",
    colours.TRAIL: "+",
    colours.LAND_TRAIL: "+",
    colours.SEA_TRAIL: "+",
    colours.WRONG: "!",
}
_THOUSAND = 1000
_WIDTH_FOR_ISLAND_NUMBERS = 4  # in every cell; narrower cells have them only at corners


def _brackets(colour: int) -> str:
    if colour == colours.CURRENT:
        return "[]"
    return "()" if colours.is_waiting(colour) else ""


def marking(colour: int, look: Look) -> str:
    """The glyph by which a colour is known."""
    if (value := colours.value_of(colour)) is not None:
        return look.symbols[value].glyph
    if colour == colours.UNREACHED:
        return look.unreached_glyph
    return _brackets(colour) or _SIGNS.get(colour, "")


def legend_glyph(colour: int, look: Look) -> str:
    """A cell that was queued again shows its own count, so a legend writes `n`."""
    return "×n" if colours.HEAT <= colour < colours.GROUP else marking(colour, look)


class Labeller:
    """Labels cells `width` characters wide, with one line or, if they are `tall`, two."""

    def __init__(
        self,
        painter: Painter,
        step: int,
        width: int,
        *,
        tall: bool,
        overlay: Overlay = NO_OVERLAY,
        only_plane: int | None = None,
        layer: int = 0,
    ) -> None:
        self._painter, self._look = painter, painter.look
        self._grid, self._layer = painter.grid_at(step).layer(layer), layer
        self._phase: Phase | None = None
        if painter.recording:
            self._phase, self._step = painter.recording.moment(step)
        self._heights = colours.shows_heights(self._look)
        has_land = self._look.has_land and not self._heights and not self._look.keeps_letters
        self._land = self._look.symbols[self._look.high].glyph if has_land else ""
        self._width = width
        self._tall = tall
        is_of_another_plane = (
            None not in (overlay.plane, only_plane) and overlay.plane != only_plane
        )
        self._overlay = Overlay(text_at=lambda _: CellText("")) if is_of_another_plane else overlay
        self._only_plane = only_plane
        self._with_marks = cache(self._add_marks)  # a window holds few different numbers

    def label(self, row: int, column: int, colour: int) -> tuple[str, str]:
        phase, cell, look = self._phase, self._grid.cell(row, column, self._layer), self._look
        shown_value = colours.value_of(colour)
        if written := self._overlay.text_at((row, column)):
            return self._overlaid(written)
        if self._heights and shown_value is not None:
            own = self._painter.puzzle.grid.at(row, column)
            height = self._fitting(look.symbols[own].glyph)
            cover = "" if own == shown_value else marking(colour, look)  # as water is
            return (cover, height) if self._tall else (cover or height, "")
        is_solid = shown_value is not None and look.symbols[shown_value].solid
        if not phase or is_solid:
            return self._fitting(marking(colour, look)), ""
        if look.keeps_letters:
            return self._lettered(phase, cell, colour)
        value = self._grid.at(row, column)
        # A symbol that is neither ground nor wall, such as a target, is worth showing throughout.
        is_plain = value in (look.low, look.high) or look.symbols[value].faint
        special = "" if is_plain else self._fitting(look.symbols[value].glyph)
        landmark = special or phase.landmarks.get(cell, "")
        # A number goes under the search's label, and never in its place.
        if self._heights or special.lstrip("-").isdigit():
            special, landmark = "", self._fitting(look.symbols[value].glyph)
        if self._only_plane is None:
            state = self._painter.state_shown(phase, self._step, cell, colour)
        else:
            state = phase.history.states_of(cell)[self._only_plane * phase.history.grid.layers]
        entry = phase.entry_shown(state, self._step)
        if entry is None:
            glyph = landmark or self._fitting(marking(colour, look))
            return glyph, self._repeats(phase.earlier_passes)
        times = phase.history.times_pushed(state, self._step)
        repeats = self._repeats(times + phase.earlier_passes)
        number, sign = phase.label(entry, self._step), _SIGNS.get(colour, "")
        if not sign and look.symbols[value].solid:  # a wall stays in sight when a search enters it
            sign = look.symbols[value].glyph
        if shown_value == look.low:  # still queued when the search ended
            colour = colours.FRONTIER
        if self._land and value == look.high and number.startswith(self._land):
            number = self._island_text(number, row, column)
            if not self._tall and phase.earlier_passes:  # the sea has its counts too
                repeats = ""
        if self._tall:
            return self._with_marks(number, colour, ""), repeats or landmark or sign
        if special and colour != colours.CURRENT:
            number = special
        return self._with_marks(repeats or number, colour, sign), ""

    def _lettered(self, phase: Phase, cell: int, colour: int) -> tuple[str, str]:
        """The puzzle's own letter, and the search's number if there is room."""
        grid = self._painter.puzzle.grid
        letter = self._look.symbols[grid.at(*grid.place(cell))].glyph
        if (entry := phase.entry_shown(cell, self._step)) is None:
            return letter, ""
        number = phase.label(entry, self._step)
        if self._tall:
            return self._with_marks(letter, colour, ""), self._fitting(number, number.lstrip("#"))
        return self._with_marks(self._fitting(letter + number.lstrip("#"), letter), colour, ""), ""

    def _island_text(self, number: str, row: int, column: int) -> str:
        """Short of room, only a top left corner has the number. Every island has one."""
        grid, land = self._grid, self._look.high
        if self._width >= _WIDTH_FOR_ISLAND_NUMBERS:
            return number
        land_above = row > 0 and grid.at(row - 1, column) == land
        land_to_left = column > 0 and grid.at(row, column - 1) == land
        return self._land if land_above or land_to_left else number

    def _overlaid(self, written: CellText) -> tuple[str, str]:
        text, right = written
        if right and self._tall:
            return self._fitting(text, "!"), self._fitting(f"≠{right}")
        if right:
            return self._fitting(f"{text}≠{right}", "≠"), ""
        initial = text[:1] if text.isalpha() else "•"  # T and F will do for True and False
        opened = text[:-1] if text.startswith("'") else ""  # one quote still tells '1' from 1
        return self._fitting(text, opened, initial) if text else "", ""

    def _add_marks(self, text: str, colour: int, sign: str) -> str:
        # Land keeps its glyph to the last: a bare number would pass for sea.
        shortest = self._land if text.startswith(self._land) else ""
        if colour == colours.CURRENT:  # there is only one, so it can do without the gap
            choices = f"[{text}]", f"[{shortest}]" if shortest else self._fitting(text), "[]"
            return next(each for each in choices if 0 < len(each) <= self._width)
        if brackets := _brackets(colour):
            return self._fitting((text + sign).join(brackets), text + sign, text, shortest, "•")
        return self._fitting(text + sign, text, shortest + sign, shortest, "•")

    def _repeats(self, times: int) -> str:
        if times < 2:
            return ""
        thousands = f"×{times // _THOUSAND}k" if times >= _THOUSAND else ""
        return self._fitting(f"×{times}", thousands, "×")

    def _fitting(self, *choices: str) -> str:
        """The first that leaves a gap, so that the texts of two cells never run together."""
        for text in choices:
            gap = 0 if text == "-1" else 1  # its sign is gap enough
            if text and len(text) + gap <= self._width:
                return text
        return ""
