"""The lessons: one TOML file each, in the order of their names. docs/lessons.md has the format."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gridtui.engine.grid import Place
from gridtui.formats.errors import PuzzleError
from gridtui.formats.reading import read_text
from gridtui.problems import find_problem
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.samples import samples_of
from gridtui.translation import N_, _, reason

FOLDER = Path(__file__).resolve().parent
_MOST_STRATEGIES = 2
_GRID_KEYS = {"sample", "puzzle"}
_PAGE_KEYS: dict[str, type] = {
    "text": str,
    "problem": str,
    "sample": str,
    "puzzle": str,
    "program": str,
    "hide_cause": bool,
    "strategies": list,
    "step": int,
    "cursor": list,
    "facts": dict,
}
_MUST_BE: dict[type, str] = {
    str: N_("{key} must be a string"),
    list: N_("{key} must be a list"),
    int: N_("{key} must be a whole number"),
    bool: N_("{key} must be true or false"),
    dict: N_("{key} must be a table"),
}


class LessonError(Exception):
    """Its message names the file, the page and the cause."""


class Page(NamedTuple):
    text: str  # in English: translate it where it is shown
    name: str  # of the puzzle, for the title bar
    cases: tuple[Puzzle, ...]  # a program is given them all, and the last is shown
    strategies: tuple[Strategy, ...]
    step: int | None  # None is the end, or where a program goes wrong
    cursor: Place | None
    program: str  # Python source to watch, if any
    hide_cause: bool  # whether the cause of its failure waits for the question "why?"
    facts: Mapping[str, object]  # the figures in the text, for a test to check

    @property
    def puzzle(self) -> Puzzle:
        return self.cases[-1]


class Lesson(NamedTuple):
    title: str  # in English, as a page's text is
    pages: tuple[Page, ...]


class Bookmark(NamedTuple):
    """Both numbers count from 1."""

    lesson_number: int
    page_number: int

    @property
    def lesson(self) -> Lesson:
        return lessons()[self.lesson_number - 1]

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.page_number - 1]

    def following(self) -> "Bookmark | None":
        return min((other for other in _bookmarks() if other > self), default=None)

    def preceding(self) -> "Bookmark | None":
        return max((other for other in _bookmarks() if other < self), default=None)


def _bookmarks() -> Iterator[Bookmark]:
    for number, lesson in enumerate(lessons(), 1):
        yield from (Bookmark(number, page) for page in range(1, len(lesson.pages) + 1))


@cache
def lessons() -> list[Lesson]:
    """Raises LessonError."""
    return [read_lesson(path) for path in sorted(FOLDER.glob("*.toml"))]


def read_lesson(path: Path) -> Lesson:
    try:
        shared = tomllib.loads(path.read_text("utf-8"))
    except OSError as error:
        raise LessonError(f"{path.name}: {reason(error)}") from None
    except ValueError as error:
        raise LessonError(f"{path.name}: {error}") from None
    title, tables = shared.pop("title", None), shared.pop("page", None)
    if not isinstance(title, str):
        raise LessonError(_("{file}: a lesson needs a title").format(file=path.name))
    if not (tables and isinstance(tables, list) and all(type(each) is dict for each in tables)):
        raise LessonError(_("{file}: a lesson needs at least one [[page]]").format(file=path.name))
    pages = []
    for number, table in enumerate(tables, 1):
        # A page's own sample or puzzle replaces the lesson's, whichever kind that is.
        replaced = _GRID_KEYS if _GRID_KEYS & table.keys() else set()
        inherited = {key: value for key, value in shared.items() if key not in replaced}
        try:
            pages.append(_page(inherited | table))
        except (ValueError, PuzzleError) as error:
            wording = _("{file}: page {page}: {cause}")
            raise LessonError(wording.format(file=path.name, page=number, cause=error)) from None
    return Lesson(title, tuple(pages))


def _page(table: dict[str, Any]) -> Page:
    _check_keys(table)
    problem = find_problem(table["problem"])
    name, cases = _cases(table, problem)
    strategies = tuple(_strategy(each, problem) for each in table.get("strategies", [BFS.name]))
    if not 1 <= len(strategies) <= _MOST_STRATEGIES:
        raise ValueError(_("strategies must name one or two"))
    if "program" in table and len(strategies) > 1:
        raise ValueError(_("a program runs beside one strategy, not two"))
    if table.get("step", 0) < 0:
        raise ValueError(_("step must be 0 or more"))
    return Page(
        text=" ".join(table["text"].split()),
        name=name,
        cases=cases,
        strategies=strategies,
        step=table.get("step"),
        cursor=_cursor(table["cursor"], cases[-1]) if "cursor" in table else None,
        program=table.get("program", ""),
        hide_cause=table.get("hide_cause", False),
        facts=table.get("facts", {}),
    )


def _check_keys(table: dict[str, Any]) -> None:
    for key, value in table.items():
        if key not in _PAGE_KEYS:
            wording = _("{key!r} is none of {keys}")
            raise ValueError(wording.format(key=key, keys=", ".join(_PAGE_KEYS)))
        kind = _PAGE_KEYS[key]
        if type(value) is not kind:
            raise ValueError(_(_MUST_BE[kind]).format(key=key))
    for key in ("text", "problem"):
        if key not in table:
            raise ValueError(_("{key} is missing").format(key=key))


def _cases(table: dict[str, Any], problem: Problem) -> tuple[str, tuple[Puzzle, ...]]:
    if ("sample" in table) == ("puzzle" in table):
        raise ValueError(_("give either a sample or a puzzle"))
    if "puzzle" in table:
        try:
            return "lesson.txt", tuple(read_text(table["puzzle"], problem).puzzles)
        except PuzzleError as error:
            raise ValueError(_("in its puzzle: {cause}").format(cause=error)) from None
    for sample in samples_of(problem):
        if sample.name == table["sample"]:
            return sample.path.name, (sample.puzzle(),)
    wording = _("{problem} has no sample named {name!r}")
    raise ValueError(wording.format(problem=problem.name, name=table["sample"]))


def _strategy(name: object, problem: Problem) -> Strategy:
    for strategy in problem.strategies:
        if strategy.name == name:
            return strategy
    wording = _("{problem} has no strategy named {name!r}")
    raise ValueError(wording.format(problem=problem.name, name=name))


def _cursor(numbers: list[object], puzzle: Puzzle) -> Place:
    match numbers:
        case [int(row), int(column)] if puzzle.grid.contains(row, column):
            return row, column
    raise ValueError(_("cursor must be [row, column] of a cell in the grid, counted from 0"))
