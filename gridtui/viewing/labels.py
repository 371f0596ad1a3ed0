"""What is written in a cell. Each state has its own glyph, and a number is whole or absent."""

from collections.abc import Mapping

from gridtui.problems.phase import Phase
from gridtui.problems.problem import TARGET
from gridtui.viewing import inks
from gridtui.viewing.painter import Painter

GLYPHS = {
    inks.OPEN: "·",
    inks.SEA: "~",
    inks.LAND: "#",
    inks.TARGET: "T",
    inks.UNREACHABLE: "-1",
}
_BRACKETS = {inks.CURRENT: "[]", inks.FRONTIER: "()"}
_BRACKETS |= dict.fromkeys(range(inks.WAVE_FRONT, inks.INKS), "()")
_SIGNS = {inks.CONTACT: "!", inks.ROUTE: "*", inks.TRAIL: "+", inks.WRONG: "✗"}


def marking(ink: int) -> str:
    """The glyph by which a state is known."""
    return _BRACKETS.get(ink) or _SIGNS.get(ink) or GLYPHS.get(ink, "")


class Labeller:
    """Labels cells `width` characters wide, with one line or two."""

    def __init__(
        self, painter: Painter, step: int, width: int, tall: bool, wrong: Mapping[int, str]
    ) -> None:
        self._grid = painter.puzzle.grid
        self._phase: Phase | None = None
        if painter.solution:
            self._phase, self._step = painter.solution.moment(step)
        self._width = width
        self._tall = tall
        self._wrong = wrong

    def label(self, row: int, column: int, ink: int) -> tuple[str, str]:
        phase, cell = self._phase, self._grid.cell(row, column)
        if phase and ink == inks.WRONG:
            theirs, right = self._wrong[cell], phase.search.depth[cell]
            if self._tall:
                return self._fitting(theirs, "✗"), self._fitting(f"≠{right}")
            return self._fitting(f"{theirs}≠{right}", "✗"), ""
        if not phase or ink == inks.WALL:
            return GLYPHS.get(ink, ""), ""
        landmark = "T" if self._grid.at(row, column) == TARGET else phase.landmarks.get(cell, "")
        times = phase.replay.times_queued(cell, self._step)
        if not times:
            return landmark or marking(ink), self._repeats(phase.earlier_passes)
        repeats = self._repeats(times + phase.earlier_passes)
        number, sign = phase.label(cell), _SIGNS.get(ink, "")
        if ink == inks.SEA:  # still queued when the search ended
            ink = inks.FRONTIER
        if self._tall:
            return self._dressed(number, ink, ""), repeats or landmark or sign
        return self._dressed(repeats or ("T" if ink == inks.TARGET else number), ink, sign), ""

    def _dressed(self, text: str, ink: int, sign: str) -> str:
        if brackets := _BRACKETS.get(ink):
            tight = brackets[0] + text if text.isdigit() else text
            return self._fitting(text.join(brackets), tight, brackets)
        roomy = len(text + sign) < self._width  # a row of 17*16*15* is hard to read
        return self._fitting(text + sign if roomy else text, text.lstrip("#"), sign or "•")

    def _repeats(self, times: int) -> str:
        if times < 2:
            return ""
        thousands = f"×{times // 1000}k" if times >= 1000 and self._width > 3 else ""
        return self._fitting(f"×{times}", thousands, "××")

    def _fitting(self, *choices: str) -> str:
        """The first that leaves a gap, so that the digits of two cells never run together."""
        for text in choices:
            if text and len(text) + text[0].isdigit() <= self._width:
                return text
        return ""
