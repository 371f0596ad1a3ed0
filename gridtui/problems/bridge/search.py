"""Numbers the islands, then looks for the shortest way across the sea."""

from gridtui.engine.counting import mark_on_pop_total
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.engine.variations import DepthFirstSearch, MarkOnPopSearch
from gridtui.problems.answers import Outcome, Value
from gridtui.problems.bridge import DFS_LABELS, EACH_COAST_CELL, LAND
from gridtui.problems.bridge.crossing import Waves, coast, voyages
from gridtui.problems.bridge.phases import Growing, Numbering, voyage_phases
from gridtui.problems.labelling import Labels, label_groups
from gridtui.problems.phase import Phase
from gridtui.problems.strategies import BFS, MARK_ON_POP, Strategy

_FIRST_ISLAND = 2  # 0 and 1 are taken by sea and land
_SEARCHES = {MARK_ON_POP: MarkOnPopSearch, DFS_LABELS: DepthFirstSearch}


def number_islands(grid: Grid, strategy: Strategy, options: Options) -> tuple[Search, Labels]:
    numbering = _SEARCHES.get(strategy, Search)(grid, bytes([LAND]), options)
    return numbering, label_groups(numbering, _FIRST_ISLAND)


def search(grid: Grid, strategy: Strategy, options: Options) -> Outcome:
    numbering, (islands, ends) = number_islands(grid, strategy, options)

    def first_phase() -> list[Phase]:
        return [Numbering(numbering, islands, strategy)]

    if numbering.out_of_budget:
        return Outcome(None, first_phase)
    if not ends:
        return Outcome(Value(-1, warning="no bridge: there is no island"), first_phase)
    if len(ends) == 1:
        return Outcome(Value(-1, warning="no bridge: there is only one island"), first_phase)
    options = options.after(numbering.head)
    answer = None
    if strategy is EACH_COAST_CELL:
        made = list(voyages(grid, islands, options))
        if not made[-1].search.out_of_budget:
            answer = Value(min(voyage.length for voyage in made))
        return Outcome(answer, lambda: [*first_phase(), *voyage_phases(made)])
    waves = Waves(grid, islands, options)
    waves.grow(grid.cells_holding(LAND))
    if not waves.search.out_of_budget:
        answer = Value(waves.records[-1].length)
    return Outcome(answer, lambda: [*first_phase(), Growing(waves)])


def count_pops(grid: Grid, strategy: Strategy, options: Options) -> int:
    numbering, (islands, ends) = number_islands(grid, BFS, options)
    if strategy is EACH_COAST_CELL:
        return numbering.head + len(coast(grid, islands, options)) * grid.area
    waves = Waves(grid, islands, options)
    if len(ends) > 1:
        waves.grow(grid.cells_holding(LAND))
    return mark_on_pop_total(numbering) + waves.search.head
