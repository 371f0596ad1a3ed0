"""The parts of a source whose values a recorder writes. `gridtui.tracing.events` has the format."""

from enum import Enum, auto
from typing import NamedTuple

Span = tuple[int, int]  # columns of a line, in characters from 0; the second is past the end
NO_LINES = range(0)


class SiteKind(Enum):
    """Each is written just after it is worked out, and so after its parts. An exit comes before."""

    VALUE = auto()  # a part: a name, a field, a cell of a table or an array, or a call's result
    CONDITION = auto()  # a leaf of and, or and not; a `not` straight before a leaf is part of it
    BRANCH = auto()  # the whole test of an `if` or a ternary
    LOOP = auto()  # the whole test of a loop; a loop over items has only an F, when they run out
    ASSIGNMENT = auto()  # to a variable, with its new value, or to a cell, with any value
    PARAMETER = auto()  # as its function begins
    CALL = auto()  # a statement such as a push or a print, with any value
    RETURN = auto()  # with its value
    BREAK = auto()
    CONTINUE = auto()
    EXIT = auto()  # of the whole program


class Site(NamedTuple):
    kind: SiteKind
    line: int
    column: int  # in characters, from 0
    text: str  # as it is in the source, with any line breaks
    parent: int | None = None  # the number of the site that it is a part of
    name: str = ""  # of the variable or table that is assigned, or of a value that is a variable
    is_local: bool = False  # of an assignment: it makes the name its function's own
    function: range = NO_LINES  # the lines of the innermost one around it
    # The lines that run if a test is true. For a break or a continue, those of its loop.
    body: range = NO_LINES
    otherwise: range = NO_LINES  # those of an `else`

    @property
    def lines(self) -> range:
        return range(self.line, self.line + self.text.count("\n") + 1)

    @property
    def span(self) -> Span:
        """Of its first line."""
        return self.column, self.column + len(self.text.split("\n")[0].rstrip())

    def placed_in(self, line: str) -> "Site":
        """In the user's own line: a driver may have put text before it."""
        first = self.text.split("\n")[0].rstrip()
        column = line.rfind(first, 0, self.column + len(first))
        return self._replace(column=max(0, column))


class Recorder(NamedTuple):
    command: list[str]
    sites: tuple[Site, ...] = ()  # a site's number is its place here
    plain_command: list[str] | None = None  # for a run with no details, if their hooks slow it
