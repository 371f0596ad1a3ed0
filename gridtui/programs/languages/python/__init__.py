"""Python."""

import re
import sys

from gridtui.programs import system
from gridtui.programs.languages.language import Build, CompileError, Language, tool
from gridtui.programs.processes import Limits
from gridtui.translation import Message


def write_python(build: Build) -> str:
    source = re.sub(r"\A((?:.*\n)?\s*#.*?coding[:=]\s*)[-\w.]+", r"\1utf-8", build.source)
    return build._replace(source=source).write("solution.py")


def python_command(build: Build, path: str) -> list[str]:
    return build.with_deep_stack(sys.executable, *system.python_flags(), path)


def _python(build: Build) -> list[str]:
    path = write_python(build)
    build.compile(sys.executable, "-m", "py_compile", path)
    return python_command(build, path)


PYTHON = Language(_python, r"\bpython|\.py\b", (3, 2), (2, 32), recorder=f"{__name__}.recorder")
PYPY = Language(_python, r"\bpypy", (3, 2), (2, 128))
