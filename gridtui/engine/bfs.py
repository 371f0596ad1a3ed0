"""Breadth-first search. Every problem is solved by this loop.

A *state* is a number. In most problems it is simply a cell.

The queue is one array that is only ever added to: popping just moves `head`. So when the search
is over, the queue lists every state in the order it was reached, and the app can replay it.

>>> from gridtui.engine.grid import Grid
>>> from gridtui.engine.search import Search
>>> grid = Grid(2, 3, bytes([1, 1, 0, 0, 1, 1]))
>>> search = Search(grid, passable=bytes([1]))
>>> search.start([grid.cell(0, 0)])
>>> breadth_first(search, last_step=100)
>>> [(grid.place(cell), search.depth[cell]) for cell in search.queue]
[((0, 0), 0), ((0, 1), 1), ((1, 1), 2), ((1, 2), 3)]
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridtui.engine.search import Search

UNSEEN = -1  # the depth of a state that has not been reached


def breadth_first(search: "Search", last_step: int) -> None:
    """Goes on until the goal is popped, the queue is empty, or `last_step` pops are made."""
    queue, depth = search.queue, search.depth
    while search.head < len(queue) and search.head < last_step:
        state = queue[search.head]  # pop
        search.head += 1
        if search.is_goal(state):
            search.arrived = True
            return
        for move in search.moves:  # up, down, left, right
            neighbour = search.neighbour(state, move)
            if neighbour is None:  # a wall, or off the grid
                continue
            if depth[neighbour] == UNSEEN:
                depth[neighbour] = depth[state] + 1  # mark it now, so that it is pushed only once
                queue.append(neighbour)  # push
        search.tails.append(len(queue))  # for the replay
