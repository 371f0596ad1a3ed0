"""Builds C and C++ with bounds checks, and reads what they find."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridtui.programs.languages.cpp import build_c, build_cpp
from gridtui.programs.languages.language import Build

# `bounds` reports each place where an array is overrun, and goes on. A container's assertion ends
# the program, and `address` is there to say at which line.
_FLAGS = "-O0", "-g1", "-fsanitize=address,bounds", "-D_GLIBCXX_ASSERTIONS"
CHECKED_ENVIRONMENT = {"ASAN_OPTIONS": "handle_abort=1:detect_leaks=0:report_globals=0"}

_OWN_LINE = r"\bsolution\.c(?:pp)?:(?P<line>\d+)"
_OF_ARRAY = re.compile(
    rf"{_OWN_LINE}:(?P<column>\d+): runtime error: "
    r"index (?P<index>-?\d+) out of bounds for type '[^\[]*\[(?P<size>\d+)\]"
)
_OF_CONTAINER = re.compile(rf"Assertion '__(?:n|pos) <=? (?:this->)?size\(\)(?s:.*?){_OWN_LINE}")


class Overrun(NamedTuple):
    """Of a vector or a string, only the line is known."""

    line: int
    column: int = 0  # of the closing bracket, in bytes from 1
    index_used: int | None = None
    size: int = 0


def build_checked_c(build: Build) -> list[str]:
    return build_c(_apart(build), *_FLAGS)


def build_checked_cpp(build: Build) -> list[str]:
    return build_cpp(_apart(build), *_FLAGS)


def _apart(build: Build) -> Build:
    """The recorder may be built at the same time."""
    (folder := build.folder / "checked").mkdir(exist_ok=True)
    return build._replace(folder=folder)


def read_overruns(errors: str) -> Iterator[Overrun]:
    """In the order in which they happened."""
    for found in _OF_ARRAY.finditer(errors):
        yield Overrun(*map(int, found.group("line", "column", "index", "size")))
    if last := _OF_CONTAINER.search(errors):
        yield Overrun(int(last["line"]))
