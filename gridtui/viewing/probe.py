"""The user's own program, run again on the grid after every edit."""

from collections.abc import Callable

from gridtui.checking.cases import is_legal
from gridtui.checking.judge import VERDICTS, Attempt, Judge, judged_lines
from gridtui.checking.languages import CannotCheck
from gridtui.checking.report import clipped
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Place
from gridtui.formats.errors import plural
from gridtui.problems.problem import Puzzle
from gridtui.viewing.background import JobRunner

_MESSAGE_LENGTH = 110


def wrong_cells(attempt: Attempt) -> dict[int, str]:
    """By cell, what the program printed, if its output has the shape of the grid."""
    grid, found = attempt.puzzle.grid, {}
    theirs, right = judged_lines(attempt.output), judged_lines(attempt.expected)
    if attempt.verdict != "WA" or not attempt.puzzle.problem.answers_with_steps:
        return {}
    if not len(theirs) == len(right) == grid.rows:
        return {}
    for row, (line, right_line) in enumerate(zip(theirs, right, strict=True)):
        if len(numbers := line.split()) != grid.columns:
            return {}
        for column, (got, wanted) in enumerate(zip(numbers, right_line.split(), strict=True)):
            if got != wanted:
                found[grid.cell(row, column)] = got if got.isascii() and got.isprintable() else "?"
    return found


def nearest_wrong_cell(attempt: Attempt) -> Place | None:
    """The one nearest the target, where the search first went astray."""
    grid, right = attempt.puzzle.grid, [line.split() for line in attempt.expected.splitlines()]

    def distance(place: Place) -> int:
        steps = int(right[place[0]][place[1]])
        return (
            steps
            if steps > 0 or grid.at(*place) == attempt.puzzle.problem.unique_value
            else grid.area
        )

    return min(map(grid.place, wrong_cells(attempt)), key=distance, default=None)


class Probe:
    """Takes over a judge that has built the program."""

    def __init__(
        self, judge: Judge, hint: str, runner: JobRunner, changed: Callable[[], None]
    ) -> None:
        self.judge = judge
        self.attempt: Attempt | None = None
        self.wrong_cells: dict[int, str] = {}
        self.hint = hint
        self._status = ""
        self._puzzle: Puzzle | None = None
        self._runs = runner
        self._changed = changed

    @property
    def agrees(self) -> bool:
        return self.attempt is not None and self.attempt.verdict == "AC"

    def close(self) -> None:
        self._runs.abandon()
        self.judge.close()

    def follow(self, puzzle: Puzzle) -> None:
        if puzzle == self._puzzle:
            return
        self._puzzle, self.attempt, self.wrong_cells = puzzle, None, {}
        self._status = "Yours: running…"
        cancel = CancelToken()

        def work() -> tuple[Attempt, dict[int, str]] | str:
            if puzzle.problem is not self.judge.submission.problem or not is_legal(puzzle):
                return "Yours is not run: the judge would never give it this grid"
            try:
                attempt = self.judge.run(puzzle, cancel)
            except (CannotCheck, OSError) as error:
                return f"Yours is not run: {error}"
            cancel.check()
            return attempt, wrong_cells(attempt)

        self._runs.start(work, self._ran, cancel)

    def _ran(self, result: tuple[Attempt, dict[int, str]] | str) -> None:
        if isinstance(result, str):
            self._status = result
        else:
            self.attempt, self.wrong_cells = result
        self._changed()

    def headline(self) -> str:
        """It speaks of this grid alone, so that it is never taken for the check's verdict."""
        if not (attempt := self.attempt):
            return self._status
        if self.agrees:
            return "Yours is right on this grid."
        if self.wrong_cells:
            return f"Yours: {plural(len(self.wrong_cells), 'wrong cell')} ✗"
        if attempt.verdict == "WA":
            return f"Yours: {' / '.join(clipped(attempt.output, most=3))[:50]} ✗"
        return f"Yours: {VERDICTS[attempt.verdict]} ✗"

    def details(self, cursor: Place) -> list[str]:
        """How it went wrong on this grid, the most important first."""
        if not (attempt := self.attempt) or self.agrees:
            return []
        lines = []
        if (got := self.wrong_cells.get(attempt.puzzle.grid.cell(*cursor))) is not None:
            right = attempt.expected.split("\n")[cursor[0]].split()[cursor[1]]
            lines.append(f"This cell: yours {got[:12]}, right {right}")
        if attempt.crash and attempt.crash.message:
            lines.append(attempt.crash.message[:_MESSAGE_LENGTH])
        if self.hint:
            lines.append(self.hint)
        return lines
