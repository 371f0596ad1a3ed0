"""Causes of a wrong distance: how a step is counted, and which cell gives the answer."""

from itertools import pairwise

from gridtui.diagnosis.causes.cause import Cause, cause_at, joined
from gridtui.diagnosis.causes.program_text import whole_word
from gridtui.diagnosis.causes.wrong_value import trail
from gridtui.diagnosis.causes.wrong_value.printed_value import PrintedValue
from gridtui.diagnosis.quoting import code, outcome
from gridtui.programs.languages.sites import SiteKind
from gridtui.tracing.arena import spot_text
from gridtui.tracing.notes import Branch, CellUse, Note, Pushed, Read, Write, shown
from gridtui.translation import Message


def wrong_step(value: PrintedValue, links: list[trail.Link]) -> Cause | None:
    """A neighbour's distance is one more than that of the cell that it is reached from."""
    placed = [link for link in links if trail.cell_of(link.note)] if value.counts_steps else []
    for later, earlier in reversed(list(pairwise(placed))):
        note, cell, source = later.note, trail.cell_of(later.note), trail.cell_of(earlier.note)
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
            between = trail.statements(links[links.index(later) + 1 : links.index(earlier)])
            return cause_at(
                note, message, *(each.line for each in between if trail.is_update(each))
            )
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
