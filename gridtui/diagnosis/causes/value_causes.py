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


def first_wrong_value(run: FailedRun) -> "PrintedValue | None":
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


def _trail_of(run: FailedRun, printing: Note, token: str, place: int) -> list[Link]:
    """Of the token at that place in the output. One print may give several."""
    output, inputs = run.attempt.output, inputs_of(printing)
    if isinstance(printing, Print):
        start, stop = printing.output.start, printing.output.stop
        if len(output[start:stop].split()) == len(inputs) > 1:
            operand = inputs[min(len(output[start:place].split()), len(inputs) - 1)]
            return [Link(printing, token), *follow(run.evidence, operand, operand.value)]
    return follow(run.evidence, printing, token)


class PrintedValue:
    """The first wrong one of the output, with its trail."""

    def __init__(self, run: FailedRun, right: RightSearch, links: list[Link], place: int) -> None:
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
            if not any(cell_of(link.note) for link in self.links):
                self.links = [self.links[0], *self._into_the_table(self.cell)]
        self.statements = statements(self.links)
        self.updates = [note for note in self.statements if is_update(note)]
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

    def _into_the_table(self, cell: Spot) -> list[Link]:
        """Rows that are printed whole leave no reads, but the table is named near the print."""
        printing, evidence = self.printing, self.evidence
        near = range(printing.line + 1 - _LINES_OF_A_PRINTING_LOOP, printing.line + 1)
        tables = [
            name for name, _ in evidence.layouts if self.program.matching(whole_word(name), near)
        ]
        for write in evidence.before(printing, Write):
            if write.cell == cell and write.name in tables and write.value == self.got:
                return follow(evidence, write, write.value)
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
        return [Link(read, self.got)]


def wrong_value(run: FailedRun) -> Cause | None:
    """The first rules hold whatever the searches did; the rest, only if they were right."""
    if not (value := first_wrong_value(run)):
        return None
    sure = (
        wrong_step(value, value.links)
        or wrong_step(value, a_step_further(value.evidence, value.links))
        or counts_cells(value)
        or wrong_extreme(value)
        or never_updated(value)
    )
    if sure or not _are_searches_right(value):
        return sure
    if lost := lost_value(value) or kept_count(value) or passed_over(value):
        return lost
    if not value.is_verified and _is_plain(value):
        return untried(value)
    if value.lacks_a_search():
        return None if value.got in NO_WAY else chosen_constant(value)
    return (
        wrong_cell(value)
        or wrong_exit(value)
        or exit_passed_over(value)
        or no_way(value)
        or never_written(value, value.links[-1].note, may_be_unreached=True)
        or chosen_constant(value)
        or wrong_count(value)
        or _whole_trail(value)
    )


def _are_searches_right(value: PrintedValue) -> bool:
    finding, rules = value.run.observation.finding, value.right.rules
    if finding:
        return not finding.is_fault
    if not value.run.searches:
        return not value.has_searched()
    if isinstance(value.right.problem, GroupProblem):
        return _are_groups_whole(value)
    if not rules.finds_distances:
        return True
    # It may stop as soon as it knows the answer, or find that there is no way.
    is_done = value.wanted in NO_WAY or value.right.sources <= value.run.reached
    are_legal = all(entry.is_legal for search in value.run.searches for entry in search.entries)
    return is_done and are_legal and not value.right.goal


def _are_groups_whole(value: PrintedValue) -> bool:
    """Whether each search went through one group, and no group was gone through twice."""
    right, covered = value.right, set[Spot]()
    for search in value.run.searches:
        cells = {entry.place for entry in search.entries} & right.seeds
        beside = {near for cell in cells for near in right.around(cell)} & right.seeds
        if beside - cells or cells & covered or not cells:
            return False
        covered |= cells
    return True


def wrong_step(value: PrintedValue, links: list[Link]) -> Cause | None:
    """A neighbour's distance is one more than that of the cell that it is reached from."""
    placed = [link for link in links if cell_of(link.note)] if value.counts_steps else []
    for later, earlier in reversed(list(pairwise(placed))):
        note, cell, source = later.note, cell_of(later.note), cell_of(earlier.note)
        if isinstance(note, Read) or not (note.pop and cell and source) or cell == note.pop.place:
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


def counts_cells(value: PrintedValue) -> Cause | None:
    """A counter that goes up for each cell, where a distance is asked for."""
    for later, earlier in pairwise(value.updates if value.counts_steps else ()):
        if not (later.pop and earlier.pop and later.site is earlier.site):
            continue
        if later.pop.depth == earlier.pop.depth and value.right.rules.finds_distances:
            message = Message(
                "{lead} `{code}` on line {line} counts cells, not steps: "
                "it runs more than once at the same distance.",
                code=code(later),
                line=later.line,
                lead=value.lead,
            )
            return cause_at(later, message)
    return None


def wrong_extreme(value: PrintedValue) -> Cause | None:
    wrong, right = ("max", "min") if value.wants_least else ("min", "max")
    if value.cell or value.right.problem.has_costs:
        return None
    names = {each.name for each in value.statements if isinstance(each, Assignment)}
    others = [each for each in value.evidence.all(Assignment) if each.name in names]
    for note in value.statements + others:
        if f"{wrong}(" in note.text and _turns_down_the_answer(value, note):
            message = Message(
                "{lead} Line {line} takes the `{wrong}`, where the `{right}` is asked for.",
                lead=value.lead,
                line=note.line,
                wrong=wrong,
                right=right,
            )
            return cause_at(note, message)
    return None


def _turns_down_the_answer(value: PrintedValue, choice: Note) -> bool:
    """Whether it had the value that gives the right answer, and took another."""
    lists = [each.name for each in choice.operands if each.name and each.value == "?"]
    added = [call for name in lists for call in additions(value.evidence, name, choice.index)]
    offered = {each.number for note in (choice, *added) for each in inputs_of(note)}
    printed = value.links[0].number
    if printed is None or not value.wanted.isdecimal():
        return False
    # What is done to it afterwards, as in `print(best - 1)`, is done to any value.
    kept = next((each.number for each in value.links if is_choice(each.note)), None)
    needed = int(value.wanted) + (0 if kept is None else kept - printed)
    return needed in offered and needed != choice.number


def never_updated(value: PrintedValue) -> Cause | None:
    """No search ran, so a variable kept its first value."""
    if value.has_searched() or not value.evidence.is_complete or not value.is_verified:
        return None
    loops = [test.skipped for test in value.evidence.all(Branch) if test.is_loop]
    met_empty_queue = any(value.program.matching(POPS, lines) for lines in {*loops} if lines)
    if met_empty_queue and value.lacks_a_search():
        return None  # a search was begun with an empty queue, so its start is at fault
    test = chooser(value.printing) or value.evidence.guard_of(value.printing)
    tested = [follow(value.evidence, each, each.value) for each in test.operands] if test else []
    for links in (value.links, *tested):
        for first in statements(links)[-1:]:
            if isinstance(first, Assignment) and (cause := _skipped_update(value, first)):
                return cause
    return None


def _skipped_update(value: PrintedValue, first: Assignment) -> Cause | None:
    ran = {note.line for note in value.evidence.all(Assignment) if note.name == first.name}
    updates = {*value.program.assigning_lines(first.name)} - ran
    for test in value.evidence.before(value.printing, Branch):
        if test.decider and not test.is_loop and (skipped := updates & {*test.skipped}):
            message = Message(
                "{lead} `{name}` keeps its first value, from line {line}, "
                "since the test on line {guard} never lets line {update} run.",
                lead=value.lead,
                name=first.name,
                line=first.line,
                guard=test.line,
                update=min(skipped),
            )
            return cause_at(first, message, test.line)
    return None


def _is_plain(value: PrintedValue) -> bool:
    """Whether nothing but counting from 0 and choosing went into the value."""
    first = value.first
    starts_oddly = (
        not inputs_of(first) and first.value not in ("0", "?") and first is not value.printing
    )
    is_listed = first.value == "?" and not is_usual_start(first)
    is_changed = any(does_sums(note) and not is_update(note) for note in value.statements)
    return not (starts_oddly or is_listed or is_changed)


def lost_value(value: PrintedValue) -> Cause | None:
    """A round found the right answer, and only the last round's value was kept."""
    if not value.has_rounds or value.run.attempt.input.has_several_cases:
        return None
    given = [note for note in value.statements if isinstance(note, Assignment)]
    made = next((note for note in reversed(given) if not note.pop), None)
    if not made:
        return None
    values = [note for note in value.evidence.all(Assignment) if note.name == made.name]
    ends = [earlier for earlier, later in pairwise(values) if later.site is made.site]
    users = [note for note in value.statements if note.index > made.index]
    users = [note for note in users if note not in values]
    # It is a round's result itself, as in `best = search(i)`, or a counter that begins anew.
    keeper = made if inputs_of(made) and users == [value.printing] else (users or [made])[-1]
    is_weighed = value.evidence.guard_of(keeper) or any(
        is_choice(note) and (note is not keeper or takes_itself(note)) for note in (made, *users)
    )
    if is_weighed or not any(note.value == value.wanted for note in ends):
        return None
    message = Message(
        "{lead} `{name}` was {wanted} in an earlier round, "
        "but `{code}` on line {line} keeps only the last round's value.",
        lead=value.lead,
        name=made.name,
        wanted=value.wanted,
        code=value.code(keeper),
        line=keeper.line,
    )
    return cause_at(keeper, message)


def kept_count(value: PrintedValue) -> Cause | None:
    """A counter was used for one case or round, and then counted on for the next."""
    first, updates = value.first, value.updates
    if value.counts_steps or not (updates and isinstance(first, Assignment)):
        return None
    if first.name != getattr(updates[0], "name", ""):
        return None
    for use in value.evidence.notes[updates[-1].index : updates[0].index]:
        is_used = any(each.name == first.name for each in inputs_of(use)) and not use.pop
        is_a_result = isinstance(use, Print | Call) or is_choice(use)
        if is_used and is_a_result and use.site in (each.site for each in value.statements):
            message = Message(
                "{lead} `{name}` is set on line {line} just once, so after line {user} has "
                "used it, it counts on from there.",
                lead=value.lead,
                name=first.name,
                line=first.line,
                user=use.line,
            )
            return cause_at(first, message, updates[0].line)
    return None


def passed_over(value: PrintedValue) -> Cause | None:
    """As in `if size > best: best = size`, where the test said no."""
    first = next((note for note in value.statements if isinstance(note, Assignment)), None)
    if not first or value.counts_steps or not value.is_verified:
        return None
    updates = {*value.program.assigning_lines(first.name)}
    for test in value.evidence.before(value.printing, Branch):
        if test.index < first.index or not (test.decider and updates & {*test.skipped}):
            continue
        compared = inputs_of(test.decider)
        others = [each for each in compared if each.name != first.name]
        if len(others) != 1 or len(compared) == 1:
            continue
        if others[0].value == value.wanted:
            message = Message(
                "{lead} Line {line} passes that value over, since {outcome}.",
                lead=value.lead,
                line=test.line,
                outcome=outcome(test.decider),
            )
            return cause_at(test.decider, message, first.line)
        if first is value.first:  # nothing ever beat its first value
            links = [value.links[0], *follow(value.evidence, others[0], others[0].value)]
            return wrong_count(PrintedValue(value.run, value.right, links, value.place))
    return None


def untried(value: PrintedValue) -> Cause | None:
    """The counting is sound, so the round that gives the answer was never made."""
    program, starts = value.program, value.program.starting_lines
    rounds = [
        loop
        for loop in program.loops
        if starts & {*loop.lines} and program.usual_axis(loop.name, loop.lines.start) is None
        if not program.function_at(loop.lines.start)
        or not program.matching(POPS, program.function_at(loop.lines.start))
    ]
    is_too_small = value.got.isdecimal() and int(value.got) < int(value.wanted)
    is_by_trials = value.right.problem.idea is Idea.TRIALS
    if not (rounds and is_too_small and is_by_trials and value.evidence.is_complete):
        return None
    loop = max(rounds, key=lambda each: len(each.lines))
    if not program.matching(
        rf"[<>]=?\s*{loop.name}\b|\b{loop.name}\s*[<>]|[(,]\s*{loop.name}\)", loop.lines[1:]
    ):
        return None
    end = program.number(loop.end, value.printing.index)
    if end is None or not loop.first.isdecimal():
        return None
    message = Message(
        "{lead} The loop on line {line} tries `{name}` only from {first} up to, but not "
        "including, {end}, and none of those rounds gives {wanted}.",
        lead=value.lead,
        line=loop.lines.start,
        name=loop.name,
        first=loop.first,
        end=end,
        wanted=value.wanted,
    )
    bounds = (
        program.last_seen(name, value.printing.index)
        for name in re.findall(r"\w+", loop.end)
        if not program.size(name)
    )
    given = (
        [note.line for note in bounds if isinstance(note, Assignment)] if loop.first == "0" else []
    )
    return Cause((loop.lines.start, *given), message, value.printing.step)


def wrong_cell(value: PrintedValue) -> Cause | None:
    read, wanted = value.read, value.cell or value.right.goal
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


def wrong_exit(value: PrintedValue) -> Cause | None:
    """After its searches it goes over the cells for an exit, and takes one that is none."""
    read = value.read
    if not (value.right.rules.one_clock and read) or read.pop:
        return None
    is_plain = not (value.program.origin(read.name) or value.program.is_transposed)
    cell, test = read.indexes if is_plain else read.cell, value.evidence.guard_of(read)
    if not (cell and test and value.right.contains(cell)) or value.right.is_way_out(cell):
        return None
    message = Message(
        "{lead} Line {line} takes {cell} for a way out, though it is not on the edge.",
        lead=value.lead,
        line=test.line,
        cell=spot_text(cell),
    )
    flags = [each.tested_by for each in test.operands if each.value == "T"]
    return Cause((*(flag.line for flag in flags if flag), test.line), message, test.step)


def exit_passed_over(value: PrintedValue) -> Cause | None:
    """It goes over the cells for an exit, and turns one down by its place alone."""
    program, right, evidence = value.program, value.right, value.evidence
    exits = {
        entry.place
        for search in value.run.searches
        if right.rules.one_clock and right.at(search.pops[0].place) == right.problem.unique_value
        for entry in search.entries
        if right.is_way_out(entry.place) and str(entry.depth + 1) == value.wanted
    }
    assigning = {site.line for site in program.sites if site.kind is SiteKind.ASSIGNMENT}
    for test in evidence.before(value.printing, Branch) if exits else ():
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
                lead=value.lead,
                line=test.line,
                cell=spot_text(cell),
                outcome=outcome(test.decider),
            )
            return cause_at(test.decider.innermost, message, test.line)
    return None


def no_way(value: PrintedValue) -> Cause | None:
    """The answer is that there is none, and the program did not say so."""
    is_found = any(isinstance(note, Jump) and note.pop for note in value.statements)
    if value.wanted not in NO_WAY or is_found:
        return None
    if test := _test_for_no_way(value):
        assert test.decider
        message = Message(
            "{lead} The test for that case is on line {line}, but {outcome}.",
            lead=value.lead,
            line=test.line,
            outcome=outcome(test.decider),
        )
        return cause_at(test.decider, message, *_lines_behind(value, test))
    root = value.links[-1].note
    if isinstance(root, Read) and (making := value.program.making_line(root.name, root.index)):
        message = Message(
            "No search reaches {cell}, so {label} still holds the {value} from line {making}. "
            "Line {line} does not turn that into {wanted}.",
            cell=spot_text(root.cell or root.indexes),
            label=root.label,
            value=shown(root.value),
            making=making,
            line=root.line,
            wanted=value.wanted,
        )
        return Cause((root.line, value.printing.line, making), message, value.printing.step)
    first = value.first
    is_constant = not inputs_of(first) and not cell_of(first)
    source = first if is_constant and isinstance(first, Jump) else value.printing
    message = Message(
        "Something cannot be reached here, so the answer is {wanted}. "
        "Line {line} gives {got} instead.",
        wanted=value.wanted,
        line=source.line,
        got=quote(value.got),
    )
    return cause_at(source, message, *([first.line] if is_constant else []))


def _test_for_no_way(value: PrintedValue) -> Branch | None:
    """The last one that would have led to that answer. If it is of a cell, of one cut off."""
    gives = rf"(?:return|else|[(?:]|<<|[^=!<>]=)\s*['\"]?{value.wanted}\b"
    giving = {*value.program.matching(gives)}
    for test in value.evidence.before(value.printing, Branch):
        is_ternary = not (test.taken or test.skipped)
        would_give = giving & {*([test.line] if is_ternary else test.skipped)}
        if test.decider and would_give and not (test.is_loop or test.pop):
            cell = next((read.cell for read in test.reads if read.cell), None)
            if not cell or cell == (value.cell or value.right.goal):
                return test
            if value.right.is_open(cell) and not value.cell and cell not in value.run.reached:
                return test
    return None


def _lines_behind(value: PrintedValue, test: Branch) -> list[int]:
    """That set the variables of a test."""
    assert test.decider
    variables = [each for each in inputs_of(test.decider) if each.name]
    trails = (follow(value.evidence, each, each.value) for each in variables)
    behind = [note for links in trails for note in statements(links)]
    if len(behind) > 1:
        return [behind[-1].line, behind[0].line]
    guards = filter(None, map(value.evidence.guard_of, behind))  # as of a flag
    return [note.line for note in (*guards, *behind)]


def chosen_constant(value: PrintedValue) -> Cause | None:
    """A test led to a value that is written in the program, such as -1."""
    last = value.links[-1].note
    if isinstance(last, Operand | Read | Pushed) or inputs_of(last) or last.pop:
        return None
    is_an_answer = last is value.printing or isinstance(last, Jump) or value.got in NO_WAY
    test = chooser(last) or (value.evidence.guard_of(last) if is_an_answer else None)
    if not (test and test.decider):
        return None
    for operand in inputs_of(test.decider):
        links = follow(value.evidence, operand, operand.value)
        cause = wrong_step(value, links) or never_written(value, links[-1].note)
        if cause := cause or _never_counted_down(value, test, statements(links)):
            return cause
    is_found = any(each.value == value.wanted for each in inputs_of(test.decider))
    is_shown_right = value.run.observation.finding or (is_found and value.wanted != "0")
    if not is_shown_right and value.run.searches and value.got in NO_WAY:
        return None  # its search may really have been cut off
    message = Message(
        "{lead} Line {line} chooses that, since {outcome}.",
        lead=value.lead,
        line=test.line,
        outcome=outcome(test.decider),
    )
    return cause_at(test.decider, message, *_lines_behind(value, test), last.line)


def _never_counted_down(value: PrintedValue, test: Branch, trail: list[Note]) -> Cause | None:
    """Cells were counted before the search, which was to count them off."""
    pushes = [note for note in value.evidence.all(Pushed) if note.entry.parent]
    if not (trail and pushes and is_update(trail[0])) or any(note.pop for note in trail):
        return None
    if not test.decider or trail[0].index > pushes[0].index or value.got not in NO_WAY:
        return None
    message = Message(
        "{lead} On line {line} {outcome}: line {counting} counts that up, "
        "and nothing in the search counts it down.",
        lead=value.lead,
        line=test.line,
        outcome=outcome(test.decider),
        counting=trail[0].line,
    )
    return Cause((pushes[0].line, test.line), message, pushes[0].step)


def never_written(
    value: PrintedValue, root: Note, *, may_be_unreached: bool = False
) -> Cause | None:
    """The trail ends at what a table was filled with."""
    if not (isinstance(root, CellUse) and root.cell) or (isinstance(root, Write) and root.pop):
        return None
    evidence, program = value.evidence, value.program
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
        lines = [*_write_beside(value, pushes[-1], root.name), pushes[-1].line]
    elif may_be_unreached and value.cell and isinstance(root, Read) and not is_input:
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
        "{lead} {label} is never given its value: it still holds the {value} from line {making}.",
        lead=value.lead,
        label=root.label,
        value=shown(root.value),
        making=making,
    )
    if not pushes and value.run.searches and root.cell == value.cell:
        unreached = Message(
            "No search goes into {cell} ({symbol}).",
            cell=spot_text(root.cell),
            symbol=value.right.symbol_name(root.cell),
        )
        message = joined(message, unreached)
    return Cause((*lines, making or 0), message, value.printing.step)


def _write_beside(value: PrintedValue, push: Pushed, table: str) -> list[int]:
    """The line of one that may have been meant for the pushed cell."""
    writes = [each for each in value.evidence.all(Write) if each.name == table]
    beside = (each.line for each in writes if each.pop is push.pop)
    return [line for line in dict.fromkeys(beside) if abs(line - push.line) == 1]


def _counted_though_turned_away(value: PrintedValue, updates: list[Note]) -> Cause | None:
    """A call for a cell of no group returns a constant that is not 0, and that is added."""
    right = value.right
    for update in updates if right.rules.group_value is not None else ():
        for jump in filter(None, (each.returned_by for each in update.operands)):
            if not (jump.guard and jump.number and jump.pop) or jump.operands:
                continue
            cell = jump.pop.place
            if jump.pop is not update.pop and not right.is_open(cell):
                message = Message(
                    "{lead} `{code}` on line {line} counts {cell}, which is in no group.",
                    lead=value.lead,
                    code=code(jump),
                    line=jump.line,
                    cell=spot_text(cell),
                )
                return Cause((jump.line,), message, jump.step, jump.span)
    return None


def wrong_count(value: PrintedValue) -> Cause | None:
    """The value is that of a counter, or the length of a list."""
    first, updates, evidence = value.first, value.updates, value.evidence
    if not isinstance(first, Assignment) or inputs_of(first):
        return None
    if first.value == "?":
        updates = [*reversed(additions(evidence, first.name, value.links[-2].note.index))]
    if not updates:
        return _never_counted(value, first)
    update = updates[0]
    if update.line == first.line:
        return None  # a loop's own counter, which was only an index
    if cause := _counted_though_turned_away(value, updates):
        return cause
    message = CountedMessage(
        "{lead} The count begins with `{start}` on line {line}, "
        "and `{code}` on line {other} runs {count} time.",
        "{lead} The count begins with `{start}` on line {line}, "
        "and `{code}` on line {other} runs {count} times.",
        lead=value.lead,
        start=code(first),
        line=first.line,
        code=code(update),
        other=update.line,
        count=sum(note.site is update.site for note in updates),
    )
    around = [test.line for test in evidence.before(update, Branch) if update.line in test.taken]
    later = [note.line for note in value.statements if does_sums(note) and not is_update(note)]
    lines = [*later, update.line, *around[:1]]
    is_one_short = (
        value.right.rules.counts_pops
        and update.pop is not None
        and value.got.isdecimal()
        and int(value.got) + 1 == int(value.wanted)
    )
    lines.insert(len(lines) if is_usual_start(first) and not is_one_short else 0, first.line)
    return Cause(tuple(lines), message, update.step)


def _never_counted(value: PrintedValue, first: Assignment) -> Cause | None:
    """Nothing in the program ever changes it."""
    if not value.run.searches or first.value not in ("0", "1", "?"):
        return None
    evidence, name = value.evidence, whole_word(first.name)
    changes = rf"{name}\s*(?:[-+]?=[^=]|\+\+|\.(?:append|push|add))|\+\+{name}"
    changing = value.program.matching(changes)
    if value.counts_steps:
        changing += value.program.assigning_lines(first.name)
    message = Message(
        "{lead} Nothing adds to `{name}` after `{code}` on line {line}.",
        lead=value.lead,
        name=first.name,
        code=code(first),
        line=first.line,
    )
    changing = [
        line
        for line in changing
        if line != first.line and not re.match(r"\s*(?:static )?int\b", value.program.lines[line])
    ]
    if value.counts_steps:  # they are counted as a round of the search's loop ends or begins
        loops = value.program.loops_around(value.run.searches[-1].pops[0].pop_line or 0)
        is_by_layers = len(loops) > 1 and first.line < loops[1].start and first.value != "?"
        if changing or not is_by_layers or any(cell_of(each.note) for each in value.links):
            return None
        return Cause((loops[1][-1], loops[1].start, first.line), message, first.step)
    if changing:
        return Cause((first.line, *changing), message, first.step) if first.value == "0" else None
    # A list is added to after each search, and a count beside each mark.
    scans = [
        test.taken[-1]
        for test in evidence.all(Branch)
        if test.reads and test.taken and not test.pop
    ]
    marks = [write.line for write in evidence.all(Write) if write.pop]
    places = scans if first.value == "?" else marks or scans
    return Cause((*places[:1], first.line), message, first.step)


def _whole_trail(value: PrintedValue) -> Cause | None:
    """Each step was right, so the fault is in the first value or in what is done at the end."""
    first = value.first
    is_placed = any(cell_of(link.note) for link in value.links)
    is_doubtful = not value.run.observation.finding or value.got in NO_WAY
    if value.counts_steps and value.run.searches and is_doubtful and not is_placed:
        return None  # it is what the program says when its search finds nothing
    changes = [
        note
        for note in value.statements[:-1]
        if does_sums(note) and not (cell_of(note) and note.pop)
    ]
    giving = [note.line for note in value.statements if not cell_of(note)][:2]
    is_read = first.line in value.program.input_lines
    if is_read or (first.pop and cell_of(first)):
        last = (changes or [value.printing])[0]
        message = Message(
            "{lead} That value comes from `{code}` on line {line}.",
            lead=value.lead,
            code=value.code(last),
            line=last.line,
        )
        is_sure = value.run.observation.finding or not value.run.searches
        return cause_at(last, message, *giving) if is_sure else None
    for change in changes:
        if [each.value for each in inputs_of(change)] == [value.wanted]:
            message = Message(
                "{lead} The value is right until `{code}` on line {line} changes it.",
                lead=value.lead,
                code=code(change),
                line=change.line,
            )
            return cause_at(change, message, first.line)
    facts = {"lead": value.lead, "line": first.line, "code": value.code(first)}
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


def does_sums(note: Note) -> bool:
    """Other than in an index."""
    return bool(_ARITHMETIC.search(re.sub(r"\[[^][]*\]", "[]", note.text)))


def is_usual_start(note: Note) -> bool:
    """Of a count or a list."""
    return bool(_USUAL_START.search(code(note)))
