"""Makes a recording of somebody's own searches. It says only what the run did."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from gridtui.checking.judge import Attempt
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.engine.grid import Place
from gridtui.engine.history import Container, History, first_positions
from gridtui.engine.space import DEFAULT_ORDER, Space
from gridtui.problems.shared.answers import Value
from gridtui.problems.shared.phase import Phase
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.problems.shared.strategies import Strategy
from gridtui.tracing.arena import Arena, Spot, spot_text
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.translation import N_, Message, _

_FLAG_VALUES = 2
_STACK_SHARE = 0.9  # of pops that take the newest; a deque or a heap often does too


class Flag(NamedTuple):
    """The number in an item that says which plane it is in, such as whether a wall is broken."""

    position: int
    values: tuple[int, ...]  # by plane


def find_flag(searches: Sequence[TheirSearch]) -> Flag | None:
    """It has one value at every start, and just one other, which it takes as a plane is entered."""
    entries = [entry for search in searches for entry in search.entries]
    style = searches[0].style
    if not style or any(search.style is not style for search in searches):
        return None
    flags = []
    for position in range(min(len(entry.numbers) for entry in entries)):
        firsts = {each.numbers[position] for each in entries if not each.parent}
        crossing = (each for each in entries if each.parent and each.plane != each.parent.plane)
        values = (*firsts, *{each.numbers[position] for each in crossing})
        is_flag = len(firsts) == 1 and len(values) == len({*values}) == _FLAG_VALUES
        if is_flag and all(each.numbers[position] in values for each in entries):
            flags += [Flag(position, values)] if position not in style.coordinates.axes else []
    return flags[0] if len(flags) == 1 else None


class EventHistory(History):
    """Of one or more searches. Those after the first push their sources as they begin."""

    def __init__(
        self, space: Space, searches: Sequence[TheirSearch], flag: Flag | None = None
    ) -> None:
        self.flag = flag
        search_of = {entry: search for search in searches for entry in search.pops}
        self.popped_entries = sorted(search_of, key=lambda entry: entry.pop_time or 0)
        super().__init__(space, steps=len(self.popped_entries), repeats=True)
        self.is_recursion = searches[0].is_recursion
        self.knows_pushes = searches[0].style is not None
        self.entries_in_order: list[Entry] = []
        self._lay_out(search_of)
        self._numbers = {entry: number for number, entry in enumerate(self.entries_in_order)}
        self.states = array("I", map(self._state, self.entries_in_order))
        self.last_steps = self._find_last_steps(searches)
        self.container = Container.STACK if self._pops_newest() else Container.QUEUE

    def _lay_out(self, search_of: dict[Entry, TheirSearch]) -> None:
        """Lists the entries by the step that pushes them."""
        entries, tails = self.entries_in_order, [0]
        for step, popped in enumerate(self.popped_entries, 1):
            search = search_of[popped]
            if search.is_recursion or search.style is None:  # it is seen only as it is popped
                entries.append(popped)
            else:
                if popped is search.pops[0]:
                    entries += search.sources
                if step == 1:
                    tails[0] = len(entries)
                entries += popped.children
            tails.append(len(entries))
        self.tails = tails

    def _state(self, entry: Entry) -> int:
        """Whatever is off the grid goes in a corner of the border, where it is never drawn."""
        grid = self.grid
        is_inside = Arena(grid, is_box=bool(entry.place[2:])).contains(entry.place)
        cell = grid.cell(*entry.place[:2]) if is_inside else grid.cell_count - 1
        plane = entry.plane  # what its way has earned, which its item may contradict
        if self.flag:
            plane = self.flag.values.index(entry.numbers[self.flag.position])
        return plane * grid.cell_count + cell

    def _find_last_steps(self, searches: Sequence[TheirSearch]) -> list[int]:
        steps = {entry: step for step, entry in enumerate(self.popped_entries, 1)}
        last = [0] * len(self.entries_in_order)
        for search in searches:
            end = steps[search.pops[-1]]  # what is left in the queue then is never popped
            for entry in reversed(search.entries):
                number = self._numbers[entry]
                if not search.is_recursion:
                    last[number] = steps[entry] - 1 if entry in steps else end
                elif entry.children:
                    last[number] = last[self._numbers[entry.children[-1]]]
                else:
                    last[number] = steps[entry]
        return last

    def _pops_newest(self) -> bool:
        if self.is_recursion:
            return True
        with_a_choice = [step for step in range(1, self.steps + 1) if self._lengths[step - 1] > 1]
        newest = sum(self.popped(step) == self.tails[step - 1] - 1 for step in with_a_choice)
        return newest > _STACK_SHARE * len(with_a_choice)

    @cached_property
    def _lengths(self) -> list[int]:
        changes = [self.tails[0], *(after - before for before, after in pairwise(self.tails)), 0]
        for last_step in self.last_steps:
            changes[last_step + 1] -= 1
        return list(accumulate(changes))

    def popped(self, step: int) -> int:
        return self._numbers[self.popped_entries[step - 1]]

    def pushed(self, step: int) -> Sequence[int]:
        children = (self._numbers[child] for child in self.popped_entries[step - 1].children)
        return [number for number in children if number < self.tails[step]]

    def waiting(self, step: int) -> Sequence[int]:
        if self.is_recursion:
            return list(self.lineage(self.popped(step)))[::-1] if step else []
        waiting: list[int] = []
        number = self.tails[step]
        while len(waiting) < self._lengths[step]:  # from the back, where most of them are
            number -= 1
            if self.last_steps[number] >= step:
                waiting.append(number)
        waiting.reverse()
        if (
            self.container is Container.QUEUE
        ):  # a deque or a heap is listed in the order of its pops
            waiting.sort(key=self.last_steps.__getitem__)
        return waiting

    def depth(self, entry: int) -> int:
        return self.entries_in_order[entry].depth

    def place(self, entry: int) -> Place:
        row, column, *_layer = self.entries_in_order[entry].place
        return row, column

    def lineage(self, entry: int) -> Iterator[int]:
        ancestor: Entry | None = self.entries_in_order[entry]
        while ancestor:
            yield self._numbers[ancestor]
            ancestor = ancestor.parent

    def lengths(self, steps: range) -> Iterator[int]:
        return iter(self._lengths[steps.start : steps.stop])

    def source_line(self, step: int) -> int | None:
        return self.popped_entries[step - 1].pop_line if step else self.popped_entries[0].push_line

    @cached_property
    def layer_ends(self) -> Sequence[int]:
        pairs = enumerate(pairwise(self.popped_entries), 1)
        return [*(step for step, (one, other) in pairs if one.depth != other.depth), self.steps]

    @cached_property
    def farthest(self) -> int:
        return max(entry.depth for entry in self.entries_in_order)

    @cached_property
    def pops(self) -> Sequence[int]:
        return array("I", map(self._state, self.popped_entries))

    @cached_property
    def first_pops(self) -> Sequence[int]:
        return first_positions(self.pops, self.planes * self.grid.cell_count)


class HeapHistory(EventHistory):
    """Of a heap, whose items say how far the search has got better than their depths do."""

    def __init__(self, space: Space, searches: Sequence[TheirSearch], position: int) -> None:
        super().__init__(space, searches)
        self._position = position  # of the priority in an item

    def distance(self, entry: int) -> int:
        return abs(self.entries_in_order[entry].numbers[self._position])

    @cached_property
    def layer_ends(self) -> Sequence[int]:
        pairs = enumerate(pairwise(self.distance(self.popped(n + 1)) for n in range(self.steps)), 1)
        return [*(step for step, (one, other) in pairs if one != other), self.steps]

    @cached_property
    def farthest(self) -> int:
        return max(map(self.distance, range(len(self.entries_in_order))))


def _priority_position(searches: Sequence[TheirSearch]) -> int | None:
    """Which number of the items the pops go by, where they do not go in the order of the pushes."""
    entries = [entry for search in searches for entry in search.entries]
    in_a_row = [pair for search in searches for pair in pairwise(search.pops)]
    is_queue = all(one.push_time <= other.push_time for one, other in in_a_row)
    if is_queue or searches[0].is_recursion:
        return None
    positions = []
    for position in range(min(len(entry.numbers) for entry in entries)):
        amounts = [entry.numbers[position] for entry in entries]
        sign = -1 if max(amounts) <= 0 else 1  # costs go negated into a heap that pops its largest
        rises = [
            sign * (other.numbers[position] - one.numbers[position]) for one, other in in_a_row
        ]
        is_coordinate = any(
            len({entry.numbers[position] - entry.place[axis] for entry in entries}) == 1
            for axis in range(len(entries[0].place))
        )
        is_amount = not is_coordinate and all(sign * amount >= 0 for amount in amounts)
        if is_amount and min(rises) >= 0 and any(rises):
            positions.append(position)
    return positions[0] if len(positions) == 1 else None


YOURS = Strategy("yours", N_("your own program"), lesson="")
_CELLS_OF_ALL_PHASES = 4_000_000  # each phase keeps tables as large as the grid
_FEWEST_PHASES_KEPT = 4


class TheirPhase(Phase):
    history: EventHistory

    def __init__(self, history: EventHistory, first_depth: int, title: Message) -> None:
        super().__init__(history, pseudocode=[])
        self.title = title
        self.first_depth = first_depth
        depths = (entry.depth for entry in history.popped_entries)
        self.pops_by_depth = all(one <= other for one, other in pairwise(depths) if other)

    def push_lines(self, step: int) -> set[int]:
        """The lines that push in this step, or that make this step's call."""
        history = self.history
        if not step:
            return set()
        numbers = [history.popped(step)] if history.is_recursion else history.pushed(step)
        lines = (history.entries_in_order[number].push_line for number in numbers)
        return {line for line in lines if line}

    def entry_text(self, entry: int) -> str:
        numbers = self.history.entries_in_order[entry].numbers
        return str(numbers[0]) if len(numbers) == 1 else f"({','.join(map(str, numbers))})"

    def narrate(self, step: int) -> str:
        history = self.history
        if step == 0:
            start = spot_text(history.popped_entries[0].place)
            return _("The search begins at {cell}.").format(cell=start)
        entry = history.popped_entries[step - 1]
        place, depth = spot_text(entry.place), entry.depth + self.first_depth
        if not history.knows_pushes:
            return _("Your program prints {cell}.").format(cell=place)
        if history.is_recursion:
            call = _("Line {line} calls it for {cell}, at depth {depth}.")
            return call.format(line=entry.push_line, cell=place, depth=depth)
        pop = _("Line {line} pops {cell}, at depth {depth}.")
        if len(entry.numbers) > len(entry.place):
            pop = _("Line {line} pops {item}, for cell {cell}.")
        item = self.entry_text(history.popped(step))
        pop = pop.format(line=entry.pop_line, cell=place, depth=depth, item=item)
        return " ".join([pop, *_pushes(entry)])


class HeapPhase(TheirPhase):
    def __init__(self, history: HeapHistory, title: Message) -> None:
        super().__init__(history, first_depth=0, title=title)
        self.pops_by_depth = False
        self.popped_name = N_("priority")

    def entry_shown(self, state: int, step: int) -> int | None:
        return min(self.history.entries(state, step), key=self.history.distance, default=None)


def _pushes(entry: Entry) -> Iterator[str]:
    places: dict[int | None, list[str]] = {}  # by line
    for child in entry.children:
        places.setdefault(child.push_line, []).append(spot_text(child.place))
    for line, cells in places.items():
        yield _("Line {line} pushes {cells}.").format(line=line, cells=" ".join(cells))
    if not places:
        yield _("Nothing is pushed.")


def in_phases(searches: Sequence[TheirSearch]) -> list[list[TheirSearch]]:
    """Searches of one loop share a phase for as long as they keep off each other's cells."""
    phases: list[list[TheirSearch]] = []
    taken: set[Spot] = set()
    for search in searches:
        places = search.covered
        if not search.is_exhausted:  # it stopped before it could go on from all that it took
            places = {entry.place for entry in search.entries}
        if phases and phases[-1][0].style is search.style and taken.isdisjoint(places):
            phases[-1].append(search)
            taken |= places
        else:
            phases.append([search])
            taken = places
    return phases


def their_recording(
    searches: Sequence[TheirSearch],
    attempt: Attempt,
    right: RightSearch,
    on_other_grids: Sequence[TheirSearch] = (),
) -> Recording:
    """It also gives each popped entry its step. Searches that there is no room for keep step 0."""
    flag = find_flag([*searches, *on_other_grids]) if right.rules.optional_planes else None
    groups = [list(searches)] if right.rules.one_clock else in_phases(searches)
    kept = groups[: max(_FEWEST_PHASES_KEPT, _CELLS_OF_ALL_PHASES // right.grid.cell_count)]
    phases = []
    for number, group in enumerate(kept, 1):
        history = EventHistory(right.space, group, flag)
        title = Message("Your search")
        if len(groups) > 1:
            title = Message("Your search {number} of {count}", number=number, count=len(groups))
        phases.append(TheirPhase(history, right.rules.first_depth, title))
    return _on_one_clock(phases, attempt.puzzle, attempt)


def one_phase_recording(
    searches: Sequence[TheirSearch], puzzle: Puzzle, attempt: Attempt
) -> Recording:
    """For an unknown problem, where a cell may be queued again in another state, or for less."""
    space, title = Space(puzzle.grid, passable=b"", moves=()), Message("Your search")
    if (position := _priority_position(searches)) is None:
        phase = TheirPhase(EventHistory(space, searches), first_depth=0, title=title)
    else:
        phase = HeapPhase(HeapHistory(space, searches, position), title)
    phase.repaints = phase.history.most_pushes > 1
    return _on_one_clock([phase], puzzle, attempt)


def _on_one_clock(phases: Sequence[TheirPhase], puzzle: Puzzle, attempt: Attempt) -> Recording:
    entries = (entry for phase in phases for entry in phase.history.popped_entries)
    for step, entry in enumerate(entries, 1):
        entry.step = step
    last_line = attempt.output.strip().rpartition("\n")[2]
    return Recording(puzzle, YOURS, DEFAULT_ORDER, phases, Value(last_line))
