"""Calls the function from the end of its own file."""

import re
from pathlib import Path

from gridtui.checking.drivers import code_of
from gridtui.problems.shared.problem import Signature

_PRINTS_TO_ERRORS = "process.stdout.write = process.stderr.write.bind(process.stderr); "
_QUEUES = Path(__file__).parents[2] / "programs/languages/javascript/leetcode_queues.js"
_MUST_COME_FIRST = r"""(?:#!.*\n)?(?:\s*(?:["']use strict["'];|import\s.*\n))*"""
_DRIVER = r"""
;function gridtuiCall(gridtuiFiles) {
  const gridtuiRows = gridtuiFiles.readFileSync(0, "utf8").trim().replace(/^.*\n| /g, "");
  const gridtuiCells = gridtuiRows.replace(/\B/g, ",").replace(/\n/g, "],[");
  const gridtuiResult = FUNCTION(JSON.parse("[[" + gridtuiCells + "]]"));
  const gridtuiShow = ["string", "object"].includes(typeof gridtuiResult) ? JSON.stringify : String;
  gridtuiFiles.writeSync(1, gridtuiShow(gridtuiResult) + "\n");
}
if (typeof require === "function") gridtuiCall(require("fs"));
else import("fs").then(gridtuiCall);
"""


def declaration(signature: Signature) -> str:
    return f"function {signature.function}({signature.parameter})"


def as_program(source: str, signature: Signature) -> str:
    source = _without_test_calls(source, signature.function)
    first, last = _PRINTS_TO_ERRORS, _DRIVER.replace("FUNCTION", signature.function)
    if signature.gives_imports and "Queue" in source:
        first += "gridtuiGiveQueues(); "
        last += _QUEUES.read_text("utf-8")
    return re.sub(_MUST_COME_FIRST, lambda top: top[0] + first, source, count=1) + last


def _without_test_calls(source: str, function: str) -> str:
    """Their searches would be recorded as if they were of our grid."""
    call = rf"^console\.log\(\s*{function}\([\w\s,\[\]]*\)[\w\s,=]*\)"
    for found in re.finditer(call, code_of(source, ".js"), re.MULTILINE):
        blanked = re.sub(r".", " ", source[found.start() : found.end()])
        source = source[: found.start()] + blanked + source[found.end() :]
    return source
