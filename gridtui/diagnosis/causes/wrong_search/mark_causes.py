"""The cause when a cell is pushed again, or a mark outlives its case."""

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.program_text import whole_word
from gridtui.diagnosis.causes.table_causes import idle_comparison
from gridtui.diagnosis.causes.wrong_search.guard_causes import let_through, untested
from gridtui.diagnosis.causes.wrong_search.move_causes import other_cell_marked, other_cell_read
from gridtui.diagnosis.causes.wrong_search.search_steps import SearchSteps
from gridtui.diagnosis.quoting import outcome
from gridtui.programs.languages.sites import SiteKind
from gridtui.tracing.arena import spot_text
from gridtui.tracing.notes import Condition, Print, Pushed, Write, shown
from gridtui.tracing.searches import Entry
from gridtui.translation import Message

_CLEARS = r"\b(?:memset|fill)\("
_BLANK = ("0", "F", "-1", "-", "'0")  # what an unused cell holds


def why_pushed_again(steps: SearchSteps, entry: Entry, first: Entry) -> Cause | None:
    evidence = steps.evidence
    push, first_push = evidence.push_of(entry), evidence.push_of(first)
    if not push or not first_push:
        return None
    tried = steps.try_of(first)
    if tried and (stray := other_cell_marked(steps, tried, even_the_popped=True)):
        return stray
    arrival = steps.arrival(entry)
    passed = arrival.conditions if entry.parent else _guarding(steps, push)
    tests = [test for test in passed if test.reads]
    tested = {read.name: test for test in reversed(tests) for read in test.reads}
    since = tried.notes[0].index if tried else steps.start_of(steps.search_of[first])
    until = max([push.index, *(test.index for test in tests)])
    writes = [
        write
        for write in evidence.all(Write)
        if write.index >= since and steps.cell_of(write) == entry.place and steps.is_a_mark(write)
    ]
    marks = [write for write in writes if write.index < until and write not in arrival.notes]
    facts = {"cell": spot_text(entry.place), "push_line": push.line}
    again = Message("Line {push_line} pushes {cell} again.", **facts)
    for write in marks:
        if write.name in tested:
            return _mark_not_heeded(steps, entry, tested[write.name], write, facts)
    at_its_pop = (each for each in writes if each.pop and each.pop.place == entry.place)
    if late := next((each for each in at_its_pop if each.name in tested), None):
        message = Message(
            "Line {line} marks a cell only when it is popped. "
            "So {cell} is pushed again by line {push_line} while it still waits in the queue.",
            line=late.line,
            **facts,
        )
        return cause_at(late, message, push.line)._replace(step=push.step)
    is_ripe = (
        steps.run.right and steps.run.right.problem.sources and [*tested] == [steps.grid_table]
    )
    held = {(read.label, read.value) for test in tests[-1:] for read in test.reads}
    holds_its_mark = any((write.label, write.value) in held for write in arrival.writes)
    # The input itself marks such a start, or an earlier search did.
    if entry.parent and not first.parent and (is_ripe or holds_its_mark):
        return cause_at(tests[-1], let_through(steps, again, tests[-1]))
    if not first.parent and any(map(steps.is_written_by_searches, tested)):
        message = Message(
            "The start, {cell}, is pushed by line {line} but not marked. "
            "So line {push_line} pushes it again.",
            line=first_push.line,
            **facts,
        )
        return cause_at(first_push, message, *(write.line for write in marks))
    unwritten = [name for name in tested if not steps.is_written_by_searches(name)]
    if marks and len(unwritten) <= 1 and len(marks) == len({write.name for write in marks}):
        message = Message(
            "Line {push_line} pushes {cell} again. Line {line} had set {label}, "
            "but no test on its way looks at that.",
            line=marks[-1].line,
            label=marks[-1].label,
            **facts,
        )
        guard = evidence.guard_of(push) or next(reversed(tests), push)
        return cause_at(guard, message, *(test.line for test in tests))._replace(span=None)
    tried_again = steps.try_of(entry)
    if not tests and tried_again and tried_again.writes:
        return untested(steps, arrival, push, again)
    return _never_marked(steps, push, first, facts)


def _guarding(steps: SearchSteps, push: Pushed) -> list[Condition]:
    """The tests since the search before."""
    notes = steps.evidence.lead_up(steps.search_of[push.entry]).branches
    return next((each.conditions for each in reversed(notes) if not each.is_loop), [])


def _mark_not_heeded(
    steps: SearchSteps, entry: Entry, test: Condition, write: Write, facts: dict[str, object]
) -> Cause:
    reads = [read for read in test.reads if read.name == write.name]
    is_of_the_cell = any(steps.cell_of(read) == entry.place for read in reads)
    if not is_of_the_cell and (found := other_cell_read(steps, reads, entry.place)):
        return found
    if not any(read.indexes == write.indexes for read in reads):
        message = Message(
            "Line {line} marks {label}, but line {test_line} tests {other}. "
            "So line {push_line} pushes {cell} again.",
            line=write.line,
            label=write.label,
            test_line=test.line,
            other=reads[0].label,
            **facts,
        )
        return cause_at(write, message, test.line)
    earlier = (each for each in steps.evidence.before(write, Condition) if each.site is test.site)
    old = next(
        (read.value for each in earlier for read in each.reads if read.label == write.label), None
    )
    message = Message(
        "Line {line} sets {label} to {value}, which does not stop line {push_line} "
        "from pushing {cell} again: {outcome}.",
        line=write.line,
        label=write.label,
        value=shown(write.value),
        outcome=outcome(test),
        **facts,
    )
    if old == write.value or (old is None and write.value in _BLANK):
        feeding = (steps.evidence.write_behind(read) for read in write.reads)
        return cause_at(write, message, *(each.line for each in feeding if each), test.line)
    return cause_at(test, message, write.line)


def _never_marked(
    steps: SearchSteps, again: Pushed, first: Entry, facts: dict[str, object]
) -> Cause:
    """Its lines are the places where the mark could go."""
    if comparison := idle_comparison(steps.run):
        return comparison
    message = Message(
        "Nothing marks {cell} as visited when it is pushed, so line {push_line} pushes it again.",
        **facts,
    )
    entry = again.entry
    arrival = steps.arrival(entry)
    guards = [test.line for test in arrival.conditions if test.reads][-1:]
    if not (steps.search_of[entry].is_recursion and entry.pop_line):
        return cause_at(again, message, *guards)
    turn = steps.evidence.turn(first)
    tests = steps.arrival(first).branches
    tested = [test.line for test in tests if test.pop is first and not test.is_loop]
    entered = max([entry.pop_line, *tested])
    below = [note.line for note in turn.notes if note.line > entered] if turn else []
    return Cause((*below[:1], entered, again.line), message, again.step)


def kept_from_the_case_before(steps: SearchSteps) -> Cause | None:
    """A test of the last case reads what was written for an earlier one."""
    evidence = steps.evidence
    if not steps.run.attempt.input.has_several_cases:
        return None
    earlier = [search for search in evidence.searches if search not in evidence.shown]
    ends = [turn.notes[-1].index for search in earlier for turn in evidence.turns(search)]
    answers = evidence.all(Print)
    cases = len(steps.run.attempt.input.puzzles)
    start = answers[-2].index if len(answers) == cases else max(ends, default=0)
    for test in evidence.all(Condition):
        for read in test.reads if test.index > start else ():
            write = evidence.write_behind(read)
            if (
                write
                and write.index < start
                and write.value not in _BLANK
                and len(read.indexes) > 1
            ):
                message = Message(
                    "{label} still holds the {value} that line {line} wrote for an earlier case, "
                    "and line {test_line} reads it. The table has to be made anew for each case.",
                    label=write.label,
                    value=shown(write.value),
                    line=write.line,
                    test_line=test.line,
                )
                resets = (
                    each.line
                    for each in evidence.all(Write)
                    if each.name == write.name
                    and each.index > start
                    and each.value in _BLANK
                    and not each.pop
                )
                reset = next(resets, None) or _place_to_clear(steps, write.name)
                lines = (reset, steps.made_at(write.name, write), test.line)
                return Cause(tuple(filter(None, lines)), message, test.step)
    return None


def _place_to_clear(steps: SearchSteps, table: str) -> int | None:
    """In C and C++ a table stays where it is declared, and the loop over the cases clears it."""
    program = steps.run.program
    if steps.run.suffix not in (".c", ".cpp"):
        return None
    own = program.matching(rf"{_CLEARS}.*{whole_word(table)}")
    loops = (site.body for site in program.sites if site.kind is SiteKind.LOOP)
    reading = [body.start for body in loops if program.reads_input(body)]
    return next(iter(own or program.matching(_CLEARS) or sorted(reading)), None)
