"""Recordings side by side, in figures."""

import math
from collections.abc import Sequence

from rich.cells import cell_len

from gridtui.problems.recording import Recording

_LARGEST_EXACT_COUNT = 10**12 - 1
_COLUMN_GAP = "   "


def table(recordings: Sequence[Recording]) -> list[str]:
    """A line of headings and a line for each recording, in aligned columns."""
    rows = [("strategy", "answer", "pops", "peak queue"), *map(_row, recordings)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for name, *figures in rows:
        cells = [name + _padding(name, widths[0])]
        for figure, width in zip(figures, widths[1:], strict=True):
            cells.append(_padding(figure, width) + figure)
        lines.append(_COLUMN_GAP.join(cells))
    return lines


def _padding(text: str, width: int) -> str:
    return " " * (width - cell_len(text))


def _row(recording: Recording) -> tuple[str, str, str, str]:
    answer, peak = recording.answer.brief(), f"{recording.peak():,}"
    if recording.stopped:
        answer, peak = f"{answer} (from bfs)", f"{peak}+"
    return recording.strategy.name, answer, count_text(recording.total_pops), peak


def budget_note(recording: Recording) -> str:
    if not recording.stopped:
        return ""
    return (
        f"{recording.strategy.name} stopped at its budget of {recording.steps:,} pops; "
        f"it needs {count_text(recording.total_pops)}"
    )


def count_text(count: int) -> str:
    """Exact while it is short.

    >>> count_text(136136), count_text(6779 * 10**55), count_text(10**5000 - 1)
    ('136,136', 'about 6.78×10^58', 'about 1.00×10^5000')
    """
    if count <= _LARGEST_EXACT_COUNT:
        return f"{count:,}"
    exponent = int(math.log10(count))
    leading, carry = f"{count / 10**exponent:.2e}".split("e")
    return f"about {leading}×10^{exponent + int(carry)}"
