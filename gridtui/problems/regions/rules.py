"""A right search goes through one whole region, in any order."""

from gridtui.problems.regions import HOUSE, PROBLEM
from gridtui.problems.rules import Rules


class RegionsRules(Rules):
    group_value = HOUSE
    counts_pops = True
    calibration_kind = "dense"


RULES = RegionsRules(PROBLEM)
