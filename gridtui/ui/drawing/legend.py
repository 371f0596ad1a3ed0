"""The one line that names the colours of every grid on screen, and the marks beside the code."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.color import Color
from textual.content import Content
from textual.style import Style

from gridtui.problems.shared.inputs import Cells
from gridtui.problems.shared.look import Look
from gridtui.problems.shared.problem import Problem
from gridtui.translation import _
from gridtui.ui.drawing.canvas import CellStyles, cell_styles
from gridtui.ui.drawing.grid_view import GridView
from gridtui.ui.program.source_pane import SourcePane
from gridtui.ui.shell.line_view import LinePane
from gridtui.ui.shell.text import MUTED, plain
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.labels import legend_glyph
from gridtui.viewing.wording.colour_names import colour_names

_GAP, _NARROW_GAP = "  ", " "


class _Caption(NamedTuple):
    content: Content
    value: int | None  # for a kind of cell, and not a colour of the search


class Legend(LinePane):
    """It reads what the panes above it have just drawn."""

    def draw(self) -> Content:
        sources = [pane for pane in self.screen.query(SourcePane) if pane.display]
        marks = Content(_GAP).join(entry for pane in sources for entry in pane.named_marks)
        kept: list[_Caption] = []
        room = self.size.width - marks.cell_length
        taken = 0
        for caption in self._captions_wanted():
            needed = caption.content.cell_length + len(_NARROW_GAP)
            if taken + needed <= room:
                kept.append(caption)
                taken += needed
        # The kinds of cell go first: the search's colours come and go, and would shift them.
        kept.sort(key=lambda each: colours.MOST_SYMBOLS if each.value is None else each.value)
        line = _joined(kept, _GAP)
        if line.cell_length >= room:
            line = _joined(kept, _NARROW_GAP)
        return line + marks.right(self.size.width - line.cell_length)

    def _captions_wanted(self) -> Iterator[_Caption]:
        """The most important first."""
        problem = self.session.puzzle.problem
        look = problem.look
        styles, named = cell_styles(self.app, look), {""}
        drawings = [grid.drawing for grid in self.screen.query(GridView) if grid.display]
        for drawing in filter(None, drawings):
            is_bare = drawing.overlay.hides_search
            has_glyphs = self.session.view.viewport.zoom.lines > 0 and not is_bare
            present = drawing.colours | (_written_colours(look) if is_bare else set())
            for candidates, name in colour_names(look, drawing.phase, drawing.overlay.wrong_name):
                shown = [colour for colour in candidates if colour in present]
                if not shown or name in named:
                    continue
                named.add(name)
                value = colours.value_of(shown[0])
                if value is not None and self._can_be_drawn_on():
                    name = _with_its_text(name, problem, value, with_key=is_bare)
                swatch = _swatch(legend_glyph(shown[0], look) if has_glyphs else "", shown, styles)
                yield _Caption(swatch + plain(f" {name}", MUTED), value)

    def _can_be_drawn_on(self) -> bool:
        """Whether drawing is what the screen is for: in a quiz or beside a program, it is not."""
        return not self.session.watching and not self.session.view.is_marked


def _joined(captions: Sequence[_Caption], gap: str) -> Content:
    return Content(gap).join(caption.content for caption in captions)


def _written_colours(look: Look) -> set[int]:
    """Someone who is typing a grid needs those that it does not hold yet, too."""
    return {colours.TERRAIN + value for value in range(len(look.written))}


def _with_its_text(name: str, problem: Problem, value: int, *, with_key: bool) -> str:
    """As a file writes it. That is also the key that draws it, unless another is named."""
    look, symbol = problem.look, problem.look.symbols[value]
    if not symbol.text:
        return name
    if colours.shows_heights(look):
        advice = _("{name} (type {least} to {most}, then Enter)")
        least, most = look.written[0].text, look.written[-1].text
        return advice.format(name=name, least=least, most=most) if with_key else name
    is_in_files = problem.layout.cells is not Cells.START_AND_GOAL
    notes = [symbol.text] if is_in_files and (with_key or symbol.text != symbol.glyph) else []
    if with_key and symbol.text not in (str(value), symbol.key):
        notes.append(_("key {key}").format(key=value))
    return f"{name} ({', '.join(notes)})" if notes else name


def _swatch(glyph: str, shown: Sequence[int], styles: CellStyles) -> Content:
    """Two characters, in two of the colours if there are several."""
    pair = shown[len(shown) // 4], shown[len(shown) * 3 // 4]
    characters = glyph.rjust(len(pair)) if len(glyph) <= len(pair) else "  "
    parts = []
    for character, colour in zip(characters, pair, strict=True):
        style = styles.lettered(colour) if styles.is_solid(colour) else styles.cell(colour)
        background, foreground = map(Color.from_rich_color, (style.bgcolor, style.color))
        parts.append((character, Style(background, foreground)))
    return Content.assemble(*parts)
