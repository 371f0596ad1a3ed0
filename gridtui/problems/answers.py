"""The two shapes of answer: one number, or a number for every cell."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from gridtui.engine.search import UNSEEN, Search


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
        self._counts: tuple[int, int, int] | None = None

    def lines(self) -> Iterator[str]:
        grid, depth = self._search.grid, self._search.depth
        template = " ".join(["%d"] * grid.columns) + "\n"
        for start in range(0, grid.cell(grid.rows, 0), grid.stride):
            yield template % tuple(depth[start : start + grid.columns])

    def _count(self) -> tuple[int, int, int]:
        if self._counts is None:
            search = self._search
            ground = sum(map(search.grid.values.count, search.passable))
            unreachable = search.depth.count(UNSEEN)
            self._counts = ground - unreachable, unreachable, search.depth[search.queue[-1]]
        return self._counts

    def summary(self) -> list[str]:
        reached, unreachable, farthest = self._count()
        return [
            f"Answer: {reached:,} {'cell' if reached == 1 else 'cells'} reached",
            f"{unreachable:,} unreachable, farthest {farthest}",
        ]

    def brief(self) -> str:
        return f"farthest {self._count()[2]}"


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
