"""What counts as a move comes from the problem's space."""

from collections import deque
from copy import copy

import pytest

from gridtui.diagnosis.observing.habits import Habits
from gridtui.diagnosis.observing.inquiry import Inquiry
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.engine.grid import Grid
from gridtui.engine.space import Move
from gridtui.problems import find_problem
from gridtui.problems.shared.problem import Puzzle
from gridtui.tracing.coordinates import learn_styles
from gridtui.tracing.events import parse_log
from gridtui.tracing.searches import find_searches

ROWS, COLUMNS = 6, 9
KING = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
KNIGHT = [(d, r) for d in (-2, -1, 1, 2) for r in (-2, -1, 1, 2) if abs(d) != abs(r)]


def log_of_bfs(moves):
    queue, depths, lines = deque([(0, 0)]), {(0, 0): 0}, ["+ 0 1 0 0"]
    while queue:
        row, column = queue.popleft()
        lines.append(f"- 0 2 {row} {column}")
        for near in ((row + down, column + right) for down, right in moves):
            if 0 <= near[0] < ROWS and 0 <= near[1] < COLUMNS and near not in depths:
                depths[near] = depths[row, column] + 1
                queue.append(near)
                lines.append(f"+ 0 3 {near[0]} {near[1]}")
    return parse_log(line + "\n" for line in lines), depths


@pytest.mark.parametrize("moves", [KING, KNIGHT])
def test_a_search_by_other_moves_is_followed_and_not_blamed(moves):
    problem = copy(find_problem("maze"))
    problem.moves = lambda order: tuple(Move(*move) for move in moves)
    right = RightSearch(Puzzle(problem, Grid(ROWS, COLUMNS, b"\1" * ROWS * COLUMNS)))
    log, depths = log_of_bfs(moves)
    [search] = find_searches(log, learn_styles([(log, right)]), right)
    assert {entry.place: entry.depth for entry in search.pops} == depths
    for step, entry in enumerate(search.pops, 1):
        entry.step = step
    (habits := Habits()).add(search, right)
    inquiry = Inquiry([search], {search.style: habits}, right, wraps_round=False)
    assert inquiry.of_wrong_answer().kind == "after"
