"""The two shapes of answer: one number, or a number for every cell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence

from gridtui.engine.search import UNSEEN, Search

_NUMBERS_AT_ONCE = 2**16
_REPEATS_WORTH_A_TABLE = 20


class Answer(ABC):
    warning = ""  # the judge's promise that the grid breaks, if any

    @abstractmethod
    def lines(self) -> Iterator[str]:
        """The judge's output, each line with its newline."""

    @abstractmethod
    def summary(self) -> list[str]:
        """The result for people, the main line first."""

    @abstractmethod
    def brief(self) -> str:
        """The result for a column of a table."""

    def text(self) -> str:
        return "".join(self.lines())


class Number(Answer):
    def __init__(self, value: int, warning: str = "") -> None:
        self.value = value
        self.warning = warning

    def lines(self) -> Iterator[str]:
        yield f"{self.value}\n"

    def summary(self) -> list[str]:
        return [f"Answer: {self.value}"]

    def brief(self) -> str:
        return str(self.value)


class DepthMap(Answer):
    """A search's depths as they stand: 0 on walls and -1 on unseen ground."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._counts: tuple[int, int] | None = None

    def lines(self) -> Iterator[str]:
        """A very long line comes in several pieces."""
        grid, depth = self._search.grid, self._search.depth
        spaced = self._spacer()
        for start in range(0, grid.cell(grid.rows, 0), grid.stride):
            end = start + grid.columns
            while end - start > _NUMBERS_AT_ONCE:
                yield spaced(depth[start : start + _NUMBERS_AT_ONCE]) + " "
                start += _NUMBERS_AT_ONCE
            yield spaced(depth[start:end]) + "\n"

    def _spacer(self) -> Callable[[Sequence[int]], str]:
        """The quickest way, for this grid, to write numbers with spaces between."""
        farthest = self._farthest()
        if farthest > self._search.grid.area // _REPEATS_WORTH_A_TABLE:
            return lambda numbers: ("%d " * len(numbers) % tuple(numbers))[:-1]
        words = [*map(str, range(farthest + 1)), str(UNSEEN)]  # index -1 is the last
        return lambda numbers: " ".join([words[number] for number in numbers])

    def _farthest(self) -> int:
        return int(self._search.depth[self._search.queue[-1]])

    def summary(self) -> list[str]:
        search, farthest = self._search, self._farthest()
        if self._counts is None:  # a pass over the grid, and this is asked for every frame
            ground = sum(map(search.grid.values.count, search.passable))
            self._counts = ground, search.depth.count(UNSEEN)
        ground, unreachable = self._counts
        reached = ground - unreachable
        return [
            f"Answer: {reached:,} {'cell' if reached == 1 else 'cells'} reached",
            f"{unreachable:,} unreachable, farthest {farthest}",
        ]

    def brief(self) -> str:
        return f"farthest {self._farthest()}"


class NoAnswer(Answer):
    """For a grid on which the question makes no sense. `solve` refuses it; the app shows why."""

    def __init__(self, warning: str) -> None:
        self.warning = warning

    def lines(self) -> Iterator[str]:
        return iter(())

    def summary(self) -> list[str]:
        return ["No answer yet"]

    def brief(self) -> str:
        return "none"
