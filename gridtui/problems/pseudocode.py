"""The few lines of code that stand beside a search."""

from enum import Enum, auto
from typing import NamedTuple

from gridtui.translation import N_, _

_INDENT = "  "


class Role(Enum):
    """When a line runs."""

    START = auto()  # when a search begins
    HEADING = auto()  # never: it only gives the others their place
    POP = auto()
    RULE = auto()  # when the problem's own rule applies
    PUSH = auto()


class Line(NamedTuple):
    """With its indentation, a line has 24 cells in the narrowest panel."""

    english: str  # marked with `N_`, unless it is all code
    role: Role
    level: int = 0  # of indentation

    @property
    def text(self) -> str:
        return _INDENT * self.level + _(self.english)


Pseudocode = list[Line]

# Translators: pseudocode keeps its keywords and names. With its indentation, a line has 24 cells.
WHILE_QUEUE = Line(N_("while queue not empty:"), Role.HEADING)
MARK_AND_PUSH = Line(N_("mark it, push it"), Role.PUSH, level=2)
STOP_AT_GOAL = N_("if goal: stop")
_FOR_NEIGHBOUR = Line(N_("for free neighbour:"), Role.PUSH, level=1)


def breadth_first(start: str, rule: str = "") -> Pseudocode:
    """`start` is the whole first line, and `rule` the line after the pop."""
    return [
        Line(start, Role.START),
        WHILE_QUEUE,
        Line("cell = pop()", Role.POP, level=1),
        *_rule(rule),
        _FOR_NEIGHBOUR,
        MARK_AND_PUSH,
    ]


def mark_on_pop(start: str, rule: str = "") -> Pseudocode:
    return [
        Line(start, Role.START),
        WHILE_QUEUE,
        Line(N_("cell = pop(); mark it"), Role.POP, level=1),
        *_rule(rule),
        _FOR_NEIGHBOUR,
        Line(N_("push it"), Role.PUSH, level=2),
    ]


def depth_first(start: str, rule: str = "") -> Pseudocode:
    return [
        Line(start, Role.START),
        Line("enter(cell):", Role.HEADING),
        Line(N_("mark it"), Role.POP, level=1),
        *_rule(rule),
        _FOR_NEIGHBOUR,
        Line(N_("enter(neighbour)"), Role.PUSH, level=2),
    ]


def _rule(rule: str) -> Pseudocode:
    return [Line(rule, Role.RULE, level=1)] if rule else []
