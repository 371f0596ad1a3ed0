"""Problems about connected groups: a search from each cell that no earlier search has reached."""

from collections.abc import Iterator
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.engine.search import Labels, Options, Search
from gridtui.engine.space import DIAGONALS
from gridtui.engine.variations import mark_on_pop_total
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer, Outcome, Value
from gridtui.problems.shared.mistakes import Mistake
from gridtui.problems.shared.phase import Phase, breadth_first
from gridtui.problems.shared.problem import Idea, Problem, Rules
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.translation import N_, Message, _

EMPTY, MEMBER = 0, 1
COUNT_IT = "size += 1"


class GroupWords(NamedTuple):
    name: str = N_("group {group}")
    begins: str = N_("A new cell: group {group} starts here.")
    grows: str = ""
    ends: str = N_("The queue is empty: group {group} is complete.")


class Grouping(Phase):
    """Numbers the groups, from 1."""

    title = Message("Number the groups")
    group_name = N_("group")
    words = GroupWords()
    code = breadth_first(N_("count += 1; push new"))

    def __init__(self, search: Search, labels: Labels) -> None:
        super().__init__(search.history(), self.code)
        self.groups, self._ends = labels
        self._finished = not search.out_of_budget

    def _group(self, entry: int) -> int:
        return self.groups[self.history.states[entry]]

    def _steps_of(self, group: int) -> range:
        start = self._ends[group - 2] if group > 1 else 0
        return range(start + 1, self._ends[group - 1] + 1)

    def _size_by(self, group: int, step: int) -> int:
        steps = self._steps_of(group)
        return len(range(steps.start, min(step + 1, steps.stop)))

    def label(self, entry: int, step: int) -> str:
        return f"#{self._group(entry)}"

    def remark(self, step: int) -> str:
        if not step:
            return ""
        group = self._group(self.history.popped(step))
        steps, remark = self._steps_of(group), self.words.grows
        if step == steps[-1] and (self._finished or step < self.history.steps):
            remark = self.words.ends
        elif step == steps[0]:
            remark = self.words.begins
        return _(remark).format(group=group, size=self._size_by(group, step))

    def cell_facts(self, cell: int, step: int) -> list[str]:
        if not self.history.times_pushed(cell, step):
            return []
        group = self.groups[cell]
        counted = step >= self._steps_of(group).stop - 1
        size = _("size {size}") if counted else _("size {size} so far")
        return [
            _(self.words.name).format(group=group),
            size.format(size=self._size_by(group, step)),
        ]


class Measuring(Grouping):
    """A search's pops are its group's size."""

    title = Message("Measure each group")
    group_name = N_("group size")
    words = GroupWords(
        grows=N_("Group {group} is at {size}."),
        ends=N_("The queue is empty: group {group} has size {size}."),
    )
    code = breadth_first(N_("mark, push new cell"), COUNT_IT)

    def label(self, entry: int, step: int) -> str:
        """Every cell of a group shows its count so far, and in the end its size."""
        return str(self._size_by(self._group(entry), step))

    def rule_applies(self, step: int) -> bool:
        return step > 0


class GroupProblem(Problem):
    idea = Idea.GROUPS
    look = look.SEA_AND_LAND
    blank, drawn = EMPTY, MEMBER
    passable = bytes([MEMBER])
    rules = Rules(group_value=MEMBER, calibration_kind="dense")
    phase: type[Grouping] = Grouping
    default_kind = "islands"
    small_kinds: tuple[str, ...] = ("dense", "dense", "dense", "random", "specks", "islands")
    large_kinds: tuple[str, ...] = ("dense",)

    def answer(self, sizes: list[int]) -> Answer:
        """From the groups' sizes, in reading order."""
        return Value(len(sizes))

    def label(self, grid: Grid, strategy: Strategy, options: Options) -> tuple[Search, Labels]:
        search = (strategy.search or Search)(self.space(grid, options.order), options)
        return search, search.label_groups()

    def sizes(self, grid: Grid) -> list[int]:
        _search, labels = self.label(grid, BFS, Options())
        return labels.sizes

    def search(self, grid: Grid, strategy: Strategy, options: Options) -> Outcome:
        search, labels = self.label(grid, strategy, options)
        answer = None if search.out_of_budget else self.answer(labels.sizes)
        return Outcome(answer, lambda: [self.phase(search, labels)])

    def count_pops(self, grid: Grid, strategy: Strategy, options: Options) -> int:
        search, _labels = self.label(grid, BFS, options)
        return search.head if strategy is BFS else mark_on_pop_total(search)

    def mistakes(self) -> Iterator[Mistake]:
        if self.more_moves:
            hint = N_(
                "consistent with trying only four neighbours: cells that share a corner touch."
            )
            yield Mistake(hint, self.with_more_moves(()).output)
        else:
            hint = N_(
                "consistent with trying eight neighbours: only cells that share a side touch."
            )
            yield Mistake(hint, self.with_more_moves(DIAGONALS).output)
