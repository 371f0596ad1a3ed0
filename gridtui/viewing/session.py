"""Everything that the widgets show. Change it, then call `sync`."""

import time
from collections.abc import Callable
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
from gridtui.viewing.overlay import NO_OVERLAY, Overlay
from gridtui.viewing.painter import Painter
from gridtui.viewing.playback import Playback
from gridtui.viewing.viewport import Viewport, fits_in_cells

if TYPE_CHECKING:
    from gridtui.viewing.probe import Probe, Program
    from gridtui.viewing.their_run import TheirRun
    from gridtui.viewing.verdict import Verdict

THEIR_SIDE = 1  # while watching, their recording comes second
_QUICK_AREA = 20_000  # cells: such a grid is usually solved before the next frame is due
_PATIENCE = 0.06  # seconds for which frames and keys wait for such a grid
_TYPING_PAUSE = 0.015
_PAUSE_PER_CELL = 2.5e-8  # a huge grid's keys are further apart, and its solve slower to give up
_SCALES_KEPT = 6
_FRONTIER_SAMPLES = 99
_NO_CELLS = Window(range(0), range(0))


class Session:
    def __init__(
        self, workbook: Workbook, new_runner: Callable[[], JobRunner], changed: Callable[[], None]
    ) -> None:
        self.workbook = workbook
        self.strategies: list[Strategy] = [BFS]  # two while comparing
        self.order = DEFAULT_ORDER
        self.recordings: list[Recording] = []  # once ready: each strategy's, then theirs
        self.answered: Recording | None = None  # the first, as soon as it has its answer
        self.was = ""  # the answer before the last edit
        self._last_answer: tuple[object, str] = None, ""
        self.playback = Playback()
        self.viewport = Viewport()
        self._pane_size = self.viewport.width, self.viewport.height
        self.planes_apart = False  # whether the viewport is drawn twice, once for each plane
        self.following = True
        self.probe: Probe | None = None  # the user's own program, run on each edit
        self.hides_their_search = False
        self.takes_turns = False  # whether there is room for only one of the two grids
        self.turn = THEIR_SIDE  # the side that is narrated and followed while watching
        self.returns = 0  # to the finding; each brings its line back into view
        self.verdict: Verdict | None = None  # of the last check; only the next one replaces it
        self._new_runner = new_runner
        self._changed = changed
        self._solver = new_runner()
        self._painting = new_runner()
        self._solved_for: tuple[Puzzle, list[Strategy], str] | None = None
        self._own_recordings: list[Recording] = []
        self._their_order = DEFAULT_ORDER
        self._just_opened: Puzzle | None = None  # on which the cursor is to go to the finding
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
    def can_watch(self) -> bool:
        probe = self.probe
        return bool(
            probe and probe.has_searched and probe.submission.problem is self.puzzle.problem
        )

    @property
    def watching(self) -> bool:
        """Whether their search has a side of the screen, even if it is still being recorded."""
        return self.can_watch and not self.hides_their_search

    @property
    def their_run(self) -> "TheirRun | None":
        return self.probe.run if self.probe else None

    @property
    def busy(self) -> bool:
        return self._solver.busy or self._painting.busy

    def leader(self, direction: int = -1) -> Recording | None:
        """The recording that a jump forward (1) or back goes by: the first still running."""
        step = self.playback.step + 1 if direction > 0 else self.playback.step
        in_turn = self.recordings[self.turn :] if self.watching else []
        running = (each for each in in_turn + self.recordings if each.steps >= step)
        return next(running, max(self.recordings, key=lambda each: each.steps, default=None))

    def open(self, workbook: Workbook) -> None:
        self.workbook = workbook
        self.playback = Playback()
        self.viewport.fitted = True
        self._solved_for = None
        self._just_opened = self.puzzle

    def resize(self, width: int, height: int) -> None:
        self._pane_size = width, height
        self._cursor = None  # so that it is brought back into view
        self.sync()

    def watch(self, program: "Program | None") -> None:
        """Runs this program on every grid from now on, in place of any other."""
        if self.probe:
            self.probe.close()
        self.probe, self.hides_their_search, self.turn = None, False, THEIR_SIDE
        if program:
            from gridtui.viewing.probe import Probe

            self.probe = Probe(program, self._new_runner(), self.sync)
            self._just_opened = self.puzzle

    def go_to_finding(self) -> None:
        """Without one, to the end, where a crash or a wrong output is."""
        if not (run := self.their_run):
            return
        self.playback.seek(run.finding.step if run.finding else self.playback.steps)
        self.turn = THEIR_SIDE
        self.returns += 1
        if place := run.place_of_interest():
            self.document.let_go()  # or a pen that is down would draw all the way there
            self.document.move_to(*place)
            self._cursor = None

    def overlay(self, side: int) -> Overlay:
        if not self.probe or not (run := self.probe.run) or not self.recordings:
            return NO_OVERLAY
        if not self.watching:
            return run.output_overlay()
        if side != THEIR_SIDE:
            return NO_OVERLAY
        cells = self.viewport.window if self.viewport.zoom.scale == 1 else _NO_CELLS
        return run.overlay(self.playback.step, self.probe.variable_name, cells)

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
        self._follow_probe()
        inputs = self.puzzle, list(self.strategies), self.order
        self._fit_viewport()
        if inputs != self._solved_for:
            self._solved_for, self._cursor = inputs, None
            self._own_recordings = []
            self._solve(*inputs)
        self._gather_recordings()
        if self.document.cursor != self._cursor:
            self._cursor = self.document.cursor
            self.viewport.reveal(self._cursor)
        self._prepare_scale()
        self._changed()

    def _follow_probe(self) -> None:
        if not self.probe:
            return
        self.probe.follow(self.puzzle)
        if self.watching:
            del self.strategies[1:]
            if self.probe.run and self.probe.watcher.order != self._their_order:
                self.order = self._their_order = self.probe.watcher.order

    def _gather_recordings(self) -> None:
        """Puts those that are ready on the clock."""
        run = self.their_run if self.watching and self._own_recordings else None
        ready = self._own_recordings + ([run.recording] if run and run.recording else [])
        if ready == self.recordings:
            return
        self.recordings, self._painters, self._pending_scale = ready, {}, 0
        asked_to_play = self.playback.playing
        self.playback.load(*(recording.steps for recording in ready))
        if run and self._just_opened is self.puzzle:
            self._just_opened = None
            self.go_to_finding()
        elif run and run.finding:  # after an edit, the cursor stays where they are typing
            self.playback.seek(run.finding.step)
        if asked_to_play:
            self.playback.seek(0)
            self.playback.toggle()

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
        self._own_recordings = recordings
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
