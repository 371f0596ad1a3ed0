"""How many pops the late mark would make, found without making them.

Neighbours in a grid always differ by one in depth, so the late mark queues a cell once for each
shortest path to it, and those paths are popped in the dictionary order of their moves.
"""

from collections.abc import Sequence
from itertools import groupby

from gridtui.engine.search import Search


def late_mark_pops(search: Search, path_to_goal: Sequence[int] = ()) -> int:
    """Count them from an ordinary finished `search`, and its path if it stopped at a goal."""
    a, b, c, d = search.moves
    total = 0
    paths: dict[int, int] = {}  # to each cell of one layer
    for depth, layer in groupby(search.queue, search.depth.__getitem__):
        search.plan.check()
        if depth == len(path_to_goal) - 1:
            break
        to = paths.get
        if depth == 0:
            paths = dict.fromkeys(layer, 1)
        else:
            paths = {x: to(x + a, 0) + to(x + b, 0) + to(x + c, 0) + to(x + d, 0) for x in layer}
        total += sum(paths.values())
    return total + _paths_ahead_of(search, path_to_goal) + 1 if path_to_goal else total


def _paths_ahead_of(search: Search, path: Sequence[int]) -> int:
    """Shortest paths as long as `path` that come before it: they leave it by an earlier move."""
    moves, depth = search.moves, search.depth
    ahead: dict[int, int] = {}
    for next_depth in range(1, len(path)):
        search.plan.check()
        fork = path[next_depth - 1]
        earlier = moves[: moves.index(path[next_depth] - fork)]
        extended = {fork + move: 1 for move in earlier if depth[fork + move] == next_depth}
        for cell, count in ahead.items():
            for move in moves:
                if depth[cell + move] == next_depth:
                    extended[cell + move] = extended.get(cell + move, 0) + count
        ahead = extended
    return sum(ahead.values())
