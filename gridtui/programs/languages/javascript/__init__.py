"""JavaScript."""

import re
from pathlib import Path

from gridtui.programs import system
from gridtui.programs.languages.language import Build, CompileError, Language, tool
from gridtui.programs.processes import Limits
from gridtui.translation import Message

NODE_STDIN = Path(__file__).with_name("node_stdin.cjs")
_NEEDS_MODULE = re.compile(r"^SyntaxError: .*(?:\bmodules?\b|'export')", re.MULTILINE)
_NODE_STACK_KILOBYTES = 65536
_NODE_STACK_SHARE = 0.95  # Node must notice an overflow before the system does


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


JAVASCRIPT = Language(
    build_javascript, r"\bnode\b|\.[cm]?js\b", (3, 2), (2, 0), recorder=f"{__name__}.recorder"
)
