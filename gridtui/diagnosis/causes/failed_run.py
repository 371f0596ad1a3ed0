"""All that is known of a run that went wrong, for the rules that look for its cause."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gridtui.checking.judge import Attempt
from gridtui.diagnosis.causes.program_text import ProgramText
from gridtui.diagnosis.observing.differences import Parting
from gridtui.diagnosis.observing.observation import Observation
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.programs.verdict import Verdict
from gridtui.tracing.arena import Spot
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.searches import TheirSearch
from gridtui.tracing.tracer import Traced


@dataclass
class FailedRun:
    """Its verdict is AC only if it is a small run of a program that is too slow on large grids."""

    observation: Observation
    source: str
    suffix: str  # of the file, such as ".py"
    searches: Sequence[TheirSearch]  # none, if none was seen
    right: RightSearch | None = None  # if gridtui knows the problem
    reference: Traced | None = None  # if it does not, and there is one
    parting: Parting | None = None  # from the reference

    @property
    def attempt(self) -> Attempt:
        return self.observation.attempt

    @property
    def evidence(self) -> Evidence:
        return self.observation.evidence

    @property
    def is_wrong_answer(self) -> bool:
        """With no crash, even of a thread."""
        return self.attempt.verdict == Verdict.WA and not self.attempt.crash

    @cached_property
    def reached(self) -> set[Spot]:
        return {entry.place for search in self.searches for entry in search.entries}

    @cached_property
    def program(self) -> ProgramText:
        return ProgramText(self.source, self.suffix, self.evidence)
