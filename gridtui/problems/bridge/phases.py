"""What is shown of the bridge's searches."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

from gridtui.engine.search import Search
from gridtui.problems import pseudocode
from gridtui.problems.bridge import DFS_LABELS, LAND
from gridtui.problems.bridge.crossing import EVERYWHERE, Touch, Voyage, Waves
from gridtui.problems.phase import Phase
from gridtui.problems.strategies import MARK_ON_POP, Strategy
from gridtui.translation import N_, Message, _

_NUMBER_IT = N_("write its island")
_USUAL_NUMBERING = pseudocode.breadth_first(N_("mark, push new land"), _NUMBER_IT)
_OTHER_NUMBERINGS = {
    MARK_ON_POP: pseudocode.mark_on_pop(N_("push new land"), _NUMBER_IT),
    DFS_LABELS: pseudocode.depth_first(N_("enter(new land)"), _NUMBER_IT),
}


class _ByIsland(Phase):
    group_name = N_("island")

    def cell_facts(self, cell: int, step: int) -> list[str]:
        facts = super().cell_facts(cell, step)
        return [*facts, _("island {island}").format(island=self.groups[cell])] if facts else []

    def _island(self, entry: int) -> int:
        return self.groups[self.history.states[entry]]


class Numbering(_ByIsland):
    title = Message("Number the islands")
    peak_name = N_("numbering peak")

    def __init__(self, search: Search, islands: list[int], strategy: Strategy) -> None:
        code = _OTHER_NUMBERINGS.get(strategy, _USUAL_NUMBERING)
        super().__init__(search.history(), search.passable, code)
        self.groups = islands

    def label(self, entry: int, step: int) -> str:
        return f"#{self._island(entry)}"

    def rule_applies(self, step: int) -> bool:
        return step > 0

    def remark(self, step: int) -> str:
        if step and self.depth(entry := self.history.popped(step)) == 0:
            return _("New land: island {island} starts here.").format(island=self._island(entry))
        return ""


class Growing(_ByIsland):
    title = Message("Grow every island")
    peak_name = N_("crossing peak")
    route_name = N_("bridge")
    contact_name = N_("touch")

    def __init__(self, waves: Waves) -> None:
        code = pseudocode.breadth_first(N_("mark, push all land"), N_("if touch: keep best"))
        super().__init__(waves.search.history(), EVERYWHERE, code)
        self.groups = waves.owners
        self.records = waves.records
        self._touch_steps, self._touch_cells = waves.touch_steps, waves.touch_cells
        self._routes: dict[Touch, Sequence[int]] = {}

    def label(self, entry: int, step: int) -> str:
        return str(self.depth(entry) or f"#{self._island(entry)}")

    def _best_by(self, step: int) -> Touch | None:
        return next((record for record in reversed(self.records) if record.step <= step), None)

    def route(self, step: int) -> Sequence[int]:
        if not (best := self._best_by(step)):
            return ()
        if best not in self._routes:
            history = self.history
            out = history.path_to(history.first_entries[best.cell])
            back = history.path_to(history.first_entries[best.neighbour])[::-1]
            self._routes[best] = (out + back)[1:-1]  # without the land at either end
        return self._routes[best]

    def contacts(self) -> tuple[Sequence[int], Sequence[int]]:
        return self._touch_steps, self._touch_cells

    def rule_applies(self, step: int) -> bool:
        touches = bisect_right(self._touch_steps, step)
        return touches > 0 and self._touch_steps[touches - 1] == step

    def remark(self, step: int) -> str:
        if not (best := self._best_by(step)):
            return ""
        if step == self.history.steps:
            return self._conclusion(best)
        news = _best_so_far(best.length)
        if best.step == step:
            news = self._about(best, _("Waves #{one} and #{other} touch: a bridge of {length}."))
        # An odd length reaches into the next layer; two cells of this layer would make it even.
        if best.length % 2 and best.length > 1:
            outlook = _("Not yet the answer: a later touch in this layer can be one shorter.")
        else:
            outlook = _("No later touch can beat it.")
        return f"{news} {outlook}"

    def _conclusion(self, best: Touch) -> str:
        done = self._about(
            best, _("The layer is done: the best bridge is {length}, between #{one} and #{other}.")
        )
        first = self.records[0]
        if first.length == best.length:
            return done
        at_first = _("The first touch gave {length}.").format(length=first.length)
        return f"{done} {at_first}"

    def _about(self, touch: Touch, sentence: str) -> str:
        one, other = self.groups[touch.cell], self.groups[touch.neighbour]
        return sentence.format(length=touch.length, one=one, other=other)


class Sailing(Phase):
    """The search from one coast cell."""

    peak_name = Growing.peak_name
    route_name = N_("bridge")

    def __init__(self, voyage: Voyage, previous: "Sailing | None") -> None:
        code = pseudocode.breadth_first(N_("mark, push coast cell"), N_("if landed: keep best"))
        super().__init__(voyage.search.history(), EVERYWHERE, code)
        self.earlier_passes = previous.earlier_passes + 1 if previous else 0
        self.title = Message("Search from coast cell {number}", number=self.earlier_passes + 1)
        self._landing, self._length = voyage.landing, voyage.length
        self._best_before: Sailing | None = previous._best if previous else None
        self._best: Sailing | None = self._best_before
        if self._landing and (not self._best or self._length < self._best._length):
            self._best = self

    def label(self, entry: int, step: int) -> str:
        """This search crosses land too, where a depth would make it look like sea."""
        is_land = self.history.grid.at(*self.history.place(entry)) == LAND
        return "#" if is_land else super().label(entry, step)

    def _best_by(self, step: int) -> "Sailing | None":
        return self._best if step >= self._landing else self._best_before

    @cached_property
    def _bridge(self) -> Sequence[int]:
        return self.history.path_to(self.history.popped(self._landing))[1:-1]

    def route(self, step: int) -> Sequence[int]:
        best = self._best_by(step)
        return best._bridge if best else ()

    def rule_applies(self, step: int) -> bool:
        return 0 < step == self._landing

    def remark(self, step: int) -> str:
        if not (best := self._best_by(step)):
            return ""
        if self.rule_applies(step):
            landed = _("Another island: a bridge of {length}.").format(length=self._length)
            return f"{landed} {_best_so_far(best._length)}"
        return _best_so_far(best._length)


def _best_so_far(length: int) -> str:
    return _("Best so far: {length}.").format(length=length)


def voyage_phases(voyages: list[Voyage]) -> list[Sailing]:
    phases: list[Sailing] = []
    for voyage in voyages:
        phases.append(Sailing(voyage, phases[-1] if phases else None))
    return phases
