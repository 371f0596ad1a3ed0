"""What a problem's space and rules say of any right search of one grid."""

from collections.abc import Container, Iterator
from functools import cached_property

from gridtui.engine.space import NO_GOAL, Move
from gridtui.problems.shared.problem import Puzzle
from gridtui.tracing.arena import Arena, Spot, State, offset
from gridtui.translation import Message


class RightSearch(Arena):
    def __init__(self, puzzle: Puzzle) -> None:
        self.problem = puzzle.problem
        self.rules = self.problem.rules
        self.space = space = self.problem.space(puzzle.grid)
        super().__init__(puzzle.grid, is_box=any(move.rise for move in space.moves))
        # Where a search may stop. It may just as well start there, and run backwards.
        self.goal = None if space.goal == NO_GOAL else self.spot(space.goal)
        self._moves: dict[Spot, Move] = {
            (move.down, move.right, move.rise)[: len(self.sides)]: move for move in space.moves
        }
        self.moves = dict.fromkeys(self._moves)

    def spot(self, state: int) -> Spot:
        plane, cell = divmod(state, self.grid.cell_count)
        return (*self.grid.place(cell), plane % self.grid.layers)[: len(self.sides)]

    @cached_property
    def sources(self) -> set[Spot]:
        return set(map(self.spot, self.space.starts()))

    @cached_property
    def seeds(self) -> set[Spot]:
        """Where a search may begin: at a source, or anywhere in a group if there are groups."""
        if self.rules.group_value is None:
            return self.sources
        return set(map(self.spot, self.grid.cells_holding(self.rules.group_value)))

    @property
    def ends(self) -> set[Spot]:
        return self.seeds | {self.goal} if self.goal else self.seeds

    def is_open(self, spot: Spot) -> bool:
        return self.contains(spot) and self.at(spot) in self.problem.passable

    def is_way_out(self, spot: Spot) -> bool:
        """In a problem where the runner only has to leave the grid."""
        return not all(map(self.contains, self.around(spot)))

    def symbol_name(self, spot: Spot) -> Message:
        return Message(self.problem.symbols[self.at(spot)].name)

    def share_on_ground(self, values: list[int]) -> float:
        low = self.problem.look.low
        share = 1 - values.count(low) / max(1, len(values))
        if self.rules.group_value is not None and low in self.problem.passable:
            return max(share, 1 - share)  # a search keeps to the land, or to the sea
        return share

    def plane(self, spot: Spot, parent: State | None) -> int | None:
        grid = self.grid
        if self.rules.opens_walls or not self.contains(spot):
            return super().plane(spot, parent)
        if parent is None:
            state = self.space.start_at(grid.cell(*spot))
        else:
            start, first_state = parent[0], parent[1] * grid.cell_count
            move = self._moves.get(offset(start, spot))
            if move and self.contains(start):
                state = self.space.step(first_state + grid.cell(*start[:2]), move)
            else:
                state = self.space.enter(first_state, grid.cell(*spot))
        return None if state is None else state // grid.cell_count

    def beyond(self, start: Spot) -> set[Spot]:
        """The cells, other than sources, to which a search can go from that start."""
        return {place for place, _ in self.left_out((start, sum(start[2:])), self.sources)}

    def left_out(self, state: State, reached: Container[Spot]) -> Iterator[State]:
        """The states that may be entered from this one, but for the cells that are `reached`."""
        for neighbour in self.around(state[0]):
            if neighbour not in reached and (plane := self.plane(neighbour, state)) is not None:
                yield neighbour, plane
