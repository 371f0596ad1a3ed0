"""The bundled puzzles."""

import filecmp
import os
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridtui.formats.reading import read_text
from gridtui.problems import find_problem
from gridtui.problems.shared.problem import Problem, Puzzle

_PACKAGE = Path(__file__).resolve().parent
# Inside the package in a wheel, beside it in a checkout.
FOLDER = _PACKAGE / "puzzles" if (_PACKAGE / "puzzles").is_dir() else _PACKAGE.parent / "puzzles"


class Sample(NamedTuple):
    problem: Problem
    name: str
    shows: str  # in English: translate it where it is shown

    @property
    def path(self) -> Path:
        return FOLDER / self.problem.original.name / f"{self.name}.txt"

    def puzzles(self) -> list[Puzzle]:
        return read_text(self.path.read_text("utf-8"), self.problem).puzzles

    def puzzle(self) -> Puzzle:
        return self.puzzles()[0]


@cache
def samples() -> list[Sample]:
    """In the index's order. The app opens on the first."""
    index = tomllib.loads((FOLDER / "index.toml").read_text("utf-8"))
    return [
        Sample(find_problem(problem), name, shows)
        for problem, entries in index.items()
        for name, shows in entries.items()
    ]


def samples_of(problem: Problem) -> list[Sample]:
    """A variant borrows those of its original's samples that keep its own constraints."""
    own = [each._replace(problem=problem) for each in samples() if each.problem is problem.original]
    if problem.variant_of is None:
        return own
    return [each for each in own if problem.is_legal(each.puzzle().grid)]


def problem_of_sample(path: Path) -> Problem | None:
    """For an unchanged sample, here or in a clone. Its text alone could be several problems."""
    ending = Path(os.path.abspath(path)).parts[-3:]
    for sample in samples():
        if sample.path.parts[-3:] == ending:
            with suppress(OSError):  # reading it as a puzzle will say what is wrong
                return sample.problem if filecmp.cmp(path, sample.path, shallow=False) else None
    return None


def is_sample(path: Path) -> bool:
    return Path(os.path.realpath(path)) in (sample.path for sample in samples())
