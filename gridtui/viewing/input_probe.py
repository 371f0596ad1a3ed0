"""A program of no known problem, recorded again after every edit of its input or its source."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gridtui.checking.judge import Attempt, Judge, judged_lines
from gridtui.checking.reference import has_answered
from gridtui.diagnosis.observing.differences import Parting, first_parting
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.unknown import UnknownProblem
from gridtui.programs.languages.language import CannotCheck
from gridtui.programs.verdict import Verdict
from gridtui.tracing.arena import spot_text
from gridtui.tracing.tracer import FoundSearch, Traced
from gridtui.translation import Message, _, ngettext
from gridtui.viewing.background import PATIENCE, JobRunner
from gridtui.viewing.episodes import Episode, puzzles_of, sharing_a_picture
from gridtui.viewing.explaining import on_any_input
from gridtui.viewing.following import AnyProgram, Following, whole_searches
from gridtui.viewing.probe import Probe
from gridtui.viewing.their_run import TheirRun


class _Request(NamedTuple):
    text: str
    search: int | None = None  # None asks for where they differ, or crash, or else the first
    moves_cursor: bool = False


class InputProbe(Probe):
    """Searches count from 0. With a reference, each is shown beside the one of its number."""

    def __init__(
        self, program: AnyProgram, new_runner: Callable[[], JobRunner], changed: Callable[[], None]
    ) -> None:
        super().__init__(program.yours.tracer.judge, new_runner, changed)
        self._yours, self._other = program
        self.reference = self._other.tracer.judge if self._other else None
        self.has_reference_search = False  # last time: the layout must not change with every edit
        self.is_running = False
        self._request: _Request | None = None
        self._problem = UnknownProblem()
        self._explained: Following | None = None  # going to another search changes no cause

    def close(self) -> None:
        super().close()
        if self.reference:
            self.reference.close()

    @property
    def episode(self) -> Episode | None:
        return self.run if isinstance(self.run, Episode) else None

    @property
    def total(self) -> int:
        return self._yours.total if self.episode else 0

    def list_heading(self) -> str:
        if self._yours.listed is None:
            return _("Searches: {count:,} so far, still counting…").format(count=self.total)
        if not self._yours.knows_total:
            return _("Searches: only the first {count:,}").format(count=self.total)
        return _("Searches: {count:,}").format(count=self.total)

    def headline(self) -> str:
        if not self.is_running or self._next:
            return super().headline()
        if self.episode and self._request and (search := self._request.search):
            return _("Recording search {number:,}…").format(number=search + 1)
        return _("Yours: running…")

    def program_of(self, *, other_side: bool) -> tuple[Judge, TheirRun | None]:
        if self.reference and other_side:
            return self.reference, self.episode and self.episode.reference
        return super().program_of(other_side=other_side)

    def title(self, step: int) -> str:
        if self.total < 2 or not (self.episode and self.episode.numbers):
            return _("Your search")
        number = self.episode.search_at(step) + 1
        if not self._yours.knows_total:
            return _("Your search {number:,} of many").format(number=number)
        return _("Your search {number:,} of {count:,}").format(number=number, count=self.total)

    def describe(self, search: int) -> str:
        if not (summary := self._yours.summary(search)):
            return "…"
        start, line, pops = summary
        words = ngettext(
            "from {cell}, on line {line}: {count:,} pop",
            "from {cell}, on line {line}: {count:,} pops",
            pops,
        )
        return words.format(cell=spot_text(start), line=line, count=pops)

    def search_at(self, step: int) -> int:
        """While one is being fetched it is that one, so that keys in a row add up."""
        if self.episode and self.episode.numbers and not self.is_running:
            return self.episode.search_at(step)
        return (self._request and self._request.search) or 0

    def search_beside(self, step: int, direction: int) -> int:
        """The list wraps round, but not while its end is still unknown."""
        search = self.search_at(step) + direction
        return max(0, search) if self._yours.listed is None else search % max(1, self.total)

    def follow_text(self, text: str) -> None:
        """An edit stays on the search that is shown, unless it is to show where they differ."""
        if self._request and text == self._request.text:
            return
        search = self._request.search if self._request and not self.reference else None
        self.run = self._explained = None
        self.explainer.forget()
        self._ask(_Request(text, search, moves_cursor=self._request is None))

    def go_to_search(self, search: int) -> int | None:
        """The step at which it ends, if it is on the clock. If not, it is fetched."""
        assert self._request
        self._request = self._request._replace(search=search, moves_cursor=False)
        if self.episode and search in self.episode.numbers and not self.is_running:
            return self.episode.end_of(search)
        self._ask(self._request)
        return None

    def go_to_difference(self) -> None:
        assert self._request
        self._ask(self._request._replace(search=None, moves_cursor=True))

    def _ask(self, request: _Request) -> None:
        self._request, self.is_running = request, bool(request.text)
        self._observer = partial(self._episode, request) if request.text else None
        self._status = ""
        self._start(PATIENCE if self.run else 0)

    def _episode(self, request: _Request, judge: Judge, cancel: CancelToken) -> Episode:
        """In a job that may be abandoned, so it leaves the probe as it is."""
        yours, other = self._yours.on(request.text, judge), self._other
        if other:
            other = other.on(request.text, other.tracer.judge)
            episode = self._beside(yours, other, request, cancel)
        else:
            episode = self._alone(yours, request, cancel)
        episode.program = AnyProgram(yours, other)
        return episode

    def _alone(self, yours: Following, request: _Request, cancel: CancelToken) -> Episode:
        start = yours.start(cancel)
        if not start.searches:
            return Episode(start.attempt, start)
        number = request.search or 0
        if request.search is None and start.attempt.crash and start.reaches_the_end:
            number = start.searches[-1].number
        if not (traced := yours.holding(number, cancel)):
            traced, number = start, start.searches[0].number
        found = sharing_a_picture(traced, number)
        [puzzle] = puzzles_of([found[0].arena], traced, self._problem)
        episode = Episode(start.attempt, traced, found, puzzle)
        episode.seen += yours.why_not_held
        if request.search is not None:
            episode.opening_step = episode.end_of(number)
        return episode

    def _beside(
        self, yours: Following, reference: Following, request: _Request, cancel: CancelToken
    ) -> Episode:
        own_start, other_start = yours.start(cancel), reference.start(cancel)
        attempt = _judged(own_start.attempt, other_start.attempt)
        parting = first_parting(whole_searches(own_start), whole_searches(other_start))
        number = request.search
        if number is None:
            number = parting.search if parting else 0
        own, other = yours.holding(number, cancel), reference.holding(number, cancel)
        episode, other_episode = Episode(attempt, own_start), None
        comparison = _comparison(own_start, other_start, parting, number)
        if own:
            found = [_numbered(each, number) for each in (own, other) if each]
            if found[0].arena.sides[2:] != found[-1].arena.sides[2:]:
                del found[1:]  # a box and a flat grid cannot share a view
            puzzles = puzzles_of([each.arena for each in found], own, self._problem)
            is_here = parting and parting.search == number
            episode = Episode(attempt, own, found[:1], puzzles[0], parting if is_here else None)
            if other and found[1:]:
                other_episode = Episode(other.attempt, other, found[1:], puzzles[1])
            else:
                comparison = Message("No such search was seen in the reference.")
            episode.comparison = comparison
        episode.seen += yours.why_not_held
        episode.reference = other_episode or Episode(other_start.attempt, other_start)
        episode.opens_on_fault = request.moves_cursor
        return episode

    def _keep(self, run: TheirRun | Message) -> None:
        super()._keep(run)
        self.is_running = False
        if not (episode := self.episode):
            return
        assert episode.program
        self._yours, self._other = episode.program
        if self._yours is not self._explained and not episode.agrees:
            self._explained = self._yours
            self.explainer.start(partial(on_any_input, episode.program, episode.attempt))
        if not episode.puzzle:
            return
        assert isinstance(episode.puzzle.problem, UnknownProblem)
        self._problem = episode.puzzle.problem
        self.has_reference_search = len(episode.recordings) > 1
        if self._yours.listed is None:
            self._list(self._yours)

    def _list(self, following: Following) -> None:
        """After the first picture, since a long run takes seconds to go through."""

        def work() -> None:
            with suppress(CannotCheck, OSError):
                following.list_searches(cancel)

        cancel = CancelToken()
        self._runs.start(work, lambda _nothing: self._changed(), cancel)


def _numbered(traced: Traced, number: int) -> FoundSearch:
    return next(found for found in traced.searches if found.number == number)


def _judged(attempt: Attempt, reference: Attempt) -> Attempt:
    """A reference that fails says nothing of what is right."""
    if not has_answered(reference.outcome):
        return attempt
    differs = judged_lines(attempt.output) != judged_lines(reference.output)
    verdict = Verdict.WA if differs and attempt.verdict is Verdict.AC else attempt.verdict
    return attempt._replace(expected=reference.output, verdict=verdict)


def _comparison(own: Traced, other: Traced, parting: Parting | None, shown: int) -> Message:
    if parting and parting.search == shown:
        return parting.message
    if parting:
        return Message("They differ in search {number:,}: ! goes there.", number=parting.search + 1)
    if not (own.reaches_the_end and other.reaches_the_end):
        return Message("The searches are the same at first. The later ones were not compared.")
    if len(own.searches) != len(other.searches):
        return Message(
            "The searches differ only in number: yours {own:,}, the reference {other:,}.",
            own=len(own.searches),
            other=len(other.searches),
        )
    return Message("Both pop the same cells, in the same order.")
