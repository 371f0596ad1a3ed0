"""The clock. Playback is one integer: the step."""

from bisect import bisect_left, bisect_right

from gridtui.problems.shared.recording import Recording

# In steps a second.
SPEEDS: list[int] = [digit * 10**power for power in range(8) for digit in (1, 2, 5)]
_SECONDS = 10  # the longest that a search plays at its default speed
_SLOWEST_DEFAULT = 5


class Playback:
    def __init__(self) -> None:
        self.steps = self._shorter = 0
        self.step = 0
        self.playing = False
        self._notches = 0  # faster than the default
        self._owed = 0.0  # the part of a step that the clock has run past

    def _default_notch(self) -> int:
        # In a race, go at the pace of the shorter search until it ends, or it would never be seen.
        steps = self._shorter if self.step < self._shorter else self.steps
        return bisect_left(SPEEDS, max(_SLOWEST_DEFAULT, steps / _SECONDS))

    @property
    def speed(self) -> int:
        return SPEEDS[max(0, min(self._default_notch() + self._notches, len(SPEEDS) - 1))]

    def change_speed(self, notches: int) -> None:
        notch = max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))
        self._notches = notch - self._default_notch()

    def load(self, *lengths: int) -> None:
        self.steps, self._shorter = max(lengths), min(lengths)
        self.seek(self.steps)

    def seek(self, step: int) -> None:
        self.step = max(0, min(step, self.steps))
        self.playing = False

    def toggle(self) -> None:
        if not self.playing and self.step == self.steps:
            self.step = 0
        self.playing = not self.playing
        self._owed = 0.0

    def advance(self, seconds: float) -> None:
        whole, self._owed = divmod(self._owed + seconds * self.speed, 1)
        self.step = min(self.step + int(whole), self.steps)
        self.playing = self.step < self.steps


def phase_edge(recording: Recording, step: int, direction: int) -> int:
    """The nearest step in that direction at which a phase starts or ends."""
    edges = sorted({0, *recording.phase_ends, *(end + 1 for end in recording.phase_ends[:-1])})
    if direction > 0:
        return edges[min(bisect_right(edges, step), len(edges) - 1)]
    return edges[max(bisect_left(edges, step) - 1, 0)]


def wave_edge(recording: Recording, step: int, direction: int) -> int:
    """The nearest step in that direction at which a wave has just been finished."""
    phase, local = recording.moment(step + (direction > 0))
    start = min(step + (direction > 0), recording.steps) - local
    ends = phase.history.layer_ends
    index = bisect_left(ends, local)
    if direction > 0:
        return start + min(ends[index], phase.history.steps) if ends else step
    return start + (ends[index - 1] if index else 0)


def pop_of(recording: Recording, step: int, cell: int) -> int | None:
    """A step that first pops `cell` in some phase or plane: the next one, or else the earliest."""
    pops = []
    for phase, end in zip(recording.phases, recording.phase_ends, strict=True):
        history = phase.history
        for state in history.states_of(cell)[:: history.grid.layers]:
            if (pops_before := history.first_pops[state]) < history.steps:
                pops.append(end - history.steps + pops_before + 1)
    pops.sort()
    return next((pop for pop in pops if pop > step), pops[0] if pops else None)
