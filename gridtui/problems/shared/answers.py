"""What a search comes to, and the shapes of answer that several problems share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from gridtui.engine.search import Search
from gridtui.engine.space import UNSEEN
from gridtui.problems.shared.phase import Phase
from gridtui.translation import Message, _, ngettext

_NUMBERS_AT_ONCE = 2**16
_REPEATS_WORTH_A_TABLE = 20


class Answer(ABC):
    warning = ""  # the input constraint that the grid breaks, if any, marked with `N_`

    @abstractmethod
    def pieces(self) -> Iterator[str]:
        """The judge's output, a little at a time."""

    @abstractmethod
    def summary(self) -> list[str]:
        """The result for people, the main line first."""

    @abstractmethod
    def gist(self) -> Message | str:
        """The result in a word or two. It can be kept, and follows a change of language."""

    def brief(self) -> str:
        """The result for a column of a table."""
        return str(self.gist())

    def text(self) -> str:
        return "".join(self.pieces())

    def at(self, cell: int) -> int | None:
        """For an answer that is a number for every cell."""
        return None


class Trials(NamedTuple):
    """The choices that a problem tries, with a search for each. Only one of them is recorded."""

    title: str  # marked with `N_`
    total: int
    shown: int
    best: int
    describe: Callable[[int], Message]  # a choice, and what came of it


class Outcome(NamedTuple):
    answer: Answer | None  # None if the budget ran out first
    phases: Callable[[], list[Phase]]  # only for a search that was recorded
    trials: Trials | None = None


class Value(Answer):
    """One number or word. `detail` says what it means, for people."""

    def __init__(
        self, value: int | str, *, warning: str = "", detail: Message | None = None
    ) -> None:
        self.value = value
        self.warning = warning
        self._detail = detail

    def pieces(self) -> Iterator[str]:
        yield f"{self.value}\n"

    def summary(self) -> list[str]:
        main = _("Answer: {answer}").format(answer=self.value)
        return [main, str(self._detail)] if self._detail else [main]

    def gist(self) -> str:
        return str(self.value)


class Values(Value):
    """Several numbers, with `between` between them in the judge's output."""

    def __init__(self, numbers: Sequence[int], between: str, detail: Message) -> None:
        super().__init__(" ".join(map(str, numbers)), detail=detail)
        self._text = between.join(map(str, numbers))

    def pieces(self) -> Iterator[str]:
        yield f"{self._text}\n"


class DepthMap(Answer):
    """A finished search's depths as they stand: 0 on walls and -1 on unseen ground."""

    def __init__(self, search: Search) -> None:
        self._grid, self._depth, self._passable = search.grid, search.depth, search.space.passable
        self._farthest = search.last_depth

    def pieces(self) -> Iterator[str]:
        grid, depth, spaced = self._grid, self._depth, self._spacer()
        for start in range(0, grid.cell(grid.rows, 0), grid.stride):
            end = start + grid.columns
            while end - start > _NUMBERS_AT_ONCE:
                yield spaced(depth[start : start + _NUMBERS_AT_ONCE]) + " "
                start += _NUMBERS_AT_ONCE
            yield spaced(depth[start:end]) + "\n"

    def _spacer(self) -> Callable[[Sequence[int]], str]:
        """The quickest way, for this grid, to write numbers with spaces between."""
        if self._farthest > self._grid.area // _REPEATS_WORTH_A_TABLE:
            return _formatted_at_once
        words = [*map(str, range(self._farthest + 1)), str(UNSEEN)]  # index -1 is the last
        return lambda numbers: " ".join([words[number] for number in numbers])

    @cached_property  # a pass over the grid, and the summary is asked for every frame
    def _reached_and_not(self) -> tuple[int, int]:
        unreachable = self._depth.count(UNSEEN)
        return sum(map(self._grid.values.count, self._passable)) - unreachable, unreachable

    def summary(self) -> list[str]:
        reached, unreachable = self._reached_and_not
        main = ngettext(
            "Answer: {count:,} cell reached", "Answer: {count:,} cells reached", reached
        )
        rest = _("{count:,} unreachable, farthest {depth}")
        return [main.format(count=reached), rest.format(count=unreachable, depth=self._farthest)]

    def gist(self) -> Message:
        return Message("farthest {depth}", depth=self._farthest)

    def at(self, cell: int) -> int | None:
        return self._depth[cell]


def _formatted_at_once(numbers: Sequence[int]) -> str:
    template = "%d" + " %d" * (len(numbers) - 1)
    return template % tuple(numbers)


class NoAnswer(Answer):
    """For a grid on which the question makes no sense. `solve` refuses it; the app shows why."""

    def __init__(self, warning: str) -> None:
        self.warning = warning

    def pieces(self) -> Iterator[str]:
        return iter(())

    def summary(self) -> list[str]:
        return [_("No answer yet")]

    def gist(self) -> Message:
        return Message("none")
