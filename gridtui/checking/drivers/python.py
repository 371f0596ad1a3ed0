"""Calls the function from the end of its own file, in code that the recorder does not rewrite."""

import ast
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from gridtui.problems.shared.problem import Signature

_PRINTS_TO_ERRORS = "import sys as _sys; _sys.stdout = _sys.stderr"
_MODULES = (
    *("typing", "string", "collections", "heapq", "bisect", "copy", "math", "itertools"),
    *("functools", "operator"),
)
_GIVEN = (
    *(f"from {name} import *" for name in _MODULES),
    "from sys import maxsize, setrecursionlimit",
    "from builtins import pow",
    f"import re, sys, {', '.join(_MODULES)}",  # last, since copy and bisect name functions too
)
# The site allows 600,000 calls. No search needs ten for each cell, and an endless one ends sooner.
_DEEP_RECURSION = "_sys.setrecursionlimit(10_000 + 10 * len(_grid) * len(_grid[0]))"
_DRIVER = """

exec('''
import sys as _sys
_sys.stdout = _sys.stderr
_lines = _sys.stdin.read().replace(" ", "").split()[1:]
_grid = [list(map(int, _line)) for _line in _lines]
{deep_recursion}
''')
print(repr({function}(_grid)), file=_sys.__stdout__)
"""


class _Insertion(NamedTuple):
    line: int
    column: int  # in bytes, as `ast` counts
    text: str


def declaration(signature: Signature) -> str:
    if signature.in_class:
        return f"class Solution: def {signature.function}(self, {signature.parameter})"
    return f"def {signature.function}({signature.parameter})"


def as_program(source: str, signature: Signature) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):
        return source  # the compiler will say what is wrong
    lines = source.encode().splitlines(keepends=True)
    if test := _first_test_call(statements, signature.function):
        lines[test.lineno - 1 :] = [b"\n"] * (len(lines) - test.lineno + 1)
        statements = [each for each in statements if each.lineno < test.lineno]
    setup = "; ".join([_PRINTS_TO_ERRORS, *(_GIVEN if signature.gives_imports else ())])
    insertions = _run_first(f"exec({setup!r})", statements, lines)
    for line, column, text in sorted(insertions, reverse=True):
        lines[line - 1] = lines[line - 1][:column] + text.encode() + lines[line - 1][column:]
    owner = "Solution()." if signature.in_class else ""
    deep_recursion = _DEEP_RECURSION if signature.gives_imports else ""
    driver = _DRIVER.format(function=owner + signature.function, deep_recursion=deep_recursion)
    return b"".join(lines).decode() + driver


def _first_test_call(statements: list[ast.stmt], function: str) -> ast.stmt | None:
    """Below the last definition. Its search would be recorded as if it were of our grid."""
    first = None
    for statement in reversed(statements):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            break
        for node in ast.walk(statement):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == function:
                first = statement
    return first


def _run_first(setup: str, statements: list[ast.stmt], lines: list[bytes]) -> Iterator[_Insertion]:
    """Puts `setup`, which gives None, in the first thing that runs: a new line would renumber."""
    for statement in statements:
        match statement:
            case ast.ImportFrom(module="__future__") | ast.Expr(value=ast.Constant()):
                continue
            case ast.FunctionDef():
                parameters = statement.args
                annotations = [each.annotation for each in parameters.args] + [statement.returns]
                for part in [*statement.decorator_list, *parameters.defaults, *annotations]:
                    yield from _before(setup, part) if part else ()
                continue
            case (
                ast.ClassDef(decorator_list=[part, *_])
                | ast.ClassDef(bases=[part, *_])
                | ast.If(test=part)
                | ast.While(test=part)
                | ast.For(iter=part)
                | ast.With(items=[ast.withitem(context_expr=part), *_])
                | ast.Match(subject=part)
            ):
                yield from _before(setup, part)
            case ast.ClassDef():
                head = lines[statement.lineno - 1].partition(b":")[0]
                if b"(" in head:
                    yield _Insertion(statement.lineno, head.index(b"(") + 1, f"{setup} or object,")
                else:
                    yield _Insertion(statement.lineno, len(head), f"({setup} or object)")
            case ast.Try():
                yield from _run_first(setup, statement.body, lines)
            case _:
                yield _Insertion(statement.lineno, statement.col_offset, f"{setup}; ")
        return


def _before(setup: str, part: ast.expr) -> Iterator[_Insertion]:
    assert part.end_lineno and part.end_col_offset
    yield _Insertion(part.lineno, part.col_offset, f"({setup} or (")
    yield _Insertion(part.end_lineno, part.end_col_offset, "))")
