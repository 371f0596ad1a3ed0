"""Ways to solve a problem that more than one problem offers."""

from typing import NamedTuple

from gridtui.engine.search import Search
from gridtui.engine.variations import MarkOnPopSearch
from gridtui.translation import N_

_SMALLEST_BUDGET = 500_000
_POPS_A_CELL = 3


class Strategy(NamedTuple):
    """Its sentences are marked with `N_`."""

    name: str
    summary: str
    lesson: str  # why it differs from bfs, in one sentence
    caveat: str = ""  # if its answer can be wrong: what to say beside it
    consequence: str = ""  # what the judge makes of it, if not a wrong answer
    search: type[Search] | None = None  # if not the one that the problem runs for bfs


BFS = Strategy("bfs", N_("mark when pushed"), lesson=N_("bfs queues every cell once."))
MARK_ON_POP = Strategy(
    "mark-on-pop",
    N_("mark when popped"),
    lesson=N_(
        "mark-on-pop leaves a waiting cell unmarked, so it is queued once for every shortest "
        "path that leads to it."
    ),
    consequence=N_("At scale, the judge calls this a memory limit."),
    search=MarkOnPopSearch,
)


def pop_budget(area: int) -> int:
    """Enough for bfs on any grid, and little enough to keep an explosion quick and small."""
    return max(_SMALLEST_BUDGET, _POPS_A_CELL * area)
