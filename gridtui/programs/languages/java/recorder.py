"""Records Java: a copy of the source makes our containers, and reports its recursive calls.

Only the places that make a container change. Ours extend the real ones, so the program's imports
and declarations stay as they are. No rewrite adds or removes a line.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gridtui.programs.languages.java import build_java
from gridtui.programs.languages.language import Build, CompileError
from gridtui.programs.languages.scanning import COMMENT, STRING, blank, line_at, partner

_SUPPORT = [Path(__file__).with_name(f"{name}.java") for name in ("Containers", "Log", "Tracker")]
_TEXT_BLOCK = r'"{3}(?:\\[\s\S]|[^\\])*?"{3}'
_CONTAINER = (
    r"(?P<type>(?P<package>java\s*\.\s*util\s*\.\s*)?"
    r"(?P<name>LinkedList|ArrayDeque|ArrayList|Stack|PriorityQueue))"
)
_MAKING_A_CONTAINER = [
    re.compile(rf"\bnew\s+{_CONTAINER}(?=\s*(?:<[^;(){{}}]*>\s*)?\()"),
    re.compile(rf"(?<![\w$.]){_CONTAINER}(?=\s*::\s*new\b)"),
    re.compile(rf"\bclass\s+[\w$]+\s*(?:<[^{{}}]*?>\s*)?extends\s+{_CONTAINER}(?![\w$])"),
]
_METHOD = re.compile(
    r"(?<![\w$])(?P<name>[\w$]+)\s*\((?P<parameters>[^(){};]*)\)\s*(?:throws\s[\w$.,\s]+)?\{"
)
_NOT_METHODS = {"if", "for", "while", "switch", "catch", "try", "synchronized"}
_TYPE_ARGUMENTS = re.compile(r"<[^<>]*>")
_GENERIC = "#"  # stands where type arguments were
_PARAMETER = re.compile(r"[\w$\].]\s*(?<![\w$])(?P<name>[\w$]+)[\s\[\]]*$")


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def build(build: Build) -> list[str]:
    code = blank(build.source, f"{COMMENT}|{_TEXT_BLOCK}|{STRING}")
    containers = list(_container_edits(code))
    calls = list(_recursion_edits(code))
    try:
        return _compile(build, containers + calls)
    except CompileError:
        if not (containers and calls):
            raise
    with suppress(CompileError):
        return _compile(build, containers)
    return _compile(build, calls)


def _compile(build: Build, edits: list[_Edit]) -> list[str]:
    source = build.source
    for start, end, text in sorted(edits, reverse=True):
        source = source[:start] + text + source[end:]
    return build_java(build._replace(source=source), *_SUPPORT)


def _container_edits(code: str) -> Iterator[_Edit]:
    own_types = set(re.findall(r"\b(?:class|interface|record|enum)\s+([\w$]+)", code))
    for pattern in _MAKING_A_CONTAINER:
        for found in pattern.finditer(code):
            if found["package"] or found["name"] not in own_types:
                line_ends = "\n" * found["type"].count("\n")
                yield _Edit(*found.span("type"), f"{line_ends}gridtui.Containers.{found['name']}")


def _recursion_edits(code: str) -> Iterator[_Edit]:
    classes = re.findall(r"\b(?:class|record|enum)\s+([\w$]+)", code)
    owners = "|".join(map(re.escape, ["this", *classes]))
    for function, method in enumerate(_METHOD.finditer(code)):
        name = method["name"]
        if name in _NOT_METHODS or name in classes:
            continue
        start = method.end()
        end = partner(code, start - 1)
        own_call = rf"(?<![\w$.])(?:(?:{owners})\.)?{re.escape(name)}\s*\("
        if re.search(own_call, code[start:end]):
            line = line_at(code, method.start())
            values = ", ".join(_parameter_names(method["parameters"]))
            enter = f"gridtui.Log.enter({function}, {line}, new java.lang.Object[] {{{values}}});"
            yield _Edit(start, start, f"{enter} try {{")
            yield _Edit(end, end, f"}} finally {{ gridtui.Log.leave({function}); }}")


def _parameter_names(parameters: str) -> Iterator[str]:
    """Without the collections, which are what a search fills, and would crowd out the cell."""
    while _TYPE_ARGUMENTS.search(parameters):  # innermost first; they may hold commas
        parameters = _TYPE_ARGUMENTS.sub(_GENERIC, parameters)
    for parameter in parameters.split(","):
        if _GENERIC not in parameter and (found := _PARAMETER.search(parameter)):
            yield found["name"]
