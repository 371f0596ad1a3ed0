"""Says what the colours on screen mean, and which key writes each kind of cell."""

from collections.abc import Sequence

from textual.color import Color
from textual.content import Content
from textual.style import Style

from gridtui.problems.shared.phase import Phase
from gridtui.translation import _
from gridtui.ui.cell_styles import CellStyles
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.labels import marking
from gridtui.viewing.wording.colour_names import colour_names

_NAME_STYLE = "$foreground 75%"


def legend(
    present: set[int],
    phase: Phase | None,
    styles: CellStyles,
    width: int,
    *,
    glyphs: bool,
    wrong_name: str,
) -> Content:
    """Of the colours that are present, as many as fit."""
    entries: dict[str, Content] = {}
    for candidates, name in colour_names(styles.look, phase, wrong_name):
        shown = [colour for colour in candidates if colour in present]
        if not shown or name in entries:
            continue
        is_heat = colours.HEAT <= shown[0] < colours.GROUP
        glyph = "×n" if is_heat else marking(shown[0], styles.look)
        entry = _swatch(glyph if glyphs else "", shown, styles) + Content.styled(
            f" {name}", _NAME_STYLE
        )
        if entry.cell_length > width:
            break
        width -= entry.cell_length + 1
        entries[name] = entry
    return Content(" ").join(entries.values())


def key_legend(styles: CellStyles, width: int) -> Content:
    """Each symbol after the key that types it. Short of room, the names are left out."""
    for use_names in (True, False):
        entries = [
            Content.assemble(
                (f"{value}", "bold $accent"),
                " ",
                _swatch(symbol.glyph, [colours.TERRAIN + value], styles),
                (f" {_(symbol.name)}" if use_names else "", _NAME_STYLE),
            )
            for value, symbol in enumerate(styles.look.symbols)
        ]
        line = Content("  ").join(entries)
        if line.cell_length <= width:
            break
    return line


def _swatch(glyph: str, shown: Sequence[int], styles: CellStyles) -> Content:
    """Two characters, in two of the colours if there are several."""
    pair = shown[len(shown) // 4], shown[len(shown) * 3 // 4]
    parts = []
    for character, colour in zip(glyph.rjust(2), pair, strict=True):
        style = styles.cell(colour)
        background, foreground = map(Color.from_rich_color, (style.bgcolor, style.color))
        parts.append((character, Style(background, foreground)))
    return Content.assemble(*parts)
