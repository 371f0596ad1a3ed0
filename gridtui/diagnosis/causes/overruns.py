"""The cause of a failure in C or C++, from a run with bounds checks."""

import re
from typing import NamedTuple

from tree_sitter import Node

from gridtui.checking.judge import Attempt, Judge
from gridtui.diagnosis.causes.cause import Cause
from gridtui.engine.cancelling import CancelToken
from gridtui.formats.text_grids import likely_grids
from gridtui.programs.languages import syntax
from gridtui.programs.languages.cpp import CPP, C
from gridtui.programs.languages.cpp.bounds import (
    CHECKED_ENVIRONMENT,
    Overrun,
    build_checked_c,
    build_checked_cpp,
    read_overruns,
)
from gridtui.programs.languages.language import CompileError
from gridtui.programs.runner import Variant
from gridtui.translation import Message

_BUILDERS = {C.name: build_checked_c, CPP.name: build_checked_cpp}
_SECONDS = 1
_MOST_MOVES = 8  # an array that is no longer is not sized by the input
_ITEMS_FOR_A_CELL = 4  # a queue that outgrows this is filled by a search that does not end
_COUNTS_FROM_0 = re.compile(r"(<|>=)\s*0$|^0\s*(<=|>)(?!=)")
_ORDERINGS = ("<", "<=", ">", ">=")


class Overruns(NamedTuple):
    too_small: Cause | None = None  # explains whatever else is seen
    other: Cause | None = None  # is only a symptom, if the recording shows why it happened

    def or_else(self, recorded: Cause | None) -> Cause | None:
        return self.too_small or recorded or self.other


def find_overruns(judge: Judge, failure: Attempt, cancel: CancelToken) -> Overruns:
    """None in another language, or if the compiler has no such checks."""
    builder = _BUILDERS.get(judge.runner.language.name)
    if not (builder and judge.submission.file):
        return Overruns()
    try:
        command = judge.runner.build_variant(builder, cancel)
    except CompileError:
        return Overruns()
    run = judge.run(failure.input, cancel, _SECONDS, Variant(command, CHECKED_ENVIRONMENT))
    root, cells = syntax.parse(judge.source, "cpp"), judge.oracle.cells(failure.input)
    grids = [each.grid for each in failure.input.puzzles] or likely_grids(failure.input.text)
    side = max((max(each.rows, each.columns, each.layers) for each in grids), default=cells)
    found = Overruns()
    for overrun in read_overruns(run.error_prints):
        if uses := _subscripts_at(root, overrun):
            too_small = found.too_small or _too_small(root, overrun, uses[0], cells, side)
            found = Overruns(too_small, found.other or _outside(root, overrun, uses, failure))
    return found


def _subscripts_at(root: Node, overrun: Overrun) -> list[Node]:
    return [
        each
        for each in syntax.find(root, "subscript_expression")
        if each.end_point[0] + 1 == overrun.line and overrun.column in (0, each.end_point[1])
    ]


def _array_name(use: Node) -> str:
    return syntax.text(use).partition("[")[0].strip()


def _too_small(root: Node, overrun: Overrun, use: Node, cells: int, side: int) -> Cause | None:
    """Only if an input with so many cells, and that longest side, has a use for the index."""
    index, size, name = overrun.index_used, overrun.size, _array_name(use)
    if index is None or not _MOST_MOVES < size <= min(index, _ITEMS_FOR_A_CELL * cells):
        return None
    declarations = [
        each
        for each in syntax.find(root, "array_declarator")
        if syntax.text(syntax.field(each, "declarator")) == name and _is_seen_from(each, use)
    ]
    if not declarations:
        return None
    is_a_table = _is_a_table(declarations[-1])
    if index > (_last_index(root, use, side) if is_a_table else _ITEMS_FOR_A_CELL * cells):
        return None
    declared = syntax.line(declarations[-1])
    message = Message(
        "`{name}` is too small: line {declared} gives it room for {size}, "
        "and `{use}` on line {line} needs index {index}.",
        name=name,
        declared=declared,
        size=size,
        use=syntax.text(use),
        line=overrun.line,
        index=index,
    )
    lines = declared, *_size_definitions(root, declarations[-1]), *_long_loops(use), overrun.line
    return Cause(tuple(dict.fromkeys(lines)), message)


def _is_a_table(declarator: Node) -> bool:
    """It has rows and columns, unlike a list such as `queue[10000][2]`."""
    while declarator.parent and declarator.parent.type == "array_declarator":
        declarator = declarator.parent
    sizes = re.findall(r"\[(.*?)]", syntax.text(declarator))
    return sum(not size.isdecimal() or int(size) > _MOST_MOVES for size in sizes) > 1


def _last_index(root: Node, use: Node, side: int) -> int:
    """That a table needs. With no bounds test, it may have a border all round the grid."""
    own = [each for each in _guards([use]) if syntax.enclosing(each, "condition_clause")]
    tests = [syntax.text(each) for each in (*own, *_helper_guards(root, [use]))]
    if not tests or any("+" in test for test in tests):
        return side + 1
    return side - 1 if any(map(_COUNTS_FROM_0.search, tests)) else side


def _long_loops(use: Node) -> list[int]:
    """The line of a loop around it that counts from 0 and includes its limit."""
    loop = syntax.enclosing(use, "for_statement")
    is_long = loop and re.match(r"for\s*\([^;]*=\s*0\s*;[^;]*<=", syntax.text(loop))
    return [syntax.line(loop)] if loop and is_long else []


def _is_seen_from(declarator: Node, use: Node) -> bool:
    scope = syntax.enclosing(declarator, "function_definition")
    is_in_scope = not scope or scope.start_byte <= use.start_byte < scope.end_byte
    is_parameter = syntax.enclosing(declarator, "parameter_declaration")
    return is_in_scope and not is_parameter and declarator.start_byte < use.start_byte


def _size_definitions(root: Node, declarator: Node) -> list[int]:
    """The line of `#define MAX 100` or `const int MAX = 100`, if the size is given so."""
    sizes = syntax.find(syntax.field(declarator, "size") or declarator, "identifier")
    names = set(map(syntax.text, sizes))
    return [
        syntax.line(each)
        for each in syntax.find(root, "preproc_def", "init_declarator")
        if syntax.text(syntax.field(each, "name") or syntax.field(each, "declarator")) in names
    ][:1]


def _outside(root: Node, overrun: Overrun, uses: list[Node], failure: Attempt) -> Cause | None:
    line, guards = overrun.line, _guards(uses)
    if any(each.start_byte > uses[-1].start_byte for each in guards) and not failure.crash:
        return None  # it reads first and tests the bounds after, which does no harm here
    message = Message("Line {line} uses an index that is outside a vector or a string.", line=line)
    if overrun.index_used is not None:
        message = Message(
            "`{use}` on line {line} uses index {index}, but only 0 to {last} exist.",
            use=syntax.text(uses[0]),
            line=line,
            index=overrun.index_used,
            last=overrun.size - 1,
        )
    tests = [*guards[-1:], *_helper_guards(root, uses)[-1:]]
    return Cause(tuple(dict.fromkeys([line, *map(syntax.line, tests)])), message)


def _index_names(uses: list[Node]) -> set[str]:
    return {word for use in uses for word in re.findall(r"\[\s*(\w+)", syntax.text(use))}


def _orderings(function: Node | None) -> list[Node]:
    found = syntax.find(function, "binary_expression") if function else ()
    return [each for each in found if syntax.text(syntax.field(each, "operator")) in _ORDERINGS]


def _helper_guards(root: Node, uses: list[Node]) -> list[Node]:
    """The comparisons in a function such as `inside(r, c)`, if a test gave it the index first."""
    function, indexes = syntax.enclosing(uses[0], "function_definition"), _index_names(uses)
    helpers = {
        syntax.text(syntax.field(call, "function"))
        for call in (syntax.find(function, "call_expression") if function else ())
        if call.end_byte <= uses[0].start_byte and syntax.enclosing(call, "condition_clause")
        if indexes & set(map(syntax.text, syntax.find(call, "identifier")))
    }
    return [
        test
        for each in syntax.find(root, "function_definition")
        if syntax.text(syntax.field(each, "declarator")).partition("(")[0].strip() in helpers
        for test in _orderings(each)
    ]


def _guards(uses: list[Node]) -> list[Node]:
    """The comparisons of their indexes, in that function, as far as the end of their line."""
    indexes = _index_names(uses)
    return [
        each
        for each in _orderings(syntax.enclosing(uses[0], "function_definition"))
        if syntax.line(each) <= syntax.line(uses[0])
        if indexes & {syntax.text(part) for part in syntax.parts(each)}
    ]
