"""From the first wrong value of the output, back to where it first went wrong."""

import re
from itertools import pairwise

from gridtui.diagnosis.causes.cause import Cause, cause_at, joined
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.output_causes import NO_WAY, quote
from gridtui.diagnosis.causes.program_text import POPS, whole_word
from gridtui.diagnosis.causes.trail import (
    Link,
    a_step_further,
    additions,
    cell_of,
    chooser,
    follow,
    inputs_of,
    is_choice,
    is_update,
    statements,
    takes_itself,
)
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.diagnosis.why import code, outcome
from gridtui.problems.shared.groups import GroupProblem
from gridtui.problems.shared.problem import Idea
from gridtui.programs.languages.sites import SiteKind
from gridtui.tracing.arena import Spot, spot_text
from gridtui.tracing.notes import (
    Assignment,
    Branch,
    Call,
    CellUse,
    Jump,
    Note,
    Operand,
    Print,
    Pushed,
    Read,
    Write,
    shown,
)
from gridtui.translation import CountedMessage, Message

_ARITHMETIC = re.compile(r"[\w\])](?<!else)(?<!return)\s*[-+]\s*\d|\+\+|--|[-+]=")
_USUAL_START = re.compile(r"=\s*(0|\[\]|new .*|list\(\))$|^[^=]*$")
_LINES_OF_A_PRINTING_LOOP = 3


def wrong_value(run: FailedRun) -> Cause | None:
    """For a run in whose searches no fault was found."""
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
            return _WrongValue(run, run.right, links, place).cause()
    return None


def _trail_of(run: FailedRun, printing: Note, token: str, place: int) -> list[Link]:
    """Of the token at that place in the output. One print may give several."""
    evidence, inputs = run.evidence, inputs_of(printing)
    if isinstance(printing, Print):
        output = run.attempt.output
        if len(output[printing.output.start : printing.output.stop].split()) == len(inputs) > 1:
            operand = inputs[
                min(len(output[printing.output.start : place].split()), len(inputs) - 1)
            ]
            return [Link(printing, token), *follow(evidence, operand, operand.value)]
    return follow(evidence, printing, token)


class _WrongValue:
    def __init__(self, run: FailedRun, right: RightSearch, links: list[Link], place: int) -> None:
        """`place` counts the output's values."""
        self._run, self._right, self._program = run, right, run.program
        self._evidence = run.evidence
        self._printing, self._got = links[0]
        self._wanted = run.attempt.expected.split()[place]
        self._lead = Message(
            "It prints {got} where {wanted} is right.", got=quote(self._got), wanted=self._wanted
        )
        rules, problem = right.rules, right.problem
        joins_groups = rules.group_value is not None and not isinstance(problem, GroupProblem)
        self._has_rounds = joins_groups or problem.idea is Idea.TRIALS
        self._counts_steps = rules.finds_distances or rules.one_clock or joins_groups
        self._is_verified = self._counts_steps or isinstance(problem, GroupProblem)
        self._wants_least = bool(right.goal or rules.one_clock or joins_groups)
        self._cell: Spot | None = None  # whose distance it is, in a map of them
        self._links, self._place = links, place
        if problem.answers_with_steps:
            self._cell = divmod(place, right.grid.columns)
            if not any(cell_of(link.note) for link in self._links):
                self._links = [self._links[0], *self._into_the_table(self._cell)]
        self._statements = statements(self._links)

    def cause(self) -> Cause | None:
        sure = (
            self._wrong_step(self._links)
            or self._wrong_step(a_step_further(self._evidence, self._links))
            or self._counts_cells()
            or self._wrong_extreme()
            or self._never_updated()
        )
        if sure or not self._are_searches_right():
            return sure
        if lost := self._lost_value() or self._kept_count() or self._passed_over():
            return lost
        if not self._is_verified and self._is_plain():
            return self._untried()
        if self._lacks_a_search():
            return None if self._got in NO_WAY else self._chosen_constant()
        return (
            self._wrong_cell()
            or self._wrong_exit()
            or self._exit_passed_over()
            or self._no_way()
            or self._never_written(self._links[-1].note, may_be_unreached=True)
            or self._chosen_constant()
            or self._wrong_count()
            or self._whole_trail()
        )

    def _are_searches_right(self) -> bool:
        finding, rules = self._run.observation.finding, self._right.rules
        if finding:
            return not finding.is_fault
        if not self._run.searches:
            return not self._has_searched()
        if isinstance(self._right.problem, GroupProblem):
            return self._are_groups_whole()
        if not rules.finds_distances:
            return True
        # It may stop as soon as it knows the answer, or find that there is no way.
        entries = [entry for search in self._run.searches for entry in search.entries]
        is_done = self._wanted in NO_WAY or self._right.sources <= {each.place for each in entries}
        return is_done and all(entry.is_legal for entry in entries) and not self._right.goal

    def _lacks_a_search(self) -> bool:
        """The answer takes one, and none ran. Then a value's trail leads to innocent lines."""
        is_needed = bool(self._right.seeds) and self._wanted not in ("0", *NO_WAY)
        return is_needed and not self._run.searches and bool(self._program.starting_lines)

    def _are_groups_whole(self) -> bool:
        """Whether each search went through one group, and no group was gone through twice."""
        right, covered = self._right, set[Spot]()
        for search in self._run.searches:
            cells = {entry.place for entry in search.entries} & right.seeds
            beside = {near for cell in cells for near in right.around(cell)} & right.seeds
            if beside - cells or cells & covered or not cells:
                return False
            covered |= cells
        return True

    def _has_searched(self) -> bool:
        """Even in a way that could not be followed."""
        popping = {*self._program.matching(POPS)}
        return any(note.line in popping or note.call or note.pop for note in self._evidence.notes)

    def _into_the_table(self, cell: Spot) -> list[Link]:
        """Rows that are printed whole leave no reads, but the table is named near the print."""
        printing, evidence = self._printing, self._evidence
        near = range(printing.line + 1 - _LINES_OF_A_PRINTING_LOOP, printing.line + 1)
        tables = [
            name for name, _ in evidence.layouts if self._program.matching(whole_word(name), near)
        ]
        for write in evidence.before(printing, Write):
            if write.cell == cell and write.name in tables and write.value == self._got:
                return follow(evidence, write, write.value)
        if len(tables) != 1:
            return []
        read = Read(
            line=printing.line,
            index=printing.index,
            value=self._got,
            name=tables[0],
            indexes=cell,
            asked=cell,
            cell=cell,
            asked_cell=cell,
        )
        return [Link(read, self._got)]

    # What is wrong whatever the searches did.

    def _wrong_step(self, links: list[Link]) -> Cause | None:
        """A neighbour's distance is one more than that of the cell that it is reached from."""
        placed = [link for link in links if cell_of(link.note)] if self._counts_steps else []
        for later, earlier in reversed(list(pairwise(placed))):
            note, cell, source = later.note, cell_of(later.note), cell_of(earlier.note)
            if (
                isinstance(note, Read)
                or not (note.pop and cell and source)
                or cell == note.pop.place
            ):
                continue
            facts = {"line": note.line, "cell": spot_text(cell), "source": spot_text(source)}
            if source != note.pop.place and isinstance(earlier.note, Read):
                message = Message(
                    "Line {line} works out the distance of {cell} from that of {source}, "
                    "though the search has come from {parent}.",
                    parent=spot_text(note.pop.place),
                    **facts,
                )
                return cause_at(note, message)
            if earlier.number is not None and later.number not in (None, earlier.number + 1):
                message = Message(
                    "{source} has the distance {before}, and line {line} gives its neighbour "
                    "{cell} {value}. A step has to add 1.",
                    value=later.number,
                    before=earlier.number,
                    **facts,
                )
                between = statements(links[links.index(later) + 1 : links.index(earlier)])
                return cause_at(note, message, *(each.line for each in between if is_update(each)))
        return None

    def _counts_cells(self) -> Cause | None:
        """A counter that goes up for each cell, where a distance is asked for."""
        counts = [note for note in self._statements if is_update(note) and self._counts_steps]
        for later, earlier in pairwise(counts):
            if not (later.pop and earlier.pop and later.site is earlier.site):
                continue
            if later.pop.depth == earlier.pop.depth and self._right.rules.finds_distances:
                message = Message(
                    "{lead} `{code}` on line {line} counts cells, not steps: "
                    "it runs more than once at the same distance.",
                    code=code(later),
                    line=later.line,
                    lead=self._lead,
                )
                return cause_at(later, message)
        return None

    def _wrong_extreme(self) -> Cause | None:
        wrong, right = ("max", "min") if self._wants_least else ("min", "max")
        if self._cell or self._right.problem.has_costs:
            return None
        names = {each.name for each in self._statements if isinstance(each, Assignment)}
        others = [each for each in self._evidence.all(Assignment) if each.name in names]
        for note in self._statements + others:
            if f"{wrong}(" in note.text and self._turns_down_the_answer(note):
                message = Message(
                    "{lead} Line {line} takes the `{wrong}`, where the `{right}` is asked for.",
                    lead=self._lead,
                    line=note.line,
                    wrong=wrong,
                    right=right,
                )
                return cause_at(note, message)
        return None

    def _turns_down_the_answer(self, choice: Note) -> bool:
        """Whether it had the value that gives the right answer, and took another."""
        lists = [each.name for each in choice.operands if each.name and each.value == "?"]
        added = [call for name in lists for call in additions(self._evidence, name, choice.index)]
        offered = {each.number for note in (choice, *added) for each in inputs_of(note)}
        printed = self._links[0].number
        if printed is None or not self._wanted.isdecimal():
            return False
        # What is done to it afterwards, as in `print(best - 1)`, is done to any value.
        kept = next((each.number for each in self._links if is_choice(each.note)), None)
        needed = int(self._wanted) + (0 if kept is None else kept - printed)
        return needed in offered and needed != choice.number

    def _never_updated(self) -> Cause | None:
        """No search ran, so a variable kept its first value."""
        if self._has_searched() or not self._evidence.is_complete or not self._is_verified:
            return None
        loops = [test.skipped for test in self._evidence.all(Branch) if test.is_loop]
        met_empty_queue = any(self._program.matching(POPS, lines) for lines in {*loops} if lines)
        if met_empty_queue and self._lacks_a_search():
            return None  # a search was begun with an empty queue, so its start is at fault
        test = chooser(self._printing) or self._evidence.guard_of(self._printing)
        tested = (
            [follow(self._evidence, each, each.value) for each in test.operands] if test else []
        )
        for links in (self._links, *tested):
            for first in statements(links)[-1:]:
                if isinstance(first, Assignment) and (cause := self._skipped_update(first)):
                    return cause
        return None

    def _skipped_update(self, first: Assignment) -> Cause | None:
        ran = {note.line for note in self._evidence.all(Assignment) if note.name == first.name}
        updates = {*self._program.assigning_lines(first.name)} - ran
        for test in self._evidence.before(self._printing, Branch):
            if test.decider and not test.is_loop and (skipped := updates & {*test.skipped}):
                message = Message(
                    "{lead} `{name}` keeps its first value, from line {line}, "
                    "since the test on line {guard} never lets line {update} run.",
                    lead=self._lead,
                    name=first.name,
                    line=first.line,
                    guard=test.line,
                    update=min(skipped),
                )
                return cause_at(first, message, test.line)
        return None

    # What is wrong if they were right.

    def _is_plain(self) -> bool:
        """Whether nothing but counting from 0 and choosing went into the value."""
        first = self._statements[-1]
        starts_oddly = (
            not inputs_of(first) and first.value not in ("0", "?") and first is not self._printing
        )
        is_listed = first.value == "?" and not _USUAL_START.search(code(first))
        is_changed = any(_changes(note) and not is_update(note) for note in self._statements)
        return not (starts_oddly or is_listed or is_changed)

    def _lost_value(self) -> Cause | None:
        """A round found the right answer, and only the last round's value was kept."""
        if not self._has_rounds or self._run.attempt.input.has_several_cases:
            return None
        given = [note for note in self._statements if isinstance(note, Assignment)]
        made = next((note for note in reversed(given) if not note.pop), None)
        if not made:
            return None
        values = [note for note in self._evidence.all(Assignment) if note.name == made.name]
        ends = [earlier for earlier, later in pairwise(values) if later.site is made.site]
        users = [note for note in self._statements if note.index > made.index]
        users = [note for note in users if note not in values]
        # It is a round's result itself, as in `best = search(i)`, or a counter that begins anew.
        keeper = made if inputs_of(made) and users == [self._printing] else (users or [made])[-1]
        is_weighed = self._evidence.guard_of(keeper) or any(
            is_choice(note) and (note is not keeper or takes_itself(note))
            for note in (made, *users)
        )
        if is_weighed or not any(note.value == self._wanted for note in ends):
            return None
        message = Message(
            "{lead} `{name}` was {wanted} in an earlier round, "
            "but `{code}` on line {line} keeps only the last round's value.",
            lead=self._lead,
            name=made.name,
            wanted=self._wanted,
            code=self._code(keeper),
            line=keeper.line,
        )
        return cause_at(keeper, message)

    def _kept_count(self) -> Cause | None:
        """A counter was used for one case or round, and then counted on for the next."""
        first, updates = (
            self._statements[-1],
            [note for note in self._statements if is_update(note)],
        )
        if not (updates and isinstance(first, Assignment)) or first.name != getattr(
            updates[0], "name", ""
        ):
            return None
        for use in self._evidence.notes[updates[-1].index : updates[0].index]:
            is_used = any(each.name == first.name for each in inputs_of(use))
            if (
                is_used
                and not use.pop
                and (isinstance(use, Print | Call) or is_choice(use))
                and not self._counts_steps
                and use.site in (each.site for each in self._statements)
            ):
                message = Message(
                    "{lead} `{name}` is set on line {line} just once, so after line {user} has "
                    "used it, it counts on from there.",
                    lead=self._lead,
                    name=first.name,
                    line=first.line,
                    user=use.line,
                )
                return cause_at(first, message, updates[0].line)
        return None

    def _passed_over(self) -> Cause | None:
        """As in `if size > best: best = size`, where the test said no."""
        first = next((note for note in self._statements if isinstance(note, Assignment)), None)
        if not first or self._counts_steps or not self._is_verified:
            return None
        updates = {*self._program.assigning_lines(first.name)}
        for test in self._evidence.before(self._printing, Branch):
            if test.index < first.index or not (test.decider and updates & {*test.skipped}):
                continue
            compared = inputs_of(test.decider)
            others = [each for each in compared if each.name != first.name]
            if len(others) != 1 or len(compared) == 1:
                continue
            if others[0].value == self._wanted:
                message = Message(
                    "{lead} Line {line} passes that value over, since {outcome}.",
                    lead=self._lead,
                    line=test.line,
                    outcome=outcome(test.decider),
                )
                return cause_at(test.decider, message, first.line)
            if first is self._statements[-1]:  # nothing ever beat its first value
                links = [self._links[0], *follow(self._evidence, others[0], others[0].value)]
                return _WrongValue(self._run, self._right, links, self._place)._wrong_count()
        return None

    def _untried(self) -> Cause | None:
        """The counting is sound, so the round that gives the answer was never made."""
        program = self._program
        starts = program.starting_lines
        rounds = [
            loop
            for loop in program.loops
            if starts & {*loop.lines} and program.usual_axis(loop.name, loop.lines.start) is None
            if not program.function_at(loop.lines.start)
            or not program.matching(POPS, program.function_at(loop.lines.start))
        ]
        is_too_small = self._got.isdecimal() and int(self._got) < int(self._wanted)
        if (
            not rounds
            or not is_too_small
            or self._right.problem.idea is not Idea.TRIALS
            or not self._evidence.is_complete
        ):
            return None
        loop = max(rounds, key=lambda each: len(each.lines))
        if not program.matching(
            rf"[<>]=?\s*{loop.name}\b|\b{loop.name}\s*[<>]|[(,]\s*{loop.name}\)", loop.lines[1:]
        ):
            return None
        end = program.number(loop.end, self._printing.index)
        if end is None or not loop.first.isdecimal():
            return None
        message = Message(
            "{lead} The loop on line {line} tries `{name}` only from {first} up to, but not "
            "including, {end}, and none of those rounds gives {wanted}.",
            lead=self._lead,
            line=loop.lines.start,
            name=loop.name,
            first=loop.first,
            end=end,
            wanted=self._wanted,
        )
        bounds = (
            program.last_seen(name, self._printing.index)
            for name in re.findall(r"\w+", loop.end)
            if not program.size(name)
        )
        given = (
            [note.line for note in bounds if isinstance(note, Assignment)]
            if loop.first == "0"
            else []
        )
        return Cause((loop.lines.start, *given), message, self._printing.step)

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

    def _wrong_exit(self) -> Cause | None:
        """After its searches it goes over the cells for an exit, and takes one that is none."""
        read = next((link.note for link in self._links if isinstance(link.note, Read)), None)
        if not (self._right.rules.one_clock and read) or read.pop:
            return None
        is_plain = not (self._program.origin(read.name) or self._program.is_transposed)
        cell, test = read.indexes if is_plain else read.cell, self._evidence.guard_of(read)
        if not (cell and test and self._right.contains(cell)) or self._right.is_way_out(cell):
            return None
        message = Message(
            "{lead} Line {line} takes {cell} for a way out, though it is not on the edge.",
            lead=self._lead,
            line=test.line,
            cell=spot_text(cell),
        )
        flags = [each.tested_by for each in test.operands if each.value == "T"]
        return Cause((*(flag.line for flag in flags if flag), test.line), message, test.step)

    def _exit_passed_over(self) -> Cause | None:
        """It goes over the cells for an exit, and turns one down by its place alone."""
        program, right, evidence = self._program, self._right, self._evidence
        exits = {
            entry.place
            for search in self._run.searches
            if right.rules.one_clock
            and right.at(search.pops[0].place) == right.problem.unique_value
            for entry in search.entries
            if right.is_way_out(entry.place) and str(entry.depth + 1) == self._wanted
        }
        assigning = {site.line for site in program.sites if site.kind is SiteKind.ASSIGNMENT}
        for test in evidence.before(self._printing, Branch) if exits else ():
            if test.pop:
                break
            if test.is_loop or test.reads or not (test.decider and assigning & {*test.skipped}):
                continue
            counters = [loop.name for loop in program.loops if test.line in loop.lines]
            cell = tuple(program.number(name, test.index) or 0 for name in counters)
            is_plain = not (program.is_transposed or program.origin(""))
            if is_plain and cell in exits and program.matching(r"\]\[", test.skipped):
                message = Message(
                    "{lead} Line {line} passes over {cell}, though it is on the edge: {outcome}.",
                    lead=self._lead,
                    line=test.line,
                    cell=spot_text(cell),
                    outcome=outcome(test.decider),
                )
                return cause_at(test.decider.innermost, message, test.line)
        return None

    def _no_way(self) -> Cause | None:
        """The answer is that there is none, and the program did not say so."""
        is_found = any(isinstance(note, Jump) and note.pop for note in self._statements)
        if self._wanted not in NO_WAY or is_found:
            return None
        if test := self._test_for_no_way():
            assert test.decider
            message = Message(
                "{lead} The test for that case is on line {line}, but {outcome}.",
                lead=self._lead,
                line=test.line,
                outcome=outcome(test.decider),
            )
            return cause_at(test.decider, message, *self._lines_behind(test))
        root = self._links[-1].note
        if isinstance(root, Read) and (making := self._program.making_line(root.name, root.index)):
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
        first = self._statements[-1]
        is_constant = not inputs_of(first) and not cell_of(first)
        source = first if is_constant and isinstance(first, Jump) else self._printing
        message = Message(
            "Something cannot be reached here, so the answer is {wanted}. "
            "Line {line} gives {got} instead.",
            wanted=self._wanted,
            line=source.line,
            got=quote(self._got),
        )
        return cause_at(source, message, *([first.line] if is_constant else []))

    def _test_for_no_way(self) -> Branch | None:
        """The last one that would have led to that answer. If it is of a cell, of one cut off."""
        gives = rf"(?:return|else|[(?:]|<<|[^=!<>]=)\s*['\"]?{self._wanted}\b"
        giving = {*self._program.matching(gives)}
        for test in self._evidence.before(self._printing, Branch):
            is_ternary = not (test.taken or test.skipped)
            would_give = giving & {*([test.line] if is_ternary else test.skipped)}
            if test.decider and would_give and not (test.is_loop or test.pop):
                cell = next((read.cell for read in test.reads if read.cell), None)
                if not cell or cell == (self._cell or self._right.goal):
                    return test
                if self._right.is_open(cell) and not self._cell and cell not in self._run.reached:
                    return test
        return None

    def _lines_behind(self, test: Branch) -> list[int]:
        """That set the variables of a test."""
        assert test.decider
        variables = [each for each in inputs_of(test.decider) if each.name]
        trails = (follow(self._evidence, each, each.value) for each in variables)
        behind = [note for links in trails for note in statements(links)]
        if len(behind) > 1:
            return [behind[-1].line, behind[0].line]
        guards = filter(None, map(self._evidence.guard_of, behind))  # as of a flag
        return [note.line for note in (*guards, *behind)]

    def _chosen_constant(self) -> Cause | None:
        """A test led to a value that is written in the program, such as -1."""
        last = self._links[-1].note
        if isinstance(last, Operand | Read | Pushed) or inputs_of(last) or last.pop:
            return None
        is_an_answer = last is self._printing or isinstance(last, Jump) or self._got in NO_WAY
        test = chooser(last) or (self._evidence.guard_of(last) if is_an_answer else None)
        if not (test and test.decider):
            return None
        for operand in inputs_of(test.decider):
            links = follow(self._evidence, operand, operand.value)
            cause = self._wrong_step(links) or self._never_written(links[-1].note)
            if cause := cause or self._never_counted_down(test, statements(links)):
                return cause
        is_found = any(each.value == self._wanted for each in inputs_of(test.decider))
        is_shown_right = self._run.observation.finding or (is_found and self._wanted != "0")
        if not is_shown_right and self._run.searches and self._got in NO_WAY:
            return None  # its search may really have been cut off
        message = Message(
            "{lead} Line {line} chooses that, since {outcome}.",
            lead=self._lead,
            line=test.line,
            outcome=outcome(test.decider),
        )
        return cause_at(test.decider, message, *self._lines_behind(test), last.line)

    def _never_counted_down(self, test: Branch, trail: list[Note]) -> Cause | None:
        """Cells were counted before the search, which was to count them off."""
        pushes = [note for note in self._evidence.all(Pushed) if note.entry.parent]
        if not (trail and pushes and is_update(trail[0])) or any(note.pop for note in trail):
            return None
        if not test.decider or trail[0].index > pushes[0].index or self._got not in NO_WAY:
            return None
        message = Message(
            "{lead} On line {line} {outcome}: line {counting} counts that up, "
            "and nothing in the search counts it down.",
            lead=self._lead,
            line=test.line,
            outcome=outcome(test.decider),
            counting=trail[0].line,
        )
        return Cause((pushes[0].line, test.line), message, pushes[0].step)

    def _never_written(self, root: Note, *, may_be_unreached: bool = False) -> Cause | None:
        """The trail ends at what a table was filled with."""
        if not (isinstance(root, CellUse) and root.cell) or (isinstance(root, Write) and root.pop):
            return None
        evidence, program = self._evidence, self._program
        pushes = [each for each in evidence.all(Pushed) if each.entry.place == root.cell]
        if isinstance(root, Write):
            making: int | None = root.line
            pushes = [each for each in pushes if each.entry.parent and each.index > root.index]
        else:
            making = program.making_line(root.name, root.index)
            pushes = [each for each in pushes if each.index < root.index]
            if any(each.label == root.label for each in evidence.before(root, Write)):
                return None
        is_input = not making or making in program.input_lines
        if pushes and (pushes[-1].pop or not is_input):
            lines = [*self._write_beside(pushes[-1], root.name), pushes[-1].line]
        elif may_be_unreached and self._cell and isinstance(root, Read) and not is_input:
            lines = [
                test.line
                for test in evidence.before(root, Branch)
                if any(each.cell == root.cell for each in test.reads) and not test.pop
                if program.matching(rf"{whole_word(root.name)}\[", test.taken or test.skipped)
                if not program.starting_lines & {*test.taken, *test.skipped}
            ][:1]
        else:
            return None
        message = Message(
            "{lead} {label} is never given its value: "
            "it still holds the {value} from line {making}.",
            lead=self._lead,
            label=root.label,
            value=shown(root.value),
            making=making,
        )
        if not pushes and self._run.searches and root.cell == self._cell:
            unreached = Message(
                "No search goes into {cell} ({symbol}).",
                cell=spot_text(root.cell),
                symbol=self._right.symbol_name(root.cell),
            )
            message = joined(message, unreached)
        return Cause((*lines, making or 0), message, self._printing.step)

    def _write_beside(self, push: Pushed, table: str) -> list[int]:
        """The line of one that may have been meant for the pushed cell."""
        writes = [each for each in self._evidence.all(Write) if each.name == table]
        beside = (each.line for each in writes if each.pop is push.pop)
        return [line for line in dict.fromkeys(beside) if abs(line - push.line) == 1]

    def _counted_though_turned_away(self, updates: list[Note]) -> Cause | None:
        """A call for a cell of no group returns a constant that is not 0, and that is added."""
        right = self._right
        for update in updates if right.rules.group_value is not None else ():
            for jump in filter(None, (each.returned_by for each in update.operands)):
                if not (jump.guard and jump.number and jump.pop) or jump.operands:
                    continue
                cell = jump.pop.place
                if jump.pop is not update.pop and not right.is_open(cell):
                    message = Message(
                        "{lead} `{code}` on line {line} counts {cell}, which is in no group.",
                        lead=self._lead,
                        code=code(jump),
                        line=jump.line,
                        cell=spot_text(cell),
                    )
                    return Cause((jump.line,), message, jump.step, jump.span)
        return None

    def _wrong_count(self) -> Cause | None:
        """The value is that of a counter, or the length of a list."""
        first, evidence = self._statements[-1], self._evidence
        if not isinstance(first, Assignment) or inputs_of(first):
            return None
        updates: list[Note] = [note for note in self._statements if is_update(note)]
        if first.value == "?":
            updates = [*reversed(additions(evidence, first.name, self._links[-2].note.index))]
        if not updates:
            return self._never_counted(first)
        update = updates[0]
        if update.line == first.line:
            return None  # a loop's own counter, which was only an index
        if cause := self._counted_though_turned_away(updates):
            return cause
        message = CountedMessage(
            "{lead} The count begins with `{start}` on line {line}, "
            "and `{code}` on line {other} runs {count} time.",
            "{lead} The count begins with `{start}` on line {line}, "
            "and `{code}` on line {other} runs {count} times.",
            lead=self._lead,
            start=code(first),
            line=first.line,
            code=code(update),
            other=update.line,
            count=sum(note.site is update.site for note in updates),
        )
        around = [
            test.line for test in evidence.before(update, Branch) if update.line in test.taken
        ]
        later = [note.line for note in self._statements if _changes(note) and not is_update(note)]
        lines = [*later, update.line, *around[:1]]
        is_usual_start = bool(_USUAL_START.search(code(first)))
        is_one_short = (
            self._right.rules.counts_pops
            and update.pop is not None
            and self._got.isdecimal()
            and int(self._got) + 1 == int(self._wanted)
        )
        lines.insert(len(lines) if is_usual_start and not is_one_short else 0, first.line)
        return Cause(tuple(lines), message, update.step)

    def _never_counted(self, first: Assignment) -> Cause | None:
        """Nothing in the program ever changes it."""
        evidence = self._evidence
        name = whole_word(first.name)
        changes = rf"{name}\s*(?:[-+]?=[^=]|\+\+|\.(?:append|push|add))|\+\+{name}"
        changing = self._program.matching(changes)
        is_a_start = first.value in ("0", "1", "?")
        if self._counts_steps:
            changing += self._program.assigning_lines(first.name)
        if not self._run.searches or not is_a_start:
            return None
        message = Message(
            "{lead} Nothing adds to `{name}` after `{code}` on line {line}.",
            lead=self._lead,
            name=first.name,
            code=code(first),
            line=first.line,
        )
        changing = [
            line
            for line in changing
            if line != first.line
            and not re.match(r"\s*(?:static )?int\b", self._program.lines[line])
        ]
        if self._counts_steps:  # they are counted as a round of the search's loop ends or begins
            loops = self._program.loops_around(self._run.searches[-1].pops[0].pop_line or 0)
            is_by_layers = len(loops) > 1 and first.line < loops[1].start and first.value != "?"
            if changing or not is_by_layers or any(cell_of(each.note) for each in self._links):
                return None
            return Cause((loops[1][-1], loops[1].start, first.line), message, first.step)
        if changing:
            return (
                Cause((first.line, *changing), message, first.step) if first.value == "0" else None
            )
        # A list is added to after each search, and a count beside each mark.
        scans = [
            test.taken[-1]
            for test in evidence.all(Branch)
            if test.reads and test.taken and not test.pop
        ]
        marks = [write.line for write in evidence.all(Write) if write.pop]
        places = scans if first.value == "?" else marks or scans
        return Cause((*places[:1], first.line), message, first.step)

    def _whole_trail(self) -> Cause | None:
        """Each step was right, so the fault is in the first value or in what is done at the end."""
        first = self._statements[-1]
        is_placed = any(cell_of(link.note) for link in self._links)
        is_doubtful = not self._run.observation.finding or self._got in NO_WAY
        if self._counts_steps and self._run.searches and is_doubtful and not is_placed:
            return None  # it is what the program says when its search finds nothing
        changes = [
            note
            for note in self._statements[:-1]
            if _changes(note) and not (cell_of(note) and note.pop)
        ]
        giving = [note.line for note in self._statements if not cell_of(note)][:2]
        is_read = first.line in self._program.input_lines
        if is_read or (first.pop and cell_of(first)):
            last = (changes or [self._printing])[0]
            message = Message(
                "{lead} That value comes from `{code}` on line {line}.",
                lead=self._lead,
                code=self._code(last),
                line=last.line,
            )
            return (
                cause_at(last, message, *giving)
                if self._run.observation.finding or not self._run.searches
                else None
            )
        for change in changes:
            if [each.value for each in inputs_of(change)] == [self._wanted]:
                message = Message(
                    "{lead} The value is right until `{code}` on line {line} changes it.",
                    lead=self._lead,
                    code=code(change),
                    line=change.line,
                )
                return cause_at(change, message, first.line)
        facts = {"lead": self._lead, "line": first.line, "code": self._code(first)}
        if not changes:
            message = Message("{lead} The value goes back to `{code}` on line {line}.", **facts)
            return cause_at(first, message, *giving[::-1])
        message = Message(
            "{lead} The value goes back to `{code}` on line {line}, "
            "and `{change}` on line {other} changes it.",
            change=code(changes[0]),
            other=changes[0].line,
            **facts,
        )
        return cause_at(first, message, *(note.line for note in changes))

    def _code(self, note: Note) -> str:
        return code(note) or quote(self._program.lines.get(note.line, ""))


def _changes(note: Note) -> bool:
    """Whether it does sums, other than in an index."""
    return bool(_ARITHMETIC.search(re.sub(r"\[[^][]*\]", "[]", note.text)))
