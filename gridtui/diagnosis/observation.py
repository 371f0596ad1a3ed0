"""What was seen in one run of a program, and its finding as text and as JSON."""

import re
from dataclasses import dataclass

from gridtui.checking.judge import Attempt
from gridtui.diagnosis.advice import Gap
from gridtui.diagnosis.findings import Finding
from gridtui.formats.errors import printable
from gridtui.problems.shared.recording import Recording
from gridtui.tracing.variables import Variables
from gridtui.translation import _

_LONGEST_QUOTE = 110


@dataclass
class Observation:
    attempt: Attempt  # from a run without the recorder
    recording: Recording | None = None  # None if no search was found
    finding: Finding | None = None
    variables: Variables | None = None
    gap: Gap | None = None
    answer: str | None = None  # the output, less any debug prints that are set aside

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
    heading = _("Where it goes wrong:")
    if not on_failing_grid:
        heading = _("Where it goes wrong, seen on an open {rows}×{columns} grid:").format(
            rows=grid.rows, columns=grid.columns
        )
    quoted = source_lines(source)[finding.line - 1 : finding.line]
    numbered = [
        f"{finding.line:>4} | {printable(line.strip())[:_LONGEST_QUOTE]}" for line in quoted
    ]
    return heading, [finding.text, *numbered]


def as_json(observation: Observation | None) -> dict[str, object] | None:
    finding = observation.finding if observation else None
    if not finding:
        return None
    return {
        "kind": finding.kind,
        "line": finding.line,
        "cell": finding.cell,
        "step": finding.step,
        "text": finding.text,
    }
