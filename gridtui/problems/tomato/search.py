"""One search that starts from every ripe tomato. A layer is a day."""

from collections.abc import Sequence

from gridtui.engine.bfs import UNSEEN
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.problems import pseudocode
from gridtui.problems.answers import Answer, Outcome, Value
from gridtui.problems.labelling import label_groups
from gridtui.problems.phase import Phase, place_text
from gridtui.problems.pseudocode import Line, Role
from gridtui.problems.strategies import BFS, Strategy
from gridtui.problems.tomato import EMPTY, RIPE, UNRIPE

TOMATOES = bytes([UNRIPE, RIPE])


class Ripening(Phase):
    title = "Ripen from all at once"
    unreached_name = "never ripe"

    def __init__(self, search: Search) -> None:
        code = pseudocode.breadth_first("every ripe")
        super().__init__(search.history(), TOMATOES, code)

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        return f"Pop {place_text(self.history.place(entry))}, ripe on day {self.depth(entry)}."

    def why_not(self, step: int, cell: int) -> str:
        return "ripe" if self.history.times_pushed(cell, step) else ""

    def remark(self, step: int) -> str:
        history = self.history
        if step == 0:
            sources = history.tails[0]
            return f"All {sources:,} ripe tomatoes are in the queue." if sources > 1 else ""
        day = self.depth(history.popped(step))
        waiting = history.waiting(step)
        if waiting and self.depth(waiting[0]) > day:
            return f"The queue now holds all that ripen on day {day + 1}."
        return ""

    def cell_facts(self, cell: int, step: int) -> list[str]:
        entry = self.history.latest_entry(cell, step)
        if entry is None:
            return []
        return [f"ripe on day {self.depth(entry)}", *super().cell_facts(cell, step)[1:]]


class RipeningInTurn(Phase):
    title = "Ripen from each in turn"
    unreached_name = Ripening.unreached_name
    repaints = True

    def __init__(self, search: Search) -> None:
        start, *loop = pseudocode.breadth_first("next ripe", "keep its least day")
        code = [Line("clear every mark", Role.START), start, *loop]
        super().__init__(search.history(), TOMATOES, code)

    def rule_applies(self, step: int) -> bool:
        return step > 0

    def remark(self, step: int) -> str:
        if step > 1 and self.depth(self.history.popped(step)) == 0:
            return "The next ripe tomato: the search starts all over again."
        return ""

    def cell_facts(self, cell: int, step: int) -> list[str]:
        days = list(map(self.depth, self.history.entries(cell, step)))
        return [f"day {days[-1]} in this search", f"least day {min(days)}"] if days else []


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
    if never == 1:
        return Value(-1, detail="1 tomato never ripens")
    if never:
        return Value(-1, detail=f"{never:,} tomatoes never ripen")
    if not _tomatoes(grid):
        return Value(0, warning="there is no tomato in the box")
    return Value(last_day)


def count_pops(grid: Grid, strategy: Strategy, options: Options) -> int:
    """Each ripe tomato's search pops all the tomatoes that are connected to it."""
    labels = label_groups(Search(grid, TOMATOES, options), first_label=1)
    sizes = labels.sizes
    return sum(sizes[labels.by_cell[source] - 1] for source in grid.cells_holding(RIPE))
