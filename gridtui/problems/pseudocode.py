"""The few lines of code that stand beside a search."""

from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    """When a line runs."""

    START = auto()  # when a search begins
    HEADING = auto()  # never: it only gives the others their place
    POP = auto()
    RULE = auto()  # when the problem's own rule applies
    PUSH = auto()


class Line(NamedTuple):
    text: str
    role: Role


Pseudocode = list[Line]


def breadth_first(start: str, rule: str = "") -> Pseudocode:
    return _loop(f"mark, push {start}", "cell = pop()", rule, "mark it, push it")


def mark_on_pop(start: str, rule: str = "") -> Pseudocode:
    return _loop(f"push {start}", "cell = pop(); mark it", rule, "push it")


def depth_first(start: str, rule: str = "") -> Pseudocode:
    return [
        Line(f"enter({start})", Role.START),
        Line("enter(cell):", Role.HEADING),
        Line("  mark it", Role.POP),
        *_rule(rule),
        Line("  for free neighbour:", Role.PUSH),
        Line("    enter(neighbour)", Role.PUSH),
    ]


def _loop(start: str, pop: str, rule: str, push: str) -> Pseudocode:
    return [
        Line(start, Role.START),
        Line("while queue not empty:", Role.HEADING),
        Line(f"  {pop}", Role.POP),
        *_rule(rule),
        Line("  for free neighbour:", Role.PUSH),
        Line(f"    {push}", Role.PUSH),
    ]


def _rule(rule: str) -> Pseudocode:
    return [Line(f"  {rule}", Role.RULE)] if rule else []
