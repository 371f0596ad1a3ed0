"""Problem 2146: the fewest sea cells that join two islands. They are numbered, and then grown."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import OFF_GRID, UNLABELLED, Labels, Options, Search
from gridtui.engine.space import Space, sides
from gridtui.engine.variations import DepthFirstSearch, mark_on_pop_total
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Outcome, Value
from gridtui.problems.shared.inputs import Cells, Layout, Shape, SizeLine
from gridtui.problems.shared.mistakes import ORDERS, Mistake, SlowMistake, off_by_one
from gridtui.problems.shared.phase import Phase, breadth_first, depth_first, mark_on_pop
from gridtui.problems.shared.problem import Idea, Problem, Rules
from gridtui.problems.shared.strategies import BFS, MARK_ON_POP, Strategy
from gridtui.translation import N_, Message, _

SEA, LAND = 0, 1
_FIRST_ISLAND = 2  # 0 and 1 are taken by sea and land

EACH_COAST_CELL = Strategy(
    "each-coast-cell",
    N_("a search from each"),
    lesson=N_(
        "each-coast-cell searches the whole map again from every coast cell, where bfs grows "
        "all islands in one pass."
    ),
)
DFS_LABELS = Strategy(
    "dfs-labels",
    N_("number depth first"),
    lesson=N_(
        "dfs-labels gives the same numbers, but its stack can grow as deep as an island is large."
    ),
    search=DepthFirstSearch,
)
_NUMBER_IT = N_("write its island")
_USUAL_NUMBERING = breadth_first(N_("mark, push new land"), _NUMBER_IT)
_OTHER_NUMBERINGS = {
    MARK_ON_POP: mark_on_pop(N_("push new land"), _NUMBER_IT),
    DFS_LABELS: depth_first(N_("enter(new land)"), _NUMBER_IT),
}
_TOO_MANY_SEARCHES = SlowMistake(
    N_(
        "consistent with a search from each coast cell, or comparing all pairs: "
        "grow all islands at once, in one BFS."
    ),
    passes=(Shape("corners", 100, 100),),
    fails=(Shape("stripes", 100, 100), Shape("comb", 100, 100)),
)


class Bridge(Problem):
    name = "bridge"
    number = 2146
    english_title = N_("Bridge (2146)")
    grid_name = N_("a bridge")
    statement = N_("Fewest sea cells that join two different islands.")
    idea = Idea.CORE
    layout = Layout(SizeLine.SIDE, Cells.SPACED)
    look = look.SEA_AND_LAND
    blank, drawn = SEA, LAND
    judge_sides = range(1, 101)
    shortest_side = 2
    seconds, megabytes = 2, 192
    passable = bytes([SEA, LAND])
    strategies = (BFS, EACH_COAST_CELL, DFS_LABELS, MARK_ON_POP)
    # There are many right ways across the sea, so only the numbering is held to a rule.
    rules = Rules(group_value=LAND, calibration_kind="islands")
    default_kind = "islands"
    small_kinds = ("specks", "specks", "specks", "specks", "islands", "islands", "dense", "rings")
    large_kinds = ("corners", "halves", "comb", "stripes")  # far or long coasts
    corner_sizes = ((2, 2), (3, 3), (5, 5))
    slow_mistakes = (_TOO_MANY_SEARCHES,)

    def search(self, grid: Grid, strategy: Strategy, options: Options) -> Outcome:
        numbering, (islands, ends) = number_islands(grid, strategy, options)

        def numbered() -> list[Phase]:
            return [Numbering(numbering, islands, strategy)]

        if numbering.out_of_budget:
            return Outcome(None, numbered)
        if not ends:
            return Outcome(Value(-1, warning=N_("no bridge: there is no island")), numbered)
        if len(ends) == 1:
            return Outcome(Value(-1, warning=N_("no bridge: there is only one island")), numbered)
        space, options = self.space(grid, options.order), options.after(numbering.head)
        answer = None
        if strategy is EACH_COAST_CELL:
            made = list(voyages(space, islands, options))
            if not made[-1].search.out_of_budget:
                answer = Value(min(voyage.length for voyage in made))
            return Outcome(answer, lambda: [*numbered(), *voyage_phases(made)])
        waves = Waves(space, islands, options)
        waves.grow(grid.cells_holding(LAND))
        if not waves.search.out_of_budget:
            answer = Value(waves.records[-1].length)
        return Outcome(answer, lambda: [*numbered(), Growing(waves)])

    def count_pops(self, grid: Grid, strategy: Strategy, options: Options) -> int:
        numbering, (islands, ends) = number_islands(grid, BFS, options)
        if strategy is EACH_COAST_CELL:
            return numbering.head + len(coast(self.space(grid), islands)) * grid.area
        waves = Waves(self.space(grid, options.order), islands, options)
        if len(ends) > 1:
            waves.grow(grid.cells_holding(LAND))
        return mark_on_pop_total(numbering) + waves.search.head

    def repair(self, grid: Grid, spot: Place) -> Grid:
        """The judge promises two islands."""
        if grid.rows < self.shortest_side:
            raise ValueError(_("two islands need a grid of at least 2x2"))
        _numbering, labels = number_islands(grid, BFS, Options())
        if len(labels.ends) > 1:
            return grid
        # Cut the last corner off as an island, and make sure that there is another.
        last = grid.rows - 1
        moat = {(last - 1, last): SEA, (last, last - 1): SEA}
        grid = grid.with_values(moat | {(last, last): LAND})
        return grid if grid.values.count(LAND) > 1 else grid.with_values({(0, 0): LAND})

    def mistakes(self) -> Iterator[Mistake]:
        yield from off_by_one(
            self.output,
            too_many=N_(
                "consistent with an off-by-one (always one too many): "
                "count only the sea cells, not the land at either end."
            ),
            too_few=N_(
                "consistent with an off-by-one (always one too few): "
                "count only the sea cells, not the land at either end."
            ),
        )
        hint = N_(
            "consistent with stopping when two waves first touch: "
            "finish that layer and keep the shortest."
        )
        for order in ORDERS:
            yield Mistake(hint, partial(self._first_touch, order, island_by_island=False))
            yield Mistake(hint, partial(self._first_touch, order, island_by_island=True))
        hint = N_(
            "consistent with growing from one cell of each island: "
            "put all of its cells in the queue at depth 0."
        )
        for passable in (bytes([SEA]), self.passable):
            yield Mistake(hint, partial(_from_one_cell, passable))

    def _first_touch(self, order: str, grid: Grid, *, island_by_island: bool) -> str:
        numbering, labels = number_islands(grid, BFS, Options(order))
        waves = Waves(self.space(grid, order), labels.by_cell, Options(order))
        waves.grow(numbering.queue if island_by_island else grid.cells_holding(LAND))
        return str(waves.records[0].length)


def _from_one_cell(passable: bytes, grid: Grid) -> str | None:
    """From the first cell of each island, across the sea or across everything."""
    numbering, (islands, _) = number_islands(grid, BFS, Options())
    lengths = []
    for source in (cell for cell in numbering.queue if numbering.depth[cell] == 0):
        search = Search(Space(grid, passable))
        search.run([source])
        for cell in search.queue:
            if any(
                UNLABELLED < islands[cell + move] != islands[source]
                for move in search.space.offsets
            ):
                lengths.append(search.depth[cell])
    return str(min(lengths)) if lengths else None


def number_islands(grid: Grid, strategy: Strategy, options: Options) -> tuple[Search, Labels]:
    land = Space(grid, bytes([LAND]), sides(options.order))
    numbering = (strategy.search or Search)(land, options)
    return numbering, numbering.label_groups(_FIRST_ISLAND)


class Touch(NamedTuple):
    step: int
    length: int
    cell: int
    neighbour: int


class Waves:
    """Grows all islands at once. Where two waves touch, their depths add up to a bridge."""

    def __init__(self, space: Space, islands: list[int], options: Options) -> None:
        self.search = Search(space, options)
        self.owners = islands.copy()  # by cell: its island, or the one whose wave took it
        self.touch_steps = array("I")  # each twice: for the popped cell and for its neighbour
        self.touch_cells = array("I")
        self.records: list[Touch] = []  # each shorter than the one before

    def grow(self, land: Iterable[int]) -> None:
        """To the end of the layer in which two waves first touch."""
        for layer in self.search.waves(land):
            self._claim_around(layer)
            if self.records:
                return

    def _claim_around(self, layer: Sequence[int]) -> None:
        """Gives the cells that `layer` pushed to the waves that pushed them, and notes touches."""
        owners, depth, moves = self.owners, self.search.depth, self.search.space.offsets
        up, down, left, right = moves
        for step, cell in enumerate(layer, self.search.head - len(layer) + 1):
            owner = owners[cell]
            if (
                owner == owners[cell + up] == owners[cell + down]
                and owner == owners[cell + left] == owners[cell + right]
            ):
                continue  # inland, as most of a large island is
            for move in moves:
                neighbour = cell + move
                other = owners[neighbour]
                if other == UNLABELLED:
                    owners[neighbour] = owner
                elif other not in (owner, OFF_GRID):
                    self.touch_steps.extend((step, step))
                    self.touch_cells.extend((cell, neighbour))
                    length = depth[cell] + depth[neighbour]
                    if not self.records or length < self.records[-1].length:
                        self.records.append(Touch(step, length, cell, neighbour))


class Voyage(NamedTuple):
    """A search of the whole map from one coast cell."""

    search: Search
    landing: int  # the step that first pops a cell of another island, or 0
    length: int  # of the bridge to there


def coast(space: Space, islands: list[int]) -> list[int]:
    return [
        cell
        for cell in space.grid.cells_holding(LAND)
        if any(islands[cell + move] == UNLABELLED for move in space.offsets)
    ]


def voyages(space: Space, islands: list[int], options: Options) -> Iterator[Voyage]:
    """One for each coast cell, until the budget runs out."""
    for source in coast(space, islands):
        search = Search(space, options)
        search.run([source])
        not_foreign = (UNLABELLED, islands[source])
        pops = enumerate(search.queue[: search.head], 1)
        landing = next((step for step, cell in pops if islands[cell] not in not_foreign), 0)
        yield Voyage(search, landing, search.depth[search.queue[landing - 1]] - 1)
        if search.out_of_budget:
            return
        options = options.after(search.head)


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
        super().__init__(search.history(), code)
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
        code = breadth_first(N_("mark, push all land"), N_("if touch: keep best"))
        super().__init__(waves.search.history(), code)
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
        code = breadth_first(N_("mark, push coast cell"), N_("if landed: keep best"))
        super().__init__(voyage.search.history(), code)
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


PROBLEM = Bridge()
