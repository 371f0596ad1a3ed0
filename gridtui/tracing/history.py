"""The history of somebody's own search: a plain list of pushes and pops, in whatever order."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from gridtui.engine.grid import Place
from gridtui.engine.history import Container, History, first_positions
from gridtui.engine.space import Space
from gridtui.tracing.searches import Entry, TheirSearch


class EventHistory(History):
    """Of one or more searches. Those after the first push their sources as they begin."""

    def __init__(self, space: Space, searches: Sequence[TheirSearch]) -> None:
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
        cell = grid.cell(*entry.place) if grid.contains(*entry.place) else grid.cell_count - 1
        return entry.plane * grid.cell_count + cell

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
        return 2 * newest > len(with_a_choice)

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
        return waiting[::-1]

    def depth(self, entry: int) -> int:
        return self.entries_in_order[entry].depth

    def place(self, entry: int) -> Place:
        return self.entries_in_order[entry].place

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
