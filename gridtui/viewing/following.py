"""The recordings of one program on one text, made as its searches are asked for."""

import threading
from contextlib import suppress
from typing import NamedTuple

from gridtui.checking.judge import Judge
from gridtui.checking.oracle import Input
from gridtui.engine.cancelling import Cancelled, CancelToken
from gridtui.programs.languages.language import CannotCheck
from gridtui.tracing.arena import Spot
from gridtui.tracing.tracer import FoundSearch, ListedSearch, Traced, Tracer
from gridtui.translation import Message

_LOOK_BACK = 16  # searches before a late one that are recorded with it, for going back


def whole_searches(traced: Traced) -> list[FoundSearch]:
    return traced.searches if traced.reaches_the_end else traced.searches[:-1]


class Following:
    """One program on one text. It keeps the start of the run, and one later recording."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.listed: list[ListedSearch] | None = None  # once the whole run has been gone through
        self.why_not_held: list[Message] = []  # if `holding` last failed on a search that exists
        self._start: Traced | None = None
        self._late: Traced | None = None
        self._lock = threading.Lock()

    def on(self, text: str, judge: Judge) -> "Following":
        if judge is not self.tracer.judge:
            return Following(Tracer(judge, Input(text)))
        return self if text == self.tracer.given.text else Following(self.tracer.on(Input(text)))

    def begin(self) -> None:
        """On a thread of its own, so that the app can start meanwhile."""

        def work() -> None:
            with suppress(Cancelled, CannotCheck, OSError):  # the next to ask will meet it too
                self.start(CancelToken())

        threading.Thread(target=work, daemon=True).start()

    def start(self, cancel: CancelToken) -> Traced:
        with self._lock:
            if not self._start:
                self._start = self.tracer.record(cancel)
                if self._start.reaches_the_end:
                    self.list_searches(cancel)
            return self._start

    def list_searches(self, cancel: CancelToken) -> list[ListedSearch]:
        self.listed = self.tracer.listed(cancel)
        return self.listed

    @property
    def total(self) -> int:
        """Of the searches that are known so far."""
        if self.listed is not None:
            return len(self.listed)
        return len(self._start.searches) if self._start else 0

    def summary(self, number: int) -> tuple[Spot, int, int] | None:
        """A search's first cell, the line of its first pop, and its count of pops, if known yet."""
        if self.listed is not None:
            return self.listed[number][:3] if number < len(self.listed) else None
        for found in whole_searches(self._start)[number : number + 1] if self._start else ():
            first = found.search.pops[0]
            return first.place, first.pop_line or 0, len(found.search.pops)
        return None

    @property
    def knows_total(self) -> bool:
        return self.listed is not None and self.tracer.saw_the_end

    def holding(self, number: int, cancel: CancelToken) -> Traced | None:
        """A recording with that search in it, or None if the run has no such search."""

        def holds(traced: Traced) -> bool:
            """Whole, and with its tables. The first in a recording could fare no better."""
            last_pops = (
                each.search.pops[-1] for each in whole_searches(traced) if each.number == number
            )
            is_first = any(each.number == number for each in traced.searches[:1])
            return is_first or any(
                traced.log.has_accesses_at(pop.pop_time or 0) for pop in last_pops
            )

        start, self.why_not_held = self.start(cancel), []
        for traced in start, self._late:
            if traced and holds(traced):
                return traced
        if number >= len(self.list_searches(cancel)):
            return None
        for first in dict.fromkeys([max(1, number - _LOOK_BACK), number]):
            self._late = None  # let it go first
            self._late = late = self.tracer.record(cancel, first)
            if holds(late):
                return late
        self.why_not_held = late.seen
        return None


class AnyProgram(NamedTuple):
    """Both have been built, and may have begun on the first input."""

    yours: Following
    reference: Following | None = None
