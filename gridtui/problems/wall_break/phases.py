"""What is shown of the search through one wall."""

from collections.abc import Sequence
from functools import cached_property

from gridtui.engine.search import Search
from gridtui.problems.phase import MARKED, PathPhase, Reason, place_text
from gridtui.problems.pseudocode import STOP_AT_GOAL, WHILE_QUEUE, Line, Role
from gridtui.problems.strategies import BFS, Strategy
from gridtui.problems.wall_break import BROKEN, OPEN, UNBROKEN, WALL
from gridtui.translation import N_, Message, _


class Breaking(PathPhase):
    title = Message("Find the way")
    contact_name = N_("broken wall")
    first_depth = 1  # the judge counts both ends

    def __init__(self, search: Search, strategy: Strategy) -> None:
        mark = N_("mark (next, broken)") if strategy is BFS else N_("mark next")
        code = [
            Line(N_("push (start, unbroken)"), Role.START),
            WHILE_QUEUE,
            Line("cell, broken = pop()", Role.POP, level=1),
            Line(STOP_AT_GOAL, Role.RULE, level=1),
            Line(N_("for next (wall: break):"), Role.PUSH, level=1),
            Line(mark, Role.PUSH, level=2),
            Line("push (next, broken)", Role.PUSH, level=2),
        ]
        super().__init__(search.history(), bytes([OPEN]), code, arrived=search.arrived)
        self.landmarks = {
            0: "S",
            search.grid.cell(search.grid.rows - 1, search.grid.columns - 1): "G",
        }

    def _is_broken(self, entry: int) -> bool:
        return self.history.plane(self.history.states[entry]) == BROKEN

    def _is_wall(self, cell: int) -> bool:
        return self.history.grid.at(*self.history.grid.place(cell)) == WALL

    @cached_property
    def _broken_wall(self) -> Sequence[int]:
        """The path's first state in the broken plane, if it has one."""
        first_broken = self.history.grid.cell_count
        return next(([state] for state in self.path if state >= first_broken), ())

    def highlights(self, step: int) -> Sequence[int]:
        return self._broken_wall if self.rule_applies(step) else ()

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        place, depth = place_text(self.history.place(entry)), self.depth(entry)
        if self._is_broken(entry):
            return _("Pop {cell}, depth {depth}, broken.").format(cell=place, depth=depth)
        return _("Pop {cell}, depth {depth}, unbroken.").format(cell=place, depth=depth)

    def why_not(self, step: int, cell: int) -> Reason | None:
        history, broken = self.history, self._is_broken(self.history.popped(step))
        if self._is_wall(cell):
            return Reason(N_("a second wall")) if broken else MARKED
        own_state = history.states_of(cell)[BROKEN if broken else UNBROKEN]
        if history.times_pushed(own_state, step):
            return None
        return Reason(N_("the other state's mark"))

    def remark(self, step: int) -> str:
        if not self.rule_applies(step):
            return ""
        if not self._broken_wall:
            return _("It is the goal, and no wall was broken.")
        wall = self.history.grid.place(self.history.cell(self._broken_wall[0]))
        return _("It is the goal, by breaking the wall at {cell}.").format(cell=place_text(wall))

    def cell_facts(self, cell: int, step: int) -> list[str]:
        unbroken, broken = (
            self.history.latest_entry(state, step) for state in self.history.states_of(cell)
        )
        facts = []
        if unbroken is not None:
            facts.append(_("unbroken at {depth}").format(depth=self.depth(unbroken)))
        if broken is not None:
            facts.append(_("broken at {depth}").format(depth=self.depth(broken)))
        return facts
