"""Everything that the widgets show. Change it, then call `sync`."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gridtui.editing.document import Document
from gridtui.editing.workbook import Workbook
from gridtui.engine.grid import Place
from gridtui.engine.history import Container
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.viewing.background import JobRunner
from gridtui.viewing.painters import Painters
from gridtui.viewing.painting.dots import Window
from gridtui.viewing.painting.overlay import (
    NO_OVERLAY,
    CellView,
    Overlay,
    input_overlay,
    opening_view,
    output_overlay,
    views_of,
)
from gridtui.viewing.painting.painter import Painter
from gridtui.viewing.painting.viewport import Viewport, fits_in_cells
from gridtui.viewing.playback import Playback
from gridtui.viewing.solving import Question, Solving

if TYPE_CHECKING:
    from gridtui.viewing.last_check import LastCheck
    from gridtui.viewing.probe import Probe, Program
    from gridtui.viewing.their_run import TheirRun

THEIR_SIDE = 1  # while watching, their recording comes second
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
        self.verdict: LastCheck | None = None  # of the last check; only the next one replaces it
        self.quiz_marks: Overlay | None = None  # while a quiz runs: the cells that are picked
        self.cell_view = CellView.SEARCH
        self._synced_step = 0
        self._new_runner = new_runner
        self._changed = changed
        self._solving = Solving(new_runner(), self.sync)
        self._painters = Painters(new_runner(), changed)
        self._their_order = DEFAULT_ORDER
        self._just_opened: Puzzle | None = None  # on which the cursor is to go to the finding
        self._cursor: Place | None = None

    @property
    def document(self) -> Document:
        return self.workbook.document

    @property
    def puzzle(self) -> Puzzle:
        return self.document.puzzle

    @property
    def answered(self) -> Recording | None:
        """The first recording, as soon as it has its answer."""
        return self._solving.answered

    @property
    def was(self) -> str:
        """The answer before the last edit, if that changed it."""
        return self._solving.was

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
        return self._solving.runner.busy or self._painters.runner.busy

    def leader(self, direction: int = -1) -> Recording | None:
        """The recording that a jump forward (1) or back goes by: the first still running."""
        step = self.playback.step + 1 if direction > 0 else self.playback.step
        in_turn = self.recordings[self.turn :] if self.watching else []
        running = (each for each in in_turn + self.recordings if each.steps >= step)
        return next(running, max(self.recordings, key=lambda each: each.steps, default=None))

    def open(self, workbook: Workbook) -> None:
        self.workbook = workbook
        self.playback = Playback()
        self.cell_view, self._synced_step = opening_view(workbook), self.playback.step
        self.viewport.fitted = True
        self._solving.question = None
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
            self.cell_view = CellView.SEARCH

    def go_to_finding(self) -> None:
        """Without one, to the end, where a crash or a wrong output is."""
        if not (run := self.their_run):
            return
        self.playback.seek(run.fault.step if run.fault else self.playback.steps)
        self.turn = THEIR_SIDE
        self.returns += 1
        self.cell_view = CellView.SEARCH
        if place := run.place_of_interest():
            self.document.let_go()  # or a pen that is down would draw all the way there
            self.document.move_to(*place)
            self._cursor = None

    def cycle_cell_view(self) -> None:
        views = views_of(self.puzzle.problem)
        self.cell_view = views[(views.index(self.cell_view) + 1) % len(views)]
        self.playback.playing = False  # or the search would come straight back
        self._synced_step = self.playback.step

    def overlay(self, side: int) -> Overlay:
        if self.quiz_marks:
            return self.quiz_marks
        if self.cell_view is CellView.INPUT:
            return input_overlay(self.puzzle)
        if self.cell_view is CellView.OUTPUT:
            return output_overlay(self.puzzle, self.answered)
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
        return self._painters.get(side, self.puzzle, self.viewport.zoom.scale)

    def bare_painter(self) -> Painter:
        return self._painters.bare(self.puzzle, self.viewport.zoom.scale)

    def sync(self) -> None:
        """Brings the view and the recordings up to date with the document, and redraws."""
        problem = self.puzzle.problem
        if any(strategy not in problem.strategies for strategy in self.strategies):
            self.strategies = list(problem.strategies[: len(self.strategies)])
        self._follow_probe()
        question = Question(self.puzzle, tuple(self.strategies), self.order)
        if self._asks_for_search(question) or self.cell_view not in views_of(problem):
            self.cell_view = CellView.SEARCH
        self._fit_viewport()
        if question != self._solving.question:
            self._cursor = None
            self._solving.start(question, self.document)
        self._gather_recordings()
        if self.document.cursor != self._cursor:
            self._cursor = self.document.cursor
            self.viewport.reveal(self._cursor)
        self._painters.prepare(self.recordings, self.viewport.zoom.scale, self.document.cursor)
        self._synced_step = self.playback.step
        self._changed()

    def _asks_for_search(self, question: Question) -> bool:
        """Whether the user has played, stepped or changed strategy since the last `sync`."""
        before = self._solving.question
        if before and before.strategies != question.strategies:
            return True
        return self.playback.playing or self.playback.step != self._synced_step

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
        run = self.their_run if self.watching and self._solving.recordings else None
        ready = self._solving.recordings + ([run.recording] if run and run.recording else [])
        if ready == self.recordings:
            return
        self.recordings = ready
        self._painters.clear()
        if not ready:
            self.playback.load(0)
            return
        asked_to_play = self.playback.playing
        self.playback.load(*(recording.steps for recording in ready))
        if run and self._just_opened is self.puzzle:
            self._just_opened = None
            self.go_to_finding()
        elif run and run.fault:  # after an edit, the cursor stays where they are typing
            self.playback.seek(run.fault.step)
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
        """Shows the current cell. While playing, it scrolls only once the frontier is gone."""
        self.cell_view = CellView.SEARCH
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
        self._solving.runner.abandon()
        self._painters.clear()
