"""Somebody's source code, as a pane shows it."""

from enum import Enum, auto

from gridtui.diagnosis.observing.observation import source_lines

_TAB_SIZE = 4


def unindented(source: str) -> tuple[list[str], list[int]]:
    """Each line with no indentation or control characters, and how many blocks deep each is."""
    texts, depths = [], []
    open_blocks = [0]  # their indentations
    for line in source_lines(source.rstrip()):
        spaced = (" " if each.isspace() else each for each in line.expandtabs(_TAB_SIZE))
        line = "".join(each for each in spaced if each.isprintable()).rstrip()
        indentation = len(line) - len(line.lstrip())
        while line and indentation < open_blocks[-1]:
            open_blocks.pop()
        if indentation > open_blocks[-1]:
            open_blocks.append(indentation)
        texts.append(line.lstrip())
        depths.append(len(open_blocks) - 1)
    return texts, depths


class LineMark(Enum):
    POP = auto()
    PUSH = auto()
    CAUSE = auto()
    FAULT = auto()  # the symptom
    RELATED = auto()  # a cause's second or third line
    REASON = auto()  # an answer to "why?"
