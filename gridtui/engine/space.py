"""What a search may do: where it starts, how it moves, and where it stops."""

from array import array
from collections.abc import Iterable, MutableSequence
from functools import cached_property
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.translation import N_

NO_GOAL = -1
UNSEEN = -1  # the depth of a state that has not been reached
_LONGEST_SIDE_FOR_A_LIST = 100_000


class Move(NamedTuple):
    down: int
    right: int
    rise: int = 0  # to another layer
    name: str = ""  # marked with `N_`

    @property
    def is_jump(self) -> bool:
        return max(abs(self.down), abs(self.right)) > 1


Moves = tuple[Move, ...]

SIDES = {
    "U": Move(-1, 0, name=N_("up")),
    "D": Move(1, 0, name=N_("down")),
    "L": Move(0, -1, name=N_("left")),
    "R": Move(0, 1, name=N_("right")),
}
DEFAULT_ORDER = "UDLR"
DIAGONALS = (Move(-1, -1), Move(-1, 1), Move(1, -1), Move(1, 1))
ABOVE, BELOW = Move(0, 0, 1, N_("layer above")), Move(0, 0, -1, N_("layer below"))


def sides(order: str = DEFAULT_ORDER) -> Moves:
    return tuple(SIDES[letter] for letter in order)


FOUR_WAYS = sides()


class Space:
    """The states of a search. By default they are the cells that hold a `passable` value.

    A state is a number. Where it is more than a cell, states are numbered as copies of the grid
    laid end to end, called *planes*: such a space overrides `enter` and `state_mask`. The layers
    of a grid are planes too.
    """

    states_per_cell = 1
    goal = NO_GOAL

    def __init__(
        self, grid: Grid, passable: bytes, moves: Moves = FOUR_WAYS, *, sources: bytes = b""
    ) -> None:
        self.grid = grid
        self.passable = passable
        self.moves = moves
        self.sources = sources  # the values of the cells that a search starts from
        self.planes = grid.layers * self.states_per_cell
        # What to add to a state to make each move.
        self.offsets = tuple(grid.cell(move.down, move.right, move.rise) for move in moves)

    def starts(self) -> Iterable[int]:
        return self.grid.cells_holding(*self.sources) if self.sources else ()

    def step(self, state: int, move: Move) -> int | None:
        """The state that a move leads to, or None if it cannot be made."""
        grid = self.grid
        plane, cell = divmod(state, grid.cell_count)
        row, column = grid.place(cell)
        row, column, layer = row + move.down, column + move.right, plane % grid.layers + move.rise
        if not grid.contains(row, column) or not 0 <= layer < grid.layers:
            return None
        return self.enter(state, grid.cell(row, column, layer))

    def enter(self, state: int, cell: int) -> int | None:
        """The state of coming from `state` into a cell of the grid, or None if it is shut."""
        return cell if self.is_open[cell] else None

    def start_at(self, cell: int) -> int | None:
        """The state in which a search would start on that cell."""
        return self.enter(cell, cell)

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def cost(self, state: int) -> int:
        """Of entering it. Only a 0-1 search asks."""
        return 1

    def state_mask(self) -> bytes:
        """One byte a state: 1 if a search could ever be in it."""
        # One more layer, of walls, lies above the top and, by wrapping round, below the bottom.
        lid = bytes(self.grid.cell_count if any(move.rise for move in self.moves) else 0)
        return self.grid.mask(self.passable) + lid

    def fresh_depths(self) -> MutableSequence[int]:
        """UNSEEN for each state, and 0 for the walls."""
        as_signed_bytes = bytes.maketrans(b"\1", UNSEEN.to_bytes(signed=True))
        depths = array("b", self.state_mask().translate(as_signed_bytes))
        # A list is quicker, but it keeps an object for each depth, and a long grid has millions.
        if max(self.grid.rows, self.grid.columns) > _LONGEST_SIDE_FOR_A_LIST:
            return array("i", depths)
        return depths.tolist()

    @property
    def is_plain(self) -> bool:
        """Whether each move just adds its offset, so that the grid's border can stop it."""
        return not any(move.is_jump for move in self.moves)

    @cached_property
    def is_open(self) -> bytes:
        """By cell."""
        return self.grid.mask(self.passable)


class CornerToCorner(Space):
    """From the top left, if that is open, to the bottom right."""

    def __init__(self, grid: Grid, passable: bytes, moves: Moves = FOUR_WAYS) -> None:
        super().__init__(grid, passable, moves)
        self.goal = grid.cell(grid.rows - 1, grid.columns - 1)

    def starts(self) -> Iterable[int]:
        return [0] if self.grid.values[0] in self.passable else []
