"""The search of `bfs.py`, tuned for large grids. Tests hold that it records the same.

It needs no bounds checks, since a move off the grid lands on its border of walls. Walls have
depth 0 from the start, so one test rules out both walls and marked cells.
"""

from collections.abc import Iterable, MutableSequence

from gridtui.engine.space import FOUR_WAYS, Space

_MOVES_IN_A_BOX = 6


def tuned_loop(
    space: Space, depth: MutableSequence[int], pops: Iterable[int], front: list[int]
) -> int | None:
    """`pops` goes through `front`, to which it pushes. Gives the goal, if that is popped."""
    if len(space.offsets) == len(FOUR_WAYS):
        return _four_ways(space, depth, pops, front)
    if len(space.offsets) == _MOVES_IN_A_BOX:
        return _six_ways(space, depth, pops, front)
    goal, offsets = space.goal, space.offsets
    next_depth = 0
    for cell in pops:
        if cell == goal:
            return cell
        if depth[cell] >= next_depth:  # a new wave: one number for all of it saves memory
            next_depth = depth[cell] + 1
        for offset in offsets:
            if depth[cell + offset] < 0:
                depth[cell + offset] = next_depth
                front.append(cell + offset)
    return None


def _four_ways(
    space: Space, depth: MutableSequence[int], pops: Iterable[int], front: list[int]
) -> int | None:
    """Written out four times, because a loop over the moves is slower."""
    goal = space.goal
    up, down, left, right = space.offsets  # unless the options give another order
    next_depth = 0
    for cell in pops:
        if cell == goal:
            return cell
        if depth[cell] >= next_depth:
            next_depth = depth[cell] + 1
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


def _six_ways(
    space: Space, depth: MutableSequence[int], pops: Iterable[int], front: list[int]
) -> int | None:
    """The same, for a box."""
    goal = space.goal
    up, down, left, right, above, below = space.offsets
    next_depth = 0
    for cell in pops:
        if cell == goal:
            return cell
        if depth[cell] >= next_depth:
            next_depth = depth[cell] + 1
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
        if depth[neighbour := cell + above] < 0:
            depth[neighbour] = next_depth
            front.append(neighbour)
        if depth[neighbour := cell + below] < 0:
            depth[neighbour] = next_depth
            front.append(neighbour)
    return None
