"""Problems that ask for the best way from a start to a goal."""

from collections.abc import Sequence
from functools import cached_property

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.engine.space import DEFAULT_ORDER, CornerToCorner, Space
from gridtui.problems.shared.answers import Answer, Value
from gridtui.problems.shared.phase import Phase, Pseudocode, breadth_first
from gridtui.problems.shared.problem import OneSearchProblem, Rules
from gridtui.problems.shared.strategies import Strategy
from gridtui.translation import N_, Message, _

STOP_AT_GOAL = N_("if goal: stop")
FIND_THE_WAY = breadth_first(N_("mark, push start"), STOP_AT_GOAL)


class PathPhase(Phase):
    """A search that stops when it pops its goal."""

    title = Message("Find the way")

    def __init__(self, search: Search, pseudocode: Pseudocode) -> None:
        super().__init__(search.history(), pseudocode)
        self._arrived = search.arrived

    def rule_applies(self, step: int) -> bool:
        return self._arrived and step == self.history.steps

    def stops_at(self, step: int) -> bool:
        return self.rule_applies(step)

    def route(self, step: int) -> Sequence[int]:
        return self.path if self.rule_applies(step) else ()

    def remark(self, step: int) -> str:
        return _("It is the goal: stop.") if self.rule_applies(step) else ""

    @cached_property
    def path(self) -> Sequence[int]:
        return self.history.path_to(self.history.popped(self.history.steps))


class Walk(PathPhase):
    """From corner to corner."""

    first_depth = 1  # the judge counts both ends

    def __init__(self, search: Search, pseudocode: Pseudocode) -> None:
        super().__init__(search, pseudocode)
        self.landmarks = {0: "S", search.space.goal: "G"}


class CornerProblem(OneSearchProblem):
    """The fewest cells from the top left to the bottom right."""

    rules = Rules(first_depth=Walk.first_depth, finds_distances=True)
    no_way = Value(-1, detail=Message("no way was found"))

    def space(self, grid: Grid, order: str = DEFAULT_ORDER) -> Space:
        return CornerToCorner(grid, self.passable, self.moves(order))

    def answer(self, search: Search) -> Answer:
        if search.arrived:
            return Value(search.last_depth + self.rules.first_depth)
        if search.grid.values[0] not in self.passable:
            return Value(-1, warning=N_("no path: the start is a wall"))
        if search.grid.values[-1] not in self.passable:
            return Value(-1, warning=N_("no path: the goal is a wall"))
        return self.no_way

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Walk(search, FIND_THE_WAY)


def with_corners(grid: Grid, value: int) -> Grid:
    corners: list[Place] = [(0, 0), (grid.rows - 1, grid.columns - 1)]
    return grid.with_values(dict.fromkeys(corners, value))
