"""The colours of a flat grid with no search on it."""

from itertools import chain, repeat

from gridtui.engine.grid import Grid
from gridtui.problems.shared.look import Look
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.dots import Rows, Window

# Three coarse classes of dot, none of which ends near a half, keep a fine maze from striping.
_LOW_ABOVE, _MIXED_ABOVE = 0.85, 0.36


def paint_ground(grid: Grid, look: Look, scale: int, window: Window) -> Rows:
    if scale == 1:
        rows = grid.block(*window).each_row()
        return [[colours.TERRAIN + value for value in row] for row in rows]
    bands = [_cells_along(row, scale, grid.rows) for row in window.rows]
    if colours.shows_heights(look):
        strips = [_cells_along(column, scale, grid.columns) for column in window.columns]
        drawn = bytes(range(len(look.written), len(look.symbols)))
        return [
            [_height_colour(grid.block(band, strip).values, drawn) for strip in strips]
            for band in bands
        ]
    shares = (_shares(grid, look.low, scale, band, window.columns) for band in bands)
    return [[_overview_colour(share, look) for share in row] for row in shares]


def _cells_along(dot: int, scale: int, cells: int) -> range:
    return range(dot * scale, min((dot + 1) * scale, cells))


def _height_colour(values: bytes, drawn: bytes) -> int:
    """The mean, unless most cells hold values that a search has `drawn`, such as water."""
    heights = values.translate(None, delete=drawn)
    if 2 * len(heights) < len(values):
        return colours.TERRAIN + max(drawn, key=values.count)
    return colours.TERRAIN + round(sum(heights) / len(heights))


def _shares(grid: Grid, value: int, scale: int, rows: range, dots: range) -> list[float]:
    """For each dot across these rows, the share of its cells that hold that value."""
    left, right = dots.start * scale, min(dots.stop * scale, grid.columns)
    edges = [*range(left, right, scale), right]
    if grid.columns <= scale:  # a tall grid: this dot's cells lie together, in very many rows
        counts = [grid.values.count(value, rows.start * grid.columns, rows.stop * grid.columns)]
    else:
        by_row = (map(grid.row(each).count, repeat(value), edges, edges[1:]) for each in rows)
        counts = list(map(sum, zip(*by_row, strict=True)))
    widths = chain(repeat(scale, len(dots) - 1), [right - edges[-2]])
    return [count / (width * len(rows)) for count, width in zip(counts, widths, strict=True)]


def _overview_colour(low_share: float, look: Look) -> int:
    if low_share > _LOW_ABOVE:
        return colours.TERRAIN + look.low
    return colours.MIXED if low_share > _MIXED_ABOVE else colours.TERRAIN + look.high
