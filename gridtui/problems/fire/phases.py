"""What is shown of the race between the fire and the runner."""

from gridtui.engine.search import Search
from gridtui.problems.fire import FIRE_PLANE, RUNNER, RUNNER_PLANE
from gridtui.problems.phase import PathPhase, Reason, place_text
from gridtui.problems.pseudocode import MARK_AND_PUSH, WHILE_QUEUE, Line, Role
from gridtui.problems.strategies import BFS, Strategy
from gridtui.translation import N_, Message, _


class Escape(PathPhase):
    title = Message("Race the fire")
    route_name = N_("way out")

    def __init__(self, search: Search, strategy: Strategy) -> None:
        start = N_("push every F, then J") if strategy is BFS else N_("push J, then every F")
        code = [
            Line(start, Role.START),
            WHILE_QUEUE,
            Line("who, cell = pop()", Role.POP, level=1),
            Line(N_("if J at edge: stop"), Role.RULE, level=1),
            Line(N_("for unburnt neighbour:"), Role.PUSH, level=1),
            MARK_AND_PUSH,
        ]
        super().__init__(search.history(), search.passable, code, arrived=search.arrived)
        self._has_runner = RUNNER in search.grid.values

    def _is_runner(self, entry: int) -> bool:
        return self.history.plane(self.history.states[entry]) == RUNNER_PLANE

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        place, minute = place_text(self.history.place(entry)), self.depth(entry)
        if self._is_runner(entry):
            return _("Minute {minute}: pop J at {cell}.").format(minute=minute, cell=place)
        return _("Minute {minute}: pop the fire at {cell}.").format(minute=minute, cell=place)

    def why_not(self, step: int, cell: int) -> Reason | None:
        history, popped = self.history, self.history.popped(step)
        fire = history.latest_entry(history.states_of(cell)[FIRE_PLANE], step)
        if fire is None:
            return None
        if self._is_runner(popped) and self.depth(fire) > self.depth(popped):
            return Reason(N_("burns in the same minute"))
        return Reason(N_("burning"))

    def remark(self, step: int) -> str:
        if not self._has_runner:
            return _("There is no J, so only the fire moves.") if step == 0 else ""
        if step == 0:
            return _("The fire and J start together, in minute 0.")
        if self.rule_applies(step):
            minute = self.depth(self.history.popped(step)) + 1
            return _("It is at the edge: J steps off in minute {minute}.").format(minute=minute)
        if step == self.history.steps:
            return _("The queue is empty, and J never came to an edge.")
        return ""

    def cell_facts(self, cell: int, step: int) -> list[str]:
        fire, runner = (
            self.history.latest_entry(state, step) for state in self.history.states_of(cell)
        )
        facts = []
        if runner is not None:
            facts.append(_("J in minute {minute}").format(minute=self.depth(runner)))
        if fire is not None:
            facts.append(_("fire in minute {minute}").format(minute=self.depth(fire)))
        return facts
