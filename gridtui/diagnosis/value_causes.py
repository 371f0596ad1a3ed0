"""From the first wrong value of the output, back to where it first went wrong."""

import re
from itertools import pairwise

from gridtui.diagnosis.cause import Cause
from gridtui.diagnosis.ending_causes import cause_at
from gridtui.diagnosis.failed_run import FailedRun
from gridtui.diagnosis.output_causes import quote
from gridtui.diagnosis.right_search import RightSearch
from gridtui.diagnosis.trail import Link, additions, chooser, follow, inputs_of, is_choice
from gridtui.diagnosis.why import code, outcome, values_in
from gridtui.programs.languages.sites import SiteKind
from gridtui.programs.verdict import Verdict
from gridtui.tracing.arena import Spot, spot_text
from gridtui.tracing.notes import (
    Assignment,
    Branch,
    CellUse,
    Jump,
    Note,
    Operand,
    Pushed,
    Read,
    Write,
    shown,
)
from gridtui.translation import Message

_NO_WAY = ("-1", "IMPOSSIBLE")


def wrong_value(run: FailedRun) -> Cause | None:
    """For a run in whose searches no fault was found."""
    attempt, evidence = run.observation.attempt, run.observation.evidence
    if not run.right or attempt.verdict != Verdict.WA or attempt.crash:
        return None
    right = attempt.expected.split()
    for place, token in enumerate(list(re.finditer(r"\S+", attempt.output))[: len(right)]):
        if token[0] != right[place]:
            printing = evidence.print_behind(attempt.output, token.start())
            if not printing:
                return None
            return _WrongValue(run, run.right, printing, token[0], place).cause()
    return None


def _statements(links: list[Link]) -> list[Link]:
    return [link for link in links if not isinstance(link.note, Operand | Read)]


def _cell_of(note: Note) -> Spot | None:
    return (
        note.entry.place
        if isinstance(note, Pushed)
        else note.cell
        if isinstance(note, CellUse)
        else None
    )


class _WrongValue:
    def __init__(
        self, run: FailedRun, right: RightSearch, printing: Note, got: str, place: int
    ) -> None:
        """`place` counts the output's values."""
        self._run, self._right, self._listing = run, right, run.listing
        self._evidence = run.observation.evidence
        self._printing, self._got = printing, got
        self._wanted = run.observation.attempt.expected.split()[place]
        is_a_map = right.problem.answers_with_steps
        self._cell: Spot | None = divmod(place, right.grid.columns) if is_a_map else None
        self._links = follow(self._evidence, printing, got)
        if self._cell and not any(_cell_of(link.note) for link in self._links):
            self._links = [self._links[0], *self._into_the_table(self._cell)]
        self._lead = Message(
            "The answer has {got} where {wanted} is right.", got=quote(got), wanted=self._wanted
        )

    def cause(self) -> Cause | None:
        sure = self._wrong_step(self._links) or self._counts_cells() or self._never_updated()
        if sure or not self._are_searches_right():
            return sure
        return (
            self._wrong_cell()
            or self._no_way()
            or self._chosen_constant()
            or self._wrong_choice()
            or self._unwritten_cell()
            or self._whole_trail(self._links, self._lead)
        )

    def _are_searches_right(self) -> bool:
        finding, rules = self._run.observation.finding, self._right.rules
        if finding:
            return not finding.is_fault
        if not self._run.searches:
            return not self._evidence.log.events
        return not (rules.finds_distances or rules.counts_pops) or self._is_unreachable()

    def _is_unreachable(self) -> bool:
        searches = self._run.searches
        is_legal = all(entry.is_legal for search in searches for entry in search.entries)
        return self._wanted in _NO_WAY and is_legal

    def _into_the_table(self, cell: Spot) -> list[Link]:
        """Rows that are printed whole leave no reads. The table is one that holds the value."""
        named = " ".join(self._listing.lines.get(self._printing.line - up, "") for up in range(3))
        tables = [name for name, _ in self._evidence.layouts if re.search(rf"\b{name}\b", named)]
        for write in self._evidence.before(self._printing, Write):
            if write.cell == cell and write.name in tables and write.value == self._got:
                return follow(self._evidence, write, write.value)
        unwritten = (
            Read(
                line=self._printing.line,
                value=self._got,
                name=name,
                indexes=cell,
                asked=cell,
                cell=cell,
                asked_cell=cell,
                index=self._printing.index,
            )
            for name in tables
        )
        return [Link(read, self._got) for read in unwritten][:1]

    # What is wrong whatever the searches did.

    def _wrong_step(self, links: list[Link]) -> Cause | None:
        """A neighbour's distance is one more than that of the cell that it is reached from."""
        rules = self._right.rules
        if self._right.problem.has_costs or not (
            rules.finds_distances or rules.one_clock or self._right.problem.name == "bridge"
        ):
            return None
        placed = [link for link in links if _cell_of(link.note) and not isinstance(link.note, Read)]
        for later, earlier in reversed(list(pairwise(placed))):
            note, cell = later.note, _cell_of(later.note)
            is_a_move = (
                note.pop and cell != note.pop.place and _cell_of(earlier.note) == note.pop.place
            )
            if is_a_move and later.number is not None and earlier.number is not None:
                if later.number != earlier.number + 1:
                    assert cell and note.pop
                    message = Message(
                        "Line {line} gives {cell} the value {value}, from {parent} with {before}. "
                        "A step should add 1.",
                        line=note.line,
                        cell=spot_text(cell),
                        value=later.number,
                        parent=spot_text(note.pop.place),
                        before=earlier.number,
                    )
                    return cause_at(note, message)
        return None

    def _counts_cells(self) -> Cause | None:
        """A counter that goes up for each cell, where a distance is asked for."""
        if not self._right.rules.finds_distances:
            return None
        counts = [
            link.note
            for link in self._links
            if isinstance(link.note, Assignment) and link.note.pop and not is_choice(link.note)
            if any(each.name == link.note.name for each in inputs_of(link.note))
        ]
        for later, earlier in pairwise(counts):
            assert later.pop and earlier.pop
            if later.pop.depth == earlier.pop.depth and later.site is earlier.site:
                message = Message(
                    "`{code}` on line {line} counts cells, not steps: it runs more than once for "
                    "cells at the same distance. {lead}",
                    code=code(later),
                    line=later.line,
                    lead=self._lead,
                )
                return cause_at(later, message)
        return None

    def _never_updated(self) -> Cause | None:
        """No search ran, so a variable kept its first value."""
        if self._evidence.log.events or not self._evidence.is_complete:
            return None
        test = chooser(self._printing)
        operands = test.operands if test else []
        for links in (
            self._links,
            *(follow(self._evidence, each, each.value) for each in operands),
        ):
            first = _statements(links)[-1].note if _statements(links) else None
            if isinstance(first, Assignment) and (cause := self._skipped_update(first)):
                return cause
        return None

    def _skipped_update(self, first: Assignment) -> Cause | None:
        ran = {note.line for note in self._evidence.all(Assignment) if note.name == first.name}
        updates = {
            site.line
            for site in self._listing.sites
            if site.kind is SiteKind.ASSIGNMENT and site.name == first.name and site.line not in ran
        }
        for test in self._evidence.before(self._printing, Branch):
            if test.decider and not test.is_loop and (skipped := updates & {*test.skipped}):
                message = Message(
                    "{lead} `{name}` keeps its first value, from line {line}, "
                    "since `{test}` on line {guard} never lets line {update} run.",
                    lead=self._lead,
                    name=first.name,
                    line=first.line,
                    test=code(test),
                    guard=test.line,
                    update=min(skipped),
                )
                return cause_at(first, message, test.line)
        return None

    # What is wrong if they were right.

    def _wrong_cell(self) -> Cause | None:
        wanted = self._cell or self._right.goal
        read = next((link.note for link in self._links if isinstance(link.note, Read)), None)
        if not (wanted and read and read.cell) or read.cell == wanted or read.pop:
            return None
        message = Message(
            "Line {line} takes the answer from {cell}, not from {wanted}: `{code}` is {value}.",
            line=read.line,
            cell=spot_text(read.cell),
            wanted=spot_text(wanted),
            code=read.text or read.label,
            value=shown(read.value),
        )
        return cause_at(read, message)

    def _no_way(self) -> Cause | None:
        if self._wanted not in _NO_WAY:
            return None
        last = _statements(self._links)[-1].note
        if any(isinstance(link.note, Jump) and link.note.pop for link in self._links):
            return None  # its search found a way
        gives = rf"(?:return|print\w*\(|log\(|<<|[^=!<>]=|\?|:|else|append\()[^=\[]*?(?<![\w\])] )(?<![\w\])]){self._wanted}\b"
        giving = {*self._listing.matching(gives)}
        for test in self._evidence.before(self._printing, Branch):
            is_about = giving & {*test.skipped} or (
                (not test.site or not test.site.body) and test.line in giving
            )
            if (
                is_about
                and test.decider
                and not test.is_loop
                and not test.pop
                and self._is_of_a_cut_off_cell(test)
            ):
                message = Message(
                    "{lead} Line {line} should lead to {wanted}, but {outcome}.",
                    lead=self._lead,
                    line=test.line,
                    wanted=self._wanted,
                    outcome=outcome(test.decider),
                )
                return cause_at(test.decider, message, *self._lines_behind(test))
        root = self._links[-1].note
        if isinstance(root, Read) and (making := self._listing.making_line(root.name, root.index)):
            message = Message(
                "No search reaches {cell}, so {label} still holds the {value} from line {making}. "
                "Line {line} does not turn that into {wanted}.",
                cell=spot_text(root.cell or root.indexes),
                label=root.label,
                value=shown(root.value),
                making=making,
                line=root.line,
                wanted=self._wanted,
            )
            return Cause((root.line, self._printing.line, making), message, self._printing.step)
        is_constant = not inputs_of(last) and not last.pop and not isinstance(last, Write | Pushed)
        source = last if is_constant and isinstance(last, Jump) else self._printing
        message = Message(
            "Here the answer is {wanted}, since something cannot be reached. "
            "Line {line} gives {got} instead.",
            wanted=self._wanted,
            line=source.line,
            got=quote(self._got),
        )
        return cause_at(source, message, *([last.line] if is_constant else []))

    def _is_of_a_cut_off_cell(self, test: Branch) -> bool:
        """Or of no cell at all."""
        cell = next((read.cell for read in test.reads if read.cell), None)
        if not cell or self._cell or self._right.goal:
            return not cell or not self._cell or cell == self._cell
        reached = {entry.place for search in self._run.searches for entry in search.entries}
        is_open = (
            self._right.contains(cell) and self._right.at(cell) in self._right.problem.passable
        )
        return is_open and cell not in reached

    def _lines_behind(self, test: Branch) -> list[int]:
        """That changed the variables of a test."""
        assert test.decider
        variables = [each for each in inputs_of(test.decider) if each.name]
        trails = (follow(self._evidence, each, each.value) for each in variables)
        return [link.note.line for links in trails for link in _statements(links)]

    def _chosen_constant(self) -> Cause | None:
        """A test led to a value that is written in the program, such as -1."""
        last = self._links[-1].note
        if isinstance(last, Operand | Read | Pushed) or inputs_of(last):
            return None
        is_an_answer = last is self._printing or isinstance(last, Jump) or self._got in _NO_WAY
        test = chooser(last) or (self._evidence.guard_of(last) if is_an_answer else None)
        if not (test and test.decider) or last.pop:
            return None
        message = Message(
            "{lead} Line {line} chooses it, since {outcome}.",
            lead=self._lead,
            line=test.line,
            outcome=outcome(test.decider),
        )
        for operand in inputs_of(test.decider):
            links = follow(self._evidence, operand, operand.value)
            if cause := self._wrong_step(links):
                return cause
        return cause_at(test.decider, message, *self._lines_behind(test), last.line)

    def _wrong_choice(self) -> Cause | None:
        """The value that would have given the right answer was there, and lost to another."""
        if not (self._got.lstrip("-").isdecimal() and self._wanted.isdecimal()):
            return None
        error = int(self._got) - int(self._wanted)
        for link in _statements(self._links):
            if is_choice(link.note) and link.number is not None:
                if link.number - error in (each.number for each in inputs_of(link.note)):
                    message = Message(
                        "{lead} `{code}` on line {line} keeps {value}, with {values}.",
                        lead=self._lead,
                        code=code(link.note),
                        line=link.note.line,
                        value=link.number,
                        values=values_in(link.note),
                    )
                    return cause_at(link.note, message, _statements(self._links)[-1].note.line)
        return None

    def _unwritten_cell(self) -> Cause | None:
        """The trail ends at what a table was filled with."""
        root = self._links[-1].note
        if not (isinstance(root, Read) and root.cell):
            return None
        making = self._listing.making_line(root.name, root.index)
        if not making or self._listing.reads_input(range(making, making + 1)):
            return None
        if any(
            each.name == root.name and each.cell == root.cell for each in self._evidence.all(Write)
        ):
            return None
        pushes = [note for note in self._evidence.all(Pushed) if note.entry.place == root.cell]
        tests = [
            test
            for test in self._evidence.all(Branch)
            if not test.pop and any(read.cell == root.cell for read in test.reads)
            if self._listing.matching(
                rf"\b{root.name}\[",
                test.skipped if not test.is_true and not test.taken else test.taken,
            )
        ]
        line = pushes[0].line if pushes else tests[-1].line if tests else making
        message = Message(
            "{lead} Nothing is ever written to {label}, so it keeps the {value} from line {making}.",
            lead=self._lead,
            label=root.label,
            value=shown(root.value),
            making=making,
        )
        idle = self._listing.matching(rf"^\s*{root.name}(\[[^]]*\])+\s*==")
        return Cause((*idle, line, making), message, self._printing.step)

    def _whole_trail(self, links: list[Link], lead: Message) -> Cause | None:
        """Nothing stands out, so it names the lines that made the value what it is."""
        statements = _statements(links)
        first, last = statements[-1], links[-1].note
        changes = [
            later.note
            for later, earlier in pairwise(statements)
            if later.value.lstrip("'") != earlier.value.lstrip("'") or is_choice(later.note)
            if not (_cell_of(later.note) and later.note.pop)  # a step, which has been checked
        ]
        if isinstance(first.note, Assignment) and first.value == "?":
            adding = additions(self._evidence, first.note.name, links[-2].note.index)
            changes = [*changes[:-1], *adding]
        if first.note is self._printing and isinstance(last, Operand):
            message = Message(
                "{lead} Line {line} takes it from `{code}`.",
                lead=lead,
                line=last.line,
                code=code(last),
            )
            return cause_at(first.note, message)
        facts = {"lead": lead, "line": first.note.line, "code": code(first.note)}
        if not facts["code"]:
            facts["code"] = self._listing.lines.get(first.note.line, "").strip()
        if not changes:
            message = Message("{lead} It comes from `{code}` on line {line}.", **facts)
            return cause_at(first.note, message)
        message = Message(
            "{lead} It begins with `{code}` on line {line}, and is changed by `{change}` on line {other}.",
            change=code(changes[0]),
            other=changes[0].line,
            **facts,
        )
        return cause_at(first.note, message, *(note.line for note in changes))
