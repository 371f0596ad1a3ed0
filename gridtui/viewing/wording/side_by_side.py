"""Strategies held against each other: their figures and their pseudocode."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from gridtui.problems.shared.recording import Recording
from gridtui.translation import N_, _
from gridtui.viewing.wording import narration

_LARGEST_EXACT_COUNT = 10**12 - 1
_COLUMN_GAP = "   "
_HEADINGS = (N_("strategy"), N_("answer"), N_("pops"))
_NEVER_BEGUN = "-"


def table(recordings: Sequence[Recording]) -> list[str]:
    """A line of headings and a line for each recording, in aligned columns."""
    rows = [[*map(_, _HEADINGS), _("peak queue")]]
    for recording in recordings:
        peak = _peak_text(recording.peak(), is_cut_short=recording.stopped)
        rows.append([*_figures(recording), peak])
    return _aligned(rows)


def table_by_phase(recordings: Sequence[Recording]) -> list[str]:
    """The same, with a peak for each kind of phase, so that the highest hides no other."""
    names = dict.fromkeys(phase.peak_name for each in recordings for phase in each.phases)
    rows = [[*map(_, _HEADINGS), *map(_, names)]]
    for recording in recordings:
        rows.append([*_figures(recording), *(_phase_peak(recording, name) for name in names)])
    return _aligned(rows)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for name, *figures in rows:
        cells = [set_cell_size(name, widths[0])]
        for figure, width in zip(figures, widths[1:], strict=True):
            cells.append(" " * (width - cell_len(figure)) + figure)
        lines.append(_COLUMN_GAP.join(cells))
    return lines


def _figures(recording: Recording) -> list[str]:
    answer = recording.answer.brief()
    if recording.stopped:
        answer = _("{answer} (from bfs)").format(answer=answer)
    return [recording.strategy.name, answer, count_text(recording.total_pops)]


def _phase_peak(recording: Recording, name: str) -> str:
    peaks = [phase.history.highest for phase in recording.phases if phase.peak_name == name]
    if not peaks:
        return _NEVER_BEGUN
    is_last = recording.phases[-1].peak_name == name
    return _peak_text(max(peaks), is_cut_short=recording.stopped and is_last)


def _peak_text(peak: int, *, is_cut_short: bool) -> str:
    return f"{peak:,}+" if is_cut_short else f"{peak:,}"


def budget_note(recording: Recording) -> str:
    if not recording.stopped:
        return ""
    note = _("{strategy} stopped at its budget of {budget:,} pops; it needs {needed}")
    needed = count_text(recording.total_pops)
    return note.format(strategy=recording.strategy.name, budget=recording.steps, needed=needed)


def count_text(count: int) -> str:
    """Exact while it is short.

    >>> count_text(136136), count_text(6779 * 10**55), count_text(10**5000 - 1)
    ('136,136', 'about 6.78×10^58', 'about 1.00×10^5000')
    """
    if count <= _LARGEST_EXACT_COUNT:
        return f"{count:,}"
    exponent = int(math.log10(count))
    leading, carry = f"{count / 10**exponent:.2e}".split("e")
    rounded = f"{leading}×10^{exponent + int(carry)}"
    return _("about {number}").format(number=rounded)


class ComparedLine(NamedTuple):
    text: str
    runs: bool = False
    differs: bool = False


def compared_code(recording: Recording, other: Recording, step: int | None) -> list[ComparedLine]:
    """The code at this step. With no step, that of the first phase in which the two differ."""
    if step is None:
        pairs = enumerate(zip(recording.phases, other.phases, strict=False))
        index = next((n for n, (ours, theirs) in pairs if ours.pseudocode != theirs.pseudocode), 0)
        lines = [(line.text, False) for line in recording.phases[index].pseudocode]
    else:
        phase, local = recording.moment(step)
        index = recording.phases.index(phase)
        is_running = step <= recording.steps
        lines = [(text, runs and is_running) for text, runs in narration.pseudocode(phase, local)]
    # The other side may be in another phase by now, so take its code for this one.
    counterpart = other.phases[min(index, len(other.phases) - 1)]
    shared = {line.text for line in counterpart.pseudocode}
    return [ComparedLine(text, runs=runs, differs=text not in shared) for text, runs in lines]
