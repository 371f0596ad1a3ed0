"""A search from each house that no earlier search has reached. Its pops are its region's size."""

from collections.abc import Iterator
from itertools import groupby

from gridtui.engine.counting import mark_on_pop_total
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.engine.variations import MarkOnPopSearch
from gridtui.problems import pseudocode
from gridtui.problems.answers import Answer, Outcome
from gridtui.problems.labelling import Labels, label_groups
from gridtui.problems.phase import Phase
from gridtui.problems.regions import COUNT_TWICE, HOUSE
from gridtui.problems.strategies import BFS, Strategy
from gridtui.translation import N_, Message, _, ngettext

_FIRST_REGION = 1
_MOST_SIZES_LISTED, _MOST_SIZES_IN_A_TABLE = 12, 6
_SEARCHES = {BFS: Search, COUNT_TWICE: MarkOnPopSearch}
_COUNT = "size += 1"
_PSEUDOCODE = {
    BFS: pseudocode.breadth_first(N_("mark, push new house"), _COUNT),
    COUNT_TWICE: pseudocode.mark_on_pop(N_("push new house"), _COUNT),
}


class Sizes(Answer):
    def __init__(self, sizes: list[int]) -> None:
        self.sizes = sizes

    def pieces(self) -> Iterator[str]:
        yield f"{len(self.sizes)}\n"
        for size, equals in groupby(self.sizes):
            yield f"{size}\n" * len(list(equals))

    def summary(self) -> list[str]:
        count = len(self.sizes)
        main = ngettext("Answer: {count:,} region", "Answer: {count:,} regions", count)
        lines = [main.format(count=count)]
        if count:
            lines.append(_("sizes {sizes}").format(sizes=self._listed(_MOST_SIZES_LISTED)))
        return lines

    def gist(self) -> Message | str:
        return self._listed(_MOST_SIZES_IN_A_TABLE) or Message("none")

    def _listed(self, most: int) -> str:
        """Both ends, where they do not all fit."""
        sizes, half = self.sizes, most // 2
        shown = sizes if len(sizes) <= most else [*sizes[:half], "…", *sizes[-half:]]
        return " ".join(map(str, shown))


class Counting(Phase):
    title = Message("Count each region")
    group_name = N_("region size")

    def __init__(self, search: Search, labels: Labels, strategy: Strategy) -> None:
        super().__init__(search.history(), search.passable, _PSEUDOCODE[strategy])
        self.groups, self._ends = labels
        self._finished = not search.out_of_budget

    def _steps_of(self, region: int) -> range:
        index = region - _FIRST_REGION
        start = self._ends[index - 1] if index else 0
        return range(start + 1, self._ends[index] + 1)

    def _size_by(self, region: int, step: int) -> int:
        steps = self._steps_of(region)
        return len(range(steps.start, min(step + 1, steps.stop)))

    def label(self, entry: int, step: int) -> str:
        """Every house of a region shows its count so far, and in the end its size."""
        return str(self._size_by(self.groups[self.history.states[entry]], step))

    def rule_applies(self, step: int) -> bool:
        return step > 0

    def remark(self, step: int) -> str:
        if not step:
            return ""
        region = self.groups[self.history.states[self.history.popped(step)]]
        steps, size = self._steps_of(region), self._size_by(region, step)
        if step == steps[-1] and (self._finished or step < self.history.steps):
            remark = _("The queue is empty: region {region} has size {size}.")
        elif step == steps[0]:
            remark = _("A new house: region {region} starts here, with size {size}.")
        else:
            remark = _("Region {region} is at {size}.")
        return remark.format(region=region, size=size)

    def cell_facts(self, cell: int, step: int) -> list[str]:
        if not self.history.times_pushed(cell, step):
            return []
        region = self.groups[cell]
        size = self._size_by(region, step)
        counted = step >= self._steps_of(region).stop - 1
        size_fact = _("size {size}") if counted else _("size {size} so far")
        return [_("region {region}").format(region=region), size_fact.format(size=size)]


def count_regions(grid: Grid, strategy: Strategy, options: Options) -> tuple[Search, Labels]:
    counting = _SEARCHES[strategy](grid, bytes([HOUSE]), options)
    return counting, label_groups(counting, _FIRST_REGION)


def search(grid: Grid, strategy: Strategy, options: Options) -> Outcome:
    counting, labels = count_regions(grid, strategy, options)
    answer = None if counting.out_of_budget else Sizes(sorted(labels.sizes))
    return Outcome(answer, lambda: [Counting(counting, labels, strategy)])


def count_pops(grid: Grid, strategy: Strategy, options: Options) -> int:
    counting, _labels = count_regions(grid, BFS, options)
    return mark_on_pop_total(counting)
