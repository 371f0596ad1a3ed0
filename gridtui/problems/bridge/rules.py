"""There are many right ways across the sea, so only the numbering of islands is held to a rule."""

from gridtui.problems.bridge import LAND, PROBLEM
from gridtui.problems.rules import Rules


class BridgeRules(Rules):
    group_value = LAND
    calibration_kind = "islands"

    def plane(self, value: int, parent_plane: int | None) -> int | None:
        return 0


RULES = BridgeRules(PROBLEM)
