"""The maze's mistakes, and forgetting that there may be no path."""

from collections.abc import Iterator
from functools import partial

from gridtui.engine.grid import Grid
from gridtui.problems.maze.mistakes import MISTAKES as MAZE_MISTAKES
from gridtui.problems.mistakes import Mistakes, Model, printed
from gridtui.problems.programmers_1844 import PROBLEM
from gridtui.translation import N_

_NO_PATH = "-1"
_LEFT_IN_THE_GOAL = ("0", "1", "None", "undefined")


def _without_a_path(returned: str, grid: Grid) -> str:
    right = printed(PROBLEM, grid).strip()
    return returned if right == _NO_PATH else right


def _or_no_path(model: Model, grid: Grid) -> str:
    """Here a search that never arrives has something to say."""
    return model.predict(grid) or _NO_PATH


def _models() -> Iterator[Model]:
    for model in MAZE_MISTAKES.models():
        yield model._replace(predict=partial(_or_no_path, model))
    hint = N_(
        "consistent with assuming that there is a path: return -1 if the goal is never reached."
    )
    for returned in _LEFT_IN_THE_GOAL:
        yield Model(hint, partial(_without_a_path, returned))


MISTAKES = Mistakes(_models)
