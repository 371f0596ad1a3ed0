"""Ways to solve a problem that more than one problem offers."""

from typing import NamedTuple

from gridtui.engine.search import Search
from gridtui.engine.variations import LateMarkSearch


class Strategy(NamedTuple):
    name: str
    summary: str
    search: type[Search]
    lesson: str  # why it differs from bfs, in one sentence
    exact: bool = True  # whether its answer is always the right one


BFS = Strategy("bfs", "mark when pushed", Search, "bfs queues every cell once.")
MARK_ON_POP = Strategy(
    "mark-on-pop",
    "mark when popped",
    LateMarkSearch,
    "mark-on-pop leaves a waiting cell unmarked, so it is queued once for every shortest path "
    "that leads to it.",
)


def pop_budget(area: int) -> int:
    """Enough for bfs on any grid, and little enough to keep an explosion quick and small."""
    return max(500_000, 3 * area)
