"""The first thing that a failing program did which can explain its failure.

A wrong finding is worse than none. Each is a fact about the run, and whatever a right program
might also do is left alone.
"""

import heapq
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from gridtui.diagnosis.observing import findings
from gridtui.diagnosis.observing.findings import Finding
from gridtui.diagnosis.observing.habits import Ending, Habits, ending, is_outside, repeats, went_on
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import record
from gridtui.tracing.arena import Spot, State
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.styles import Style

_FEWEST_ENDINGS = 2  # one may be this run's own


def right_depths(right: RightSearch) -> dict[State, int]:
    """As far as bfs goes, which is no further than its goal."""
    history = record(Puzzle(right.problem, right.grid)).phases[0].history
    return {
        (right.spot(state), history.plane(state)): history.depth(entry)
        for entry, state in enumerate(history.states)
    }


def _source_left_out(
    unused: Iterable[Spot], search: TheirSearch, right: RightSearch
) -> Iterator[Finding]:
    for source in sorted(unused):
        if right.beyond(source):
            yield findings.source_left_out(source, search.pops[0])
            return


class DistanceJudge:
    def __init__(self, searches: Sequence[TheirSearch], habits: Habits, right: RightSearch) -> None:
        self._search, self._is_alone = searches[0], len(searches) == 1
        self._habits, self._right = habits, right
        self._sources, self._goal = right.sources, right.goal
        self._started = self._search.start_cells
        self._depths = right_depths(right)
        self._deepest = max(self._depths.values(), default=0)
        entries = (entry for search in searches for entry in search.entries if entry.is_legal)
        self._theirs: dict[State, int] = {}  # the least depth, in any of the searches
        for entry in entries:
            self._theirs[entry.state] = min(entry.depth, self._theirs.get(entry.state, entry.depth))
        self._note_unpushed_goal()

    def _depth(self, state: State) -> int | float:
        return self._theirs.get(state, math.inf)

    def _note_unpushed_goal(self) -> None:
        """Many programs answer as soon as the goal is a neighbour, and never push it."""
        goal, last = self._goal, self._search.pops[-1]
        if goal is None or self._habits.pushes_goal or not self._habits.stops_beside_goal:
            return
        if last.is_legal and self._right.is_move(last.place, goal):
            self._theirs[goal, last.plane] = last.depth + 1

    def _is_right(self) -> bool:
        """Whether the answer could be read from its depths."""
        if self._goal is None:
            return all(
                self._depth(state) == depth for state, depth in self._depths.items() if depth
            )
        theirs, right = (
            min(
                (depth for (place, _), depth in depths.items() if place == self._goal), default=None
            )
            for depths in (self._theirs, self._depths)
        )
        return theirs == right

    def faults(self) -> Iterator[Finding]:
        if self._is_right():
            yield from self._extra_layer()
        elif self._started <= self._sources:
            yield from _source_left_out(self._sources - self._started, self._search, self._right)
            if self._is_alone:
                yield from self._missed()
                yield from self._out_of_order()
        elif self._goal not in self._started - self._sources:
            yield from self._wrong_source()

    def all_clear(self) -> Iterator[Finding]:
        if not (self._is_alone and self._started <= self._sources and self._is_right()):
            return
        if not self._is_finished() or self._does_too_much():
            return
        if not any(self._out_of_order()) and not any(self._missed()):
            yield findings.after(self._search.pops[-1])

    def _is_finished(self) -> bool:
        """A search may stop before it pops the goal, but only if it always stops at that point."""
        if self._goal is None or all(place != self._goal for place, _ in self._depths):
            return self._search.is_exhausted
        how, endings = ending(self._search, self._goal, self._right), self._habits.endings
        if how in (Ending.PUSHED_GOAL, Ending.BESIDE_GOAL):
            return endings.keys() <= {how, Ending.NOTHING_LEFT} and endings[how] >= _FEWEST_ENDINGS
        return how is Ending.POPPED_GOAL

    def _does_too_much(self) -> bool:
        """Whether a pop that bfs does not make may have changed the answer."""
        search, habits = self._search, self._habits
        if any(entry.place not in self._started for entry, _ in repeats(search, self._right)):
            return True
        may_keep_any_cell = habits.goes_outside or habits.goes_through_walls
        if may_keep_any_cell and not all(entry.is_legal for entry in search.entries):
            return True
        answering = (each for each in search.pops if self._goal in (None, each.place))
        return any(
            entry.depth > self._depths.get(entry.state, self._deepest) for entry in answering
        )

    def _extra_layer(self) -> Iterator[Finding]:
        """Every cell is reached in time, but one comes round again after the last layer."""
        if self._goal or not self._is_alone or not self._habits.goes_on_again:
            return
        popped: set[State] = set()
        for entry in self._search.pops:
            if entry.depth > self._deepest and entry.state in popped and entry.is_legal:
                yield findings.popped_again(entry)
                return
            popped.add(entry.state)

    def _wrong_source(self) -> Iterator[Finding]:
        """Starting one step in from the sources is not wrong. Nor is a search from each cell."""
        wrong = [entry for entry in self._search.sources if entry.place not in self._sources]
        if self._is_alone and self._sources and self._habits.starts_elsewhere:
            unused = min(self._sources - self._started, default=None)
            yield findings.wrong_source(wrong[0].place, unused, self._search.pops[0])

    def _missed(self) -> Iterator[Finding]:
        search = self._search
        arrived = any(place == self._goal for place, _ in self._theirs)
        if search.is_recursion and arrived:  # it may return at once, from every call
            return
        pushed = {
            entry.state for entry in (search.entries if search.is_recursion else search.sources)
        }
        popped: set[State] = set()
        for entry in search.pops:
            pushed.update(child.state for child in entry.children if child.is_legal)
            if not entry.is_legal or entry.state in popped or self._may_stop_at(entry, arrived):
                continue
            popped.add(entry.state)
            for state in self._right.left_out(entry.state, self._sources):
                if state not in pushed and self._suffers(state):
                    otherwise = any(place == state[0] for place, _ in pushed)
                    yield findings.missed(entry, state[0], reached_otherwise=otherwise)
                    return

    def _may_stop_at(self, entry: Entry, arrived: bool) -> bool:
        if entry.place == self._goal:
            return True
        if entry is not self._search.pops[-1]:
            return False
        may_have_seen_goal = self._goal is not None and self._right.is_move(entry.place, self._goal)
        if may_have_seen_goal and not self._habits.pushes_goal:
            return True
        return arrived or not self._search.is_exhausted

    def _suffers(self, state: State) -> bool:
        """Whether it ends up further from the source than it is."""
        if state[0] == self._goal and not self._habits.pushes_goal:
            return False  # it may look at the goal without pushing it
        if state[1] in self._right.rules.optional_planes or state not in self._depths:
            return False
        return self._depth(state) > self._depths[state]

    def _out_of_order(self) -> Iterator[Finding]:
        search = self._search
        if search.is_recursion:
            yield from self._too_deep()
            return
        waiting = [(0, entry.push_time, entry) for entry in search.sources if entry.is_legal]
        popped: set[State] = set()
        for entry in (each for each in search.pops if each.is_legal):
            if entry.state not in popped:
                popped.add(entry.state)
                while waiting and waiting[0][2].state in popped:
                    heapq.heappop(waiting)
                if waiting and waiting[0][0] < entry.depth:
                    yield findings.out_of_order(entry, waiting[0][2], self._right.rules.first_depth)
                    return
            for child in (each for each in entry.children if each.is_legal):
                heapq.heappush(waiting, (child.depth, child.push_time, child))

    def _too_deep(self) -> Iterator[Finding]:
        entered: set[State] = set()
        for entry in self._search.pops:
            right = self._depths.get(entry.state, entry.depth)
            if entry.is_legal and entry.state not in entered and entry.depth > right:
                yield findings.too_deep(entry, right, self._right.rules.first_depth)
                return
            entered.add(entry.state)


_AGAIN_AND_AGAIN = 3


class Inquiry:
    """Into one run of a program. `habits` include those of that run."""

    def __init__(
        self,
        searches: Sequence[TheirSearch],
        habits: Mapping[Style | None, Habits],
        right: RightSearch,
        *,
        wraps_round: bool,
    ) -> None:
        self._searches, self._habits, self._right = searches, habits, right
        self._rules = right.rules
        self._wraps_round = wraps_round  # whether its language reads index -1 as the last

    def of_slowness(self) -> Finding | None:
        for search in self._searches:
            again = list(repeats(search, self._right))
            if any(times >= _AGAIN_AND_AGAIN for _, times in again):
                starts = search.start_cells  # repeating those is harmless
                first = next((entry for entry, _ in again if entry.place not in starts), None)
                return _shown([findings.repeated(first)] if first else [])
        return None

    def of_crash(self) -> Finding | None:
        search = self._searches[-1]
        last = search.pops[-1]
        faults = list(self._outside())
        ends_outside = last.parent and is_outside(last, search, self._right)
        # A program that drops such cells when it pops them may just happen to end on one.
        if ends_outside and not self._drops_outside_cells():
            faults.append(findings.outside(last, search, wraps_round=self._wraps_round))
        return _shown(faults)

    def of_wrong_answer(self) -> Finding | None:
        wild = [*self._outside(), *self._walls(), *self._jumps()]
        if self._rules.finds_distances:
            habits = self._habits[self._searches[0].style]
            judge = DistanceJudge(self._searches, habits, self._right)
            return _shown([*wild, *judge.faults()]) or _shown([] if wild else judge.all_clear())
        faults = [*wild, *self._sources_left_out(), *self._split_groups(), *self._counted_twice()]
        return _shown(faults) or _shown([] if faults else self._groups_all_clear())

    def _drops_outside_cells(self) -> bool:
        popped = ((entry, search) for search in self._searches for entry in search.pops[:-1])
        return any(is_outside(entry, search, self._right) for entry, search in popped)

    def _outside(self) -> Iterator[Finding]:
        for search in self._searches:
            if self._habits[search.style].goes_outside:
                off = (each for each in search.entries if is_outside(each, search, self._right))
                if entry := next((each for each in off if each.parent), None):
                    yield findings.outside(entry, search, wraps_round=self._wraps_round)

    def _walls(self) -> Iterator[Finding]:
        symbols = self._right.problem.symbols
        for search in self._searches:
            for entry in search.pops:
                is_wall = not entry.is_legal and self._right.contains(entry.place)
                if is_wall and entry.parent and went_on(entry, self._right):
                    yield findings.wall(entry, search, symbols[self._right.at(entry.place)].name)
                    break

    def _jumps(self) -> Iterator[Finding]:
        for search in self._searches:
            for entry in search.entries:
                if not (entry.parent and entry.is_legal and entry.parent.is_legal):
                    continue
                start = entry.parent.place
                is_far = start != entry.place and not self._right.is_move(start, entry.place)
                if is_far and not self._may_be_a_seed(entry, search):
                    yield findings.jumped(entry, search, start)
                    break

    def _may_be_a_seed(self, entry: Entry, search: TheirSearch) -> bool:
        """The first cell of the next search follows the last pop too, if they share a queue."""
        assert entry.parent and search.style
        only_moves = search.style.neighbour_lines - self._seeding_lines
        if search.is_recursion or entry.push_line in only_moves:
            return False
        return not self._habits[search.style].has_move(entry.parent.place, entry.place)

    @cached_property
    def _seeding_lines(self) -> set[int | None]:
        return {search.entries[0].push_line for search in self._searches}

    def _sources_left_out(self) -> Iterator[Finding]:
        """Some of one kind of source were pushed, and one that could have spread was not."""
        if not self._rules.one_clock:  # a search may then have covered a source before its turn
            return iter(())
        started = {entry.place for search in self._searches for entry in search.sources}
        kinds = {self._right.at(place) for place in started & self._right.sources}
        unused = [
            place for place in self._right.sources - started if self._right.at(place) in kinds
        ]
        return _source_left_out(unused, self._searches[0], self._right)

    def _split_groups(self) -> Iterator[Finding]:
        reached: set[Spot] = set()
        for search in self._searches:
            if self._habits[search.style].values_entered != {self._rules.group_value}:
                continue  # it does not keep to one group, such as an island
            reached |= {entry.place for entry in search.entries}
            for entry in search.pops:
                if not entry.is_legal or self._right.at(entry.place) != self._rules.group_value:
                    continue
                for place, _ in self._right.left_out(entry.state, reached):
                    if self._right.at(place) == self._rules.group_value:
                        yield findings.missed(entry, place)
                        return

    def _counted_twice(self) -> Iterator[Finding]:
        for search in self._searches:
            if self._rules.counts_pops and self._habits[search.style].goes_on_again:
                seen = set()
                for entry in search.pops:
                    if entry.is_legal and entry.parent and entry.place in seen:
                        yield findings.popped_again(entry)
                        return
                    seen.add(entry.place)

    def _groups_all_clear(self) -> Iterator[Finding]:
        """Where going through the groups is the whole problem, and each cell was popped once."""
        if not self._rules.counts_pops or self._rules.group_value is None:
            return
        pops = (entry for search in self._searches for entry in search.pops)
        popped = sorted(entry.place for entry in pops if entry.is_legal)
        is_each_once = popped == sorted(self._right.seeds)
        if is_each_once and all(map(self._is_one_whole_group, self._searches)):
            yield findings.after(self._searches[-1].pops[-1])

    def _is_one_whole_group(self, search: TheirSearch) -> bool:
        if self._habits[search.style].goes_through_walls:
            return False
        popped = {entry.place for entry in search.pops if entry.is_legal}
        group = list(popped)[:1]
        reached = set(group)
        for place in group:
            around = [near for near, _ in self._right.left_out((place, 0), reached)]
            reached.update(around)
            group += around
        return popped == reached


def _shown(found: Iterable[Finding]) -> Finding | None:
    """The earliest, of those whose step and line are known."""
    known = (finding for finding in found if finding.step and finding.line)
    return min(known, key=lambda finding: finding.step, default=None)
