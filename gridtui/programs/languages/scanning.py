"""Finds things in a source file without parsing them, and adds text that moves no line.

`code` is always a source with its comments and strings blanked, so places in the two agree.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gridtui.programs.languages.language import CompileError

NAME = r"(?<![\w$])(?!\d)[\w$]+"
PLAIN_NAME = rf"(?<![^.]\.)(?<!->)(?<!::){NAME}"  # not a member, though it may be ...spread
COUNTER = rf"\s*(?:\+\+\s*{NAME}|{NAME}(?:\s*\+\+)?)\s*"  # head, head++ or ++head
COMMENT = r"//[^\n]*|/\*[\s\S]*?\*/"
STRING = r""""(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'"""
_KEYWORDS = {"if", "for", "while", "switch", "catch", "function", "constexpr", "main"}
_OPENING, _CLOSING = "([{", ")]}"


class Insertion(NamedTuple):
    place: int
    text: str


class Function(NamedTuple):
    name: str
    start: int  # of its name
    parameters: list[str]
    opening: int  # of its braces
    closing: int


Rewrite = Callable[[str], Iterable[Insertion]]


def blank(source: str, pattern: str) -> str:
    """Turns each match into spaces, and keeps its line breaks."""
    return re.sub(pattern, lambda match: re.sub(r"[^\r\n]", " ", match[0]), source)


def line_at(code: str, place: int) -> int:
    return code.count("\n", 0, place) + 1


def partner(code: str, bracket: int) -> int:
    """The place of the bracket that matches this one, or its own if none does."""
    places = range(bracket, len(code)) if code[bracket] in _OPENING else range(bracket, -1, -1)
    depth = 0
    for place in places:
        depth += (code[place] in _OPENING) - (code[place] in _CLOSING)
        if depth == 0:
            return place
    return bracket


def split_at_commas(text: str) -> list[str]:
    """Only at those outside any brackets, a template's included."""
    parts, depth = [""], 0
    for character in text:
        depth += (character in _OPENING + "<") - (character in _CLOSING + ">")
        if character == "," and depth <= 0:
            parts.append("")
        else:
            parts[-1] += character
    return parts


def recursive_functions(code: str, head: str, before_body: str) -> Iterator[Function]:
    """`head` matches from a name, its first group, to the parenthesis before the parameters."""
    body_start = re.compile(before_body + r"\{")
    for match in re.finditer(head, code):
        name, parameters_end = match[1], partner(code, match.end() - 1)
        body = body_start.match(code, parameters_end + 1)
        if body is None or name in _KEYWORDS:
            continue
        opening = body.end() - 1
        closing = partner(code, opening)
        # A lambda that cannot name itself is handed itself: self(self, row, column).
        self_call = rf"(?:this\.|(?<![\w$.])){re.escape(name)}\s*\(|({NAME})\s*\(\s*\1\s*,"
        if re.search(self_call, code[opening:closing]):
            parameters = split_at_commas(code[match.end() : parameters_end])
            yield Function(name, match.start(), parameters, opening, closing)


def with_aliases(code: str, names: Iterable[str]) -> set[str]:
    """Adds the names that are given what these hold, as in `layer = next` or by a swap."""
    copy = rf"({NAME})\s*=\s*(?:(?:std::)?move\s*\(|\[\s*\.\.\.)?\s*({NAME})(?!\s*[\[(\w$])"
    pairs = re.findall(copy + r"(?!\.(?!slice))", code)
    for swap in (rf"swap\s*\(\s*({NAME})\s*,\s*({NAME})", rf"({NAME})\.swap\s*\(\s*({NAME})"):
        for first, second in re.findall(swap, code):
            pairs += [(first, second), (second, first)]
    known = set(names)
    while added := {target for target, origin in pairs if origin in known} - known:
        known |= added
    return known


def insert(source: str, insertions: Iterable[Insertion]) -> str:
    pieces, done = [], 0
    for place, text in sorted(insertions, key=lambda insertion: insertion.place):
        pieces += [source[done:place], text]
        done = place
    return "".join([*pieces, source[done:]])


def build_with_most(
    source: str, code: str, plans: Sequence[Sequence[Rewrite]], build: Callable[[str], list[str]]
) -> list[str]:
    """Builds by the first plan that compiles: a scan can misread what a parser would not."""
    sources = [
        insert(source, [insertion for rewrite in plan for insertion in rewrite(code)])
        for plan in plans
    ]
    *fuller, barest = dict.fromkeys(sources)
    for rewritten in fuller:
        with suppress(CompileError):
            return build(rewritten)
    return build(barest)
