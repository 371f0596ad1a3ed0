"""JavaScript: how Node runs it, how it crashes, and how a site's function is called."""

import json
import os
import re
from functools import partial
from pathlib import Path

from tree_sitter import Node

from gridtui.problems.shared.problem import Signature
from gridtui.programs import system
from gridtui.programs.crashes import Crash, OwnCode
from gridtui.programs.languages import syntax
from gridtui.programs.languages.language import (
    Build,
    CompileError,
    Driver,
    Language,
    SiteFunction,
    tool,
)
from gridtui.programs.processes import Limits

NODE_STDIN = Path(__file__).with_name("node_stdin.cjs")
_NEEDS_MODULE = re.compile(r"^SyntaxError: .*(?:\bmodules?\b|'export')", re.MULTILINE)
_NODE_STACK_KILOBYTES = 65536
_NODE_STACK_SHARE = 0.95  # Node must notice an overflow before the system does

# Node prints a place, the line that is there, a row of ^ under it, and then what was thrown.
_NODE_ERROR = re.compile(
    r"^(?P<file>.+):(?P<line>\d+)\n.*\n\s*\^+\n+"
    r"(?P<name>[{\[].*|[^:\n]+?)(?: \[\w+\])?(?:: (?P<message>.*))?$",
    re.MULTILINE,
)
# A call is "at name (place)" or "at place", and a file's name may hold brackets too.
_NODE_FRAME = re.compile(
    r"^    at (?:.*? \((?=.*:\d+\)))?(?P<file>.+):(?P<line>\d+):\d+", re.MULTILINE
)

_PRINTS_TO_ERRORS = "process.stdout.write = process.stderr.write.bind(process.stderr); "
_FUNCTIONS = ("function_declaration", "function_expression", "arrow_function")
_QUEUES = Path(__file__).with_name("leetcode_queues.js")
_DRIVER = r"""
;function gridtuiCall(gridtuiFiles) {
  const gridtuiRows = gridtuiFiles.readFileSync(0, "utf8").trim().replace(/^.*\n| /g, "");
  const gridtuiCells = gridtuiRows.replace(/\B/g, ",").replace(/\n/g, "],[");
  const gridtuiResult = FUNCTION(JSON.parse("[[" + gridtuiCells.replace(/\d/g, CELL) + "]]"));
  const gridtuiShow = (it) =>
    (["string", "object"].includes(typeof it) ? JSON.stringify : String)(it);
  const gridtuiIsList = (it) => Array.isArray(it) || ArrayBuffer.isView(it);
  const gridtuiHasRows = gridtuiIsList(gridtuiResult) && gridtuiResult.every(gridtuiIsList);
  const gridtuiText = RETURNS_ROWS && gridtuiHasRows
    ? gridtuiResult.map((row) => Array.from(row, gridtuiShow).join(" ")).join("\n")
    : gridtuiShow(gridtuiResult);
  gridtuiFiles.writeSync(1, gridtuiText + "\n");
}
"""
_SITE_DRIVER = r"""
;function gridtuiCall(gridtuiFiles) {
  const gridtuiArguments = JSON.parse(gridtuiFiles.readFileSync(0, "utf8"));
  const gridtuiResult = FUNCTION(...gridtuiArguments);
  const gridtuiPlain = (_key, it) =>
    ArrayBuffer.isView(it) ? Array.from(it)
    : typeof it === "number" && !Number.isFinite(it) ? String(it)
    : typeof it === "bigint" ? Number(it) : it;
  gridtuiFiles.writeSync(1, JSON.stringify(ANSWER, gridtuiPlain) + "\n");
}
"""
_START = """\
if (typeof require === "function") gridtuiCall(require("fs"));
else import("fs").then(gridtuiCall);
"""


def _write_javascript(build: Build) -> str:
    """As a script if it is one, and otherwise as a module."""
    errors = []
    for name in ("solution.cjs", "solution.mjs"):
        path = build.write(name)
        try:
            build.compile(tool("node"), "--check", path)
        except CompileError as error:
            errors.append(error)
        else:
            return path
    as_script, as_module = errors
    raise as_module if _NEEDS_MODULE.search(str(as_script)) else as_script


def build_javascript(build: Build, *node_flags: str) -> list[str]:
    path = _write_javascript(build)
    room = int(system.stack_kilobytes(build.stack_kilobytes) * _NODE_STACK_SHARE)
    flags = [f"--stack-size={min(room, _NODE_STACK_KILOBYTES)}", *node_flags]
    if re.search(r"dev/stdin|platform", build.source):
        flags = ["--require", str(NODE_STDIN), *flags]
    return build.with_deep_stack(tool("node"), *flags, path)


def _read_crash(errors: str, own: OwnCode) -> Crash | None:
    error = _NODE_ERROR.search(errors)
    if not error:
        return None
    # A thrown value that is no Error has no calls after it, only the place before it.
    places = [*_NODE_FRAME.finditer(errors, error.end()), error]
    return Crash.of(error, own.first_line(places))


def _declaration(signature: Signature) -> str:
    return f"function {signature.function}({signature.parameter})"


def _site_functions(source: str) -> list[SiteFunction]:
    functions = []
    for node in syntax.find(syntax.parse(source, "javascript"), *_FUNCTIONS):
        name = syntax.field(node, "name") or syntax.field(node.parent, "name")
        if name and not syntax.enclosing(node, *_FUNCTIONS, "class_body"):
            only = syntax.field(node, "parameter")
            parameters = [only] if only else syntax.parts(syntax.field(node, "parameters"))
            function = SiteFunction(
                syntax.text(name),
                tuple(map(syntax.text, parameters)),
                syntax.text(node),
                in_class=False,
                returns_value=_returns_value(node),
            )
            functions.append(function)
    return functions


def _returns_value(function: Node) -> bool:
    body = syntax.field(function, "body")
    if body and body.type != "statement_block":
        return True
    returns = filter(syntax.parts, syntax.find(function, "return_statement"))
    return any(syntax.enclosing(each, *_FUNCTIONS) == function for each in returns)


def _driver(signature: Signature | SiteFunction) -> str:
    if isinstance(signature, SiteFunction):
        answer = "gridtuiResult" if signature.returns_value else "gridtuiArguments[0]"
        driver = _SITE_DRIVER.replace("ANSWER", answer)
    else:
        driver = _DRIVER.replace("CELL", """'"$&"'""" if signature.takes_characters else '"$&"')
        driver = driver.replace("RETURNS_ROWS", str(signature.returns_rows).lower())
    return driver.replace("FUNCTION", signature.function) + _START


def _as_program(source: str, signature: Signature | SiteFunction) -> str:
    source = _without_test_calls(source, signature.function)
    first, last = _PRINTS_TO_ERRORS, _driver(signature)
    if signature.gives_imports and "Queue" in source:
        first += "gridtuiGiveQueues(); "
        last += _QUEUES.read_text("utf-8")
    statements = syntax.parts(syntax.parse(source, "javascript"))
    start = next((each.start_byte for each in statements if not _must_come_first(each)), 0)
    return syntax.insert(source, [syntax.Wrap(start, start, first, "")]) + last


def _must_come_first(statement: Node) -> bool:
    is_directive = [part.type for part in syntax.parts(statement)] == ["string"]
    return is_directive or statement.type in ("hash_bang_line", "import_statement")


def _without_test_calls(source: str, function: str) -> str:
    """Their searches would be recorded as if they were of our grid."""
    tests = []
    for statement in syntax.parts(syntax.parse(source, "javascript")):
        calls = syntax.find(statement, "call_expression")
        called = [syntax.text(syntax.field(call, "function")) for call in calls]
        if syntax.text(statement).startswith("console.log") and function in called:
            tests.append(statement)
    return syntax.blank(source, tests)


def _command_environment(_limits: Limits) -> dict[str, str]:
    options = os.environ.get("NODE_OPTIONS", "")
    return {"NODE_OPTIONS": f'{options} --require "{NODE_STDIN.as_posix()}"'}


JAVASCRIPT = Language(
    name="javascript",
    suffixes=(".js", ".mjs", ".cjs"),
    build=build_javascript,
    code=partial(syntax.bare_code, grammar="javascript"),
    advised_print=lambda _source: "console.error(row, col);",
    read_crash=_read_crash,
    driver=Driver(
        _declaration,
        partial(syntax.defines, grammar="javascript"),
        _as_program,
        _site_functions,
        json.dumps,
    ),
    recorder=f"{__name__}.recorder",
    in_commands=r"\bnode\b|\.[cm]?js\b",
    command_environment=_command_environment,
    no_such_program=r"^Error: Cannot find module .*(?=[\s\S]*requireStack: \[\])",
    time=(3, 2),
    memory=(2, 0),
)
