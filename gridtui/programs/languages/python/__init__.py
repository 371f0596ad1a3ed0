"""Python: how it is run, how it crashes, and how a site's function is called."""

import ast
import json
import re
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gridtui.problems.shared.problem import Signature
from gridtui.programs import system
from gridtui.programs.crashes import Crash, OwnCode
from gridtui.programs.languages.language import (
    PROGRAMMERS_FUNCTION,
    Build,
    Driver,
    Language,
    SiteFunction,
)

_PYTHON_FRAME = re.compile(r'^  File "(?P<file>.*)", line (?P<line>\d+)', re.MULTILINE)
_PYTHON_ERROR = re.compile(r"^(?P<name>\w[\w.<>]*)(?:: (?P<message>.*))?$", re.MULTILINE)
# The header, then each traceback of a chain, as far as the line that names the last error.
_PYTHON_THREAD = re.compile(
    r"Exception in thread .*:\n"
    r"(?:Traceback .*\n(?: .*\n)+.*\n\n(?:During handling of|The above exception).*\n\n)*"
    r"Traceback .*\n(?: .*\n)+.*"
)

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
_grid = [list(map({cell}, _line)) for _line in _lines]
{deep_recursion}
def _as_rows(rows):
    if not isinstance(rows, list | tuple) or not all(isinstance(row, list | tuple) for row in rows):
        return repr(rows)
    return "\\\\n".join(" ".join(map(repr, row)) for row in rows)
''')
print({show}({function}(_grid)), file=_sys.__stdout__)
"""

_SITE_DRIVER = """

exec('''
import json as _json, sys as _sys
_sys.stdout = _sys.stderr
_arguments = _json.load(_sys.stdin)
{deep_recursion}
def _show(result):
    text = _json.dumps({answer}, separators=(",", ":"), ensure_ascii=False, default=repr)
    print(text, file=_sys.__stdout__)
''')
_show({function}(*_arguments))
"""
_SITE_RECURSION = "_sys.setrecursionlimit(10_000 + 3 * len(repr(_arguments)))"

_IMPORTS_SYS = re.compile(r"^import (\w+, *)*sys\b(?! +as\b)", re.MULTILINE)
_SERVER = Path(__file__).with_name("forking_server.py")
# Another process could outlive the run, and write into the next one's output.
_MAY_START_PROCESSES = re.compile(r"fork|spawn|popen|process|system|ctypes", re.IGNORECASE)


def write_python(build: Build) -> str:
    source = re.sub(r"\A((?:.*\n)?\s*#.*?coding[:=]\s*)[-\w.]+", r"\1utf-8", build.source)
    return build._replace(source=source).write("solution.py")


def python_command(build: Build, path: str) -> list[str]:
    return build.with_deep_stack(sys.executable, *system.python_flags(), path)


def _python(build: Build) -> list[str]:
    path = write_python(build)
    build.compile(sys.executable, "-m", "py_compile", path)
    return python_command(build, path)


def _read_crash(errors: str, own: OwnCode) -> Crash | None:
    """The innermost call comes last, and the error after it."""
    frames = list(_PYTHON_FRAME.finditer(errors))
    if not frames:
        return None
    error = _PYTHON_ERROR.search(errors, frames[-1].end())
    return Crash.of(error, own.first_line(reversed(frames))) if error else None


def _read_thread_crash(errors: str, own: OwnCode) -> Crash | None:
    traceback = _PYTHON_THREAD.search(errors)
    return _read_crash(traceback[0], own) if traceback else None


class _Insertion(NamedTuple):
    line: int
    column: int  # in bytes, as `ast` counts
    text: str


def _declaration(signature: Signature) -> str:
    if signature.in_class:
        return f"class Solution: def {signature.function}(self, {signature.parameter})"
    return f"def {signature.function}({signature.parameter})"


def _statements(source: str) -> list[ast.stmt]:
    """None if it cannot be read: the compiler will say what is wrong."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):
        return []


def _site_functions(source: str) -> list[SiteFunction]:
    statements = _statements(source)
    classes = [each for each in statements if isinstance(each, ast.ClassDef)]
    owner = {each.name: each for each in classes}.get("Solution")
    return [
        SiteFunction(
            each.name,
            tuple(parameter.arg for parameter in each.args.args if parameter.arg != "self"),
            ast.unparse(each),
            in_class=bool(owner),
            returns_value=_returns_value(each),
        )
        for each in (owner.body if owner else statements)
        if isinstance(each, ast.FunctionDef) and (owner or each.name == PROGRAMMERS_FUNCTION)
    ]


def _returns_value(node: ast.AST) -> bool:
    if isinstance(node, ast.Return):
        return node.value is not None
    children = ast.iter_child_nodes(node)
    return any(_returns_value(each) for each in children if not isinstance(each, ast.FunctionDef))


def _as_program(source: str, signature: Signature | SiteFunction) -> str:
    if not (statements := _statements(source)):
        return source
    lines = source.encode().splitlines(keepends=True)
    if test := _first_test_call(statements, signature.function):
        lines[test.lineno - 1 :] = [b"\n"] * (len(lines) - test.lineno + 1)
        statements = [each for each in statements if each.lineno < test.lineno]
    setup = "; ".join([_PRINTS_TO_ERRORS, *(_GIVEN if signature.gives_imports else ())])
    insertions = _run_first(f"exec({setup!r})", statements, lines)
    for line, column, text in sorted(insertions, reverse=True):
        lines[line - 1] = lines[line - 1][:column] + text.encode() + lines[line - 1][column:]
    return b"".join(lines).decode() + _driver(signature)


def _driver(signature: Signature | SiteFunction) -> str:
    function = ("Solution()." if signature.in_class else "") + signature.function
    if isinstance(signature, SiteFunction):
        return _SITE_DRIVER.format(
            function=function,
            deep_recursion=_SITE_RECURSION if signature.gives_imports else "",
            answer="result" if signature.returns_value else "_arguments[0]",
        )
    return _DRIVER.format(
        function=function,
        deep_recursion=_DEEP_RECURSION if signature.gives_imports else "",
        cell="str" if signature.takes_characters else "int",
        show="_as_rows" if signature.returns_rows else "repr",
    )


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


def _code(source: str) -> str:
    return re.sub(r"#.*", "", source)


def _defines(source: str, name: str) -> bool:
    return bool(re.search(rf"(?<![\w.]){name}\s*[(=:]", _code(source)))


def _advised_print(source: str) -> str:
    # A second import, inside a function, would hide `sys` from the lines above it.
    first = "" if _IMPORTS_SYS.search(_code(source)) else "import sys; "
    return first + "print(row, col, file=sys.stderr)"


def _warm_command(build: Build, command: list[str]) -> list[str]:
    *python, path = command
    return [] if _MAY_START_PROCESSES.search(_code(build.source)) else [*python, str(_SERVER), path]


PYTHON = Language(
    name="python",
    suffixes=(".py",),
    build=_python,
    code=_code,
    advised_print=_advised_print,
    read_crash=_read_crash,
    read_thread_crash=_read_thread_crash,
    driver=Driver(_declaration, _defines, _as_program, _site_functions, json.dumps),
    recorder=f"{__name__}.recorder",
    warm_command=_warm_command,
    in_commands=r"\bpython|\.py\b",
    no_such_program=r"^.*: can't open file .*",
    time=(3, 2),
    memory=(2, 32),
)
PYPY = PYTHON._replace(in_commands=r"\bpypy", memory=(2, 128))
