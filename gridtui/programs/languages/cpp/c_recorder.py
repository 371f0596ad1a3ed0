"""Records C by building it as lenient C++. A program that is no such thing is not recorded."""

from collections.abc import Iterator

from tree_sitter import Node

from gridtui.programs.languages.cpp import recorder
from gridtui.programs.languages.language import Build
from gridtui.programs.languages.sites import Recorder
from gridtui.programs.languages.syntax import Wrap, field, find, inside, text


def build(build: Build) -> Recorder:
    return recorder.build(build, [_last_returns], ["-fpermissive"])


def _last_returns(root: Node) -> Iterator[Wrap]:
    """In C++, to reach the end of a function that has a result is undefined."""
    for function in find(root, "function_definition"):
        if (body := field(function, "body")) and text(field(function, "type")) != "void":
            yield inside(body, last=" return {}; ")
