"""A right search of a maze goes from corner to corner."""

from gridtui.problems.maze import PROBLEM
from gridtui.problems.rules import CornerToCorner

RULES = CornerToCorner(PROBLEM)
