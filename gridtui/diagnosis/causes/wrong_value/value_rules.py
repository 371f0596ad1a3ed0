"""From the first wrong value of the output, back to where it first went wrong."""

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.output_causes import NO_WAY
from gridtui.diagnosis.causes.wrong_value import (
    best_causes,
    count_causes,
    distance_causes,
    no_way_causes,
    trail,
)
from gridtui.diagnosis.causes.wrong_value.printed_value import PrintedValue, first_wrong_value
from gridtui.diagnosis.quoting import code
from gridtui.problems.shared.groups import GroupProblem
from gridtui.tracing.arena import Spot
from gridtui.translation import Message


def wrong_value(run: FailedRun) -> Cause | None:
    """The first rules hold whatever the searches did; the rest, only if they were right."""
    if not (value := first_wrong_value(run)):
        return None
    sure = (
        distance_causes.wrong_step(value, value.links)
        or distance_causes.wrong_step(value, trail.a_step_further(value.evidence, value.links))
        or distance_causes.counts_cells(value)
        or best_causes.wrong_extreme(value)
        or best_causes.never_updated(value)
    )
    if sure or not _are_searches_right(value):
        return sure
    if (
        lost := best_causes.lost_value(value)
        or count_causes.kept_count(value)
        or best_causes.passed_over(value)
    ):
        return lost
    if not value.is_verified and _is_plain(value):
        return best_causes.untried(value)
    if value.lacks_a_search():
        return None if value.got in NO_WAY else no_way_causes.chosen_constant(value)
    return (
        distance_causes.wrong_cell(value)
        or distance_causes.wrong_exit(value)
        or distance_causes.exit_passed_over(value)
        or no_way_causes.no_way(value)
        or distance_causes.never_written(value, value.links[-1].note, may_be_unreached=True)
        or no_way_causes.chosen_constant(value)
        or count_causes.wrong_count(value)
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


def _is_plain(value: PrintedValue) -> bool:
    """Whether nothing but counting from 0 and choosing went into the value."""
    first = value.first
    starts_oddly = (
        not trail.inputs_of(first) and first.value not in ("0", "?") and first is not value.printing
    )
    is_listed = first.value == "?" and not count_causes.is_usual_start(first)
    is_changed = any(
        trail.does_sums(note) and not trail.is_update(note) for note in value.statements
    )
    return not (starts_oddly or is_listed or is_changed)


def _whole_trail(value: PrintedValue) -> Cause | None:
    """Each step was right, so the fault is in the first value or in what is done at the end."""
    first = value.first
    is_placed = any(trail.cell_of(link.note) for link in value.links)
    is_doubtful = not value.run.observation.finding or value.got in NO_WAY
    if value.counts_steps and value.run.searches and is_doubtful and not is_placed:
        return None  # it is what the program says when its search finds nothing
    changes = [
        note
        for note in value.statements[:-1]
        if trail.does_sums(note) and not (trail.cell_of(note) and note.pop)
    ]
    giving = [note.line for note in value.statements if not trail.cell_of(note)][:2]
    is_read = first.line in value.program.input_lines
    if is_read or (first.pop and trail.cell_of(first)):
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
        if [each.value for each in trail.inputs_of(change)] == [value.wanted]:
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
