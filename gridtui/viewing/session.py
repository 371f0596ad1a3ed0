"""Everything that the widgets show. Change a part through its own methods, then call `sync`."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gridtui.editing.document import Document
from gridtui.editing.input_book import InputDocument
from gridtui.editing.workbook import Workbook
from gridtui.engine.grid import Place
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.viewing.asking import Doubt
from gridtui.viewing.background import JobRunner
from gridtui.viewing.painting.dots import NO_CELLS
from gridtui.viewing.painting.overlay import NO_OVERLAY, Overlay, cell_text
from gridtui.viewing.painting.painter import Painter
from gridtui.viewing.playback import Playback
from gridtui.viewing.solving import Solving
from gridtui.viewing.view import Painters, View
from gridtui.viewing.watched_program import THEIR_SIDE, WatchedProgram

if TYPE_CHECKING:
    from gridtui.tracing.arena import Spot
    from gridtui.viewing.episodes import Episode
    from gridtui.viewing.following import AnyProgram
    from gridtui.viewing.probe import Program
    from gridtui.viewing.their_run import TheirRun


class Session:
    """Keeps its parts in step. A lesson or a quiz has one of its own, beside the user's."""

    def __init__(
        self, workbook: Workbook, new_runner: Callable[[], JobRunner], changed: Callable[[], None]
    ) -> None:
        self.workbook = workbook
        self.solving = Solving(new_runner(), self.sync)
        self.watched = WatchedProgram(new_runner, self.sync)
        self.view = View()
        self.playback = Playback()
        self.recordings: list[Recording] = []  # once ready: each strategy's, then theirs
        self._painters = Painters(new_runner(), changed)
        self._changed = changed
        self._synced_step = 0
        self._just_opened: Puzzle | None = None  # on which the cursor is to go to the finding
        self._awaiting_cause: tuple[TheirRun, Place] | None = None  # with the cursor then
        self._episode: Episode | None = None  # the one that the input's document shows
        self._destination: tuple[Puzzle, int | None, Place | None] | None = None

    @property
    def document(self) -> Document:
        return self.workbook.document

    @property
    def puzzle(self) -> Puzzle:
        return self.document.puzzle

    @property
    def input(self) -> InputDocument | None:
        """The document, if it is the input of an unknown problem."""
        return self.document if isinstance(self.document, InputDocument) else None

    @property
    def can_watch(self) -> bool:
        return self.input is not None or self.watched.has_something_for(self.puzzle)

    @property
    def watching(self) -> bool:
        """Whether their search has a side of the screen, even if it is still being recorded."""
        return self.can_watch and not self.watched.is_hidden

    @property
    def can_ask(self) -> bool:
        """Whether there is a grid and a source, for "why?" to speak of."""
        probe = self.watched.probe
        has_grid = self.input.has_grid if self.input else True
        return self.watching and has_grid and bool(probe and probe.submission.file)

    @property
    def has_other_side(self) -> bool:
        """Whether their search has one to be set beside: the right one, or a reference's."""
        if not self.input:
            return True
        probe = self.watched.input_probe
        return bool(probe and probe.has_reference_search and self.input.has_grid)

    def recording_of(self, side: int) -> Recording | None:
        index = self._index_of(side)
        return self.recordings[index] if index < len(self.recordings) else None

    def _index_of(self, side: int) -> int:
        return side if self.has_other_side else 0

    @property
    def busy(self) -> bool:
        return self.solving.busy or self._painters.runner.busy

    def leader(self, direction: int = -1) -> Recording | None:
        """The recording that a jump forward (1) or back goes by: the first still running."""
        step = self.playback.step + 1 if direction > 0 else self.playback.step
        in_turn = self.recordings[self._index_of(self.watched.turn) :] if self.watching else []
        running = (each for each in in_turn + self.recordings if each.steps >= step)
        return next(running, max(self.recordings, key=lambda each: each.steps, default=None))

    def open(self, workbook: Workbook) -> None:
        self.workbook, self.playback = workbook, Playback()
        if self.watched.puzzle_probe if self.input else self.watched.input_probe:
            self.watched.replace(None)  # it was built for the other kind of input
        if self.input:
            self.watched.start_over()
            self.solving.clear()
        self.view.open(workbook)
        self.solving.forget()
        self._episode = None
        self._synced_step, self._just_opened, self._destination = 0, self.puzzle, None

    def reopen(self, workbook: Workbook) -> None:
        """Like `open`, but a long search of the same puzzle is not run again."""
        if self.solving.was or self.puzzle != workbook.document.puzzle:
            self.open(workbook)
        else:
            self.workbook = workbook
            self.view.viewport.fit()
            self.playback.seek(self.playback.steps)

    def go_to_when_solved(self, step: int | None, cursor: Place | None) -> None:
        """For a workbook that has just been opened, whose search would start at its end."""
        self.document.cursor = cursor or self.document.cursor
        self.view.note_cursor(is_in_use=cursor is not None)
        self._destination = self.puzzle, step, cursor

    def watch(self, program: "Program | AnyProgram | None") -> None:
        """Runs this program on every grid from now on, in place of any other."""
        self.watched.replace(program)
        if program:
            self._just_opened = self.puzzle
            self.view.show_search()

    def go_to_finding(self) -> None:
        """Without one, to the end, where a crash or a wrong output is."""
        if not (run := self.watched.run):
            return
        self.playback.seek(run.fault.step if run.fault else self.playback.steps)
        self.watched.return_to_finding()
        self.view.show_search()
        if spot := run.spot_of_interest(self.watched.cause):
            self.go_to_spot(spot)
        self._awaiting_cause = None if self.watched.cause else (run, self.document.cursor)

    def _follow_cause(self) -> None:
        """It is found after the run is shown. A cursor that has been used since then stays."""
        run, cause = self.watched.run, self.watched.cause
        if not (run and cause and self._awaiting_cause):
            return
        is_untouched = self._awaiting_cause == (run, self.document.cursor)
        self._awaiting_cause = None
        spot = run.spot_of_interest(cause)
        if spot and is_untouched and not self.watched.asking.is_open:
            self.go_to_spot(spot)

    def go_to_spot(self, spot: "Spot") -> None:
        self.document.go_to_layer(sum(spot[2:]))  # it lifts a pen, which would draw the way
        self.document.move_to(spot[0], spot[1])
        self.view.lose_cursor()

    def ask_why(self) -> None:
        self.pause()
        self.document.let_go()
        self.watched.ask_why()

    def go_to_search(self, search: int) -> None:
        """To its end. It counts from 0, among all those of their run."""
        if (probe := self.watched.input_probe) and (step := probe.go_to_search(search)) is not None:
            self.playback.seek(step)
            self.follow()

    def pause(self) -> None:
        self.playback.seek(self.playback.step)

    def cycle_cell_view(self) -> None:
        self.view.cycle_cells(self.puzzle)
        self.pause()  # or the search would come straight back
        self._synced_step = self.playback.step

    def follow(self) -> None:
        """Shows the step that playback has moved to."""
        self.view.show_search()
        if recording := self.leader():
            step, playing, shown = self.playback.step, self.playback.playing, self.document.layer
            self.view.follow(recording, step, playing=playing)
            layer = self.view.layer_to_follow(recording, step, shown, playing=playing)
            if layer != shown:
                self.document.go_to_layer(layer)

    def overlay(self, side: int, layer: int = 0) -> Overlay:
        if overlay := self.view.overlay(self.puzzle, self.solving.answered, layer):
            if document := self.input:  # a colour may stand for several words
                return overlay._replace(text_at=lambda at: cell_text(document.word_at(*at, layer)))
            return overlay
        probe, viewport = self.watched.probe, self.view.viewport
        if not probe or not (run := probe.run) or not self.recordings:
            return NO_OVERLAY
        if not self.watching:
            return run.output_overlay()
        if side != THEIR_SIDE:
            return NO_OVERLAY
        cells = viewport.window if viewport.zoom.scale == 1 else NO_CELLS
        return run.overlay(self.playback.step, probe.variable_name, cells, layer)

    def painter(self, side: int) -> Painter:
        return self._painters.get(self._index_of(side), self.puzzle, self.view.viewport.zoom.scale)

    def bare_painter(self) -> Painter:
        return self._painters.bare(self.puzzle, self.view.viewport.zoom.scale)

    def sync(self) -> None:
        """Brings the view and the recordings up to date with the document, and redraws."""
        solving, view, playback = self.solving, self.view, self.playback
        if self.input:
            self._follow_input(self.input)
        else:
            self._follow_puzzle()
        if solving.has_new_strategies or playback.playing or playback.step != self._synced_step:
            view.show_search()
        view.suit(self.puzzle)
        if not self.input and not solving.is_up_to_date(self.puzzle):
            view.lose_cursor()
            solving.start(self.document)
        self._gather_recordings()
        self._reach_destination()
        self._follow_cause()
        self._follow_asking()
        view.reveal_cursor(self.document.cursor)
        self._painters.prepare(self.recordings, view.viewport.zoom.scale, self.document.cursor)
        self._synced_step = playback.step
        self._changed()

    def _follow_puzzle(self) -> None:
        self.solving.suit(self.puzzle)
        if self.watched.puzzle_probe:
            self.watched.puzzle_probe.follow(self.puzzle)
        if self.watching:
            self.solving.stop_comparing()
            if order := self.watched.take_new_order():
                self.solving.use_order(order)

    def _follow_input(self, document: InputDocument) -> None:
        """It is their run that says which grid there is to show."""
        if probe := self.watched.input_probe:
            probe.follow_text(document.text)
        episode = probe.episode if probe else None
        if episode and episode is not self._episode:
            document.show(episode.puzzle, episode.text_grid)
            self._just_opened = self.puzzle if episode.opens_on_fault else None
            self.view.show_search()
        self._episode = episode

    def _follow_asking(self) -> None:
        watched, document, step = self.watched, self.document, self.playback.step
        if self.playback.playing or not self.can_ask:
            watched.asking.close()
        elif watched.asking.is_open and watched.probe and (run := watched.run_in_turn):
            spot = run.spot_at(document.cursor, document.layer)
            table = watched.probe.variable_name if run is watched.run else None
            watched.asking.follow(Doubt(run, spot, step, table))
        else:
            watched.asking.follow(None)

    def _gather_recordings(self) -> None:
        """Puts those that are ready on the clock."""
        run = self.watched.run if self.watching and self.solving.recordings else None
        ready = self.solving.recordings + ([run.recording] if run and run.recording else [])
        if self._episode:
            run, ready = self._episode, self._episode.recordings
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
        elif self._episode:
            self.playback.seek(self._episode.opening_step)
        elif run and run.fault:  # after an edit, the cursor stays where they are typing
            self.playback.seek(run.fault.step)
        if asked_to_play:
            self.playback.seek(0)
            self.playback.toggle()

    def _reach_destination(self) -> None:
        if not self._destination or not self.recordings:
            return
        (puzzle, step, cursor), self._destination = self._destination, None
        if puzzle is not self.puzzle:  # it has been edited meanwhile
            return
        if step is not None:
            self.playback.seek(step)
        if cursor and self.watched.run:  # it has been moved to the fault
            self.document.cursor = cursor

    def close(self) -> None:
        self.watched.replace(None)
        self.solving.forget()
        self._painters.clear()
