"""Says what the colours on screen mean."""

from textual.color import Color
from textual.content import Content
from textual.style import Style

from gridtui.ui.themes import Inkwell
from gridtui.viewing import inks
from gridtui.viewing.labels import marking

# The first inks of each entry that are on screen make its swatch. The last to fit are left out.
_ENTRIES = (
    ([inks.WRONG], "yours≠right"),
    ([inks.CURRENT], "now"),
    ([inks.ROUTE], "{route}"),
    ([inks.FRONTIER, *range(inks.WAVE_FRONT, inks.INKS)], "{waiting}"),
    (range(inks.HEAT, inks.ISLAND), "repeats"),
    ([inks.UNREACHABLE, inks.UNREACHABLE_RUBBLE], "unreachable"),
    ([inks.CONTACT], "touch"),
    ([inks.TARGET], "target"),
    (range(inks.RAMP, inks.HEAT), "visited"),
    (range(inks.ISLAND, inks.WAVE), "island"),
    (range(inks.WAVE, inks.WAVE_FRONT), "wave"),
    ([inks.WALL], "wall"),
    ([inks.SEA], "sea"),
    ([inks.LAND, inks.SHORE], "land"),
    ([inks.TRAIL], "way back"),
    ([inks.OPEN], "open"),
    ([inks.RUBBLE], "part wall"),
)


def legend(
    present: set[int], words: dict[str, str], well: Inkwell, width: int, glyphs: bool
) -> Content:
    entries: list[Content] = []
    for candidates, name in _ENTRIES:
        if not (shown := [ink for ink in candidates if ink in present]):
            continue
        glyph = "×n" if name == "repeats" else marking(shown[0]).rjust(2)
        swatch = zip(
            glyph if glyphs else "  ",
            (shown[len(shown) // 4], shown[len(shown) * 3 // 4]),
            strict=True,
        )
        parts = [(character, _style(well, ink)) for character, ink in swatch]
        entry = Content.assemble(*parts, (f" {name.format_map(words)}", "$foreground 75%"))
        if (width := width - len(entry) - 1) < -1:
            break
        entries.append(entry)
    return Content(" ").join(entries)


def _style(well: Inkwell, ink: int) -> Style:
    style = well.cell(ink)
    return Style(Color.from_rich_color(style.bgcolor), Color.from_rich_color(style.color))
