"""A right search of a box starts from every ripe tomato, and reaches all that it can."""

from gridtui.problems.rules import Rules
from gridtui.problems.tomato import PROBLEM


class TomatoRules(Rules):
    finds_distances = True
    calibration_kind = "few-ripe"


RULES = TomatoRules(PROBLEM)
