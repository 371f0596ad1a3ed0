"""What an exported picture is of, and which steps a GIF of it shows."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.translation import Message
from gridtui.viewing.painting.colours import Scheme
from gridtui.viewing.painting.dots import Window
from gridtui.viewing.painting.overlay import NO_OVERLAY, Overlay

MOST_FRAMES = 90
OPENING_STEPS = 30  # of an exploding search, which are shown one by one
_PLAYING_TIME, _SLOWEST_FRAME, _LAST_FRAME = 9000, 350, 2500  # milliseconds


class Side(NamedTuple):
    """One search. A comparison has two. It is worded later, in the picture's own language."""

    recording: Recording
    title: Message | str
    result: Callable[[], str] | None = None  # what to say at its end, if not the recording's answer
    overlay: Callable[[int, Window, int], Overlay] = lambda _step, _cells, _layer: NO_OVERLAY


class Scene(NamedTuple):
    sides: Sequence[Side]
    scheme: Scheme
    step: int | None = None  # that a PNG shows and a GIF ends at; by default, the last
    unsolved: bool = False  # an exercise sheet, with no search in it
    layer: int | None = None  # of a box; by default all that fit, or else the busiest

    @property
    def puzzle(self) -> Puzzle:
        return self.sides[0].recording.puzzle

    @property
    def steps(self) -> int:
        return max(side.recording.steps for side in self.sides)

    @property
    def last_step_shown(self) -> int:
        return self.steps if self.step is None else self.step

    def busiest_layer(self) -> int:
        """The one with the most pops so far, or before any, with the first."""
        phase, step = self.sides[0].recording.moment(max(self.last_step_shown, 1))
        history = phase.history
        pops = Counter(history.layer(history.popped(each)) for each in range(1, step + 1))
        return max(pops, key=pops.__getitem__, default=0)


def gif_steps(scene: Scene) -> list[int]:
    """Even strides would skip all that explains an explosion, so there the strides grow."""
    last = scene.last_step_shown
    if last < MOST_FRAMES:
        return list(range(last + 1))
    if not any(_explodes(side.recording) for side in scene.sides):
        return [number * last // (MOST_FRAMES - 1) for number in range(MOST_FRAMES)]
    steps = list(range(OPENING_STEPS + 1))
    for frames_left in range(MOST_FRAMES - len(steps), 0, -1):
        growth = (last / steps[-1]) ** (1 / frames_left)
        steps.append(max(steps[-1] + 1, round(steps[-1] * growth)))
    return steps


def gif_durations(steps: Sequence[int]) -> list[int]:
    """In milliseconds. An opening that goes step by step, ahead of strides, is slow to read."""
    durations = [min(_SLOWEST_FRAME, _PLAYING_TIME // len(steps))] * len(steps)
    if steps[-1] >= MOST_FRAMES and steps[OPENING_STEPS] == OPENING_STEPS:
        durations[:OPENING_STEPS] = [_SLOWEST_FRAME] * OPENING_STEPS
    durations[-1] = _LAST_FRAME
    return durations


def _explodes(recording: Recording) -> bool:
    """Whether it queues the same state over and over."""
    return any(phase.earlier_passes or phase.history.most_pushes > 1 for phase in recording.phases)
