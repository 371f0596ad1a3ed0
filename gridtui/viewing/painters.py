"""Keeps painters for the scales that have been shown, and makes new ones in the background."""

from collections.abc import Callable, Sequence

from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Place
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.viewing.background import PATIENCE, JobRunner, patience_for
from gridtui.viewing.painting.dots import Window
from gridtui.viewing.painting.painter import Painter

_SCALES_KEPT = 6
_ONE_DOT = Window(range(1), range(1))


class Painters:
    def __init__(self, runner: JobRunner, changed: Callable[[], None]) -> None:
        self.runner = runner
        self._changed = changed
        self._by_scale: dict[int, list[Painter]] = {}
        self._pending_scale = 0
        self._bare: Painter | None = None

    def clear(self) -> None:
        self.runner.abandon()
        self._by_scale, self._pending_scale = {}, 0

    def get(self, side: int, puzzle: Puzzle, scale: int) -> Painter:
        """The bare grid's, until the recording's is ready."""
        painters = self._by_scale.get(scale, [])
        return painters[side] if side < len(painters) else self.bare(puzzle, scale)

    def bare(self, puzzle: Puzzle, scale: int) -> Painter:
        if not self._bare or self._bare.puzzle is not puzzle or self._bare.dots.scale != scale:
            self._bare = Painter(puzzle, None, scale)
        return self._bare

    def prepare(self, recordings: Sequence[Recording], scale: int, cursor: Place) -> None:
        if not recordings or scale in self._by_scale or scale == self._pending_scale:
            return

        def work() -> list[Painter]:
            painters = [Painter(recording.puzzle, recording, scale) for recording in recordings]
            for painter, recording in zip(painters, recordings, strict=True):
                # One dot is enough to have it lay out a long path or trail.
                painter.paint(_ONE_DOT, recording.steps, cursor)
            return painters

        def deliver(painters: list[Painter]) -> None:
            self._by_scale[scale] = painters
            if len(self._by_scale) > _SCALES_KEPT:
                oldest = next(iter(self._by_scale))
                del self._by_scale[oldest]
            self._pending_scale = 0
            self._changed()

        self._pending_scale = scale
        patience = PATIENCE if scale == 1 else patience_for(recordings[0].puzzle.grid)
        self.runner.start(work, deliver, CancelToken(), patience)
