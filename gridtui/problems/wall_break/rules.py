"""A state's plane follows from its parents: whether the way to it has gone through a wall."""

from gridtui.problems.rules import CornerToCorner
from gridtui.problems.wall_break import BROKEN, OPEN, PROBLEM, UNBROKEN


class WallBreakRules(CornerToCorner):
    def plane(self, value: int, parent_plane: int | None) -> int | None:
        if value == OPEN:
            return parent_plane or UNBROKEN
        return None if parent_plane == BROKEN else BROKEN

    def must_follow(self, plane: int) -> bool:
        """A broken state is of no use where an unbroken one has already been."""
        return plane == UNBROKEN


RULES = WallBreakRules(PROBLEM)
