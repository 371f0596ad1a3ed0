"""The maze as Programmers asks it: a function, and no path is promised."""

from gridtui.problems import maze
from gridtui.problems.problem import Signature
from gridtui.translation import N_


class Programmers1844(maze.Maze):
    name = "programmers-1844"
    number = 1844
    english_title = N_("Programmers 1844")
    statement = N_("Fewest cells from top left to bottom right, both counted, or -1.")
    judge_sides = range(1, 101)
    signature = Signature("solution", "maps")
    variant_of = maze.PROBLEM


PROBLEM = Programmers1844()
