"""The first thing that a failing program did which can explain its failure.

A wrong finding is worse than none. Each is a fact about the run, and whatever a right program
might also do is left alone.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain

from gridtui.checking.judge import Attempt
from gridtui.engine.grid import Grid
from gridtui.tracing import wording
from gridtui.tracing.distances import DistanceJudge
from gridtui.tracing.habits import Habits, is_outside, repeats, went_on
from gridtui.tracing.layouts import is_adjacent
from gridtui.tracing.rules import RightSearch, left_out
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.styles import Style
from gridtui.tracing.wording import Finding

_AGAIN_AND_AGAIN = 3


class Inquiry:
    """Into one run of a program. `habits` include those of that run."""

    def __init__(
        self,
        searches: Sequence[TheirSearch],
        habits: Mapping[Style | None, Habits],
        attempt: Attempt,
        rules: RightSearch,
        *,
        wraps_round: bool,
    ) -> None:
        self._searches, self._habits, self._attempt, self._rules = searches, habits, attempt, rules
        self._grid: Grid = attempt.puzzle.grid
        self._wraps_round = wraps_round  # whether its language reads index -1 as the last

    def of_slowness(self) -> Finding | None:
        for search in self._searches:
            again = list(repeats(search, self._grid))
            if any(times >= _AGAIN_AND_AGAIN for _, times in again):
                starts = {entry.place for entry in search.sources}  # repeating those is harmless
                first = next((entry for entry, _ in again if entry.place not in starts), None)
                return _shown([wording.repeated(first)] if first else [])
        return None

    def of_crash(self) -> Finding | None:
        search = self._searches[-1]
        last = search.pops[-1]
        faults = list(self._outside())
        ends_outside = last.parent and is_outside(last, search, self._grid, self._rules)
        # A program that drops such cells when it pops them may just happen to end on one.
        if ends_outside and not self._drops_outside_cells():
            faults.append(wording.outside(last, search, wraps_round=self._wraps_round))
        return _shown(faults)

    def of_wrong_answer(self) -> Finding | None:
        wild = [*self._outside(), *self._walls(), *self._jumps()]
        if self._rules.problem.rules.finds_distances:
            judge = DistanceJudge(self._searches, self._habits, self._attempt.puzzle, self._rules)
            return _shown([*wild, *judge.faults()]) or _shown([] if wild else judge.all_clear())
        faults = [*wild, *self._sources_left_out(), *self._split_groups(), *self._counted_twice()]
        return _shown(faults) or _shown([] if faults else self._groups_all_clear())

    def _drops_outside_cells(self) -> bool:
        popped = ((entry, search) for search in self._searches for entry in search.pops[:-1])
        return any(is_outside(entry, search, self._grid, self._rules) for entry, search in popped)

    def _outside(self) -> Iterator[Finding]:
        for search in self._searches:
            if self._habits[search.style].goes_outside:
                off = (
                    each
                    for each in search.entries
                    if is_outside(each, search, self._grid, self._rules)
                )
                if entry := next((each for each in off if each.parent), None):
                    yield wording.outside(entry, search, wraps_round=self._wraps_round)

    def _walls(self) -> Iterator[Finding]:
        grid, symbols = self._grid, self._rules.problem.symbols
        for search in self._searches:
            for entry in search.pops:
                is_wall = not entry.is_legal and grid.contains(*entry.place)
                if is_wall and entry.parent and went_on(entry, grid):
                    yield wording.wall(entry, search, symbols[grid.at(*entry.place)].name)
                    break

    def _jumps(self) -> Iterator[Finding]:
        for search in self._searches:
            for entry in search.entries:
                if not (entry.parent and entry.is_legal and entry.parent.is_legal):
                    continue
                start = entry.parent.place
                is_far = start != entry.place and not is_adjacent(start, entry.place)
                if is_far and not self._may_be_a_seed(entry, search):
                    yield wording.jumped(entry, search)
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
        grid = self._grid
        started = {entry.place for search in self._searches for entry in search.sources}
        right = self._rules.sources(grid)
        kinds = {grid.at(*place) for place in started & right}
        for place in sorted(right - started):
            if grid.at(*place) in kinds and any(left_out(place, 0, grid, self._rules, right)):
                yield wording.source_left_out(place, self._searches[0].pops[0])
                return

    def _labelling(self) -> list[TheirSearch]:
        """The searches that go through one group, such as an island, and nothing else."""
        value = self._rules.problem.rules.group_value
        return [
            each for each in self._searches if self._habits[each.style].values_entered == {value}
        ]

    def _split_groups(self) -> Iterator[Finding]:
        grid, reached = self._grid, set()
        for search in self._labelling():
            reached |= {entry.place for entry in search.entries}
            for entry in search.pops:
                if (
                    not entry.is_legal
                    or grid.at(*entry.place) != self._rules.problem.rules.group_value
                ):
                    continue
                for place, _ in left_out(entry.place, entry.plane, grid, self._rules, reached):
                    if grid.at(*place) == self._rules.problem.rules.group_value:
                        yield wording.missed(entry, place)
                        return

    def _counted_twice(self) -> Iterator[Finding]:
        for search in self._searches:
            if self._rules.problem.rules.counts_pops and self._habits[search.style].goes_on_again:
                seen = set()
                for entry in search.pops:
                    if entry.is_legal and entry.parent and entry.place in seen:
                        yield wording.popped_again(entry)
                        return
                    seen.add(entry.place)

    def _groups_all_clear(self) -> Iterator[Finding]:
        """Where going through the groups is the whole problem, and each cell was popped once."""
        grid, value = self._grid, self._rules.problem.rules.group_value
        if not self._rules.problem.rules.counts_pops or value is None:
            return
        pops = chain.from_iterable(search.pops for search in self._searches)
        popped = sorted(entry.place for entry in pops if entry.is_legal)
        is_each_once = popped == list(map(grid.place, grid.cells_holding(value)))
        if is_each_once and all(map(self._is_one_whole_group, self._searches)):
            yield wording.after(self._searches[-1].pops[-1])

    def _is_one_whole_group(self, search: TheirSearch) -> bool:
        if self._habits[search.style].goes_through_walls:
            return False
        popped = {entry.place for entry in search.pops if entry.is_legal}
        group = list(popped)[:1]
        reached = set(group)
        for place in group:
            around = [near for near, _ in left_out(place, 0, self._grid, self._rules, reached)]
            reached.update(around)
            group += around
        return popped == reached


def _shown(findings: Iterable[Finding]) -> Finding | None:
    """The earliest, of those whose step and line are known."""
    known = (finding for finding in findings if finding.step and finding.line)
    return min(known, key=lambda finding: finding.step, default=None)
