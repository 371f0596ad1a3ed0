"""Runs somebody's program on a grid, and says what it did."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from gridtui.checking.cases import probe_recipe
from gridtui.checking.debug_prints import answer_only
from gridtui.checking.judge import Attempt, Judge
from gridtui.checking.oracle import Input
from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.rules import find_cause
from gridtui.diagnosis.observing.calibration import calibration_puzzles
from gridtui.diagnosis.observing.habits import Habits
from gridtui.diagnosis.observing.inquiry import Inquiry, right_depths
from gridtui.diagnosis.observing.observation import Gap, Observation
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.diagnosis.observing.source_clues import SourceClues, read_clues
from gridtui.diagnosis.observing.their_recording import their_recording
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Puzzle
from gridtui.programs.languages.sites import Recorder
from gridtui.programs.verdict import OUT_OF_RESOURCES, Verdict
from gridtui.tracing.arena import Spot
from gridtui.tracing.coordinates import learn_styles
from gridtui.tracing.events import MOST_EVENTS, Log, most_accesses
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.prints import find_printed_coordinates, follow_prints, printed_pops
from gridtui.tracing.running import (
    STOPPED,
    Reach,
    RecordedRun,
    behaved_otherwise,
    build_recorder,
    run_recorded,
)
from gridtui.tracing.searches import TheirSearch, find_searches
from gridtui.tracing.styles import Style
from gridtui.tracing.variables import find_layouts, read_variables

_CALIBRATION_SECONDS = 2
_CALIBRATION_EVENTS = 6000
_MOST_CELLS_WITH_TABLES = 10_000
_MOST_CELLS_WITH_DETAILS = 900
_ENDLESS_SECONDS = 1  # for recording a run that is known not to end in time
_RECORDS_OF_AN_ENDLESS_RUN = 20_000  # it only repeats itself, and to read more would be slow
_POPS_OF_A_REPEATED_CELL = 8  # more than any problem has states for one
_OPEN_SIDES = (4, 6)  # enough for cells to be queued again and again, yet few steps to watch


class _Calibration(NamedTuple):
    runs: list[RecordedRun]
    styles: list[Style]
    habits: defaultdict[Style | None, Habits]
    ignores_grid: bool
    followed: list[tuple[Log, list[TheirSearch], RightSearch]]


class Watcher:
    """For a judge that has built the program. It learns the program's ways on first use."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        assert judge.submission.problem
        self._problem = judge.submission.problem
        file = judge.submission.file
        self._suffix = file.suffix.lower() if file else ""
        self._recorder: Recorder | None = None
        self._calibration: _Calibration | None = None

    @cached_property
    def _clues(self) -> SourceClues:
        return read_clues(self.judge.source, self._suffix)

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
        """`attempt` is the plain run, if it has been made already. It may hold earlier cases too.

        A program that is `known_slow` has run out of time or memory on some larger grid.
        """
        seconds = _ENDLESS_SECONDS if attempt and attempt.verdict == Verdict.TLE else None
        calibration = self._calibrate(cancel, seconds or _CALIBRATION_SECONDS)
        with ThreadPoolExecutor(1) as pool:
            given = attempt.input if attempt else Input.of(puzzle)
            recording = None
            if self._recorder:
                recording = pool.submit(self._record, given, MOST_EVENTS, seconds, cancel)
            attempt = attempt or self.judge.run(puzzle, cancel)
            run = recording.result() if recording else None
        observation = self._interpret(run, attempt, calibration, cancel, known_slow=known_slow)
        observation.answer = answer_only(self.judge, attempt).output
        return observation

    def recorded_cause(
        self, observation: Observation, cancel: CancelToken | None = None
    ) -> Cause | None:
        """For a run that failed, or one of a program that is known to be slow."""
        if not observation.recorded_cause:
            searches, right = observation.searches, RightSearch(observation.attempt.puzzle)
            run = FailedRun(observation, self.judge.source, self._suffix, searches, right)
            observation.recorded_cause = find_cause(run, cancel or CancelToken())
        return observation.recorded_cause

    def note(self, gap: Gap | None) -> str:
        """Why their search is not shown, or not all of it."""
        return gap.explanation(self.judge.source, self._suffix) if gap else ""

    def observe_with_cause(self, failure: Attempt, cancel: CancelToken) -> Observation:
        observation = self.observe_failure(failure, cancel)
        return replace(observation, cause=self.recorded_cause(observation, cancel))

    def observe_failure(self, failure: Attempt, cancel: CancelToken) -> Observation:
        """For time and memory it looks on a small open grid, where there is little to watch."""
        is_small = failure.puzzle.grid.area <= min(_OPEN_SIDES) ** 2
        if failure.verdict not in OUT_OF_RESOURCES or is_small or failure.input.has_several_cases:
            observation = self.observe(failure.puzzle, cancel, failure)
            is_stuck_earlier = failure.input.has_several_cases and not observation.searches
            if failure.verdict not in OUT_OF_RESOURCES or not is_stuck_earlier:
                return observation
        for side in _OPEN_SIDES:
            field = probe_recipe(self._problem, Shape(self._problem.field_kind, side, side))
            observation = self.observe(field.make(), cancel, known_slow=True)
            is_last = side == _OPEN_SIDES[-1] or observation.attempt.verdict in OUT_OF_RESOURCES
            if is_last or observation.finding or self.recorded_cause(observation, cancel):
                break
        return observation

    def _record(
        self, given: Input, events: int, seconds: float | None, cancel: CancelToken
    ) -> RecordedRun:
        assert self._recorder
        cells = sum(puzzle.grid.area for puzzle in given.puzzles)
        accesses = most_accesses(events) if cells <= _MOST_CELLS_WITH_TABLES else 0
        has_details = events == MOST_EVENTS and cells <= _MOST_CELLS_WITH_DETAILS
        reach = Reach(events, accesses, seconds=seconds, has_details=has_details)
        return run_recorded(self.judge, self._recorder, given, reach, cancel)

    def _last_case(
        self, run: RecordedRun, styles: list[Style], cancel: CancelToken
    ) -> tuple[Log, Log]:
        """The log in two: before the searches of the input's last case, and from there on."""
        log, earlier_cases = run.log, run.attempt.input.puzzles[:-1]
        if not earlier_cases:
            return Log([], []), log
        lines = {line for style in styles for line in style.lines}
        earlier = self._record(Input.of(*earlier_cases), MOST_EVENTS, None, cancel).log
        count = sum((event.kind, event.line) in lines for event in earlier.events)
        times = [event.time for event in log.events if (event.kind, event.line) in lines][:count]
        start = times[-1] + 1 if times else 0
        accesses = [access for access in log.accesses if access.time >= start]
        later = log._replace(events=log.events[start:], accesses=accesses or log.accesses[-1:])
        return Log(log.events[:start], []), later

    def _calibrate(self, cancel: CancelToken, seconds: float) -> _Calibration:
        if self._calibration:
            return self._calibration
        self._recorder = self._recorder or build_recorder(self.judge, cancel)

        def run(puzzle: Puzzle) -> RecordedRun:
            if self._recorder:
                return self._record(Input.of(puzzle), _CALIBRATION_EVENTS, seconds, cancel)
            return RecordedRun(self.judge.run(puzzle, cancel, seconds), Log([], []))

        with ThreadPoolExecutor() as pool:
            runs = list(pool.map(run, calibration_puzzles(self._problem)))
        self._calibration = self._learn(runs)
        return self._calibration

    def _learn(self, runs: list[RecordedRun]) -> _Calibration:
        logs = [(log, RightSearch(attempt.puzzle)) for attempt, log in runs]
        styles = learn_styles(logs)
        habits: defaultdict[Style | None, Habits] = defaultdict(Habits)
        found = [find_searches(log, styles, right) for log, right in logs]
        for searches, (_, right) in zip(found, logs, strict=True):
            for search in searches:
                habits[search.style].add(search, right)
        followed = [(log, each, right) for each, (log, right) in zip(found, logs, strict=True)]
        # A search that runs away for ever may do so alike on every grid.
        ignores_grid = not runs[0].log.cut_short and self._ignores_grid(found[0], found[1])
        return _Calibration(runs, styles, habits, ignores_grid, followed)

    def _ignores_grid(self, one: list[TheirSearch], other: list[TheirSearch]) -> bool:
        """From its searches of two different grids. It may hold an example, and search that."""
        if not one or not other:
            return False
        if self._problem.rules.finds_distances:  # it may try its example, then read its input
            one, other = one[:1], other[:1]
        if _pushed_items(one) != _pushed_items(other):
            return False
        if sum(len(search.pops) for search in one) > 1:
            return True
        # A search that never leaves its corner is the same on every grid too.
        is_function = self._problem.signature is not None
        return not (is_function or self._clues.reads_standard_input)

    def _interpret(
        self,
        run: RecordedRun | None,
        attempt: Attempt,
        calibration: _Calibration,
        cancel: CancelToken,
        *,
        known_slow: bool,
    ) -> Observation:
        if run and not calibration.styles:  # it may have crashed there before it got far
            calibration = self._learn([*calibration.runs, run])
        if calibration.ignores_grid:
            return Observation(attempt, gap=Gap.SAME_ON_EVERY_GRID)
        right = RightSearch(attempt.puzzle)
        if run is None or behaved_otherwise(run, attempt):
            return self._from_prints(attempt, is_recordable=False)
        earlier_log, log = self._last_case(run, calibration.styles, cancel)
        earlier = find_searches(earlier_log, calibration.styles, right)
        searches = find_searches(log, calibration.styles, right)
        layouts = find_layouts([*calibration.followed, (log, searches, right)])
        noted = run.log
        is_endless = (
            attempt.verdict in (*OUT_OF_RESOURCES, Verdict.RE) and not noted.has_all_details
        )
        most_pops = _POPS_OF_A_REPEATED_CELL * attempt.puzzle.grid.area
        is_repeating = known_slow and any(len(search.pops) > most_pops for search in searches)
        if (is_endless or is_repeating) and len(noted.in_order) > _RECORDS_OF_AN_ENDLESS_RUN:
            beginning = noted.in_order[:_RECORDS_OF_AN_ENDLESS_RUN]
            noted = noted._replace(in_order=beginning, has_all_details=False)
        if not searches:
            observation = self._from_prints(attempt, is_recordable=bool(calibration.styles))
            observation.evidence = Evidence(noted, earlier, (), layouts, right)
            return observation
        habits = deepcopy(calibration.habits)
        for search in searches:
            habits[search.style].add(search, right)
        cancel.check()
        others = [search for _, found, _ in calibration.followed for search in found]
        recording = their_recording(searches, answer_only(self.judge, attempt), right, others)
        shown = [search for search in searches if search.pops[0].step]
        evidence = Evidence(noted, [*earlier, *searches], shown, layouts, right)
        tables = read_variables(log, shown, layouts, right)
        depths = _right_depths(shown[0], right) if tables else {}
        observation = Observation.of(attempt, evidence, recording, tables, depths)
        if run.log.cut_short:
            observation.gap = Gap.TOO_MANY_EVENTS
        elif run.attempt.verdict in STOPPED or len(shown) < len(searches):
            observation.gap = Gap.ENDS_EARLY
        inquiry = Inquiry(shown, habits, right, wraps_round=self._suffix == ".py")
        if attempt.verdict in OUT_OF_RESOURCES or (known_slow and attempt.verdict == Verdict.AC):
            observation.finding = inquiry.of_slowness()
        elif attempt.verdict in (Verdict.RE, Verdict.WA) and not observation.cut_short:
            observation.finding = inquiry.of_crash() if attempt.crash else inquiry.of_wrong_answer()
        finding = observation.finding
        if finding and not finding.is_fault and self._clues.may_catch_exceptions:
            observation.finding = None  # a caught exception leaves no trace, so nothing is cleared
        return observation

    def _from_prints(self, attempt: Attempt, *, is_recordable: bool) -> Observation:
        assert self._calibration
        attempts = [*(run.attempt for run in self._calibration.runs), attempt]
        runs = [(printed_pops(each), RightSearch(each.puzzle)) for each in attempts]
        events, right = runs[-1]
        coordinates = find_printed_coordinates(runs)
        if coordinates and runs[0][0] == runs[1][0] == events:
            return Observation(attempt, gap=Gap.SAME_ON_EVERY_GRID)
        searches = follow_prints(events, coordinates, right) if coordinates else []
        if not searches:
            if is_recordable or coordinates or all(each.crash for each in attempts):
                return Observation(attempt, gap=Gap.NONE_ON_THIS_GRID)
            return Observation(attempt, gap=self._why_unseen(attempts))
        observation = Observation(attempt, their_recording(searches, attempt, right))
        if len(events) >= MOST_EVENTS:
            observation.gap = Gap.TOO_MANY_EVENTS
        elif attempt.verdict in STOPPED:
            observation.gap = Gap.ENDS_EARLY
        return observation

    def _why_unseen(self, attempts: list[Attempt]) -> Gap:
        """A print is advised only if it is missing."""
        if self.judge.submission.file:
            prints = self._clues.writes_to_standard_error
        else:
            prints = any(each.error_prints.strip() and not each.crash for each in attempts)
        return Gap.PRINTS_UNRECOGNISED if prints else Gap.UNRECOGNISED


def _right_depths(first: TheirSearch, right: RightSearch) -> dict[Spot, int]:
    """Nothing unless each cell has one, and their search counts from where it should."""
    has_one_distance = right.rules.finds_distances and right.space.states_per_cell == 1
    starts_rightly = first.start_cells <= right.sources
    depths = right_depths(right) if has_one_distance and starts_rightly else {}
    return {place: depth for (place, _), depth in depths.items()}


def _pushed_items(searches: list[TheirSearch]) -> list[tuple[int, ...]]:
    return [entry.numbers for search in searches for entry in search.entries]
