"""Records JavaScript: a preloaded file wraps Array's methods, and a rewrite shows it the rest."""

import re
from collections.abc import Iterator
from pathlib import Path

from gridtui.programs.languages import scanning
from gridtui.programs.languages.javascript import build_javascript
from gridtui.programs.languages.language import Build
from gridtui.programs.languages.scanning import (
    COUNTER,
    NAME,
    PLAIN_NAME,
    Insertion,
    line_at,
    partner,
)

_PRELOADED = Path(__file__).with_name("recorder.cjs")
_TEMPLATE = r"`(?:\\[\s\S]|[^`\\])*`"
_REGEX = r"(?<=[(,=:!&|?])[ \t]*/(?![/*])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+/"
_NOT_CODE = "|".join([scanning.COMMENT, scanning.STRING, _TEMPLATE, _REGEX])
_FUNCTION_HEAD = rf"({NAME})\s*(?:=\s*(?:function\s*)?)?\("
_BEFORE_BODY = r"\s*(?:=>\s*)?"
_ASSIGNED = r"\s*=(?![=>])"


def build(build: Build) -> list[str]:
    def check_rewritten(source: str) -> list[str]:
        return build_javascript(build._replace(source=source), "--require", str(_PRELOADED))

    plans: list[list[scanning.Rewrite]] = [[_recursion, _classes, _arrays], [_arrays], []]
    code = scanning.blank(build.source, _NOT_CODE)
    return scanning.build_with_most(build.source, code, plans, check_rewritten)


def _arrays(code: str) -> Iterator[Insertion]:
    """What is done to a queue without a method: `= [start]`, `[head++]`, `[tail++] =` and `of`."""
    used = re.findall(rf"({PLAIN_NAME})\s*\.\s*(?:push|unshift|shift|pop)\s*\(", code)
    stored = re.findall(rf"({PLAIN_NAME})\s*\[\s*{NAME}\s*\+\+\s*\]{_ASSIGNED}", code)
    stored += re.findall(rf"({PLAIN_NAME})\s*\[{COUNTER}\]{_ASSIGNED}\s*[\[{{]", code)
    names = scanning.with_aliases(code, used + stored)
    for literal in re.finditer(rf"({PLAIN_NAME}){_ASSIGNED}\s*\[", code):
        end = partner(code, literal.end() - 1) + 1
        if literal[1] in names and not re.match(r"\s*[.\[=]", code[end:]):
            yield Insertion(literal.end() - 1, "__gridtui.start(")
            yield Insertion(end, f", {line_at(code, literal.start())})")
    for loop in re.finditer(rf"\bof\s+({NAME})\s*\)", code):
        if loop[1] in names:
            yield Insertion(loop.start(1), "__gridtui.each(")
            yield Insertion(loop.end(1), f", {line_at(code, loop.start())})")
    for index in re.finditer(rf"({PLAIN_NAME})\s*\[({COUNTER}|0)\]({_ASSIGNED})?", code):
        line = line_at(code, index.start())
        if index[3] and index[1] in (names if index[2] == "0" else stored):
            yield Insertion(index.start(1), "__gridtui.storing(")
            yield Insertion(index.end(1), f", {line})")
        elif not index[3] and index[1] in names and index[2] != "0":
            yield Insertion(index.start(2), f"__gridtui.indexed({index[1]}, ")
            yield Insertion(index.end(2), f", {line})")


def _classes(code: str) -> Iterator[Insertion]:
    for head in re.finditer(r"\bclass\b[\w$\s]*\{", code):
        yield Insertion(head.end(), " static { __gridtui.watchClass(this); } ")


def _recursion(code: str) -> Iterator[Insertion]:
    functions = scanning.recursive_functions(code, _FUNCTION_HEAD, _BEFORE_BODY)
    for number, function in enumerate(functions):
        names = [
            name
            for parameter in function.parameters
            for name in re.findall(rf"({NAME})(?![\w$]|\s*:)", parameter.partition("=")[0])
        ]
        line = line_at(code, function.start)
        enter = f"__gridtui.enter({number}, {line}, [{', '.join(names)}]);"
        yield Insertion(function.opening + 1, f" {enter} try {{ ")
        yield Insertion(function.closing, f" }} finally {{ __gridtui.leave({number}); }} ")
