"""Why a line of the user's own code is marked."""

from enum import Enum, auto


class LineMark(Enum):
    POP = auto()
    PUSH = auto()
    FAULT = auto()
