"""What a search is on: a grid, and the moves. A known problem's subclass can say more."""

from collections.abc import Iterable
from functools import cached_property
from operator import add, sub

from gridtui.engine.grid import Grid

Spot = tuple[int, ...]  # a row and a column, then a layer if the grid is a box
State = tuple[Spot, int]  # with its plane


def offset(start: Spot, end: Spot) -> Spot:
    return tuple(map(sub, end, start))


class SpotText(str):
    """It keeps its spot, so that a message can tell which cell it speaks of."""

    spot: Spot


def spot_text(spot: Spot) -> str:
    """With any layer first, as programs write it."""
    text = SpotText(f"({','.join(map(str, (*spot[2:], *spot[:2])))})")
    text.spot = spot
    return text


class Arena:
    def __init__(self, grid: Grid, moves: Iterable[Spot] = (), *, is_box: bool = False) -> None:
        """In a box, spots have a layer even if there is only one."""
        self.grid = grid
        self.is_box = is_box or grid.layers > 1
        self.sides: Spot = (grid.rows, grid.columns, grid.layers)[: 3 if self.is_box else 2]
        self.moves = dict.fromkeys(moves)  # offsets, in order

    def contains(self, spot: Spot) -> bool:
        return all(0 <= index < side for index, side in zip(spot, self.sides, strict=True))

    def at(self, spot: Spot) -> int:
        """As Python would read a negative index."""
        row, column, *layer = (index % side for index, side in zip(spot, self.sides, strict=True))
        return self.grid.at(sum(layer) * self.grid.rows + row, column)

    def around(self, spot: Spot) -> list[Spot]:
        """Where each move would lead, if there were no walls or edges."""
        return [tuple(map(add, spot, move)) for move in self.moves]

    def is_move(self, start: Spot, end: Spot) -> bool:
        return offset(start, end) in self.moves

    def is_near(self, start: Spot, end: Spot) -> bool:
        """A move, or what a slip makes of one: a diagonal step, or a step round an edge."""
        move = offset(start, end)
        steps = zip(map(abs, move), self.sides, strict=True)
        return move in self.moves or (
            start != end and all(step <= 1 or step == side - 1 for step, side in steps)
        )

    def plane(self, spot: Spot, parent: State | None) -> int | None:
        """The plane of the state that enters a spot, or None if none may."""
        return sum(spot[2:]) if self.contains(spot) else None

    @cached_property
    def sources(self) -> set[Spot]:
        """Where a right search begins, if that is known."""
        return set()

    @property
    def ends(self) -> set[Spot]:
        """Wherever one may begin."""
        return self.sources

    def share_on_ground(self, values: list[int]) -> float:
        """Of the values of the cells that a search went on from, if the walls are known."""
        return 1


NO_ARENA = Arena(Grid.filled(1, 1, 0))  # for reading items before their grid is known
