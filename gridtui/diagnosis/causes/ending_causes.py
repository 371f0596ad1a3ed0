"""Causes in where a search ends: too early, or not at its exit."""

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import POPS, ProgramText
from gridtui.diagnosis.causes.wrong_search.move_causes import Moves
from gridtui.diagnosis.causes.wrong_search.search_steps import SearchSteps
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.diagnosis.quoting import code, outcome
from gridtui.programs.languages.sites import SiteKind
from gridtui.programs.verdict import Verdict
from gridtui.tracing.arena import Spot, spot_text
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.notes import Branch, Jump
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.translation import Message

_LEAVES = r"\b(?:return|break|exit|print\w*|cout)\b|console\.log"


def unguarded_exit(run: FailedRun) -> Cause | None:
    """A return or a break that is under no test, which spoils every search."""
    evidence, right = run.evidence, run.right
    if not (right and evidence.is_complete) or run.attempt.verdict != Verdict.WA:
        return None
    for search in run.searches:
        ending = None if search.is_recursion else evidence.ending(search)
        is_unguarded = isinstance(ending, Jump) and not ending.guard
        if is_unguarded and (cause := _early_end(evidence, search, right)):
            return cause
    return None


def wrong_ending(run: FailedRun) -> Cause | None:
    evidence, right = run.evidence, run.right
    if not (right and evidence.is_complete) or run.attempt.verdict != Verdict.WA:
        return None
    for search in run.searches:
        if not search.is_recursion and (cause := _early_end(evidence, search, right)):
            return cause
    return _missed_exit(run, right) or _never_entered(run)


def _never_entered(run: FailedRun) -> Cause | None:
    """A count in the test of the search's loop kept it from its first pop."""
    evidence, popping = run.evidence, {*run.program.matching(POPS)}
    for test in evidence.all(Branch):
        has_run = evidence.lines_run & {*test.skipped[1:]}
        if not (test.is_loop and test.decider and test.skipped) or has_run:
            continue
        length = run.program.queue_length(test)
        is_past_the_queue = len(test.conditions) > 1 and popping & {*test.skipped}
        if (length and length.number) or (
            is_past_the_queue and evidence.log.events and not run.searches
        ):
            message = Message(
                "The search never begins, since on line {line} {outcome}.",
                line=test.line,
                outcome=outcome(test.decider),
            )
            origins = (evidence.origin(each) for each in test.operands if length and each.number)
            heads = [note.line for note in origins if note]  # an index of the front begins at 0
            return Cause(
                (*heads, test.line), message, test.step, None if heads else test.decider.span
            )
    return None


def _left_undone(search: TheirSearch, right: RightSearch) -> Spot | None:
    """A cell that it had still to go to."""
    last, reached = search.pops[-1], {entry.place for entry in search.entries}
    waiting = [each for each in search.entries if each.pop_time is None and each.is_legal]
    if right.goal:
        is_there = any(each.place == right.goal for each in (last, *last.children))
        is_beside = right.is_move(last.place, right.goal)
        return None if is_there or (is_beside and not waiting and not last.children) else right.goal
    if right.rules.one_clock:
        is_out = any(right.is_way_out(each.place) for each in (last, *last.children))
        return waiting[0].place if waiting and not is_out else None
    value = right.rules.group_value
    if not right.rules.finds_distances and any(
        not each.is_legal or right.at(each.place) != value for each in search.entries
    ):
        return None
    beyond = (
        place
        for entry in (last, *waiting)
        for place, _ in right.left_out(entry.state, reached | right.sources)
        if value is None or right.at(place) == value
    )
    return next(beyond, None)


def _early_end(evidence: Evidence, search: TheirSearch, right: RightSearch) -> Cause | None:
    ending, last = evidence.ending(search), search.pops[-1]
    if not ending or (isinstance(ending, Branch) and search.is_exhausted):
        return None
    if right.goal in right.sources:
        return None
    undone = _left_undone(search, right)
    test = ending.guard if isinstance(ending, Jump) else ending
    if not test and not undone and not search.is_exhausted:
        undone = next(each.place for each in search.entries if each.pop_time is None)
    turn = evidence.turn(last)
    if not undone and right.goal and last.place != right.goal and turn:
        # Beside the goal, it may stop only after a look at the goal.
        undone = None if any(each.cell == right.goal for each in turn.tries) else right.goal
    if not undone or (undone == right.goal and turn and turn.tries_of(undone) and test):
        return None
    if test and test.reads and right.rules.group_value is not None:
        return None  # what it read may have been wrong
    facts = {"cell": spot_text(last.place), "undone": spot_text(undone)}
    if not (test and test.decider):
        message = Message(
            "`{code}` on line {line} is inside the loop, so the search ends at {cell}, "
            "before it gets to {undone}.",
            code=code(ending),
            line=ending.line,
            **facts,
        )
        return cause_at(ending, message)
    decider = test.decider.innermost
    if isinstance(ending, Branch) and any(
        each.name for each in decider.operands if each.number is not None
    ):
        return None  # a count that it goes by may be at fault
    message = Message(
        "Line {line} ends the search at {cell}, before it gets to {undone}: {outcome}.",
        line=decider.line,
        outcome=outcome(decider),
        **facts,
    )
    if any(entry.place == undone for entry in search.pops):
        message = Message(
            "Line {line} ends the search at {cell}, though the goal is {undone}: {outcome}.",
            line=decider.line,
            outcome=outcome(decider),
            **facts,
        )
    return cause_at(decider, message)


def _missed_exit(run: FailedRun, right: RightSearch) -> Cause | None:
    """It popped the cell at which it should have stopped, and the test for that said no."""
    evidence, program, expected = run.evidence, run.program, run.attempt.expected
    for turn in evidence.turns():
        entry = turn.entry
        if right.rules.one_clock:
            is_runner = right.at(entry.way[0].place) == right.problem.unique_value
            is_in_time = expected.strip() == str(entry.depth + 1)
            is_end = is_runner and right.is_way_out(entry.place) and is_in_time
        else:
            is_end = entry.place == right.goal and entry.is_legal
        if not is_end:
            continue
        jumps = [jump for jump in turn.exits if jump.kind is not SiteKind.CONTINUE]
        if any(jump.kind is not SiteKind.BREAK or entry.pop_line in jump.leaves for jump in jumps):
            return None
        outside = [near for near in right.around(entry.place) if not right.contains(near)]
        looks_first = any(_leads_straight_out(program, each) for each in turn.own.branches)
        tries_to_leave = any(each.cell in outside for each in turn.tries)
        if right.rules.one_clock and turn.tries and not (looks_first or tries_to_leave):
            return Moves(SearchSteps(run), turn).why_never(outside[0])
        if jumps:
            return None
        stretch = turn if right.rules.one_clock else turn.own
        for branch in stretch.branches:
            is_exit = _leads_straight_out(program, branch)
            if is_exit and branch.decider and not branch.reads and branch.conditions[0].operands:
                if (
                    right.rules.one_clock
                    and branch not in turn.own.notes
                    and len(turn.tries) < len(right.moves)
                ):
                    continue
                message = Message(
                    "The search should end at {cell}, but `{code}` on line {line} is false there.",
                    cell=spot_text(entry.place),
                    line=branch.line,
                    code=code(branch),
                )
                if len(branch.conditions) == 1 or right.goal:
                    message = Message(
                        "The search should end at {cell}, but on line {line} {outcome}.",
                        cell=spot_text(entry.place),
                        line=branch.decider.line,
                        outcome=outcome(branch.decider),
                    )
                return cause_at(branch.decider, message)
        if not entry.parent and run.observation.answer != expected:
            return _start_never_tested(run, turn.entry)
        return None
    return None


def _leads_straight_out(program: ProgramText, test: Branch) -> bool:
    """Whether it skipped an exit that is under no further test."""
    assert test.site
    inner = [
        site
        for site in program.sites
        if site.body
        and site.line in test.skipped
        and site.line != test.line
        and site.kind is not SiteKind.BREAK
    ]
    exits = program.matching(_LEAVES, test.skipped) if not test.is_loop else []
    return any(not any(line in site.body for site in inner) for line in exits)


def _start_never_tested(run: FailedRun, start: Entry) -> Cause | None:
    """The exit is among the tests of neighbours, and the start is no cell's neighbour."""
    evidence, program = run.evidence, run.program
    around = next(iter(program.loops_around(start.pop_line or 0)), range(0))
    inner = [
        site.body
        for site in program.sites
        if site.kind is SiteKind.LOOP and site.line in around[1:]
    ]
    exits = [
        site
        for site in program.sites
        if site.kind is SiteKind.BRANCH and any(site.line in body for body in inner)
        if program.matching(_LEAVES, site.body)
    ]
    if not exits or not evidence.turn(start):
        return None
    test = min(exits, key=lambda site: len(site.body))
    message = Message(
        "The search should end where it starts, at {cell}. "
        "But line {line} looks for the end only among neighbours, never at the start itself.",
        cell=spot_text(start.place),
        line=test.line,
    )
    return Cause((test.line,), message, evidence.turns()[0].notes[0].step, test.span)
