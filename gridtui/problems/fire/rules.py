"""A state is the fire's if its parents lead back to a fire. Who may go where is left open."""

from gridtui.problems.fire import FIRE, FIRE_PLANE, PROBLEM, RUNNER_PLANE, WALL
from gridtui.problems.rules import Rules


class FireRules(Rules):
    one_clock = True
    calibration_kind = "building"

    def plane(self, value: int, parent_plane: int | None) -> int | None:
        if value == WALL:
            return None
        if parent_plane is None:
            return FIRE_PLANE if value == FIRE else RUNNER_PLANE
        return parent_plane


RULES = FireRules(PROBLEM)
