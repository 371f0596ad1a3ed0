"""Runs somebody's program on a grid, and says what it did."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import NamedTuple

from gridtui.checking.cases import probe_recipe
from gridtui.checking.debug_prints import answer_only
from gridtui.checking.judge import OUT_OF_RESOURCES, Attempt, Judge, judged_lines
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.options import DEFAULT_ORDER
from gridtui.problems.cases import Shape
from gridtui.problems.problem import Puzzle
from gridtui.problems.recording import Recording
from gridtui.tracing.calibration import calibration_puzzles
from gridtui.tracing.distances import right_depths
from gridtui.tracing.events import MOST_EVENTS, Log
from gridtui.tracing.findings import Inquiry
from gridtui.tracing.habits import Habits
from gridtui.tracing.phases import their_recording
from gridtui.tracing.prints import find_printed_layout, follow_prints, printed_pops
from gridtui.tracing.running import RecordedRun, build_recorder, run_recorded
from gridtui.tracing.searches import TheirSearch, find_searches
from gridtui.tracing.styles import Style, learn_styles
from gridtui.tracing.variables import Variables, read_variables
from gridtui.tracing.wording import Finding

_CALIBRATION_SECONDS = 2
_CALIBRATION_EVENTS = 6000
_OPEN_SIDES = (4, 6)  # enough for cells to be queued again and again, yet few steps to watch


@dataclass
class Observation:
    attempt: Attempt  # from a run without the recorder
    recording: Recording | None = None  # None if no search was found
    finding: Finding | None = None
    variables: Variables | None = None
    cut_short: bool = False  # the recording ends before the run did
    answer: str | None = None  # the output, less any debug prints that are set aside


class _Calibration(NamedTuple):
    runs: list[RecordedRun]
    styles: list[Style]
    habits: defaultdict[Style | None, Habits]


class Watcher:
    """For a judge that has built the program. It learns the program's ways on first use."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._problem = judge.submission.problem
        self._rules = self._problem.rules
        self._recorder: list[str] | None = None
        self._calibration: _Calibration | None = None

    @property
    def order(self) -> str:
        """In which the program tries a cell's neighbours."""
        habits = self._calibration.habits.values() if self._calibration else []
        busiest = max(habits, key=lambda each: each.earlier.total(), default=None)
        return busiest.order() if busiest else DEFAULT_ORDER

    def observe(
        self,
        puzzle: Puzzle,
        cancel: CancelToken,
        attempt: Attempt | None = None,
        *,
        known_slow: bool = False,
    ) -> Observation:
        """`attempt` is the plain run, if it has been made already.

        A program that is `known_slow` has run out of time or memory on some larger grid.
        """
        calibration = self._calibrate(cancel)
        with ThreadPoolExecutor(1) as pool:
            recording = pool.submit(self._record, puzzle, cancel)
            attempt = attempt or self.judge.run(puzzle, cancel)
            run = recording.result()
        searches, habits = self._recorded_searches(run, attempt, calibration)
        answered = answer_only(self.judge, attempt)
        if not searches:
            return replace(self._from_prints(attempt, calibration), answer=answered.output)
        assert run
        cancel.check()
        observation = Observation(
            attempt, their_recording(searches, answered, self._rules), answer=answered.output
        )
        shown = [search for search in searches if search.pops[0].step]
        stopped = run.attempt.verdict in OUT_OF_RESOURCES
        observation.cut_short = run.log.cut_short or stopped or len(shown) < len(searches)
        observation.variables = self._variables(run.log, shown, puzzle)
        file = self.judge.submission.file
        is_python = file is not None and file.suffix.lower() == ".py"
        inquiry = Inquiry(shown, habits, attempt, self._rules, wraps_round=is_python)
        if attempt.verdict in OUT_OF_RESOURCES or (known_slow and attempt.verdict == "AC"):
            observation.finding = inquiry.of_slowness()
        elif attempt.verdict == "RE" and not observation.cut_short:
            observation.finding = inquiry.of_crash()
        elif attempt.verdict == "WA" and not observation.cut_short:
            observation.finding = inquiry.of_wrong_answer()
        return observation

    def explain(self, failure: Attempt, cancel: CancelToken) -> Observation:
        """For time and memory it looks on a small open grid, where there is little to watch."""
        if failure.verdict not in OUT_OF_RESOURCES:
            return self.observe(failure.puzzle, cancel, failure)
        for side in _OPEN_SIDES:
            field = probe_recipe(self._problem, Shape(self._problem.cases.field_kind, side, side))
            observation = self.observe(field.make(), cancel, known_slow=True)
            if observation.finding:
                break
        return observation

    def _record(self, puzzle: Puzzle, cancel: CancelToken) -> RecordedRun | None:
        return run_recorded(self.judge, self._recorder, puzzle, cancel) if self._recorder else None

    def _calibrate(self, cancel: CancelToken) -> _Calibration:
        if self._calibration:
            return self._calibration
        self._recorder = self._recorder or build_recorder(self.judge, cancel)

        def run(puzzle: Puzzle) -> RecordedRun:
            if self._recorder:
                limits = _CALIBRATION_SECONDS, _CALIBRATION_EVENTS
                return run_recorded(self.judge, self._recorder, puzzle, cancel, *limits)
            return RecordedRun(self.judge.run(puzzle, cancel, _CALIBRATION_SECONDS), Log([], []))

        with ThreadPoolExecutor() as pool:
            runs = list(pool.map(run, calibration_puzzles(self._problem)))
        self._calibration = self._learn(runs)
        return self._calibration

    def _learn(self, runs: list[RecordedRun]) -> _Calibration:
        logs = [(log, attempt.puzzle.grid) for attempt, log in runs]
        styles = learn_styles(logs, self._rules)
        habits: defaultdict[Style | None, Habits] = defaultdict(Habits)
        for log, grid in logs:
            for search in find_searches(log, styles, grid, self._rules):
                habits[search.style].add(search, grid, self._rules)
        return _Calibration(runs, styles, habits)

    def _recorded_searches(
        self, run: RecordedRun | None, attempt: Attempt, calibration: _Calibration
    ) -> tuple[list[TheirSearch], dict[Style | None, Habits]]:
        if run is None or _behaved_otherwise(run, attempt):
            return [], {}
        if not calibration.styles:  # it may have crashed there before it got far
            calibration = self._learn([*calibration.runs, run])
        grid, habits = attempt.puzzle.grid, deepcopy(list(calibration.habits.values()))
        own_habits = defaultdict(Habits, zip(calibration.habits, habits, strict=True))
        searches = find_searches(run.log, calibration.styles, grid, self._rules)
        for search in searches:
            own_habits[search.style].add(search, grid, self._rules)
        return searches, own_habits

    def _from_prints(self, attempt: Attempt, calibration: _Calibration) -> Observation:
        attempts = [*(run.attempt for run in calibration.runs), attempt]
        runs = [(printed_pops(each), each.puzzle.grid) for each in attempts]
        events, grid = runs[-1]
        layout = find_printed_layout(runs, self._rules)
        searches = follow_prints(events, layout, grid, self._rules) if layout else []
        if not searches:
            return Observation(attempt)
        recording = their_recording(searches, attempt, self._rules)
        stopped = attempt.verdict in (*OUT_OF_RESOURCES, "OLE")
        return Observation(attempt, recording, cut_short=stopped or len(events) >= MOST_EVENTS)

    def _variables(self, log: Log, searches: list[TheirSearch], puzzle: Puzzle) -> Variables | None:
        style = searches[0].style
        variables = read_variables(log.changes, puzzle.grid, style.layout.origin if style else 0)
        if not variables:
            return None
        pops = sorted(
            (entry for each in searches for entry in each.pops), key=lambda entry: entry.step
        )
        has_one_distance = self._rules.finds_distances and len(self._problem.look.planes) == 1
        starts_rightly = {entry.place for entry in searches[0].sources} <= self._rules.sources(
            puzzle.grid
        )
        right = right_depths(puzzle) if has_one_distance and starts_rightly else {}
        return Variables(variables, pops, {place: depth for (place, _), depth in right.items()})


def _behaved_otherwise(run: RecordedRun, attempt: Attempt) -> bool:
    """Then the log is not of the run that was judged."""
    if run.log.cut_short or {run.attempt.verdict, attempt.verdict} & {*OUT_OF_RESOURCES, "OLE"}:
        return False
    if "RE" in (run.attempt.verdict, attempt.verdict):
        return run.attempt.verdict != attempt.verdict
    return judged_lines(run.attempt.output) != judged_lines(attempt.output)
