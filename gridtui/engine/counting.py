"""How many pops marking on pop would make, found without making them.

Neighbours in a grid always differ by one in their distance from a source. So marking on pop
queues a cell once for each shortest path to it, and those paths are popped in the dictionary
order of their moves.
"""

from collections.abc import Sequence
from itertools import groupby

from gridtui.engine.search import Search


def mark_on_pop_total(search: Search, path_to_goal: Sequence[int] = ()) -> int:
    """Counts from an ordinary finished `search`, and its path if it stopped at a goal."""
    up, down, left, right = search.moves
    total = 0
    paths: dict[int, int] = {}  # to each cell of one layer
    for depth, layer in groupby(search.queue, search.depth.__getitem__):
        search.options.cancel.check()
        if depth == len(path_to_goal) - 1:
            break
        if depth == 0:
            paths = dict.fromkeys(layer, 1)
        else:
            paths = {
                cell: paths.get(cell + up, 0)
                + paths.get(cell + down, 0)
                + paths.get(cell + left, 0)
                + paths.get(cell + right, 0)
                for cell in layer
            }
        total += sum(paths.values())
    if path_to_goal:
        total += _paths_ahead_of(search, path_to_goal) + 1
    return total


def _paths_ahead_of(search: Search, path: Sequence[int]) -> int:
    """Shortest paths as long as `path` that come before it: they leave it by an earlier move."""
    moves, depth = search.moves, search.depth
    ahead: dict[int, int] = {}
    for next_depth in range(1, len(path)):
        search.options.cancel.check()
        fork = path[next_depth - 1]
        earlier = moves[: moves.index(path[next_depth] - fork)]
        extended = {fork + move: 1 for move in earlier if depth[fork + move] == next_depth}
        for cell, count in ahead.items():
            for move in moves:
                if depth[cell + move] == next_depth:
                    extended[cell + move] = extended.get(cell + move, 0) + count
        ahead = extended
    return sum(ahead.values())
