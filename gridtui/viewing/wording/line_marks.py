"""What a line of somebody's code can be marked as."""

from enum import Enum, auto


class LineMark(Enum):
    POP = auto()
    PUSH = auto()
    CAUSE = auto()
    FAULT = auto()  # the symptom
    RELATED = auto()  # a cause's second or third line
    REASON = auto()  # an answer to "why?"
