"""What a problem says about itself. Everything else works from this.

Its text is marked with `N_`, and stays in English until it is shown.
"""

from abc import abstractmethod
from collections.abc import Iterable
from copy import copy
from enum import Enum
from typing import NamedTuple, Self

from gridtui.engine.grid import Grid
from gridtui.engine.search import Options, Search
from gridtui.engine.space import DEFAULT_ORDER, Moves, Space, sides
from gridtui.problems.shared.answers import Answer, NoAnswer, Outcome
from gridtui.problems.shared.inputs import Inputs
from gridtui.problems.shared.mistakes import CornerMistake, Mistake, SlowMistake
from gridtui.problems.shared.phase import Phase
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.translation import N_, _


class Idea(Enum):
    """What a problem teaches. Lists of problems are grouped by it, in this order."""

    CORE = N_("Start here")
    GROUPS = N_("Connected groups")
    SOURCES = N_("Many sources")
    MOVES = N_("Other moves")
    STATES = N_("States and costs")
    TRIALS = N_("A search for each choice")


class Signature(NamedTuple):
    """The function that a site asks for. It takes the grid's rows, and returns the answer."""

    function: str
    parameter: str
    in_class: bool = False  # a method of Solution in Python and C++, as it always is in Java
    gives_imports: bool = False  # whether the site imports the usual library for you
    takes_characters: bool = False  # whether a cell is "1", and not the number 1
    returns_rows: bool = False  # whether the answer is a number for each cell, and not just one

    @property
    def cell_type(self) -> str:
        """In Java and C++."""
        return "char" if self.takes_characters else "int"


def leetcode(function: str, parameter: str = "grid") -> Signature:
    return Signature(function, parameter, in_class=True, gives_imports=True)


class Rules(NamedTuple):
    """What every right search does, besides keeping to its space. The defaults claim little."""

    first_depth: int = 0  # the depth that people give a source
    # Whether one search, whose depths must be those of bfs, gives the answer.
    finds_distances: bool = False
    # A value whose connected groups a search may go through one by one, such as land.
    group_value: int | None = None
    counts_pops: bool = False  # whether popping a cell twice can change the answer
    one_clock: bool = False  # whether all of a run's searches belong in one picture
    opens_walls: bool = False  # whether a later search may take a step that the space shuts
    optional_planes: tuple[int, ...] = ()  # whose states a right search may leave out
    calibration_kind: str = "random"  # of a grid on which a search goes far


class Problem(Inputs):
    name: str
    number: int  # at the judge
    english_title: str
    grid_name: str  # what a sentence calls one of its grids
    unclear_name = ""  # its grid, where a text lacks what would mark it as one
    statement: str
    idea: Idea
    answers_with_steps = False  # whether its answer is a table of distances
    seconds: float = 1
    megabytes = 128
    gives_extra_time = True  # to the slower languages
    signature: Signature | None = None  # if a solution is a function, and not a whole program
    variant_of: "Problem | None" = None  # which lends its samples

    passable: bytes  # the values of the cells that a search may enter
    sources = b""  # and of those that it starts from
    more_moves: Moves = ()  # besides up, down, left and right
    has_costs = False  # whether some steps cost more than others, so that its bfs has a deque
    strategies: tuple[Strategy, ...] = (BFS,)  # bfs, the wrong way to compare it with, any others
    rules = Rules()

    slow_mistakes: tuple[SlowMistake, ...] = ()
    corner_mistakes: tuple[CornerMistake, ...] = ()
    swapped_sides = ""  # the hint, if the judge does not call the rows N and the columns M

    def moves(self, order: str) -> Moves:
        return sides(order) + self.more_moves

    def space(self, grid: Grid, order: str = DEFAULT_ORDER) -> Space:
        return Space(grid, self.passable, self.moves(order), sources=self.sources)

    @abstractmethod
    def search(self, grid: Grid, strategy: Strategy, options: Options) -> Outcome:
        """Runs the engine, for no more pops in all than the options' budget."""

    def count_pops(self, grid: Grid, strategy: Strategy, options: Options) -> int:
        """A strategy that can run out of budget needs a way to count without running it."""
        phases = self.search(grid, strategy, options._replace(recorded=True)).phases()
        return sum(phase.history.steps for phase in phases)

    def mistakes(self) -> Iterable[Mistake]:
        return ()

    def output(self, grid: Grid, strategy: Strategy = BFS, order: str = DEFAULT_ORDER) -> str:
        """What a program prints. Many a mistake is the right answer to another grid."""
        return solve(Puzzle(self, grid), strategy, Options(order)).text()

    def with_more_moves(self, moves: Moves) -> Self:
        """The problem that a program with the wrong moves really solves."""
        other = copy(self)
        other.more_moves = moves
        return other

    def refusal(self, grid: Grid) -> str:
        """Why the question makes no sense on this grid, or nothing."""
        unique = self.unique_value
        if unique is None or unique in grid.values:
            return ""
        return self.symbols[unique].missing

    def better_suited(self, grid: Grid) -> "Problem | None":
        """For a grid that breaks this problem's constraints: one that its text would suit."""
        return None

    @property
    def title(self) -> str:
        return _(self.english_title)

    @property
    def has_rival(self) -> bool:
        return len(self.strategies) > 1

    @property
    def has_order(self) -> bool:
        """Whether its moves include up, down, left and right, which may come in any order."""
        return self.moves(DEFAULT_ORDER) != self.moves(DEFAULT_ORDER[::-1])

    @property
    def original(self) -> "Problem":
        return self.variant_of or self

    def strategy(self, name: str) -> Strategy:
        for strategy in self.strategies:
            if strategy.name == name:
                return strategy
        known = ", ".join(strategy.name for strategy in self.strategies)
        cause = _("{problem} has no strategy {name!r}: choose from {known}")
        raise ValueError(cause.format(problem=self.name, name=name, known=known))


class OneSearchProblem(Problem):
    """One search, from the starts of its space, gives the answer."""

    bfs: type[Search] = Search  # for a strategy that has no search of its own

    @abstractmethod
    def answer(self, search: Search) -> Answer: ...

    @abstractmethod
    def phase(self, search: Search, strategy: Strategy) -> Phase: ...

    def run(self, grid: Grid, strategy: Strategy = BFS, options: Options | None = None) -> Search:
        options = options or Options()
        search = (strategy.search or self.bfs)(self.space(grid, options.order), options)
        search.run()
        return search

    def search(self, grid: Grid, strategy: Strategy, options: Options) -> Outcome:
        search = self.run(grid, strategy, options)
        answer: Answer | None = None
        if refusal := self.refusal(grid):
            answer = NoAnswer(refusal)
        elif not search.out_of_budget:
            answer = self.answer(search)
        return Outcome(answer, lambda: [self.phase(search, strategy)])


class Puzzle(NamedTuple):
    """A grid and the problem that is asked about it."""

    problem: Problem
    grid: Grid


def solve(puzzle: Puzzle, strategy: Strategy = BFS, options: Options | None = None) -> Answer:
    """Keeps nothing for a viewer. The options must leave the strategy all the pops it needs."""
    problem, grid = puzzle
    answer = problem.search(grid, strategy, options or Options()).answer
    assert answer is not None
    return answer


def warnings(puzzle: Puzzle, answer: Answer) -> list[str]:
    """The input constraints that the grid breaks, and last, any problem that it would suit."""
    problem, grid = puzzle
    broken = [_(answer.warning)] if answer.warning else []
    if note := problem.size_note(grid):
        broken.append(note)
    if other := problem.better_suited(grid):
        advice = _("this text would suit {problem} ({number}), which has the same format")
        broken.append(advice.format(problem=other.name, number=other.number))
    return broken
