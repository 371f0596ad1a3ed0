"""What is written in a cell. Each state has its own glyph, and a number is whole or absent."""

from gridtui.problems.look import Look
from gridtui.problems.phase import Phase
from gridtui.viewing import colours
from gridtui.viewing.overlay import NO_OVERLAY, CellText, Overlay
from gridtui.viewing.painter import Painter

_SIGNS = {colours.CONTACT: "!", colours.ROUTE: "*", colours.TRAIL: "+", colours.WRONG: "✗"}
_THOUSAND = 1000
_WIDTH_FOR_THOUSANDS = 4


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
    ) -> None:
        self._painter, self._grid, self._look = painter, painter.puzzle.grid, painter.look
        self._phase: Phase | None = None
        if painter.recording:
            self._phase, self._step = painter.recording.moment(step)
        self._width = width
        self._tall = tall
        self._overlay = overlay
        self._only_plane = only_plane

    def label(self, row: int, column: int, colour: int) -> tuple[str, str]:
        phase, cell, look = self._phase, self._grid.cell(row, column), self._look
        shown_value = colours.value_of(colour)
        if written := self._overlay.text_at((row, column)):
            return self._overlaid(written)
        is_solid = shown_value is not None and look.symbols[shown_value].solid
        if not phase or is_solid:
            return marking(colour, look), ""
        value = self._grid.at(row, column)
        # A symbol that is neither ground nor wall, such as a target, is worth showing throughout.
        special = look.symbols[value].glyph if value not in (look.low, look.high) else ""
        landmark = special or phase.landmarks.get(cell, "")
        state = self._state(phase, cell, colour)
        entry = phase.entry_shown(state, self._step)
        if entry is None:
            return landmark or marking(colour, look), self._repeats(phase.earlier_passes)
        times = phase.history.times_pushed(state, self._step)
        repeats = self._repeats(times + phase.earlier_passes)
        number, sign = phase.label(entry, self._step), _SIGNS.get(colour, "")
        if shown_value == look.low:  # still queued when the search ended
            colour = colours.FRONTIER
        if self._tall:
            return self._with_marks(number, colour, ""), repeats or landmark or sign
        if special and colour != colours.CURRENT:
            number = special
        return self._with_marks(repeats or number, colour, sign), ""

    def _state(self, phase: Phase, cell: int, colour: int) -> int:
        if self._only_plane is not None:
            return phase.history.states_of(cell)[self._only_plane]
        return self._painter.state_shown(phase, self._step, cell, colour)

    def _overlaid(self, written: CellText) -> tuple[str, str]:
        text, right = written
        if right and self._tall:
            return self._fitting(text, "✗"), self._fitting(f"≠{right}")
        if right:
            return self._fitting(f"{text}≠{right}", "✗"), ""
        initial = text[:1] if text.isalpha() else "•"  # T and F will do for True and False
        return self._fitting(text, initial) if text else "", ""

    def _with_marks(self, text: str, colour: int, sign: str) -> str:
        if brackets := _brackets(colour):
            tight = brackets[0] + text if text.isdigit() else text
            return self._fitting(text.join(brackets), tight, brackets)
        roomy = len(text + sign) < self._width  # a row of 17*16*15* is hard to read
        return self._fitting(text + sign if roomy else text, text.lstrip("#"), sign or "•")

    def _repeats(self, times: int) -> str:
        if times < 2:
            return ""
        in_thousands = times >= _THOUSAND and self._width >= _WIDTH_FOR_THOUSANDS
        return self._fitting(f"×{times}", f"×{times // _THOUSAND}k" if in_thousands else "", "××")

    def _fitting(self, *choices: str) -> str:
        """The first that leaves a gap, so that the digits of two cells never run together."""
        for text in choices:
            gap = 1 if text[:1].isdigit() else 0
            if text and len(text) + gap <= self._width:
                return text
        return ""
