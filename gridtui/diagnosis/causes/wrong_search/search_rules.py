"""Finds the first thing that a search did wrong, and follows it back to a line."""

from collections.abc import Iterator

from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import PUSHES
from gridtui.diagnosis.causes.wrong_search import (
    guard_causes,
    mark_causes,
    move_causes,
    overwrite_causes,
    queue_causes,
)
from gridtui.diagnosis.causes.wrong_search.lost_searches import with_lost_search
from gridtui.diagnosis.causes.wrong_search.missteps import (
    Inspection,
    Misstep,
    Wrong,
    is_cut_off,
    partings,
)
from gridtui.diagnosis.causes.wrong_search.move_causes import Moves
from gridtui.diagnosis.causes.wrong_search.search_steps import SearchSteps
from gridtui.tracing.arena import spot_text
from gridtui.tracing.searches import Entry
from gridtui.tracing.tries import Try, Turn
from gridtui.translation import Message

# With one of these faults, right lines go on to do wrong things.
_OF_A_VARIABLE = (
    overwrite_causes.popped_state_overwritten,
    overwrite_causes.popped_field_overwritten,
    overwrite_causes.scan_counter_overwritten,
)
# With one of these, the pushes and pops that were followed are not the whole story.
_OF_THE_QUEUE = (
    queue_causes.front_never_removed,
    move_causes.jump_taken_for_a_start,
    queue_causes.left_in_the_queue,
    move_causes.popped_cell_put_back,
)


def wrong_search(run: FailedRun) -> Cause | None:
    if run.right and run.right.problem.signature and run.program.is_transposed:
        return None  # the grid is handed to it row first, so it is we who have the axes wrong
    if not run.evidence.is_recorded:
        return None
    if with_lost := with_lost_search(run):
        found = _first_cause(SearchSteps(with_lost))
        return found and found._replace(step=None)
    return _first_cause(SearchSteps(run))


def _first_cause(steps: SearchSteps) -> Cause | None:
    run = steps.run
    if found := mark_causes.kept_from_the_case_before(steps):
        return found
    if not steps.searches:
        return None
    for rule in (*_OF_A_VARIABLE, *_OF_THE_QUEUE):
        if found := rule(steps):
            return found
    missteps = Inspection(steps, run.right).missteps() if run.right else partings(steps)
    mix_up = next(_mix_ups(steps), None)
    for misstep in sorted(missteps, key=lambda each: each.when):
        if mix_up and mix_up[0] <= misstep.when:
            break
        found = _follow_back(steps, misstep)
        if found or misstep.kind is not Wrong.PERHAPS_MISSED:
            return found
    if mix_up:
        return mix_up[1]
    return queue_causes.layer_size_read_again(steps) or _move_never_made(steps)


def _move_never_made(steps: SearchSteps) -> Cause | None:
    """Even one that leads off the grid, as that may be the way out."""
    for turn in steps.turns if steps.run.right else ():
        if not steps.went_on(turn.entry):
            continue
        # Or a list of neighbours may have been sifted before the loop.
        adds_steps = all(each.computed and each.computed[0].operands for each in turn.tries)
        tried = {each.cell for each in turn.tries} | {each.place for each in turn.entry.children}
        is_unsifted = adds_steps or not all(
            steps.evidence.arena.contains(each) for each in tried if each
        )
        never = [
            cell for cell in steps.evidence.arena.around(turn.entry.place) if cell not in tried
        ]
        is_ended = any(each.is_loop and not each.is_true for each in turn.branches)
        if (
            is_unsifted
            and None not in tried
            and never
            and is_ended
            and turn.is_whole
            and not is_cut_off(turn, never[0])
        ):
            if found := Moves(steps, turn).why_never(never[0]):
                return found
        elif adds_steps and (wild := _wild_try(steps, turn)):
            return Moves(steps, turn).why_jumped(wild)
    return None


def _wild_try(steps: SearchSteps, turn: Turn) -> Try | None:
    """One that is of no neighbour, and at which the search ends."""
    last, place = next(reversed(turn.tries), None), turn.entry.place
    if last and last.cell and last.cell != place and is_cut_off(turn, last.cell):
        return None if steps.evidence.arena.is_move(place, last.cell) else last
    return None


def _mix_ups(steps: SearchSteps) -> Iterator[tuple[int, Cause]]:
    """Where a try is about two cells, which is wrong whatever the problem. Each with its start."""
    for turn in steps.turns:
        found = move_causes.popped_cell_turned_round(steps, turn)
        if turn.tries and not found:
            found = move_causes.other_cell_marked_at_the_pop(steps, turn.entry)
        if found:
            yield turn.notes[0].index, found
        for tried in turn.tries:
            pushed = move_causes.other_cell_pushed(steps, tried)
            if found := pushed or move_causes.other_cell_marked(steps, tried):
                yield tried.notes[0].index, found
        if found := move_causes.other_cell_copied(steps, turn):
            yield turn.notes[-1].index, found


def _follow_back(steps: SearchSteps, misstep: Misstep) -> Cause | None:
    _when, kind, entry, _cell, other = misstep
    match kind:
        case Wrong.START:
            if other:
                return mark_causes.why_pushed_again(steps, entry, other)
            return queue_causes.why_started_there(steps, entry)
        case Wrong.ORDER:
            return queue_causes.why_out_of_order(steps, entry, other)
        case Wrong.JUMPED:
            turn, tried = entry.parent and steps.evidence.turn(entry.parent), steps.try_of(entry)
            assert turn and tried
            return Moves(steps, turn).why_jumped(tried)
        case Wrong.FORBIDDEN:
            unguarded = guard_causes.push_outside_its_test(steps, entry)
            return unguarded or guard_causes.why_let_through(steps, entry, _forbidden(steps, entry))
        case Wrong.REPEATED:
            assert other
            unguarded = guard_causes.push_outside_its_test(steps, entry)
            return unguarded or mark_causes.why_pushed_again(steps, entry, other)
    return _why_missed(steps, misstep)


def _why_missed(steps: SearchSteps, misstep: Misstep) -> Cause | None:
    turn, cell = steps.evidence.turn(misstep.entry), misstep.cell
    is_sure = misstep.kind is not Wrong.PERHAPS_MISSED
    assert turn
    if dropped_by := steps.dropped_by(turn):
        tests = [dropped_by]
        return guard_causes.why_refused(steps, turn, turn.entry.place, tests, is_sure=is_sure)
    tries = turn.tries_of(cell)
    if not tries:
        is_clear = is_sure or all(each.computed or each.push for each in turn.tries)
        return Moves(steps, turn).why_never(cell) if is_clear else None
    for tried in tries:
        last_refusal = max((test.index for test in tried.refusals), default=-1)
        is_marked = any(
            write.index > last_refusal and steps.cell_of(write) == cell for write in tried.writes
        )
        if not tried.push and (is_marked or not tried.refusals):
            return guard_causes.why_not_pushed(turn, tried)
    refusals = [test for tried in tries for test in tried.refusals]
    if not refusals:
        return None
    if not any(each.children for each in turn.search.pops):  # the run did not show its pushes
        pushing = steps.run.program.matching(PUSHES)
        deciders = (branch.decider for tried in tries for branch in tried.barriers(pushing))
        refusals = [test.innermost for test in deciders if test] or refusals
    return guard_causes.why_refused(steps, turn, cell, refusals, is_sure=is_sure)


def _forbidden(steps: SearchSteps, entry: Entry) -> Message:
    right, facts = steps.run.right, {"line": entry.push_line, "cell": spot_text(entry.place)}
    if not right:
        return Message("Line {line} pushes {cell}, which the reference never enters.", **facts)
    if not right.contains(entry.place):
        return Message("Line {line} pushes {cell}, which is outside the grid.", **facts)
    if entry.is_legal and right.rules.one_clock:
        return Message("Line {line} pushes {cell}, which is on fire by then.", **facts)
    symbol = right.symbol_name(entry.place)
    return Message(
        "Line {line} pushes {cell}, which may not be entered ({symbol}).", **facts, symbol=symbol
    )
