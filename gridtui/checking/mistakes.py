"""Known mistakes, each as a model of what a program that makes it would print."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from typing import NamedTuple

from gridtui.engine.plan import Plan
from gridtui.engine.search import UNSEEN, Search
from gridtui.problems import find_problem
from gridtui.problems.answers import DepthMap
from gridtui.problems.islands import EVERYWHERE, LAND, SEA, Growing, Labelling
from gridtui.problems.maze import DFS
from gridtui.problems.problem import TARGET, Problem, Puzzle
from gridtui.problems.solution import Solution

_ORDERS = ["".join(order) for order in permutations("UDLR")]
_WITHOUT = {"up": "DDLR", "down": "UULR", "left": "UDRR", "right": "UDLL"}


class Model(NamedTuple):
    hint: str
    predict: Callable[[Puzzle], str | None]  # None: something wrong, but who knows what


def _shifted(by: int, puzzle: Puzzle) -> str:
    return str(int(Solution(puzzle).answer.text()) + by)


def _walk(puzzle: Puzzle, order: str = "UDLR") -> Search:
    """`order` may repeat a direction, which leaves another out."""
    problem, grid = puzzle
    search = Search(grid, bytes([1, TARGET]), Plan(order))
    search.run(grid.cells_holding(TARGET) if problem.has_targets else [0])
    return search


def _maze_by(order: str, puzzle: Puzzle) -> str | None:
    grid = puzzle.grid
    depth = _walk(puzzle, order).depth[grid.cell(grid.rows - 1, grid.columns - 1)]
    return None if depth == UNSEEN else str(depth + 1)


def _map_by(order: str, puzzle: Puzzle) -> str:
    return DepthMap(_walk(puzzle, order)).text()


def _first_arrival(order: str, puzzle: Puzzle) -> str:
    return Solution(puzzle, DFS, Plan(order)).answer.text()


def _unreachable_as_zero(puzzle: Puzzle) -> str:
    return Solution(puzzle).answer.text().replace("-1", "0")


def _untouched_walls(puzzle: Puzzle) -> str:
    search = _walk(puzzle)
    touched = {cell + move for cell in search.queue for move in search.moves}
    for wall in puzzle.grid.cells_holding(0):
        if wall not in touched:
            search.depth[wall] = UNSEEN
    return DepthMap(search).text()


def _first_touch(order: str, by_island: bool, puzzle: Puzzle) -> str:
    labelling = Labelling(Search(puzzle.grid, bytes([LAND]), Plan(order)))
    sources = labelling.search.queue if by_island else None
    return str(Growing(labelling, 2 * puzzle.grid.area, sources).records[0].length)


def _from_one_cell(passable: bytes, puzzle: Puzzle) -> str | None:
    """From the first cell of each island, across the sea or across everything."""
    grid = puzzle.grid
    labelling = Labelling(Search(grid, bytes([LAND])))
    labels, lengths = labelling.islands, []
    for source in (cell for cell in labelling.search.queue if not labelling.search.depth[cell]):
        search = Search(grid, passable)
        search.run([source])
        lengths += [
            search.depth[cell]
            for cell in search.queue
            if any(SEA < labels[cell + move] != labels[source] for move in search.moves)
        ]
    return str(min(lengths)) if lengths else None


def _off_by_one(fix: str) -> Iterator[Model]:
    for by, word in ((1, "many"), (-1, "few")):
        yield Model(f"an off-by-one (always one too {word}): {fix}", partial(_shifted, by))


def _lost_direction(predict: Callable[[str, Puzzle], str | None], *ways: str) -> Iterator[Model]:
    for way in ways:
        hint = f"a mistyped direction (it never moves {way}): check the four pairs of offsets."
        yield Model(hint, partial(predict, _WITHOUT[way]))


def _maze_models() -> Iterator[Model]:
    yield from _off_by_one("count both the first cell and the last, so the start has depth 1.")
    # Without down or right it never arrives, which any broken program would match.
    yield from _lost_direction(_maze_by, "up", "left")
    hint = (
        "moving only right and down (it is wrong only where the path must turn back): "
        "try all four ways, and let nothing cut a long path short."
    )
    yield Model(hint, partial(_maze_by, "DDRR"))
    hint = "taking the first depth-first arrival as the shortest: use a queue, not a stack."
    yield from (Model(hint, partial(_first_arrival, order)) for order in _ORDERS)


def _distance_models() -> Iterator[Model]:
    yield from _lost_direction(_map_by, *_WITHOUT)
    hint = "no -1 for unreachable ground: print -1 for an open cell that was never visited."
    yield Model(hint, _unreachable_as_zero)
    hint = "-1 for walls that the search never touched: print 0 for every wall, by the input."
    yield Model(hint, _untouched_walls)


def _bridge_models() -> Iterator[Model]:
    yield from _off_by_one("count only the sea cells, not the land at either end.")
    hint = "stopping when two waves first touch: finish that layer and keep the shortest."
    for by_island in (False, True):
        yield from (Model(hint, partial(_first_touch, order, by_island)) for order in _ORDERS)
    hint = "growing from one cell of each island: put all of its cells in the queue at depth 0."
    yield from (Model(hint, partial(_from_one_cell, way)) for way in (bytes([SEA]), EVERYWHERE))


_MODELS = {
    find_problem("maze"): _maze_models,
    find_problem("distance"): _distance_models,
    find_problem("bridge"): _bridge_models,
}


def models(problem: Problem) -> list[Model]:
    return list(_MODELS[problem]()) if problem in _MODELS else []
