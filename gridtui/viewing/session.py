"""Everything that the widgets show. Change it, then call `sync`."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from gridtui.editing.document import Document
from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Place
from gridtui.engine.history import Container
from gridtui.engine.options import DEFAULT_ORDER
from gridtui.problems.problem import Puzzle
from gridtui.problems.recording import Recording, record
from gridtui.problems.strategies import BFS, Strategy
from gridtui.viewing.background import JobRunner
from gridtui.viewing.dots import Window
from gridtui.viewing.painter import Painter
from gridtui.viewing.playback import Playback
from gridtui.viewing.viewport import Viewport, fits_in_cells

if TYPE_CHECKING:
    from gridtui.checking.judge import Judge
    from gridtui.viewing.probe import Probe
    from gridtui.viewing.verdict import Verdict

_QUICK_AREA = 20_000  # cells: such a grid is usually solved before the next frame is due
_PATIENCE = 0.06  # seconds for which frames and keys wait for such a grid
_TYPING_PAUSE = 0.015
_PAUSE_PER_CELL = 2.5e-8  # a huge grid's keys are further apart, and its solve slower to give up
_SCALES_KEPT = 6
_FRONTIER_SAMPLES = 99


class Session:
    def __init__(
        self, workbook: Workbook, new_runner: Callable[[], JobRunner], changed: Callable[[], None]
    ) -> None:
        self.workbook = workbook
        self.strategies: list[Strategy] = [BFS]  # two while comparing
        self.order = DEFAULT_ORDER
        self.recordings: list[Recording] = []  # one for each strategy; none until they can play
        self.answered: Recording | None = None  # the first, as soon as it has its answer
        self.was = ""  # the answer before the last edit
        self._last_answer: tuple[object, str] = None, ""
        self.playback = Playback()
        self.viewport = Viewport()
        self._pane_size = self.viewport.width, self.viewport.height
        self.planes_apart = False  # whether the viewport is drawn twice, once for each plane
        self.following = True
        self.probe: Probe | None = None  # the user's own program, run on each edit
        self.verdict: Verdict | None = None  # of the last check; only the next one replaces it
        self._new_runner = new_runner
        self._changed = changed
        self._solver = new_runner()
        self._painting = new_runner()
        self._solved_for: tuple[Puzzle, list[Strategy], str] | None = None
        self._painters: dict[int, list[Painter]] = {}  # by scale
        self._pending_scale = 0
        self._bare_painter: Painter | None = None
        self._cursor: Place | None = None

    @property
    def document(self) -> Document:
        return self.workbook.document

    @property
    def puzzle(self) -> Puzzle:
        return self.document.puzzle

    @property
    def comparing(self) -> bool:
        return len(self.strategies) > 1

    @property
    def busy(self) -> bool:
        return self._solver.busy or self._painting.busy

    def leader(self, direction: int = -1) -> Recording | None:
        """The recording that a jump forward (1) or back goes by: the first still running."""
        step = self.playback.step + 1 if direction > 0 else self.playback.step
        running = (each for each in self.recordings if each.steps >= step)
        return next(running, max(self.recordings, key=lambda each: each.steps, default=None))

    def open(self, workbook: Workbook) -> None:
        self.workbook = workbook
        self.playback = Playback()
        self.viewport.fitted = True
        self._solved_for = None

    def resize(self, width: int, height: int) -> None:
        self._pane_size = width, height
        self._cursor = None  # so that it is brought back into view
        self.sync()

    def watch(self, judge: "Judge | None", hint: str = "") -> None:
        """Runs this judge's program on every grid from now on, in place of any other."""
        if self.probe:
            self.probe.close()
        self.probe = None
        if judge:
            from gridtui.viewing.probe import Probe

            self.probe = Probe(judge, hint, self._new_runner(), self._changed)

    def wrong_cells(self) -> Mapping[int, str]:
        """Where the user's program differs from the answer, and what it printed there."""
        return self.probe.wrong_cells if self.probe and self.recordings else {}

    def painter(self, side: int) -> Painter:
        """The bare grid's, until the recording's is ready."""
        scale = self.viewport.zoom.scale
        if side < len(painters := self._painters.get(scale, [])):
            return painters[side]
        bare = self._bare_painter
        if not bare or bare.puzzle is not self.puzzle or bare.dots.scale != scale:
            bare = self._bare_painter = Painter(self.puzzle, None, scale)
        return bare

    def sync(self) -> None:
        """Brings the view and the recordings up to date with the document, and redraws."""
        problem = self.puzzle.problem
        if any(strategy not in problem.strategies for strategy in self.strategies):
            self.strategies = list(problem.strategies[: len(self.strategies)])
        inputs = self.puzzle, list(self.strategies), self.order
        self._fit_viewport()
        if inputs != self._solved_for or self.document.cursor != self._cursor:
            self._cursor = self.document.cursor
            self.viewport.reveal(self._cursor)
        if inputs != self._solved_for:
            self._solved_for = inputs
            self._solve(*inputs)
        self._prepare_scale()
        if self.probe:
            self.probe.follow(self.puzzle)
        self._changed()

    def _fit_viewport(self) -> None:
        (problem, grid), (width, height) = self.puzzle, self._pane_size
        shape, look = (grid.rows, grid.columns), problem.look
        if look.keeps_key_legend:
            height -= 1
        self.planes_apart = look.planes_apart and fits_in_cells(shape, width, height // 2)
        self.viewport.width = width
        self.viewport.height = height // 2 if self.planes_apart else height
        self.viewport.reshape(shape)

    def follow(self) -> None:
        """Scrolls to the current cell. While playing, only once the frontier has left the view."""
        if not self.following or not (recording := self.leader()):
            return
        phase, step = recording.moment(self.playback.step)
        history = phase.history
        if not step or self.viewport.shows(current := history.place(history.popped(step))):
            return
        if self.playback.playing and history.container is Container.QUEUE:
            waiting = history.waiting(step)
            sample = waiting[:: len(waiting) // _FRONTIER_SAMPLES + 1]
            if any(self.viewport.shows(history.place(entry)) for entry in sample):
                return
        self.viewport.centre(current)

    def close(self) -> None:
        self.watch(None)
        self._solver.abandon()
        self._painting.abandon()

    def _patience(self) -> float:
        return _PATIENCE if self.puzzle.grid.area <= _QUICK_AREA else 0

    def _solve(self, puzzle: Puzzle, strategies: list[Strategy], order: str) -> None:
        self.recordings, self._painters, self._pending_scale = [], {}, 0
        self.answered = None
        self._painting.abandon()
        self.playback.load(0)
        cancel, patience = CancelToken(), self._patience()
        start_at = time.monotonic() + _TYPING_PAUSE + _PAUSE_PER_CELL * puzzle.grid.area

        def work() -> list[Recording]:
            if not patience:
                # Lets the edit be drawn, and the next key come first.
                time.sleep(max(0, start_at - time.monotonic()))
            cancel.check()
            return [record(puzzle, strategy, order, cancel) for strategy in strategies]

        def answered(recordings: list[Recording]) -> None:
            self.answered = recordings[0]
            self._note_answer(recordings[0])
            self._solver.start(partial(_warm_caches, recordings), self._solved, cancel, patience)
            self._changed()

        self._solver.start(work, answered, cancel, patience)

    def _note_answer(self, recording: Recording) -> None:
        """Sets `was`, if an edit alone has changed the answer."""
        asked = self.document, recording.puzzle.problem, recording.strategy, self.order
        before, old = self._last_answer
        self._last_answer = asked, (new := recording.answer.brief())
        self.was = old if before == asked and old != new else ""

    def _solved(self, recordings: list[Recording]) -> None:
        self.recordings = recordings
        asked_to_play = self.playback.playing
        self.playback.load(*(recording.steps for recording in recordings))
        if asked_to_play:
            self.playback.toggle()
        self.sync()

    def _prepare_scale(self) -> None:
        scale, recordings = self.viewport.zoom.scale, self.recordings
        if not recordings or scale in self._painters or scale == self._pending_scale:
            return

        cursor = self.document.cursor

        def work() -> list[Painter]:
            painters = [Painter(recording.puzzle, recording, scale) for recording in recordings]
            for painter, recording in zip(painters, recordings, strict=True):
                # One dot is enough to have it lay out a long path or trail.
                painter.paint(Window(range(1), range(1)), recording.steps, cursor)
            return painters

        def deliver(painters: list[Painter]) -> None:
            self._painters[scale] = painters
            if len(self._painters) > _SCALES_KEPT:
                oldest = next(iter(self._painters))
                del self._painters[oldest]
            self._pending_scale = 0
            self._changed()

        self._pending_scale = scale
        self._painting.start(
            work, deliver, CancelToken(), _PATIENCE if scale == 1 else self._patience()
        )


def _warm_caches(recordings: list[Recording]) -> list[Recording]:
    """Asks the slow questions once, so that the first frame does not have to."""
    for recording in recordings:
        recording.answer.summary()
        for phase in recording.phases:
            _ = phase.history.highest, phase.history.deepest, phase.history.most_pushes
        last = recording.phases[-1]
        last.route(last.history.steps)
    return recordings
