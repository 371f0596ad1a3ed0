"""A right search of a distance map starts at the target, and reaches all that it can."""

from gridtui.problems.distance import PROBLEM
from gridtui.problems.rules import Rules


class DistanceRules(Rules):
    finds_distances = True


RULES = DistanceRules(PROBLEM)
