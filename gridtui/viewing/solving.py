"""What is asked about the open puzzle, and the recordings that answer it."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gridtui.editing.document import Document
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.answers import Trials
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.problems.shared.recording import Recording, record
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.translation import Message
from gridtui.viewing.background import JobRunner, patience_for

_TYPING_PAUSE = 0.015
_PAUSE_PER_CELL = 2.5e-8  # a huge grid's keys are further apart, and its solve slower to give up


class Query(NamedTuple):
    """How to search. A change of any field starts the search again."""

    strategies: tuple[Strategy, ...] = (BFS,)  # two while comparing
    order: str = DEFAULT_ORDER
    trial: int | None = None  # which of the problem's searches to show, if not the best


class Solving:
    def __init__(self, runner: JobRunner, changed: Callable[[], None]) -> None:
        self.query = Query()
        self._runner = runner
        self._started: tuple[Puzzle, Query] | None = None
        self.recordings: list[Recording] = []  # one for each strategy; none until they can play
        self.answered: Recording | None = None  # the first, as soon as it has its answer
        self.trials: Trials | None = None  # the last answer's, kept while the next is sought
        self._was: Message | str = ""
        self._last_answer: tuple[object, Message | str] = None, ""
        self._changed = changed

    @property
    def was(self) -> str:
        """The answer before the last edit, if that edit alone has changed it."""
        return str(self._was)

    @property
    def comparing(self) -> bool:
        return len(self.query.strategies) > 1

    @property
    def busy(self) -> bool:
        return self._runner.busy

    @property
    def has_new_strategies(self) -> bool:
        """Whether they have been changed since the last search was started."""
        return self._started is not None and self._started[1].strategies != self.query.strategies

    def ask(self, query: Query) -> None:
        self.query = query

    def use_order(self, order: str) -> None:
        self.query = self.query._replace(order=order)

    def use_trial(self, trial: int | None) -> None:
        self.query = self.query._replace(trial=trial)

    def use_strategy(self, strategy: Strategy, side: int) -> None:
        strategies = list(self.query.strategies)
        strategies[side] = strategy
        self._use_strategies(*strategies)

    def compare(self, problem: Problem) -> None:
        """Sets BFS beside the strategy in use, or else beside its first rival."""
        candidates = (*self.query.strategies, *problem.strategies)
        self._use_strategies(BFS, next((each for each in candidates if each != BFS), BFS))

    def stop_comparing(self) -> None:
        self._use_strategies(self.query.strategies[0])

    def suit(self, puzzle: Puzzle) -> None:
        """Gives up what was asked of another puzzle, and means nothing for this one."""
        problem = puzzle.problem
        if not self._started or self._started[0] != puzzle:
            self.use_trial(None)
        if not self._started or self._started[0].problem is not problem:
            self.trials = None
        if not problem.has_rival:
            self.stop_comparing()
        if not problem.has_order:
            self.use_order(DEFAULT_ORDER)
        if any(strategy not in problem.strategies for strategy in self.query.strategies):
            self._use_strategies(*problem.strategies[: len(self.query.strategies)])

    def _use_strategies(self, *strategies: Strategy) -> None:
        self.query = self.query._replace(strategies=strategies)

    def is_up_to_date(self, puzzle: Puzzle) -> bool:
        return self._started == (puzzle, self.query)

    def forget(self) -> None:
        """Stops the search. Even the same puzzle will be searched anew."""
        self._runner.abandon()
        self._started = None

    def clear(self) -> None:
        """For an input that has no right search."""
        self.query, self.recordings, self.answered, self.trials = Query(), [], None, None

    def start(self, document: Document) -> None:
        puzzle, query = self._started = document.puzzle, self.query
        self.recordings, self.answered = [], None
        cancel, patience = CancelToken(), patience_for(puzzle.grid)
        start_at = time.monotonic() + _TYPING_PAUSE + _PAUSE_PER_CELL * puzzle.grid.area

        def work() -> list[Recording]:
            if not patience:
                # Lets the edit be drawn, and the next key come first.
                time.sleep(max(0, start_at - time.monotonic()))
            cancel.check()
            return [
                record(puzzle, each, query.order, cancel, query.trial) for each in query.strategies
            ]

        def answered(recordings: list[Recording]) -> None:
            self.answered = first = recordings[0]
            self.trials = first.trials
            before, old = self._last_answer
            asked = document, puzzle.problem, first.strategy, first.order
            self._last_answer = asked, (new := first.answer.gist())
            self._was = old if before == asked and str(old) != str(new) else ""
            self._runner.start(partial(_warm_caches, recordings), self._solved, cancel, patience)
            self._changed()

        self._runner.start(work, answered, cancel, patience)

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
