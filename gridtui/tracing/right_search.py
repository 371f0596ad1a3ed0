"""What a problem's space and rules say of any right search of one grid, in rows and columns."""

from collections.abc import Container, Iterator
from functools import cached_property

from gridtui.engine.grid import Place
from gridtui.engine.space import NO_GOAL
from gridtui.problems.shared.problem import Puzzle

State = tuple[Place, int]  # with its plane


def offset(start: Place, end: Place) -> Place:
    return end[0] - start[0], end[1] - start[1]


class RightSearch:
    def __init__(self, puzzle: Puzzle) -> None:
        self.problem, self.grid = puzzle
        self.rules = self.problem.rules
        self.space = space = self.problem.space(self.grid)
        # Where a search may stop. It may just as well start there, and run backwards.
        self.goal = None if space.goal == NO_GOAL else self.grid.place(space.goal)
        # By their offsets. A place has no layer, so a move to another is not among them.
        self._moves = {(move.down, move.right): move for move in space.moves if not move.rise}

    @cached_property
    def sources(self) -> set[Place]:
        return {self.grid.place(state % self.grid.cell_count) for state in self.space.starts()}

    @cached_property
    def seeds(self) -> set[Place]:
        """Where a search may begin: at a source, or anywhere in a group if there are groups."""
        if self.rules.group_value is None:
            return self.sources
        return set(map(self.grid.place, self.grid.cells_holding(self.rules.group_value)))

    def around(self, place: Place) -> list[Place]:
        """Where each move would lead, if there were no walls or edges."""
        return [(place[0] + down, place[1] + right) for down, right in self._moves]

    def is_move(self, start: Place, end: Place) -> bool:
        return offset(start, end) in self._moves

    def is_near(self, start: Place, end: Place) -> bool:
        """A move, or what a slip makes of one: a diagonal step, or a step round an edge."""
        down, across = map(abs, offset(start, end))
        rows_touch = down <= 1 or down == self.grid.rows - 1
        columns_touch = across <= 1 or across == self.grid.columns - 1
        return self.is_move(start, end) or (start != end and rows_touch and columns_touch)

    def plane(self, place: Place, parent: State | None) -> int | None:
        """The plane of the state that enters a place, or None if none may."""
        grid = self.grid
        if not grid.contains(*place):
            return None
        if parent is None:
            state = self.space.start_at(grid.cell(*place))
        else:
            start, first_state = parent[0], parent[1] * grid.cell_count
            move = self._moves.get(offset(start, place))
            if move and grid.contains(*start):
                state = self.space.step(first_state + grid.cell(*start), move)
            else:
                state = self.space.enter(first_state, grid.cell(*place))
        return None if state is None else state // grid.cell_count

    def left_out(self, state: State, reached: Container[Place]) -> Iterator[State]:
        """The states that may be entered from this one, but for the cells that are `reached`."""
        for neighbour in self.around(state[0]):
            if neighbour not in reached and (plane := self.plane(neighbour, state)) is not None:
                yield neighbour, plane
