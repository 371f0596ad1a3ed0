"""What the last check found. It is about the program, whichever grid is open."""

from dataclasses import dataclass
from enum import Enum

from rich.cells import cell_len, set_cell_size

from gridtui.checking.judge import Attempt, Submission
from gridtui.diagnosis.conclusion import Conclusion
from gridtui.problems.shared.problem import Puzzle
from gridtui.programs.verdict import Verdict
from gridtui.translation import N_, _

_NAME_CELLS = 16  # a longer name, or a command, must not crowd out the rest
_HEADLINES = {
    Verdict.AC: N_("Last check passed"),
    Verdict.WA: N_("Check failed: wrong answer"),
    Verdict.RE: N_("Check failed: runtime error"),
    Verdict.TLE: N_("Check failed: too slow"),
    Verdict.MLE: N_("Check failed: out of memory"),
    Verdict.OLE: N_("Check failed: too much output"),
    Verdict.CE: N_("Check failed: compile error"),
}


class NoConclusion(Enum):
    """Why a check has found nothing, each with its headline."""

    RUNNING = N_("Checking…")
    CANCELLED = N_("No verdict: check cancelled")
    IMPOSSIBLE = N_("No verdict: could not check")


@dataclass(frozen=True)
class LastCheck:
    submission: Submission
    result: Conclusion | NoConclusion

    @property
    def passed(self) -> bool:
        return isinstance(self.result, Conclusion) and self.result.verdict == Verdict.AC

    @property
    def failed(self) -> bool:
        return isinstance(self.result, Conclusion) and self.result.verdict != Verdict.AC

    @property
    def failure(self) -> Attempt | None:
        """The run on the failing grid. A compile error has none."""
        return self.result.failure if isinstance(self.result, Conclusion) else None

    @property
    def remarks(self) -> list[str]:
        if not isinstance(self.result, Conclusion):
            return []
        if self.result.hint and self.failure and self.failure.input.has_several_cases:
            # Other hints stand beside a wrong answer, but each of these cases is right alone.
            return [_("Hint: {hint}").format(hint=self.result.hint), *self.result.remarks]
        return self.result.remarks

    def headline(self) -> str:
        if isinstance(self.result, Conclusion):
            return _(_HEADLINES[self.result.verdict])
        return _(self.result.value)

    def subject(self) -> str:
        """It names the problem, since a grid of another one may be open by now."""
        name = self.submission.name
        if cell_len(name) > _NAME_CELLS:
            name = set_cell_size(name, _NAME_CELLS - 1).rstrip() + "…"
        return f"{name} · {self.submission.problem_name}"

    def next_step(self, open_puzzle: Puzzle) -> str:
        if self.result is NoConclusion.RUNNING:
            return ""
        if not self.failure:
            return _("r checks it again.")
        if self.failure.input.has_several_cases and open_puzzle in self.failure.input.puzzles:
            return _("These cases fail together.")
        if self.failure.puzzle == open_puzzle:
            return _("This is the failing grid.")
        return _("x opens the failing grid.")
