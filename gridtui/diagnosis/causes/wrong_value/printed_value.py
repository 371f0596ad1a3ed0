"""The first wrong value of the output, and what the rules ask about it."""

import re

from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.output_causes import NO_WAY, quote
from gridtui.diagnosis.causes.program_text import POPS, whole_word
from gridtui.diagnosis.causes.wrong_value import trail
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.diagnosis.quoting import code
from gridtui.problems.shared.groups import GroupProblem
from gridtui.problems.shared.problem import Idea
from gridtui.tracing.arena import Spot
from gridtui.tracing.notes import Note, Print, Read, Write
from gridtui.translation import Message

_LINES_OF_A_PRINTING_LOOP = 3


class PrintedValue:
    """The first wrong one of the output, with its trail."""

    def __init__(
        self, run: FailedRun, right: RightSearch, links: list[trail.Link], place: int
    ) -> None:
        """`place` counts the output's values."""
        self.run, self.right, self.program = run, right, run.program
        self.evidence = run.evidence
        self.printing, self.got = links[0]
        self.wanted = run.attempt.expected.split()[place]
        self.lead = Message(
            "It prints {got} where {wanted} is right.", got=quote(self.got), wanted=self.wanted
        )
        rules, problem = right.rules, right.problem
        joins_groups = rules.group_value is not None and not isinstance(problem, GroupProblem)
        self.has_rounds = joins_groups or problem.idea is Idea.TRIALS
        self.counts_steps = rules.finds_distances or rules.one_clock or joins_groups
        self.is_verified = self.counts_steps or isinstance(problem, GroupProblem)
        self.wants_least = bool(right.goal or rules.one_clock or joins_groups)
        self.cell: Spot | None = None  # whose distance it is, in a map of them
        self.links, self.place = links, place
        if problem.answers_with_steps:
            self.cell = divmod(place, right.grid.columns)
            if not any(trail.cell_of(link.note) for link in self.links):
                self.links = [self.links[0], *self._into_the_table(self.cell)]
        self.statements = trail.statements(self.links)
        self.updates = [note for note in self.statements if trail.is_update(note)]
        self.read = next((link.note for link in self.links if isinstance(link.note, Read)), None)

    @property
    def first(self) -> Note:
        """The statement at which its trail ends."""
        return self.statements[-1]

    def has_searched(self) -> bool:
        """Even in a way that could not be followed."""
        popping = {*self.program.matching(POPS)}
        return any(note.line in popping or note.call or note.pop for note in self.evidence.notes)

    def lacks_a_search(self) -> bool:
        """The answer takes one, and none ran. Then a value's trail leads to innocent lines."""
        is_needed = bool(self.right.seeds) and self.wanted not in ("0", *NO_WAY)
        return is_needed and not self.run.searches and bool(self.program.starting_lines)

    def code(self, note: Note) -> str:
        return code(note) or quote(self.program.lines.get(note.line, ""))

    def _into_the_table(self, cell: Spot) -> list[trail.Link]:
        """Rows that are printed whole leave no reads, but the table is named near the print."""
        printing, evidence = self.printing, self.evidence
        near = range(printing.line + 1 - _LINES_OF_A_PRINTING_LOOP, printing.line + 1)
        tables = [
            name for name, _ in evidence.layouts if self.program.matching(whole_word(name), near)
        ]
        for write in evidence.before(printing, Write):
            if write.cell == cell and write.name in tables and write.value == self.got:
                return trail.follow(evidence, write, write.value)
        if len(tables) != 1:
            return []
        read = Read(
            line=printing.line,
            index=printing.index,
            value=self.got,
            name=tables[0],
            indexes=cell,
            asked=cell,
            cell=cell,
            asked_cell=cell,
        )
        return [trail.Link(read, self.got)]


def first_wrong_value(run: FailedRun) -> PrintedValue | None:
    attempt, evidence = run.attempt, run.evidence
    if not run.right or not run.is_wrong_answer:
        return None
    answer = attempt.output if run.observation.answer is None else run.observation.answer
    start = attempt.output.rfind(answer)  # after any debug prints
    pairs = zip(re.finditer(r"\S+", answer), attempt.expected.split(), strict=False)
    for place, (token, wanted) in enumerate(pairs):
        if token[0] != wanted and start >= 0:
            printing = evidence.print_behind(attempt.output, start + token.start())
            if not printing:
                return None
            links = _trail_of(run, printing, token[0], start + token.start())
            return PrintedValue(run, run.right, links, place)
    return None


def _trail_of(run: FailedRun, printing: Note, token: str, place: int) -> list[trail.Link]:
    """Of the token at that place in the output. One print may give several."""
    output, inputs = run.attempt.output, trail.inputs_of(printing)
    if isinstance(printing, Print):
        start, stop = printing.output.start, printing.output.stop
        if len(output[start:stop].split()) == len(inputs) > 1:
            operand = inputs[min(len(output[start:place].split()), len(inputs) - 1)]
            return [
                trail.Link(printing, token),
                *trail.follow(run.evidence, operand, operand.value),
            ]
    return trail.follow(run.evidence, printing, token)
