"""Follows the searches of any program on one input, knowing no problem.

A recording holds only so much. The whole run is read from the disk, a part at a time, and a late
search is recorded by running the program again.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gridtui.checking.judge import Attempt, Judge
from gridtui.checking.oracle import Input
from gridtui.engine.cancelling import CancelToken
from gridtui.programs.languages.sites import Recorder
from gridtui.tracing.arena import NO_ARENA, Spot
from gridtui.tracing.events import (
    MOST_EVENTS,
    Event,
    EventKind,
    Log,
    most_accesses,
    parse_lines,
)
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.knowledge import Knowledge
from gridtui.tracing.pictures import FoundArena
from gridtui.tracing.running import (
    STOPPED,
    Reach,
    RecordedRun,
    behaved_otherwise,
    build_recorder,
    recorded_lines,
    run_recorded,
)
from gridtui.tracing.searches import Entry, Follower, TheirSearch, follow_all, follower_of
from gridtui.tracing.variables import Layouts, Variable
from gridtui.translation import Message

MOST_EVENTS_OF_A_RUN = 10_000_000
_MOST_LISTED = 200_000
_EVENTS_OF_A_PART = 20_000
_LONGEST_INPUT_WITH_DETAILS = 2000  # characters
_MOST_EXTRA_RUNS = 4  # runs that are made only to learn a loop that begins late
_SLOWDOWN, _SLOWDOWN_OF_A_LONG_RUN = 2, 15  # that the recorder is allowed

_NO_RECORDER = Message("Only a file of Python, Java, C, C++ or JavaScript can be recorded.")
_MISBEHAVED = Message("The program behaves differently when it is recorded, so nothing is shown.")
_WRITES_LOST = Message("Too much was written before this search. Some cells may show older values.")
_TOO_LATE = Message("Too much was written before this search for it to be shown.")


class FoundSearch(NamedTuple):
    number: int  # among all those of the run, from 0
    search: TheirSearch
    arena: FoundArena  # shared by searches on the same picture


class Traced(NamedTuple):
    """As many searches as one recording holds."""

    attempt: Attempt  # from a run without the recorder
    searches: list[FoundSearch]
    variables: list[Variable]
    layouts: Layouts
    log: Log
    reaches_the_end: bool  # of the run; if not, the last search may be cut short
    seen: list[Message]  # what there is instead of a search, or what its picture leaves out

    def evidence(self, shown: Sequence[FoundSearch]) -> Evidence:
        searches, counted = ([each.search for each in found] for found in (self.searches, shown))
        arena = shown[0].arena if shown else NO_ARENA
        return Evidence(self.log, searches, counted, self.layouts, arena)


class ListedSearch(NamedTuple):
    start: Spot
    line: int  # of its first pop
    pops: int
    first_event: int  # where a recording of it begins
    first_pop: int  # its time


class Pop(NamedTuple):
    search: int  # its number
    first_event: int  # of that search, if this is its first pop
    entry: Entry


class Tracer:
    """For a judge that has built the program. `on` gives one for another input."""

    def __init__(self, judge: Judge, given: Input, recorder: Recorder | None = None) -> None:
        self.judge, self.given = judge, given
        self._recorder = recorder
        self._knowledge = Knowledge(given.text)
        self._start: Traced | None = None
        self._listed: list[ListedSearch] | None = None
        self.saw_the_end = True  # whether `pops` last got as far as the program did

    def on(self, given: Input) -> "Tracer":
        """It shares the recorder's build."""
        return Tracer(self.judge, given, self._recorder)

    def record(self, cancel: CancelToken, first: int = 0) -> Traced:
        """From the search with that number on. For any but 0, the searches are listed first."""
        if first:
            return self._record_late(first, cancel)
        traced = self.start(cancel)
        if not (traced.searches or traced.reaches_the_end) and self.listed(cancel):
            return self._record_late(0, cancel)
        return traced

    def listed(self, cancel: CancelToken) -> list[ListedSearch]:
        """Every search of the run. It may take seconds, unless one recording holds them all."""
        if self._listed is None:
            firsts: list[ListedSearch] = []
            counts: list[int] = []
            for number, first_event, entry in self.pops(cancel):
                if number == _MOST_LISTED:
                    self.saw_the_end = False
                    break
                if number == len(firsts):
                    line, time = entry.pop_line or 0, entry.pop_time or 0
                    firsts.append(ListedSearch(entry.place, line, 0, first_event, time))
                    counts.append(0)
                counts[number] += 1
            pairs = zip(firsts, counts, strict=True)
            self._listed = [first._replace(pops=count) for first, count in pairs]
        return self._listed

    def pops(self, cancel: CancelToken) -> Iterator[Pop]:
        """Every pop of the run, in order. An entry soon loses its parent and its children."""
        traced = self.start(cancel)
        if traced.reaches_the_end:
            self.saw_the_end = traced.attempt.verdict not in STOPPED
            pops = (
                Pop(number, search.entries[0].push_time, entry)
                for number, search, _ in traced.searches
                for entry in search.pops
            )
            yield from sorted(pops, key=lambda pop: pop.entry.pop_time or 0)
            return
        assert self._recorder
        reach = Reach(MOST_EVENTS_OF_A_RUN, accesses=0, stretch=_SLOWDOWN_OF_A_LONG_RUN)
        with recorded_lines(self.judge, self._recorder, self.given, reach, cancel) as (run, lines):
            self.saw_the_end = run.verdict not in STOPPED
            events = (each for each in parse_lines(lines) if isinstance(each, Event))
            yield from self._pops_among(events, cancel)

    def _pops_among(self, events: Iterator[Event], cancel: CancelToken) -> Iterator[Pop]:
        followers: list[Follower] = []
        numbers: WeakKeyDictionary[TheirSearch, int] = WeakKeyDictionary()
        count = extra_runs = 0
        for part in _parts(events):
            cancel.check()
            while extra_runs < _MOST_EXTRA_RUNS and (time := self._knowledge.first_unjudged(part)):
                self._knowledge.learn(self._run(time, cancel).log)
                extra_runs += 1
            for loop in self._knowledge.loops[len(followers) :]:
                followers.append(follower_of(loop.style, loop.bare_arena))
            pops = []
            for search in follow_all(part, followers):
                if search in numbers:  # its first pop is the one that was kept from the last part
                    new = search.pops[1:]
                else:
                    numbers[search], new = count, search.pops
                    count += 1
                pops += [Pop(numbers[search], search.entries[0].push_time, entry) for entry in new]
            yield from sorted(pops, key=lambda pop: pop.entry.pop_time or 0)
            for follower in followers:
                follower.forget()
            if part[-1].time + 1 >= MOST_EVENTS_OF_A_RUN:
                self.saw_the_end = False

    def _run(self, first_event: int, cancel: CancelToken) -> RecordedRun:
        assert self._recorder
        accesses = most_accesses(MOST_EVENTS, first_event)
        stretch = _SLOWDOWN_OF_A_LONG_RUN if first_event else _SLOWDOWN
        is_small = len(self.given.text) <= _LONGEST_INPUT_WITH_DETAILS
        reach = Reach(
            first_event + MOST_EVENTS, accesses, first_event, stretch=stretch, has_details=is_small
        )
        return run_recorded(self.judge, self._recorder, self.given, reach, cancel)

    def start(self, cancel: CancelToken) -> Traced:
        """The first recording, even if no search has begun by its end."""
        if self._start:
            return self._start
        with ThreadPoolExecutor(1) as pool:
            plain = pool.submit(self.judge.run, self.given, cancel)
            self._recorder = self._recorder or build_recorder(self.judge, cancel)
            run = self._run(0, cancel) if self._recorder else None
            attempt = plain.result()
        if run is None or behaved_otherwise(run, attempt):
            seen = [_MISBEHAVED if run else _NO_RECORDER]
            self._start = Traced(attempt, [], [], {}, Log([], []), reaches_the_end=True, seen=seen)
        else:
            self._knowledge.learn(run.log)
            self._start = self._traced(attempt, run, None)
        return self._start

    def _record_late(self, first: int, cancel: CancelToken) -> Traced:
        later = self.listed(cancel)[first:]
        first_event = max(later[0].first_event, later[0].first_pop - MOST_EVENTS // 2)
        numbers = {each.first_pop: number for number, each in enumerate(later, first)}
        run = self._run(first_event, cancel)
        return self._traced(self.start(cancel).attempt, run, numbers)

    def _traced(self, attempt: Attempt, run: RecordedRun, numbers: dict[int, int] | None) -> Traced:
        """`numbers` are those of the searches to keep, by the times of their first pops."""
        log = run.log
        searches = self._knowledge.searches_in(log)
        if numbers is None:
            numbers = {_first_pop(each): number for number, each in enumerate(searches)}
        wanted = [each for each in searches if _first_pop(each) in numbers]
        pictures, variables, layouts = self._knowledge.pictures_of(wanted, log)
        found = [FoundSearch(numbers[_first_pop(each)], each, arena) for each, arena in pictures]
        is_whole = len(found) == len(wanted) and not self._knowledge.first_unjudged(log.events)
        reaches_the_end = is_whole and not log.cut_short
        if run.attempt.verdict in STOPPED:
            reaches_the_end = reaches_the_end and attempt.verdict in STOPPED
        if found:
            seen = self._knowledge.left_out() + ([_WRITES_LOST] if log.lacks_earlier_writes else [])
        else:
            seen = [_TOO_LATE] if log.lacks_earlier_writes else self._knowledge.seen_in(log)
        return Traced(attempt, found, variables, layouts, log, reaches_the_end, seen)


def _first_pop(search: TheirSearch) -> int:
    return search.pops[0].pop_time or 0


def _parts(events: Iterator[Event]) -> Iterator[list[Event]]:
    """Cut between a push and a pop, where no item that takes several events is split."""
    part: list[Event] = []
    for event in events:
        if len(part) >= _EVENTS_OF_A_PART:
            is_turn = part[-1].kind is EventKind.PUSH and event.kind is not EventKind.PUSH
            if is_turn or event.kind is EventKind.CALL or len(part) >= MOST_EVENTS:
                yield part
                part = []
        part.append(event)
    if part:
        yield part
