"""The moves that a problem's rules allow."""

from collections.abc import Container, Iterator

from gridtui.engine.grid import DIRECTIONS, Grid, Place
from gridtui.problems.rules import Rules


def left_out(
    place: Place, plane: int, grid: Grid, rules: Rules, reached: Container[Place] = ()
) -> Iterator[tuple[Place, int]]:
    """The states that may be entered from this one, but for the cells that are `reached`."""
    for down, right in DIRECTIONS.values():
        neighbour = place[0] + down, place[1] + right
        if grid.contains(*neighbour) and neighbour not in reached:
            next_plane = rules.plane(grid.at(*neighbour), plane)
            if next_plane is not None:
                yield neighbour, next_plane
