"""The search of `bfs.py`, tuned for large grids. Tests hold that it records the same."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridtui.engine.search import Search


def tuned_breadth_first(search: "Search", last_step: int) -> None:
    # A list is quicker than an array but ten times as large, so only the queue's front is one.
    queue = search.queue
    front = queue[search.head : last_step].tolist()
    copied = len(front)
    pops: Iterable[int] = islice(front, last_step - search.head)  # it sees what is appended, too
    if search.options.recorded:
        pops = _noting_tails(search, pops, front)
    goal = search.tuned_loop(pops, front)
    queue.fromlist(front[copied:])
    if goal is None:
        search.head = min(last_step, len(queue))
    else:
        search.head = queue.index(goal, search.head) + 1
        search.arrived = True


def _noting_tails(search: "Search", pops: Iterable[int], front: list[int]) -> Iterator[int]:
    tails, left_out = search.tails, len(search.queue) - len(front)
    for state in pops:
        yield state
        tails.append(left_out + len(front))


def pop_if_alone(search: "Search", cell: int) -> bool:
    """Records the whole search from a cell that has no open neighbour. Says whether it did.

    Starting a search costs far more than one pop, and a checkerboard starts half a million.
    """
    is_open, (up, down, left, right) = search.is_open, search.moves
    if is_open[cell + up] or is_open[cell + down] or is_open[cell + left] or is_open[cell + right]:
        return False
    if search.head == search.options.budget:
        return False
    search.options.cancel.check()
    search.start([cell])
    search.head += 1
    search.tails.append(search.head)
    return True


def plain_grid_loop(search: "Search", pops: Iterable[int], front: list[int]) -> int | None:
    """For a search whose states are cells. Gives the goal, if that is popped.

    Walls have depth 0 from the start, so one test rules out both walls and marked cells.
    """
    depth, goal = search.depth, search.goal
    up, down, left, right = search.moves  # unless the options give another order
    next_depth = 0
    for cell in pops:
        if cell == goal:
            return cell
        if depth[cell] >= next_depth:  # a new layer: one number for all of it saves memory
            next_depth = depth[cell] + 1
        # Written out four times, because a loop over the moves is slower.
        if depth[neighbour := cell + up] < 0:
            depth[neighbour] = next_depth
            front.append(neighbour)
        if depth[neighbour := cell + down] < 0:
            depth[neighbour] = next_depth
            front.append(neighbour)
        if depth[neighbour := cell + left] < 0:
            depth[neighbour] = next_depth
            front.append(neighbour)
        if depth[neighbour := cell + right] < 0:
            depth[neighbour] = next_depth
            front.append(neighbour)
    return None
