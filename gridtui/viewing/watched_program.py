"""The user's own program: its last check, its runs, and the room that it has on the screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.problem import Puzzle
from gridtui.viewing.asking import Asking
from gridtui.viewing.background import JobRunner

if TYPE_CHECKING:  # they load on first use, to keep start-up short
    from gridtui.diagnosis.causes.cause import Cause
    from gridtui.viewing.following import AnyProgram
    from gridtui.viewing.input_probe import InputProbe
    from gridtui.viewing.last_check import LastCheck
    from gridtui.viewing.probe import Probe, Program, PuzzleProbe
    from gridtui.viewing.their_run import TheirRun

THEIR_SIDE = 1  # while watching, their recording comes second


class WatchedProgram:
    def __init__(self, new_runner: Callable[[], JobRunner], changed: Callable[[], None]) -> None:
        # At most one of the two runs it on each edit.
        self.puzzle_probe: PuzzleProbe | None = None
        self.input_probe: InputProbe | None = None
        self.last_check: LastCheck | None = None  # only the next check replaces it
        self.asking = Asking(new_runner(), changed)
        self.is_hidden = False
        self.takes_turns = False  # whether there is room or need for only one grid
        self.turn = THEIR_SIDE  # the side that is narrated and followed
        self.returns = 0  # to the finding; each brings its line back into view
        self._order = DEFAULT_ORDER
        self._new_runner = new_runner
        self._changed = changed

    @property
    def probe(self) -> "Probe | None":
        return self.puzzle_probe or self.input_probe

    @property
    def run(self) -> "TheirRun | None":
        return self.probe.run if self.probe else None

    @property
    def run_in_turn(self) -> "TheirRun | None":
        """The one whose source is in view."""
        return self.probe.program_of(other_side=self.turn != THEIR_SIDE)[1] if self.probe else None

    @property
    def cause(self) -> "Cause | None":
        return self.probe.cause if self.probe else None

    def has_something_for(self, puzzle: Puzzle) -> bool:
        """A search to show, or a cause in its source."""
        if not (probe := self.probe) or probe.submission.problem is not puzzle.problem:
            return False
        return probe.has_searched or probe.explainer.has_found_any

    def replace(self, program: "Program | AnyProgram | None") -> None:
        if self.probe:
            self.probe.close()
        self.asking.close()
        self.puzzle_probe = self.input_probe = None
        self.is_hidden, self.turn = False, THEIR_SIDE
        if program:
            from gridtui.viewing.input_probe import InputProbe
            from gridtui.viewing.probe import Program, PuzzleProbe

            if isinstance(program, Program):
                self.puzzle_probe = PuzzleProbe(program, self._new_runner, self._changed)
            else:
                self.input_probe = InputProbe(program, self._new_runner, self._changed)

    def note_check(self, check: "LastCheck") -> None:
        self.last_check = check

    def start_over(self, *, withholds_cause: bool = False) -> None:
        """Shows the same program as if it had just been opened."""
        self.last_check, self.is_hidden = None, False
        if self.probe:
            self.probe.variable_name = None
            self.probe.withholds_cause = withholds_cause

    def take_new_order(self) -> str | None:
        """The order in which it tries neighbours, once for each change."""
        probe = self.puzzle_probe
        if not probe or not probe.run or probe.watcher.order == self._order:
            return None
        self._order = probe.watcher.order
        return self._order

    def toggle_hidden(self) -> None:
        self.is_hidden = not self.is_hidden

    def make_room(self, *, for_both: bool, has_both: bool) -> None:
        self.takes_turns = not (for_both and has_both)
        if for_both or not has_both:
            self.turn = THEIR_SIDE

    def swap_turn(self) -> None:
        self.turn = 1 - self.turn

    def ask_why(self) -> None:
        """A reference can answer too, but the right search has no source."""
        self.asking.open()
        if self.puzzle_probe:
            self.puzzle_probe.withholds_cause = False
            self.turn = THEIR_SIDE

    def return_to_finding(self) -> None:
        self.asking.close()
        self.turn = THEIR_SIDE
        self.returns += 1

    def show_next_variable(self) -> None:
        if probe := self.probe:
            names: list[str | None] = [None, *(self.run.variable_names if self.run else [])]
            shown = names.index(probe.variable_name) if probe.variable_name in names else 0
            probe.variable_name = names[(shown + 1) % len(names)]
            self.turn = THEIR_SIDE
