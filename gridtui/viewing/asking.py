"""The question "why?". While it is open, it is asked again for each cell and step."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from gridtui.engine.cancelling import CancelToken
from gridtui.viewing.background import PATIENCE, JobRunner

if TYPE_CHECKING:
    from gridtui.diagnosis.why import Because
    from gridtui.tracing.arena import Spot
    from gridtui.viewing.their_run import TheirRun


class Doubt(NamedTuple):
    """What is asked about."""

    run: "TheirRun"
    spot: "Spot"
    step: int
    table: str | None  # the one on show


class Asking:
    def __init__(self, runner: JobRunner, changed: Callable[[], None]) -> None:
        self.is_open = False
        self.doubt: Doubt | None = None
        self.reasons: list[Because] = []  # none until they have been worked out
        self.chosen = 0  # the reason whose line is shown
        self._trail: list[tuple[Doubt, Because]] = []  # each that was left for a reason's step
        self._sought: Because | None = None  # it stays chosen on the way there, and back
        self._runner = runner
        self._changed = changed

    @property
    def reason(self) -> "Because | None":
        return self.reasons[self.chosen] if self.reasons else None

    @property
    def step_to_go_to(self) -> int | None:
        """The chosen reason's, unless that is the step on show."""
        if self.doubt and self.reason and self.reason.step != self.doubt.step:
            return self.reason.step
        return None

    @property
    def can_go_back(self) -> bool:
        return bool(self._trail)

    def open(self) -> None:
        self.is_open = True

    def close(self) -> None:
        self.is_open = False
        self.follow(None)

    def follow(self, doubt: Doubt | None) -> None:
        if doubt == self.doubt:
            return
        if not (doubt and self.doubt and doubt.run is self.doubt.run):
            self._trail.clear()  # its steps are those of another run
        sought, self._sought = self._sought, None
        self.doubt, self.reasons, self.chosen = doubt, [], 0
        self._runner.abandon()
        if doubt:
            work = partial(doubt.run.why, doubt.spot, doubt.step, doubt.table)
            self._runner.start(work, partial(self._keep, sought), CancelToken(), PATIENCE)

    def _keep(self, sought: "Because | None", reasons: "list[Because]") -> None:
        places = [(reason.aspect, reason.line, reason.step) for reason in reasons]
        if sought and (place := (sought.aspect, sought.line, sought.step)) in places:
            self.chosen = places.index(place)
        self.reasons = reasons
        self._changed()

    def choose_next(self, direction: int) -> None:
        self.chosen = (self.chosen + direction) % max(1, len(self.reasons))

    def leave_for_reason(self) -> None:
        """Before playback goes to `step_to_go_to`."""
        assert self.doubt and self.reason
        self._trail.append((self.doubt, self.reason))
        self._sought = self.reason

    def way_back(self) -> Doubt:
        doubt, self._sought = self._trail.pop()
        return doubt
