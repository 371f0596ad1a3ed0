"""What was seen in one run of a program, and its finding as text and as JSON."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

from gridtui.checking.judge import Attempt
from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.observing.findings import Finding
from gridtui.formats.errors import printable
from gridtui.problems.shared.recording import Recording
from gridtui.programs.languages import LANGUAGES
from gridtui.tracing.arena import Spot
from gridtui.tracing.events import MOST_EVENTS, Log
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.searches import TheirSearch
from gridtui.tracing.variables import Variable, Variables
from gridtui.translation import N_, _, ngettext

_LONGEST_QUOTE = 110


class Gap(Enum):
    """Why a recording is missing, or ends before the run did."""

    UNRECOGNISED = N_(
        "No search was found. To see it, print the row and column to standard error at each pop."
    )
    PRINTS_UNRECOGNISED = N_("No search was found, even in what it prints to standard error.")
    NONE_ON_THIS_GRID = N_("No search was seen on this grid.")
    SAME_ON_EVERY_GRID = N_("Its search is not shown, since it was the same on different grids.")
    ENDS_EARLY = N_("Only the start of the run is shown.")
    TOO_MANY_EVENTS = ""  # its sentence depends on a count

    def explanation(self, source: str, suffix: str) -> str:
        if self is Gap.TOO_MANY_EVENTS:
            return ngettext(
                "Only the start of the run is shown: a recording stops at {count:,} event.",
                "Only the start of the run is shown: a recording stops at {count:,} events.",
                MOST_EVENTS,
            ).format(count=MOST_EVENTS)
        if self is Gap.UNRECOGNISED and suffix in LANGUAGES:
            return _(
                "No search was found. To see it, add this just after your pop, "
                "with your own names for row and col: {code}"
            ).format(code=LANGUAGES[suffix].advised_print(source))
        return _(self.value)


@dataclass
class Observation:
    attempt: Attempt  # from a run without the recorder
    recording: Recording | None = None  # None if no search was found
    finding: Finding | None = None
    variables: Variables | None = None
    gap: Gap | None = None
    answer: str | None = None  # the output, less any debug prints that are set aside
    searches: Sequence[TheirSearch] = ()  # those that the recording shows
    cause: Cause | None = None  # of a failure, of which `finding` is the symptom
    recorded_cause: Cause | None = None  # by the rules alone, once they have found one
    evidence: Evidence = field(default_factory=lambda: Evidence(Log([], [])))

    @classmethod
    def of(
        cls,
        attempt: Attempt,
        evidence: Evidence,
        recording: Recording | None = None,
        tables: Sequence[Variable] = (),
        right_depths: Mapping[Spot, int] | None = None,
    ) -> "Observation":
        """Of a recorded run, whether or not its problem is known."""
        variables = None
        if tables and evidence.pops:
            variables = Variables(list(tables), evidence.pops, right_depths or {}, evidence.log)
        return cls(
            attempt, recording, variables=variables, searches=evidence.shown, evidence=evidence
        )

    @property
    def cut_short(self) -> bool:
        """Whether the recording ends before the run did."""
        return self.gap in (Gap.TOO_MANY_EVENTS, Gap.ENDS_EARLY)


def source_lines(source: str) -> list[str]:
    """As compilers count them: `str.splitlines` would also break at a form feed."""
    return re.split("\r\n|\r|\n", source)


def section(
    observation: Observation, source: str, *, on_failing_grid: bool
) -> tuple[str, list[str]]:
    """A heading and its lines, for an observation with a finding."""
    finding, grid = observation.finding, observation.attempt.puzzle.grid
    assert finding and finding.line
    if not finding.is_fault:
        return finding.text, []
    heading = _("Where it shows:") if observation.cause else _("Where it goes wrong:")
    if not on_failing_grid:
        heading = _("Where it goes wrong, seen on an open {rows}×{columns} grid:").format(
            rows=grid.rows, columns=grid.columns
        )
    if observation.cause and finding.line in observation.cause.lines:
        return heading, [finding.text]
    return heading, [finding.text, *quoted(source, finding.line)]


def quoted(source: str, number: int, mark: str = " ") -> list[str]:
    """That line, if there is one."""
    lines = source_lines(source)[number - 1 : number]
    return [f"{mark}{number:>3} | {printable(line.strip())[:_LONGEST_QUOTE]}" for line in lines]


def as_json(observation: Observation | None) -> dict[str, object] | None:
    finding = observation.finding if observation else None
    if not finding:
        return None
    return {
        "kind": finding.kind,
        "line": finding.line,
        "cell": finding.cell[:2],
        **({"layer": finding.cell[2]} if finding.cell[2:] else {}),
        "step": finding.step,
        "text": finding.text,
    }
