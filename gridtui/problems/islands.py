"""The searches of the bridge problem: numbering islands, and two ways to cross the sea."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from gridtui.engine.search import UNSEEN, Search
from gridtui.problems.phase import Phase

SEA, LAND = 0, 1
EVERYWHERE = bytes([SEA, LAND])
FIRST_ISLAND = 2  # 0 and 1 are taken by sea and land
OFF_MAP = -1


class Labelling(Phase):
    """Searches from each land cell that no earlier search has reached."""

    title = "Number the islands"
    source_words = "new land"
    obstacle = "sea"
    rule = "write its island"

    def __init__(self, search: Search) -> None:
        super().__init__(search)
        grid, queue, depth = search.grid, search.queue, search.depth
        islands = ([SEA] * grid.columns + [OFF_MAP]) * grid.rows + [OFF_MAP] * grid.stride
        island = FIRST_ISLAND
        for source in grid.cells_holding(LAND):
            if depth[source] == UNSEEN:
                start = len(queue)
                search.run([source])
                for cell in queue[start:]:
                    islands[cell] = island
                island += 1
                if search.out_of_budget:
                    break
        self.islands: list[int] = islands
        self.count = island - FIRST_ISLAND

    def coast(self) -> list[int]:
        islands, moves = self.islands, self.search.moves
        land = self.search.grid.cells_holding(LAND)
        return [cell for cell in land if any(islands[cell + move] == SEA for move in moves)]

    def label(self, cell: int) -> str:
        return f"#{self.islands[cell]}"

    def rule_applies(self, step: int) -> bool:
        return step > 0

    def remark(self, step: int) -> str:
        if step and self.search.depth[cell := self.search.queue[step - 1]] == 0:
            return f"New land: island {self.islands[cell]} starts here."
        return ""


class Crossing(Phase):
    """A search that looks for bridges."""

    route_word = "bridge"
    length: int  # of the shortest bridge that is known when it ends


class Touch(NamedTuple):
    step: int
    length: int
    cell: int
    neighbour: int


class Growing(Crossing):
    """Grows all islands at once. Where two waves touch, their depths add up to a bridge."""

    title = "Grow every island"
    source_words = "all land"
    rule = "if touch: keep best"

    def __init__(
        self, labelling: Labelling, budget: int, land: Sequence[int] | None = None
    ) -> None:
        grid, plan = labelling.search.grid, labelling.search.plan
        super().__init__(Search(grid, EVERYWHERE, plan, budget))
        self.islands: list[int] = labelling.islands.copy()
        self._touch_steps = array("I")
        self._touch_cells = array("I")  # two for each touch: the popped cell and its neighbour
        self.records: list[Touch] = []  # each shorter than the one before
        self._routes: dict[Touch, Sequence[int]] = {}
        for layer in self.search.layers(land or grid.cells_holding(LAND)):
            self._claim_around(layer)
            if self.records:
                self.length = self.records[-1].length
                break

    def _claim_around(self, layer: Sequence[int]) -> None:
        """Give the cells that `layer` pushed to the waves that pushed them, and note touches."""
        islands, depth, moves = self.islands, self.search.depth, self.search.moves
        records, (a, b, c, d) = self.records, moves
        for step, cell in enumerate(layer, self.search.head - len(layer) + 1):
            island = islands[cell]
            if (
                island
                == islands[cell + a]
                == islands[cell + b]
                == islands[cell + c]
                == islands[cell + d]
            ):
                continue  # inland, as most of a large island is
            for move in moves:
                other = islands[neighbour := cell + move]
                if other == island:
                    continue
                if other == SEA:
                    islands[neighbour] = island
                elif other != OFF_MAP:
                    self._touch_steps.extend((step, step))
                    self._touch_cells.extend((cell, neighbour))
                    length = depth[cell] + depth[neighbour]
                    if not records or length < records[-1].length:
                        records.append(Touch(step, length, cell, neighbour))

    def label(self, cell: int) -> str:
        return str(self.search.depth[cell] or f"#{self.islands[cell]}")

    def _records_by(self, step: int) -> list[Touch]:
        return [record for record in self.records if record.step <= step]

    def route(self, step: int) -> Sequence[int]:
        if not (records := self._records_by(step)):
            return ()
        if (best := records[-1]) not in self._routes:
            path_to = self.replay.path_to
            self._routes[best] = path_to(best.cell)[1:] + path_to(best.neighbour)[:0:-1]
        return self._routes[best]

    def contacts(self) -> tuple[Sequence[int], Sequence[int]]:
        return self._touch_steps, self._touch_cells

    def rule_applies(self, step: int) -> bool:
        touches = bisect_right(self._touch_steps, step)
        return touches > 0 and self._touch_steps[touches - 1] == step

    def remark(self, step: int) -> str:
        if not (records := self._records_by(step)):
            return ""
        first, (found_at, best, cell, neighbour) = records[0].length, records[-1]
        pair = f"#{self.islands[cell]} and #{self.islands[neighbour]}"
        if step == self.search.head:
            beaten = f" The first touch gave {first}." if first != best else ""
            return f"The layer is done: the best bridge is {best}, between {pair}.{beaten}"
        news = f"Waves {pair} touch: a bridge of {best}." if found_at == step else ""
        news = news or f"Best so far: {best}."
        # An odd length reaches into the next layer; two cells of this layer would make it even.
        if best % 2 and best > 1:
            return f"{news} Not yet the answer: a later touch in this layer can be one shorter."
        return f"{news} No later touch can beat it."


class CoastSearch(Crossing):
    """Searches the whole map from one coast cell, for the nearest cell of another island."""

    source_words = "coast cell"
    rule = "if landed: keep best"

    def __init__(
        self, labelling: Labelling, source: int, previous: "CoastSearch | None", budget: int
    ) -> None:
        grid, plan = labelling.search.grid, labelling.search.plan
        super().__init__(search := Search(grid, EVERYWHERE, plan, budget))
        search.run([source])
        self.earlier_passes = previous.earlier_passes + 1 if previous else 0
        self.title = f"Search from coast cell {self.earlier_passes + 1}"
        self._best_before: CoastSearch | None = previous and previous._best
        self._best: CoastSearch | None = self._best_before
        self._bridge: Sequence[int] = ()
        labels, home = labelling.islands, (SEA, labelling.islands[source])
        popped = enumerate(search.queue[: search.head], 1)
        self._found_at = next((step for step, cell in popped if labels[cell] not in home), 0)
        if self._found_at:
            self._landing = search.queue[self._found_at - 1]
            self._own_length = search.depth[self._landing] - 1
            if not self._best or self._own_length < self._best._own_length:
                self._best = self
        if self._best:
            self.length = self._best._own_length

    def _best_at(self, step: int) -> "CoastSearch | None":
        return self._best if step >= self._found_at else self._best_before

    def route(self, step: int) -> Sequence[int]:
        if not (best := self._best_at(step)):
            return ()
        best._bridge = best._bridge or best.replay.path_to(best._landing)[1:-1]
        return best._bridge

    def rule_applies(self, step: int) -> bool:
        return 0 < step == self._found_at

    def remark(self, step: int) -> str:
        if not (best := self._best_at(step)):
            return ""
        found = self.rule_applies(step)
        news = f"Another island: a bridge of {self._own_length}. " if found else ""
        return f"{news}Best so far: {best._own_length}."
