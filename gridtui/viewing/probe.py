"""The user's own program, recorded again after every edit of the grid or of its source."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gridtui.checking.cases import is_legal
from gridtui.checking.judge import Judge
from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.conclusion import Conclusion
from gridtui.diagnosis.observing.observation import Observation
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.formats.errors import PuzzleError, as_sentence
from gridtui.formats.sources import decode, read_file
from gridtui.problems.shared.problem import Puzzle
from gridtui.programs.languages.language import CannotCheck, CompileError, MissingFunction
from gridtui.programs.verdict import OUT_OF_RESOURCES
from gridtui.translation import Message, _
from gridtui.viewing.background import JobRunner
from gridtui.viewing.explaining import Explainer, on_a_puzzle
from gridtui.viewing.their_run import TheirRun


class SourceFile:
    def __init__(self, path: Path, source: str) -> None:
        self._path, self._source = path, source
        self._last_stamp: object = None
        self._read_stamp: object = None

    def has_changed(self) -> bool:
        """True once for each save. It waits until the file has kept still for two calls.

        A missing file is no change: many editors delete it, and then write it again.
        """
        try:
            status = self._path.stat()
            stamp = status.st_mtime_ns, status.st_size, status.st_ino
            before, self._last_stamp = self._last_stamp, stamp
            if stamp != before or stamp == self._read_stamp:
                return False
            self._read_stamp = stamp
            source = decode(read_file(self._path))[0].removeprefix("\ufeff")
        except OSError:
            return False
        except PuzzleError:
            return True  # building it will say why it cannot be read
        old, self._source = self._source, source
        return source != old


_MESSAGE_LENGTH = 110


class Program(NamedTuple):
    """A program that has been built, and what is known of it so far."""

    watcher: Watcher
    observation: Observation | None = None  # of the grid to open on
    conclusion: Conclusion | None = None  # of a check


Observer = Callable[[Judge, CancelToken], TheirRun | Message]  # the run, or why there is none


class Probe:
    """Takes over the program's judge, and closes it. A subclass says what to run it on."""

    def __init__(
        self, judge: Judge, new_runner: Callable[[], JobRunner], changed: Callable[[], None]
    ) -> None:
        self.judge, self.submission = judge, judge.submission
        self.run: TheirRun | None = None  # on what is open
        self.has_searched = False  # on any grid: the layout must not change with every edit
        self.was_rebuilt = False
        self.variable_name: str | None = None  # the one to show in the cells
        self.withholds_cause = False  # in a lesson, until the learner has asked "why?"
        self.explainer = Explainer(new_runner(), changed)
        self._conclusion = Conclusion(seed=0)  # what is known of this build
        self._next: Judge | None = None  # for a saved source that is still to be built
        self._build_error: Exception | None = None
        self._status: Message | str = ""
        self._observer: Observer | None = None
        self._runs = new_runner()
        self._changed = changed
        file = self.submission.file
        self._file = SourceFile(file, judge.source) if file else None

    @property
    def hint(self) -> str:
        """As a sentence of its own."""
        hint = self._conclusion.hint
        return as_sentence(hint.rstrip(".")) if hint and not self.withholds_cause else ""

    @property
    def cause(self) -> Cause | None:
        return None if self.withholds_cause else self.explainer.latest.cause

    @property
    def build_error(self) -> str:
        """Of the last save. The build before it is still the one that runs."""
        return str(self._build_error or "")

    @property
    def busy(self) -> bool:
        return self._runs.busy

    def close(self) -> None:
        self._runs.abandon()
        self.explainer.forget()
        self._drop_next()
        self.judge.close()

    def look_for_a_save(self) -> None:
        if not self._file or not self._file.has_changed():
            return
        self._runs.abandon()
        self._drop_next()
        try:
            self._next = Judge(self.submission, self.judge.picker)  # prints stay set aside
        except OSError as error:
            self._build_error = error
        self._start()
        self._changed()

    def _drop_next(self) -> None:
        if self._next:
            self._next.close()
        self._next = None

    def _start(self, patience: float = 0) -> None:
        observer, unbuilt, old, cancel = self._observer, self._next, self.run, CancelToken()

        def observe(judge: Judge) -> TheirRun | Message | None:
            try:
                return observer(judge, cancel) if observer else None
            except (CannotCheck, OSError) as error:
                return Message("Yours is not run: {reason}", reason=error)

        def work() -> tuple[TheirRun | Message | None, Exception | None]:
            """The run, or why there is none, and the error of the build."""
            if unbuilt:
                try:
                    unbuilt.build(cancel)
                except (CompileError, CannotCheck, OSError) as error:
                    return old or observe(self.judge), error
            return observe(unbuilt or self.judge), None

        self._runs.start(work, lambda result: self._finish(*result), cancel, patience)

    def _finish(self, run: TheirRun | Message | None, build_error: Exception | None) -> None:
        if self._next:
            self._build_error = build_error
            if not build_error:
                self.judge, self._next = self._next, self.judge
                self.was_rebuilt, self._conclusion = True, Conclusion(self._conclusion.seed)
                self.explainer.forget()
            self._drop_next()
        if run:
            self._keep(run)
        self._changed()

    def _keep(self, run: TheirRun | Message) -> None:
        if isinstance(run, Message):
            self.run, self._status = None, run
        else:
            self.run = run
            self.has_searched |= run.recording is not None

    def headline(self) -> str:
        if self._next:
            return _("Yours: building…")
        return self.run.headline() if self.run else str(self._status)

    def crash_message(self) -> str:
        crash = self.run.attempt.crash if self.run else None
        return crash.explanation()[:_MESSAGE_LENGTH] if crash else ""

    def build_note(self) -> str:
        """The compiler's first complaint. Python and Node name it last, in a line of its own."""
        if not self.build_error:
            return ""
        if isinstance(self._build_error, MissingFunction):
            return self.build_error
        lines = [line.strip() for line in self.build_error.splitlines() if line.strip()]
        complaint = next((line for line in lines if "error:" in line.lower()), lines[0])
        note = _("The saved file does not compile (o shows why): {complaint}")
        return note.format(complaint=complaint[:_MESSAGE_LENGTH])

    def program_of(self, *, other_side: bool) -> tuple[Judge, TheirRun | None]:
        """Whose source goes with the side in view. A right search has none, so theirs stays."""
        return self.judge, self.run

    def title(self, step: int) -> str:
        return self.run.title(step) if self.run else _("Your search")

    def recording_note(self) -> str:
        """Why their search is not shown, or not all of it."""
        return ""


class PuzzleProbe(Probe):
    """For a known problem."""

    def __init__(
        self, program: Program, new_runner: Callable[[], JobRunner], changed: Callable[[], None]
    ) -> None:
        super().__init__(program.watcher.judge, new_runner, changed)
        self.watcher, self._conclusion = program.watcher, program.conclusion or self._conclusion
        self._known_slow = self._conclusion.verdict in OUT_OF_RESOURCES
        self._puzzle: Puzzle | None = None
        if program.observation:
            self._puzzle = program.observation.attempt.puzzle
            self._observer = partial(self._observe, self._puzzle)
            self._keep(self._shown(program.observation))

    def follow(self, puzzle: Puzzle) -> None:
        if puzzle != self._puzzle:
            self._puzzle, self.run, self._status = puzzle, None, Message("Yours: running…")
            self._observer = partial(self._observe, puzzle)
            self.explainer.forget()
            self._start()

    def _keep(self, run: TheirRun | Message) -> None:
        is_new = run is not self.run
        super()._keep(run)
        if not is_new or isinstance(run, Message):
            return
        if not (run.agrees or self._conclusion.failure):
            verdict, picker = run.attempt.verdict, self.judge.picker
            found = replace(self._conclusion, verdict=verdict, failure=run.attempt, picker=picker)
            # Time and memory take long to look into, and this failure is not confirmed.
            self._conclusion = replace(found, is_endless=verdict in OUT_OF_RESOURCES)
        if not run.agrees or (self._known_slow and not self.was_rebuilt):
            self.explainer.start(partial(on_a_puzzle, self.watcher, run, self._conclusion))

    def _observe(self, puzzle: Puzzle, judge: Judge, cancel: CancelToken) -> TheirRun | Message:
        if puzzle.problem is not self.submission.problem or not is_legal(puzzle):
            return Message("Yours is not run: the judge would never give it this grid")
        if judge is not self.watcher.judge:
            self.watcher = Watcher(judge)
        return self._shown(self.watcher.observe(puzzle, cancel, known_slow=self._known_slow))

    def _shown(self, observation: Observation) -> TheirRun:
        file, right = self.submission.file, RightSearch(observation.attempt.puzzle)
        is_python = file is not None and file.suffix.lower() == ".py"
        return TheirRun(observation, right, wraps_round=is_python)

    def recording_note(self) -> str:
        return self.watcher.note(self.run.gap) if self.run else ""
