"""Breadth-first search. Start reading here.

A *state* is a number. In most problems it is simply a cell: `row * (columns + 1) + column`, since
each row ends in a wall. A `Space` says how states connect.

The queue is one array that is only ever added to: popping just moves `head`. So when the search
is over, the queue lists every state in the order it was reached, and the app can replay it.

>>> from gridtui.engine.grid import Grid
>>> grid = Grid(2, 3, bytes([1, 1, 0, 0, 1, 1]))
>>> search = BreadthFirst(Space(grid, passable=bytes([1])))
>>> search.start([grid.cell(0, 0)])
>>> search.advance(last_step=100)
>>> [(grid.place(cell), search.depth[cell]) for cell in search.queue]
[((0, 0), 0), ((0, 1), 1), ((1, 1), 2), ((1, 2), 3)]
"""

from array import array
from collections.abc import Iterable

from gridtui.engine.space import UNSEEN, Space


class BreadthFirst:
    def __init__(self, space: Space) -> None:
        self.space = space
        self.depth = space.fresh_depths()  # by state; writing it is what marks a state
        self.queue = array("I")  # its length is the tail
        self.head = 0
        self.tails = array("I")  # the tail after each pop
        self.arrived = False  # at the goal

    def start(self, sources: Iterable[int]) -> None:
        for state in sources:
            self.depth[state] = 0
            self.queue.append(state)

    def advance(self, last_step: int) -> None:
        """Goes on until the goal is popped, the queue is empty, or `last_step` pops are made."""
        space, queue, depth = self.space, self.queue, self.depth
        while self.head < len(queue) and self.head < last_step:
            state = queue[self.head]  # pop
            self.head += 1
            if space.is_goal(state):
                self.arrived = True
                return
            for move in space.moves:  # such as up, down, left, right
                neighbour = space.step(state, move)
                if neighbour is None:  # a wall, or off the grid
                    continue
                if not self.is_marked(neighbour):
                    depth[neighbour] = depth[state] + 1  # mark it now, so it is pushed only once
                    queue.append(neighbour)  # push
            self.tails.append(len(queue))  # for the replay

    def is_marked(self, state: int) -> bool:
        return self.depth[state] != UNSEEN
