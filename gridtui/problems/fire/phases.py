"""What is shown of the race between the fire and the runner."""

from gridtui.engine.search import Search
from gridtui.problems.fire import FIRE_PLANE, RUNNER, RUNNER_PLANE
from gridtui.problems.phase import PathPhase, place_text
from gridtui.problems.pseudocode import Line, Role
from gridtui.problems.strategies import BFS, Strategy


class Escape(PathPhase):
    title = "Race the fire"
    route_name = "way out"

    def __init__(self, search: Search, strategy: Strategy) -> None:
        code = [
            Line("push every F, then J" if strategy is BFS else "push J, then every F", Role.START),
            Line("while queue not empty:", Role.HEADING),
            Line("  who, cell = pop()", Role.POP),
            Line("  if J at edge: stop", Role.RULE),
            Line("  for unburnt neighbour:", Role.PUSH),
            Line("    mark it, push it", Role.PUSH),
        ]
        super().__init__(search.history(), search.passable, code, arrived=search.arrived)
        self._has_runner = RUNNER in search.grid.values

    def _is_runner(self, entry: int) -> bool:
        return self.history.plane(self.history.states[entry]) == RUNNER_PLANE

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        place, minute = place_text(self.history.place(entry)), self.depth(entry)
        if self._is_runner(entry):
            return f"Minute {minute}: pop J at {place}."
        return f"Minute {minute}: pop the fire at {place}."

    def why_not(self, step: int, cell: int) -> str:
        history, popped = self.history, self.history.popped(step)
        fire = history.latest_entry(history.states_of(cell)[FIRE_PLANE], step)
        if fire is None:
            return ""
        if self._is_runner(popped) and self.depth(fire) > self.depth(popped):
            return "burns in the same minute"
        return "burning"

    def remark(self, step: int) -> str:
        if not self._has_runner:
            return "There is no J, so only the fire moves." if step == 0 else ""
        if step == 0:
            return "The fire and J start together, in minute 0."
        if self.rule_applies(step):
            minute = self.depth(self.history.popped(step)) + 1
            return f"It is at the edge: J steps off in minute {minute}."
        if step == self.history.steps:
            return "The queue is empty, and J never came to an edge."
        return ""

    def cell_facts(self, cell: int, step: int) -> list[str]:
        fire, runner = (
            self.history.latest_entry(state, step) for state in self.history.states_of(cell)
        )
        facts = []
        if runner is not None:
            facts.append(f"J in minute {self.depth(runner)}")
        if fire is not None:
            facts.append(f"fire in minute {self.depth(fire)}")
        return facts
