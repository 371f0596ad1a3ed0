"""The row and column numbers round the grid. A number is written whole or not at all."""

from rich.segment import Segment
from rich.style import Style

from gridtui.viewing.painting.viewport import Viewport

_ROUND_STEPS = [digit * 10**power for power in range(8) for digit in (1, 2, 5)]


def column_ruler(viewport: Viewport, cursor: int, quiet: Style, bright: Style) -> list[Segment]:
    """`cursor` is a column of the grid."""
    columns, (width, _, scale), left = viewport.window.columns, viewport.zoom, viewport.margins[1]
    digits = len(str(columns.stop * scale - 1))
    room = digits + (1 if viewport.zoom.numbered else 4)
    every = next(step for step in _ROUND_STEPS if step * width >= room * scale)

    def span(column: int) -> range:
        length = len(str(column))
        start = left + (column // scale - columns.start) * width + max(0, (width - length + 1) // 2)
        return range(start, start + length)

    own = span(cursor) if cursor // scale in columns else range(0)
    own = range(min(own.start, viewport.width - len(own)), min(own.stop, viewport.width))
    text = [" "] * viewport.width
    first = -(-columns.start * scale // every) * every
    for column in range(first, min(columns.stop * scale, viewport.shape[1]), every):
        place = span(column)
        clear = not own or place.stop < own.start or place.start > own.stop
        if clear and place.stop <= viewport.width:
            text[place.start : place.stop] = str(column)
    return [
        Segment("".join(text[: own.start]), quiet),
        Segment(str(cursor) if own else "", bright),
        Segment("".join(text[own.stop :]), quiet),
    ]


def row_label(viewport: Viewport, line: int, cursor: int) -> tuple[str, bool]:
    """The number beside that line of the picture, and whether it is the cursor's row."""
    _, halves, scale = viewport.zoom
    if halves == 1:
        rows = range((viewport.top + 2 * line) * scale, (viewport.top + 2 * line + 2) * scale)
        every = next(step for step in _ROUND_STEPS if step >= 2 * len(rows))
        round_row = -(-rows.start // every) * every
        if cursor in rows:
            return str(cursor), True
        return (str(round_row) if round_row < min(rows.stop, viewport.shape[0]) else ""), False
    row, within = divmod(line, halves // 2)
    row += viewport.top
    return (str(row) if within == (halves // 2 - 1) // 2 else ""), row == cursor
