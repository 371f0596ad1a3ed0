"""The maze as Programmers asks it: a function, and no path is promised."""

from gridtui.problems import maze
from gridtui.problems.problem import Signature


class Programmers1844(maze.Maze):
    name = "programmers-1844"
    number = 1844
    title = "Programmers 1844"
    statement = "Fewest cells from top left to bottom right, both counted, or -1."
    judge_sides = range(1, 101)
    signature = Signature("solution", "maps")
    variant_of = maze.PROBLEM


PROBLEM = Programmers1844()
