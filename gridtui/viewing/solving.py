"""Keeps the engine's recordings of the open puzzle up to date, in the background."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gridtui.editing.document import Document
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording, record
from gridtui.problems.shared.strategies import Strategy
from gridtui.translation import Message
from gridtui.viewing.background import JobRunner, patience_for

_TYPING_PAUSE = 0.015
_PAUSE_PER_CELL = 2.5e-8  # a huge grid's keys are further apart, and its solve slower to give up


class Question(NamedTuple):
    puzzle: Puzzle
    strategies: tuple[Strategy, ...]
    order: str


class Solving:
    def __init__(self, runner: JobRunner, changed: Callable[[], None]) -> None:
        self.runner = runner
        self.question: Question | None = None
        self.recordings: list[Recording] = []  # one for each strategy; none until they can play
        self.answered: Recording | None = None  # the first, as soon as it has its answer
        self._was: Message | str = ""
        self._last_answer: tuple[object, Message | str] = None, ""
        self._changed = changed

    @property
    def was(self) -> str:
        """The answer before the last edit."""
        return str(self._was)

    def start(self, question: Question, document: Document) -> None:
        self.question, self.recordings, self.answered = question, [], None
        puzzle, strategies, order = question
        cancel, patience = CancelToken(), patience_for(puzzle.grid)
        start_at = time.monotonic() + _TYPING_PAUSE + _PAUSE_PER_CELL * puzzle.grid.area

        def work() -> list[Recording]:
            if not patience:
                # Lets the edit be drawn, and the next key come first.
                time.sleep(max(0, start_at - time.monotonic()))
            cancel.check()
            return [record(puzzle, strategy, order, cancel) for strategy in strategies]

        def answered(recordings: list[Recording]) -> None:
            self.answered = recordings[0]
            self._note_answer(recordings[0], document)
            self.runner.start(partial(_warm_caches, recordings), self._solved, cancel, patience)
            self._changed()

        self.runner.start(work, answered, cancel, patience)

    def _note_answer(self, recording: Recording, document: Document) -> None:
        """Sets `was`, if an edit alone has changed the answer."""
        asked = document, recording.puzzle.problem, recording.strategy, recording.order
        before, old = self._last_answer
        self._last_answer = asked, (new := recording.answer.gist())
        self._was = old if before == asked and str(old) != str(new) else ""

    def _solved(self, recordings: list[Recording]) -> None:
        self.recordings = recordings
        self._changed()


def _warm_caches(recordings: list[Recording]) -> list[Recording]:
    """Asks the slow questions once, so that the first frame does not have to."""
    for recording in recordings:
        recording.answer.summary()
        for phase in recording.phases:
            history = phase.history
            _answers = history.highest, history.farthest, history.most_pushes
        last = recording.phases[-1]
        last.route(last.history.steps)
    return recordings
