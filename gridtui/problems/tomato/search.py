"""One search that starts from every ripe tomato. A layer is a day."""

from collections.abc import Sequence

from gridtui.engine.bfs import UNSEEN
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.problems import pseudocode
from gridtui.problems.answers import Answer, Outcome, Value
from gridtui.problems.labelling import label_groups
from gridtui.problems.phase import Phase, Reason, place_text
from gridtui.problems.pseudocode import Line, Role
from gridtui.problems.strategies import BFS, Strategy
from gridtui.problems.tomato import EMPTY, RIPE, UNRIPE
from gridtui.translation import N_, CountedMessage, Message, _, ngettext

TOMATOES = bytes([UNRIPE, RIPE])
_ALREADY_RIPE = Reason(N_("ripe"), is_mark=True)


class Ripening(Phase):
    title = Message("Ripen from all at once")
    unreached_name = N_("never ripe")

    def __init__(self, search: Search) -> None:
        code = pseudocode.breadth_first(N_("mark, push every ripe"))
        super().__init__(search.history(), TOMATOES, code)

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        cell, day = place_text(self.history.place(entry)), self.depth(entry)
        return _("Pop {cell}, ripe on day {day}.").format(cell=cell, day=day)

    def why_not(self, step: int, cell: int) -> Reason | None:
        return _ALREADY_RIPE if self.history.times_pushed(cell, step) else None

    def remark(self, step: int) -> str:
        history = self.history
        if step == 0:
            sources = history.tails[0]
            remark = ngettext(
                "{count:,} ripe tomato is in the queue.",
                "All {count:,} ripe tomatoes are in the queue.",
                sources,
            )
            return remark.format(count=sources) if sources > 1 else ""
        day = self.depth(history.popped(step))
        waiting = history.waiting(step)
        if waiting and self.depth(waiting[0]) > day:
            return _("The queue now holds all that ripen on day {day}.").format(day=day + 1)
        return ""

    def cell_facts(self, cell: int, step: int) -> list[str]:
        entry = self.history.latest_entry(cell, step)
        if entry is None:
            return []
        _distance, parent = super().cell_facts(cell, step)
        return [_("ripe on day {day}").format(day=self.depth(entry)), parent]


class RipeningInTurn(Phase):
    title = Message("Ripen from each in turn")
    unreached_name = Ripening.unreached_name
    repaints = True

    def __init__(self, search: Search) -> None:
        search_from_one = pseudocode.breadth_first(
            N_("mark, push next ripe"), N_("keep its least day")
        )
        code = [Line(N_("clear every mark"), Role.START), *search_from_one]
        super().__init__(search.history(), TOMATOES, code)

    def rule_applies(self, step: int) -> bool:
        return step > 0

    def remark(self, step: int) -> str:
        if step > 1 and self.depth(self.history.popped(step)) == 0:
            return _("The next ripe tomato: the search starts all over again.")
        return ""

    def cell_facts(self, cell: int, step: int) -> list[str]:
        days = list(map(self.depth, self.history.entries(cell, step)))
        if not days:
            return []
        return [
            _("day {day} in this search").format(day=days[-1]),
            _("least day {day}").format(day=min(days)),
        ]


def ripen(grid: Grid, options: Options) -> Search:
    ripening = Search(grid, TOMATOES, options)
    ripening.run(grid.cells_holding(RIPE))
    return ripening


def _ripen_in_turn(grid: Grid, options: Options) -> tuple[Search, Sequence[int]]:
    """The search, and by cell the least day that any source gave it."""
    ripening = Search(grid, TOMATOES, options)
    ripening.repeats = True
    depth, least = ripening.depth, ripening.depth[:]
    for source in grid.cells_holding(RIPE):
        start = ripening.head
        ripening.run([source])
        if ripening.out_of_budget:
            break
        for cell in ripening.queue[start:]:
            if least[cell] == UNSEEN or depth[cell] < least[cell]:
                least[cell] = depth[cell]
            depth[cell] = UNSEEN
    return ripening, least


def search(grid: Grid, strategy: Strategy, options: Options) -> Outcome:
    if strategy is BFS:
        ripening = ripen(grid, options)
        last_day = ripening.depth[ripening.queue[-1]] if ripening.queue else 0
        answer = _answer(grid, last_day, never=_tomatoes(grid) - len(ripening.queue))
        return Outcome(answer, lambda: [Ripening(ripening)])
    ripening, days = _ripen_in_turn(grid, options)
    answer = _answer(grid, max(days), never=days.count(UNSEEN))
    return Outcome(None if ripening.out_of_budget else answer, lambda: [RipeningInTurn(ripening)])


def _tomatoes(grid: Grid) -> int:
    return grid.area - grid.values.count(EMPTY)


def _answer(grid: Grid, last_day: int, never: int) -> Answer:
    if never:
        detail = CountedMessage(
            "{count:,} tomato never ripens", "{count:,} tomatoes never ripen", count=never
        )
        return Value(-1, detail=detail)
    if not _tomatoes(grid):
        return Value(0, warning=N_("there is no tomato in the box"))
    return Value(last_day)


def count_pops(grid: Grid, strategy: Strategy, options: Options) -> int:
    """Each ripe tomato's search pops all the tomatoes that are connected to it."""
    labels = label_groups(Search(grid, TOMATOES, options), first_label=1)
    sizes = labels.sizes
    return sum(sizes[labels.by_cell[source] - 1] for source in grid.cells_holding(RIPE))
