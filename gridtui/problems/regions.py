"""Problem 2667: how many regions of houses there are, and how large each is."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, groupby
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid
from gridtui.engine.search import Labels, Options, Search
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer
from gridtui.problems.shared.groups import COUNT_IT, GroupProblem, GroupWords, Measuring
from gridtui.problems.shared.inputs import Cells, Kinds, Layout, SizeLine
from gridtui.problems.shared.mistakes import Mistake, Output
from gridtui.problems.shared.patterns import Kind, pattern_of, scatter
from gridtui.problems.shared.phase import breadth_first, mark_on_pop
from gridtui.problems.shared.strategies import BFS, MARK_ON_POP
from gridtui.translation import N_, Message, _, ngettext

EMPTY, HOUSE = 0, 1
_MOST_SIZES_LISTED, _MOST_SIZES_IN_A_TABLE = 12, 6
_MOST_POPS = 100_000  # the late mark would never finish a large region

COUNT_TWICE = MARK_ON_POP._replace(
    lesson=N_("mark-on-pop queues a house again while it waits, and then counts it at every pop."),
    caveat=N_("It may count a house twice: c compares it with bfs."),
)


class Sizes(Answer):
    def __init__(self, sizes: list[int]) -> None:
        self.sizes = sizes

    def pieces(self) -> Iterator[str]:
        yield f"{len(self.sizes)}\n"
        for size, equals in groupby(self.sizes):
            yield f"{size}\n" * len(list(equals))

    def summary(self) -> list[str]:
        count = len(self.sizes)
        main = ngettext("Answer: {count:,} region", "Answer: {count:,} regions", count)
        lines = [main.format(count=count)]
        if count:
            lines.append(_("sizes {sizes}").format(sizes=self._listed(_MOST_SIZES_LISTED)))
        return lines

    def gist(self) -> Message | str:
        return self._listed(_MOST_SIZES_IN_A_TABLE) or Message("none")

    def _listed(self, most: int) -> str:
        """Both ends, where they do not all fit."""
        sizes, half = self.sizes, most // 2
        shown = sizes if len(sizes) <= most else [*sizes[:half], "…", *sizes[-half:]]
        return " ".join(map(str, shown))


class Counting(Measuring):
    title = Message("Count each region")
    group_name = N_("region size")
    words = GroupWords(
        name=N_("region {group}"),
        begins=N_("A new house: region {group} starts here, with size {size}."),
        grows=N_("Region {group} is at {size}."),
        ends=N_("The queue is empty: region {group} has size {size}."),
    )

    def __init__(self, search: Search, labels: Labels) -> None:
        super().__init__(search, labels)
        self.pseudocode = breadth_first(N_("mark, push new house"), COUNT_IT)
        if search.repeats:
            self.pseudocode = mark_on_pop(N_("push new house"), COUNT_IT)


def _villages(rows: int, columns: int, rng: Random) -> Grid:
    """Regions of many sizes, with lone houses between them."""
    grid = pattern_of("islands", rows, columns, rng)
    return scatter(grid, HOUSE, rng, over=EMPTY, count=rows // 2)


class Regions(GroupProblem):
    name = "regions"
    number = 2667
    english_title = N_("Regions (2667)")
    grid_name = N_("a regions grid")
    statement = N_("How many regions of houses, and each one's size, smallest first.")
    layout = Layout(SizeLine.SIDE, Cells.JOINED)
    look = look.scattered(N_("house"), nothing=N_("no house"))
    judge_sides = range(5, 26)
    strategies = (BFS, COUNT_TWICE)
    rules = GroupProblem.rules._replace(counts_pops=True)
    phase = Counting
    default_kind = "villages"
    small_kinds = ("villages", "villages", "dense", "dense", "specks", "islands", "rings")
    own_kinds: ClassVar[Kinds] = {
        "villages": Kind(_villages, N_("Regions of many sizes, with lone houses between them."))
    }
    large_kinds = ("dense", "villages")
    corner_sizes = ((5, 5),)
    corner_pictures = (
        "00000/00000/00100/00000/00000",  # a lone house
        "10001/00000/00000/00000/10001",  # opposite edges do not touch
        "10000/01000/00100/00010/00001",  # nor do corners
        "11111/11111/00000/11000/00001",  # 10 sorts after 2, and the largest comes first
        "10101/10101/10101/10101/11111",  # arms that meet only in the last row
    )

    def answer(self, sizes: list[int]) -> Answer:
        return Sizes(sorted(sizes))

    def mistakes(self) -> Iterator[Mistake]:
        def printing(change: Callable[[list[int]], Iterable[int]]) -> Output:
            return lambda grid: Sizes(list(change(self.sizes(grid)))).text()

        yield Mistake(
            N_("consistent with sizes that are not sorted: print the smallest first."),
            printing(list),
        )
        yield Mistake(
            N_(
                "consistent with sizes sorted as text, so that 10 comes before 2: "
                "sort them as numbers."
            ),
            printing(lambda sizes: sorted(sizes, key=str)),
        )
        yield Mistake(
            N_("consistent with a counter that is not reset: start it again for each region."),
            printing(accumulate),
        )
        yield Mistake(
            N_(
                "consistent with a lone house counted as 0: "
                "mark and count a region's first house before the search starts."
            ),
            printing(lambda sizes: sorted(0 if size == 1 else size for size in sizes)),
        )
        yield Mistake(
            N_(
                "consistent with an off-by-one (every size is one too few): "
                "count a region's first house too."
            ),
            printing(lambda sizes: sorted(size - 1 for size in sizes)),
        )
        yield Mistake(
            N_(
                "consistent with marking on pop, which counts a house each time it is queued: "
                "mark each house as it is pushed."
            ),
            self._counted_twice,
        )

    def _counted_twice(self, grid: Grid) -> str | None:
        answer = self.search(grid, COUNT_TWICE, Options(budget=_MOST_POPS)).answer
        return answer.text() if answer else None


PROBLEM = Regions()
