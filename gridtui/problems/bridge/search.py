"""Numbers the islands, then looks for the shortest way across the sea."""

from typing import TYPE_CHECKING

from gridtui.engine.counting import mark_on_pop_total
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.engine.variations import DepthFirstSearch, MarkOnPopSearch
from gridtui.problems.answers import Outcome, Value
from gridtui.problems.bridge import DFS_LABELS, EACH_COAST_CELL, LAND
from gridtui.problems.bridge.crossing import Voyage, Waves, coast, voyages
from gridtui.problems.labelling import Labels, label_groups
from gridtui.problems.strategies import BFS, MARK_ON_POP, Strategy
from gridtui.translation import N_

if TYPE_CHECKING:
    from gridtui.problems.phase import Phase

_FIRST_ISLAND = 2  # 0 and 1 are taken by sea and land
_SEARCHES = {MARK_ON_POP: MarkOnPopSearch, DFS_LABELS: DepthFirstSearch}


def number_islands(grid: Grid, strategy: Strategy, options: Options) -> tuple[Search, Labels]:
    numbering = _SEARCHES.get(strategy, Search)(grid, bytes([LAND]), options)
    return numbering, label_groups(numbering, _FIRST_ISLAND)


def search(grid: Grid, strategy: Strategy, options: Options) -> Outcome:
    numbering, (islands, ends) = number_islands(grid, strategy, options)
    made: list[Voyage] = []
    waves: Waves | None = None

    def phases() -> "list[Phase]":
        # An answer alone has no need of these.
        from gridtui.problems.bridge.phases import Growing, Numbering, voyage_phases

        crossing = [Growing(waves)] if waves else voyage_phases(made)
        return [Numbering(numbering, islands, strategy), *crossing]

    if numbering.out_of_budget:
        return Outcome(None, phases)
    if not ends:
        return Outcome(Value(-1, warning=N_("no bridge: there is no island")), phases)
    if len(ends) == 1:
        return Outcome(Value(-1, warning=N_("no bridge: there is only one island")), phases)
    options = options.after(numbering.head)
    answer = None
    if strategy is EACH_COAST_CELL:
        made = list(voyages(grid, islands, options))
        if not made[-1].search.out_of_budget:
            answer = Value(min(voyage.length for voyage in made))
        return Outcome(answer, phases)
    waves = Waves(grid, islands, options)
    waves.grow(grid.cells_holding(LAND))
    if not waves.search.out_of_budget:
        answer = Value(waves.records[-1].length)
    return Outcome(answer, phases)


def count_pops(grid: Grid, strategy: Strategy, options: Options) -> int:
    numbering, (islands, ends) = number_islands(grid, BFS, options)
    if strategy is EACH_COAST_CELL:
        return numbering.head + len(coast(grid, islands, options)) * grid.area
    waves = Waves(grid, islands, options)
    if len(ends) > 1:
        waves.grow(grid.cells_holding(LAND))
    return mark_on_pop_total(numbering) + waves.search.head
