"""What is shown of one run of the user's own program."""

import threading
from functools import partial
from itertools import product

from rich.cells import cell_len, chop_cells

from gridtui.checking.judge import Attempt, judged_lines
from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.containing import contained
from gridtui.diagnosis.observing.observation import Observation
from gridtui.diagnosis.observing.their_recording import TheirPhase
from gridtui.diagnosis.report import clipped
from gridtui.diagnosis.why import Aspect, Because, why
from gridtui.engine.grid import Place
from gridtui.programs.verdict import VERDICTS, Verdict
from gridtui.tracing.arena import Arena, Spot
from gridtui.translation import N_, Message, _, ngettext
from gridtui.viewing.painting.dots import Window
from gridtui.viewing.painting.overlay import NO_OVERLAY, CellText, Overlay, cell_text
from gridtui.viewing.wording.line_marks import LineMark

_ANSWER_CELLS, _NUMBER_LENGTH = 50, 12


def one_line(output: str, cells: int = _ANSWER_CELLS) -> str:
    line = " / ".join(clipped(output, most=3))
    return line if cell_len(line) <= cells else f"{chop_cells(line, cells)[0]}…"


def wrong_cells(attempt: Attempt) -> dict[int, CellText]:
    """By cell, what the program printed, if its output has the shape of the grid."""
    if not attempt.input.puzzles:
        return {}
    grid, found = attempt.puzzle.grid, {}
    theirs, right = judged_lines(attempt.output), judged_lines(attempt.expected)
    is_grid = attempt.puzzle.problem.answers_with_steps and len(theirs) == len(right) == grid.rows
    if attempt.verdict != Verdict.WA or not is_grid:
        return {}
    for row, (line, right_line) in enumerate(zip(theirs, right, strict=True)):
        if len(numbers := line.split()) != grid.columns:
            return {}
        for column, (got, wanted) in enumerate(zip(numbers, right_line.split(), strict=True)):
            if got != wanted:
                found[grid.cell(row, column)] = cell_text(got, wanted)
    return found


def nearest_wrong_cell(attempt: Attempt) -> Place | None:
    """The one nearest the target, where the search first went astray."""
    if not (wrong := wrong_cells(attempt)):
        return None
    problem, grid = attempt.puzzle

    def distance(cell: int) -> int:
        steps = int(wrong[cell].right)
        is_target = grid.at(*grid.place(cell)) == problem.unique_value
        return steps if steps > 0 or is_target else grid.area

    return grid.place(min(wrong, key=distance))


class TheirRun:
    """Making one takes a pass over the output and the recording: do that in the background."""

    fault_name = N_("fault")  # for the legend

    def __init__(self, observation: Observation, arena: Arena, *, wraps_round: bool) -> None:
        """`wraps_round` is whether the language reads index -1 as the last."""
        self.observation = observation
        self.attempt, self.recording = observation.attempt, observation.recording
        self.finding, self.gap = observation.finding, observation.gap
        self.fault = self.finding if self.finding and self.finding.is_fault else None
        self._arena, self._grid = arena, arena.grid
        self._variables, self.evidence = observation.variables, observation.evidence
        self.lock = threading.Lock()  # the evidence is worked out on first use, in any worker
        self._answered = self.attempt
        if observation.answer is not None:
            self._answered = self.attempt._replace(output=observation.answer)
        self._wrong_cells = wrong_cells(self._answered)
        self._faulty_spot = self._find_faulty_spot(wraps_round=wraps_round)
        self._faulty_cells = [self._grid.cell(*self._faulty_spot)] if self._faulty_spot else []

    @property
    def agrees(self) -> bool:
        return self.attempt.verdict == Verdict.AC

    @property
    def variable_names(self) -> list[str]:
        return [variable.name for variable in self._variables.all] if self._variables else []

    def spot_at(self, place: Place, layer: int) -> Spot:
        return (*place, layer) if self._arena.is_box else place

    def why(self, spot: Spot, step: int, variable_name: str | None = None) -> list[Because]:
        table = variable_name if variable_name in self.variable_names else None
        with self.lock:
            if self.recording and not self.evidence.pops:
                message = Message(
                    "This search is known only from its prints, which do not say why."
                )
                return [Because(Aspect.PUSH, message)]
            answer = partial(why, self.evidence, spot, step, table, self.attempt.crash)
            apology = Because(Aspect.PUSH, Message("No answer could be worked out here."))
            return contained(answer, otherwise=[apology])

    def title(self, step: int) -> str:
        return str(self._moment(step)[0].title) if self.recording else _("Your search")

    def _moment(self, step: int) -> tuple[TheirPhase, int]:
        assert self.recording
        phase, local = self.recording.moment(step)
        assert isinstance(phase, TheirPhase)
        return phase, local

    def _find_faulty_spot(self, *, wraps_round: bool) -> Spot | None:
        if not (finding := self.fault):
            return None
        if self._arena.contains(finding.cell):
            return finding.cell
        entries = self._moment(finding.step)[0].history.entries_in_order
        # In a program that counts from 1, the row above the grid is 0, and nothing wraps.
        is_negative = any(min(each.numbers) < 0 for each in entries if each.place == finding.cell)
        indexes = list(zip(finding.cell, self._arena.sides, strict=True))
        if wraps_round and is_negative and all(index < side for index, side in indexes):
            return tuple(index % side for index, side in indexes)
        return None

    def spot_of_interest(self, cause: Cause | None) -> Spot | None:
        """Where the cursor goes to show the fault, or else the cause."""
        if self._faulty_spot:
            return self._faulty_spot
        spot = cause.cell if cause else None
        if spot and len(spot) == len(self._arena.sides) and self._arena.contains(spot):
            return spot
        if place := nearest_wrong_cell(self._answered):
            return place
        if not self.fault:
            return None
        phase, local = self._moment(self.fault.step)
        popped = phase.history.popped_entries[max(0, local - 1)].place
        return popped if self._arena.contains(popped) else None

    def output_overlay(self) -> Overlay:
        wrong, grid = self._wrong_cells, self._grid
        return Overlay(text_at=lambda place: wrong.get(grid.cell(*place)), wrong_cells=wrong)

    def overlay(self, step: int, variable_name: str | None, cells: Window, layer: int) -> Overlay:
        """For their side. A variable's wrong distances are looked for only in `cells`."""
        if variable_name in self.variable_names:
            index = self.variable_names.index(variable_name)
            return self._variable_overlay(index, step, cells, layer)
        if self._wrong_cells and (not self.recording or step >= self.recording.steps):
            return self.output_overlay()
        if self.fault and step == self.fault.step:
            return Overlay(wrong_cells=self._faulty_cells, wrong_name=self.fault_name)
        return NO_OVERLAY

    def _variable_overlay(self, index: int, step: int, cells: Window, layer: int) -> Overlay:
        variables = self._variables
        assert variables and self.recording
        variable, step = variables.all[index], min(step, self.recording.steps)

        def text_at(place: Place) -> CellText:
            spot = self.spot_at(place, layer)
            right = variables.right_text(variable, spot, step)
            return cell_text(variables.text(variable, spot, step), right)

        places = product(cells.rows, cells.columns)
        wrong = [self._grid.cell(*place, layer) for place in places if text_at(place).right]
        flag = self._moment(step)[0].history.flag
        states: list[tuple[int, ...]] = [(value,) for value in flag.values] if flag else []
        plane = states.index(variable.state) if variable.state in states else None
        return Overlay(variable.name, text_at, wrong, plane=plane)

    def step_marks(self, step: int) -> dict[int, LineMark]:
        """By line, those that this step runs. The pop comes first."""
        if not self.recording:
            return {}
        phase, local = self._moment(step)
        marks = {}
        if line := phase.history.source_line(local):
            marks[line] = LineMark.POP if local else LineMark.PUSH  # step 0 only pushes the start
        for line in sorted(phase.push_lines(local)):
            marks.setdefault(line, LineMark.PUSH)
        return marks

    def fault_steps(self) -> dict[int, int]:
        """By line of a finding or a crash, the step at which it happens."""
        steps = {}
        if (crash := self.attempt.crash) and crash.line:
            steps[crash.line] = self.recording.steps if self.recording else 0
        if (finding := self.fault) and finding.line:
            steps[finding.line] = finding.step
        return steps

    def opens_at(self, step: int) -> bool:
        """Whether that is the step of its fault, or without one its last."""
        last = self.recording.steps if self.recording else 0
        return step == self.fault.step if self.fault else step >= last

    def headline(self) -> str:
        """It speaks of this grid alone, so that it is never taken for the check's verdict."""
        if self.agrees:
            return _("Yours is right on this grid.")
        if count := len(self._wrong_cells):
            headline = ngettext("Yours: {count} wrong cell", "Yours: {count} wrong cells", count)
            return headline.format(count=count)
        if self.attempt.verdict == Verdict.WA:
            result = one_line(self._answered.output)
        else:
            result = _(VERDICTS[self.attempt.verdict])
        # Translators: {result} is what the program printed, or a verdict such as "runtime error".
        return _("Yours: {result}").format(result=result)

    def wrong_cell_note(self, place: Place) -> str:
        if wrong := self._wrong_cells.get(self._grid.cell(*place)):
            note = _("This cell: yours {theirs}, right {right}")
            return note.format(theirs=wrong.text[:_NUMBER_LENGTH], right=wrong.right)
        return ""
