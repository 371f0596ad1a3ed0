"""What a search did that no right search does. A harmless habit is never among them."""

import math
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from gridtui.diagnosis.causes.wrong_search.search_steps import COUNTING, SearchSteps, is_same_loop
from gridtui.diagnosis.observing.habits import is_outside
from gridtui.diagnosis.observing.inquiry import right_depths
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.problems.shared.problem import Idea
from gridtui.programs.languages.sites import SiteKind
from gridtui.programs.verdict import Verdict
from gridtui.tracing.arena import Spot, State, offset
from gridtui.tracing.notes import Assignment, Branch, Write
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.tries import Try, Turn

_AGAIN_AND_AGAIN = 3
_MOST_SEARCHES = 60  # a program that makes more has shown its faults by then


class Wrong(Enum):
    START = auto()
    ORDER = auto()
    JUMPED = auto()
    FORBIDDEN = auto()
    DROPPED = auto()  # after its pop
    MISSED = auto()
    PERHAPS_MISSED = auto()  # the program's own walls, or its level of water, may shut the cell
    REPEATED = auto()


class Misstep(NamedTuple):
    when: int  # the index of the note at which it happens
    kind: Wrong
    entry: Entry  # for a missed cell, the pop beside it
    cell: Spot = ()  # that was missed
    other: Entry | None = None  # that was waiting, or that was pushed before


def missed(turn: Turn, cell: Spot, kind: Wrong = Wrong.MISSED) -> Misstep:
    notes = next((each.notes for each in turn.tries_of(cell)), turn.notes)
    return Misstep(notes[-1].index, kind, turn.entry, cell)


def of_push(steps: SearchSteps, kind: Wrong, entry: Entry, other: Entry | None = None) -> Misstep:
    push = steps.evidence.push_of(entry)
    return Misstep(push.index if push else len(steps.evidence.notes), kind, entry, other=other)


def is_cut_off(turn: Turn, cell: Spot) -> bool:
    """Whether the search, or the program, ended before it had dealt with that neighbour."""
    tries = turn.tries_of(cell)
    if any(each.refusals and each is not turn.tries[-1] for each in tries):
        return False
    ways_out = (each for each in turn.exits if each.kind is not SiteKind.CONTINUE)
    if turn.search.is_recursion:
        return any(each.guard for each in ways_out if turn.entry.pop_line in each.leaves)
    return any(turn.entry.pop_line in each.leaves for each in ways_out)


def partings(steps: SearchSteps) -> Iterator[Misstep]:
    """From the reference, in the first two searches that begin alike and cover other cells."""
    reference = steps.run.reference
    if not (reference and steps.run.parting):
        return
    ours = {entry.place for search in steps.searches for entry in search.entries}
    theirs = {entry.place for found in reference.searches for entry in found.search.entries}
    for own, (number, other, arena) in zip(steps.searches, reference.searches, strict=False):
        if own.start_cells != other.start_cells:
            return
        if own.covered == other.covered and number != steps.run.parting.search:
            continue
        # By a later search, the two programs may have changed their grids differently.
        kind = Wrong.PERHAPS_MISSED if number else Wrong.MISSED
        ground = {arena.at(cell) for cell in other.covered}
        inside = (entry for entry in other.entries if arena.contains(entry.place))
        entered = (entry for entry in inside if arena.at(entry.place) in ground)
        turns = {turn.entry.place: turn for turn in reversed(steps.turns_of(own)) if turn.tries}
        for entry in entered:
            turn = turns.get(entry.parent.place) if entry.parent else None
            if turn and entry.place not in ours and not is_cut_off(turn, entry.place):
                tests = (test for each in turn.tries_of(entry.place) for test in each.refusals)
                if not any(map(steps.weighs_values, tests)):
                    yield missed(turn, entry.place, kind)
        for entry in own.entries if other.is_exhausted and not number else ():
            is_beyond = entry.parent and entry.parent.place in other.covered
            if is_beyond and entry.place not in theirs and steps.went_on(entry):
                assert entry.parent
                is_a_move = offset(entry.parent.place, entry.place) in steps.right_moves
                if steps.try_of(entry):
                    yield of_push(steps, Wrong.FORBIDDEN if is_a_move else Wrong.JUMPED, entry)
        return


class Inspection:
    """Holds each search against what its problem says of any right one."""

    def __init__(self, steps: SearchSteps, right: RightSearch) -> None:
        self._steps, self._right, self._rules = steps, right, right.rules
        self._evidence, self._attempt = steps.evidence, steps.run.attempt
        self._searches = steps.searches
        self._entries = [entry for search in self._searches for entry in search.entries]
        started = {entry.place for entry in self._entries if not entry.parent}
        self._has_depths = (self._rules.finds_distances or self._rules.one_clock) and (
            started == right.sources and (self._rules.one_clock or len(self._searches) == 1)
        )

    def missteps(self) -> Iterator[Misstep]:
        """The first of each kind in each search, but every cell that may have been missed."""
        for search in self._searches[:_MOST_SEARCHES]:
            yield from self._missed(search)
            for found in self._starts, self._order, self._wild_pushes, self._repeats:
                if first := next(found(search), None):
                    yield first

    # What the problem asks of a search.

    @cached_property
    def _depths(self) -> dict[State, int]:
        return right_depths(self._right) if self._has_depths else {}

    @cached_property
    def _their_depths(self) -> dict[State, int]:
        entries = sorted(self._entries, key=lambda entry: -entry.depth)
        return {entry.state: entry.depth for entry in entries if entry.is_legal}

    @cached_property
    def _gone_on(self) -> set[State]:
        return {entry.state for entry in self._entries if self._steps.went_on(entry)}

    @cached_property
    def _loop_lines(self) -> set[int]:
        return {branch.line for branch in self._evidence.all(Branch) if branch.is_loop}

    def _is_late(self, state: State) -> bool:
        return self._their_depths.get(state, math.inf) > self._depths.get(state, math.inf)

    def _is_member(self, cell: Spot) -> bool:
        return self._right.contains(cell) and self._right.at(cell) == self._rules.group_value

    @cached_property
    def _crossings(self) -> set[TheirSearch]:
        """Where the cells between groups may be entered, the searches that are meant to."""
        if self._rules.group_value is None or len(self._right.problem.passable) == 1:
            return set()
        first = self._searches[0]
        others = {search for search in self._searches if not is_same_loop(search, first)}
        alike = set(self._searches) - others
        stays = all(
            self._is_member(entry.place)
            for each in alike
            for entry in each.pops
            if self._steps.went_on(entry)
        )
        labels = {write.value for turn in self._evidence.turns(first) for write in turn.writes}
        only_labels = len(labels) == 1 and len(first.pops[0].numbers) == len(first.pops[0].place)
        is_alone = len(first.sources) == 1
        return others if is_alone and (others or stays or only_labels) else others | alike

    def _keeps_to_a_group(self, search: TheirSearch) -> bool:
        is_in_one = self._is_member(search.pops[0].place)
        return is_in_one and search not in self._crossings

    @cached_property
    def _burnt(self) -> set[Entry]:
        """In a race, the cells on the runner's way out that the fire had come to by then.

        Others are harmless, since a program may test for the fire only at the way out.
        """
        runs = [search for search in self._searches if any(each.plane for each in search.sources)]
        if not (self._rules.one_clock and self._has_depths and runs):
            return set()
        if any(is_same_loop(each, runs[0]) for each in self._searches if each not in runs):
            return set()  # one function spreads both, and their times are compared later
        ways_out = (each for run in runs for each in run.entries if self._is_a_way_out(each))
        burnt: set[Entry] = set()
        for way_out in ways_out:
            entry = way_out if self._attempt.output.strip() == str(way_out.depth + 1) else None
            while entry and self._depths.get((entry.place, 0), math.inf) <= entry.depth:
                burnt.add(entry)
                entry = entry.parent
        return burnt

    # Cells that were left out.

    def _missed(self, search: TheirSearch) -> Iterator[Misstep]:
        ends_there = self._attempt.verdict != Verdict.WA or self._attempt.crash
        last = self._evidence.notes[-1].pop if ends_there else None
        unreturned = {*last.way} if last else set()
        first_pushes = {entry.state: entry.push_time for entry in reversed(search.entries)}
        seen: set[State] = set()
        for turn in self._steps.turns_of(search):
            entry = turn.entry
            if not entry.is_legal or entry.state in seen or entry.place == self._right.goal:
                continue
            if entry is last or (search.is_recursion and entry in unreturned):
                continue
            only_empties = entry.pop_line != search.pops[0].pop_line
            if not self._steps.went_on(entry) and (only_empties or entry.state in self._gone_on):
                continue
            seen.add(entry.state)
            end = max([entry.pop_time or 0, *(child.push_time for child in entry.children)])
            for state in self._neighbours(entry):
                pushed = first_pushes.get(state, math.inf)
                is_pushed = pushed < math.inf if search.is_recursion else pushed <= end
                if not is_pushed and (kind := self._owed(turn, state, pushed < math.inf)):
                    if self._steps.dropped_by(turn):
                        yield from self._dropped(turn, kind)
                    elif not is_cut_off(turn, state[0]):
                        yield missed(turn, state[0], kind)

    def _dropped(self, turn: Turn, kind: Wrong) -> Iterator[Misstep]:
        is_sure = kind is Wrong.MISSED and turn.search not in self._crossings
        stops = not turn.search.is_recursion and is_cut_off(turn, turn.entry.place)
        if (
            is_sure
            and not stops
            and (test := self._steps.dropped_by(turn))
            and not self._is_a_way_out(turn.entry)
        ):
            yield Misstep(test.index, Wrong.DROPPED, turn.entry)

    def _is_a_way_out(self, entry: Entry) -> bool:
        grid = self._right.grid
        state = entry.plane * grid.cell_count + grid.cell(*entry.place[:2])
        return entry.is_legal and self._right.space.is_goal(state)

    def _neighbours(self, entry: Entry) -> Iterator[State]:
        right = self._right
        for cell, plane in right.left_out(entry.state, ()):
            if not self._rules.opens_walls or right.at(cell) == right.at(entry.place):
                yield cell, plane

    def _owed(self, turn: Turn, state: State, is_pushed_later: bool) -> Wrong | None:
        """Whether that pop had to push that neighbour."""
        (cell, plane), entry, search = state, turn.entry, turn.search
        if self._has_depths:
            return Wrong.MISSED if self._is_owed_a_depth(turn, state) else None
        if search in self._crossings:
            tests = (test for each in turn.tries_of(cell) for test in each.refusals)
            prunes = any(map(self._steps.weighs_values, tests))
            return None if prunes or self._is_member(cell) else Wrong.MISSED
        if is_pushed_later or self._rules.finds_distances or self._rules.one_clock:
            return None
        if self._rules.group_value is not None:
            is_inside = self._is_member(entry.place) and self._is_member(cell)
            is_owed = is_inside and self._keeps_to_a_group(search)
            return Wrong.MISSED if is_owed and not self._taken_by(cell, search) else None
        if cell == self._right.goal or (cell in self._right.sources and not plane):
            return None
        return Wrong.PERHAPS_MISSED if self._right.problem.idea is Idea.TRIALS else Wrong.MISSED

    def _taken_by(self, cell: Spot, search: TheirSearch) -> Entry | None:
        """The pop of that cell by an earlier search of the same loop."""
        earlier = self._searches[: self._searches.index(search)]
        pops = (entry for each in earlier if is_same_loop(each, search) for entry in each.pops)
        return next(
            (each for each in pops if each.place == cell and self._steps.went_on(each)), None
        )

    def _is_owed_a_depth(self, turn: Turn, state: State) -> bool:
        (cell, plane), depth = state, turn.entry.depth + 1
        if not self._is_late(state) or (turn.search.is_recursion and state in self._their_depths):
            return False
        if (
            plane in self._rules.optional_planes
            and self._their_depths.get((cell, 0), depth + 1) <= depth
        ):
            return False
        if self._rules.one_clock and not plane:  # the fire matters only where it is outrun
            return bool(self._burnt) and self._their_depths.get((cell, 1), depth) >= depth
        if self._rules.one_clock and self._depths.get((cell, 0), math.inf) <= depth:
            return False
        may_answer = cell == self._right.goal or self._rules.one_clock
        return not (may_answer and any(map(self._notes_an_answer, turn.tries_of(cell))))

    def _notes_an_answer(self, tried: Try) -> bool:
        """It may see by its row and column that a neighbour is the end, and never push it."""
        return not tried.writes and any(
            isinstance(note, Assignment) and note.line in branch.taken
            for branch in tried.branches
            if not branch.is_loop and not branch.reads
            for note in tried.notes
        )

    # Cells that should not have been pushed.

    def _starts(self, search: TheirSearch) -> Iterator[Misstep]:
        first = search.pops[0]
        if self._rules.one_clock or (self._rules.finds_distances and len(self._searches) == 1):
            yield from self._false_sources(search)
        if not self._right.ends and (earlier := self._taken_in_this_round(search)):
            yield of_push(self._steps, Wrong.START, first, earlier)
        if search in self._crossings:
            yield from self._starts_at_sea(search)
        if self._rules.group_value is None or search in self._crossings:
            return
        is_busy = self._steps.went_on(first) and len(search.sources) == 1
        if is_busy and not self._is_member(first.place):
            yield of_push(self._steps, Wrong.START, first)
        elif is_busy and (earlier := self._taken_by(first.place, search)):
            yield of_push(self._steps, Wrong.START, first, earlier)

    def _starts_at_sea(self, search: TheirSearch) -> Iterator[Misstep]:
        """A crossing may begin one step from land, but not at a cell just because it is sea."""
        for entry in search.sources if len(search.sources) > 1 else ():
            push = None if self._is_member(entry.place) else self._evidence.push_of(entry)
            guard = self._evidence.guard_of(push) if push else None
            reads = (
                {(self._steps.cell_of(each), each.value) for each in guard.reads}
                if guard
                else set()
            )
            is_all = guard and len(guard.conditions) == 1 and not self._evidence.guard_of(guard)
            if guard and is_all and reads == {(entry.place, "0")} and self._is_in_a_scan(guard):
                yield of_push(self._steps, Wrong.START, entry)

    def _is_in_a_scan(self, test: Branch) -> bool:
        """Its cell is named by the counters of loops, and so is no neighbour of another."""
        program = self._steps.run.program
        used = [each for each in program.subscripts if each.line == test.line]
        return all(program.loop_of(index, test.line) for each in used for index in each.indexes)

    def _taken_in_this_round(self, search: TheirSearch) -> Entry | None:
        """Where each round searches afresh: the start is marked, and nothing looked at that."""
        first, lead_up = search.pops[0], self._evidence.lead_up(search)
        earlier = self._taken_by(first.place, search) if self._steps.went_on(first) else None
        if not (earlier and earlier.parent and lead_up.reads):
            return None
        marks = {write.name for write in self._steps.arrival(earlier).writes}
        reads = [*lead_up.reads, *self._steps.arrival(first).reads]
        return earlier if marks and marks.isdisjoint(read.name for read in reads) else None

    def _false_sources(self, search: TheirSearch) -> Iterator[Misstep]:
        """It may begin one step in from the sources, or run backwards from where they lead."""
        right, started = self._right, search.start_cells
        beside = {cell for each in right.sources for cell in right.around(each)}
        is_one_step_in = started.isdisjoint(right.sources) and started <= beside
        if is_one_step_in and not self._steps.run.observation.finding:
            return
        may_run_backwards = right.problem.answers_with_steps
        for entry in search.sources:
            is_allowed = entry.place in right.ends or (may_run_backwards and len(started) > 1)
            if not is_allowed and entry.push_line and self._steps.went_on(entry):
                yield of_push(self._steps, Wrong.START, entry)

    def _wild_pushes(self, search: TheirSearch) -> Iterator[Misstep]:
        steps, right = self._steps, self._right
        for entry in search.entries:
            if not entry.parent or not (tried := steps.try_of(entry)):
                continue
            if tried.cell != entry.place or entry.place == entry.parent.place:
                continue
            if not right.is_move(entry.parent.place, entry.place) and steps.went_on(entry):
                yield of_push(steps, Wrong.JUMPED, entry)
            elif entry in self._burnt or (self._is_shut(entry, search) and steps.went_on(entry)):
                yield of_push(steps, Wrong.FORBIDDEN, entry)

    def _is_shut(self, entry: Entry, search: TheirSearch) -> bool:
        if not self._right.contains(entry.place):
            return is_outside(entry, search, self._right)
        if self._keeps_to_a_group(search):
            return not self._is_member(entry.place)
        return not entry.is_legal and self._rules.group_value is None

    def _repeats(self, search: TheirSearch) -> Iterator[Misstep]:
        firsts: dict[State, Entry] = {}
        again: list[tuple[Entry, Entry]] = []
        for entry in search.entries:
            if entry.is_legal and (self._steps.went_on(entry) or entry.pop_time is None):
                first = firsts.setdefault(entry.state, entry)
                is_other_state = self._rules.optional_planes and entry.parent is first.parent
                if (
                    entry.parent
                    and first is not entry
                    and not is_other_state
                    and not self._improves(entry, first)
                ):
                    again.append((entry, first))
        times = Counter(entry.state for entry, _ in again)
        is_costly = self._attempt.verdict != Verdict.WA
        explodes = is_costly and max(times.values(), default=0) + 1 >= _AGAIN_AND_AGAIN
        for entry, first in again:
            is_harmless = not first.parent and times[entry.state] <= len(self._right.moves)
            if (explodes and not is_harmless) or self._does_harm(entry, first, search, len(firsts)):
                yield of_push(self._steps, Wrong.REPEATED, entry, first)

    def _improves(self, entry: Entry, first: Entry) -> bool:
        """A search that keeps the best so far may come to a cell again by a better way."""
        if self._right.problem.has_costs:
            return self._cost(entry) < self._cost(first)
        return entry.depth < first.depth

    def _does_harm(self, entry: Entry, first: Entry, search: TheirSearch, size: int) -> bool:
        """Whether coming to that cell again shows in a wrong answer."""
        finding, attempt = self._steps.run.observation.finding, self._attempt
        if attempt.verdict != Verdict.WA:
            return False
        if finding and finding.kind == "repeated":
            return True
        arrival = self._steps.arrival(entry)
        if first.parent and not self._right.goal and self._is_counted(entry, search):
            return True
        if self._keeps_to_a_group(search):
            count = str(sum(map(self._steps.went_on, search.pops)))
            printed, wanted = attempt.output.split(), attempt.expected.split()
            is_counted = printed.count(count) > wanted.count(count)
            return is_counted and wanted.count(str(size)) > printed.count(str(size))
        if not first.parent and (self._right.goal or not self._has_depths):
            return False  # the start's own value is never asked for
        return any(self._raises(write, entry) for write in arrival.writes)

    def _is_counted(self, entry: Entry, search: TheirSearch) -> bool:
        """As by `size += 1` beside its push."""
        tried = self._steps.try_of(entry)
        notes = tried.notes if tried and not search.is_recursion else ()
        return any(
            COUNTING.fullmatch(note.text) and note.line not in self._loop_lines for note in notes
        )

    def _raises(self, write: Write, entry: Entry) -> bool:
        """Whether it puts a longer distance in place of the one that the cell had."""
        if self._steps.cell_of(write) != entry.place or not write.reads or write.number is None:
            return False
        earlier = (
            each for each in self._evidence.before(write, Write) if each.label == write.label
        )
        old = next((each.number for each in earlier), None)
        return old is None or old < write.number

    # The order of the pops.

    def _cost(self, entry: Entry) -> int:
        if not self._right.problem.has_costs:
            return entry.depth
        cost = 0
        while entry.parent and self._right.contains(entry.place):
            cost += self._right.space.cost(self._right.grid.cell(*entry.place[:2]))
            entry = entry.parent
        return cost

    def _order(self, search: TheirSearch) -> Iterator[Misstep]:
        if not self._came_the_long_way(search):
            return
        if search.is_recursion:
            late = (each for each in search.pops if each.is_legal and self._is_late(each.state))
            yield from (of_push(self._steps, Wrong.ORDER, entry) for entry in late)
            return
        costs = {entry: self._cost(entry) for entry in search.entries if entry.is_legal}
        popped: set[State] = set()
        for turn in self._steps.turns_of(search):
            entry, time = turn.entry, turn.entry.pop_time or 0
            popped.add(entry.state)
            for other, cost in costs.items():
                is_waiting = other.push_time < time and other.state not in popped
                if is_waiting and cost < costs.get(entry, 0):
                    yield Misstep(turn.notes[0].index, Wrong.ORDER, entry, other=other)

    def _came_the_long_way(self, search: TheirSearch) -> bool:
        """Whether its order can have mattered. A search that mends its distances may take any."""
        if self._attempt.verdict != Verdict.WA:
            return False
        is_late = any(self._is_late(each.state) for each in search.entries if each.is_legal)
        if is_late or search.is_recursion:
            return is_late
        tests = (test for turn in self._steps.turns_of(search) for test in turn.conditions)
        may_mend = any(map(self._steps.weighs_values, tests)) and not self._rules.one_clock
        stops_early = self._right.problem.has_costs and not search.is_exhausted
        needs_order = self._has_depths or search in self._crossings or self._right.problem.has_costs
        return needs_order and (stops_early or not may_mend)
