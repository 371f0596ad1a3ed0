"""What is said about `-c COMMAND`: when it is a wrong call, and how to write one."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from gridtui.problems.shared.problem import Problem
from gridtui.programs import system
from gridtui.programs.crashes import Crash
from gridtui.translation import Message

_NO_SUCH_PROGRAM = re.compile(
    r"^.*: can't open file .*"  # Python
    r"|^Error: Cannot find module .*(?=[\s\S]*requireStack: \[\])"  # Node
    r"|^Error: (?:Could not find or load main class|Unable to access jarfile) .*",  # Java
    re.MULTILINE,
)
_BUILD_LINES = {
    ".kt": "kotlinc {file} -include-runtime -d solution.jar",
    ".rs": "rustc -O {file} -o {program}",
    ".go": "go build -o {program} {file}",
    ".swift": "swiftc -O {file} -o {program}",
    ".cs": "mcs -optimize+ -out:solution.exe {file}",
}


def why_it_cannot_run(status: int, errors: str) -> str:
    """Nothing if the program itself did start."""
    if system.command_not_found(status, errors):
        return errors.strip()
    missing = _NO_SUCH_PROGRAM.search(errors) if status else None
    return missing[0] if missing else ""


def on_a_missing_module(crash: Crash, file: Path, problem: Problem) -> Iterator[Message]:
    """A file is run alone, by our own Python, which may not be the one that the user knows."""
    in_python = crash.name == "ModuleNotFoundError"
    if not (in_python or crash.message.startswith(("Cannot find module", "Cannot find package"))):
        return
    if in_python:
        yield Message(
            "Your file was run alone by this Python, which did not find the module: {python}",
            python=sys.executable,
        )
    if problem.signature:  # those sites have libraries of their own, and -c calls no function
        return
    yield Message("The judge has only the standard library, and the one file that you submit.")
    python = "py" if sys.platform == "win32" else "python3"
    command = f"{python if in_python else 'node'} {system.quoted(str(file))}"
    check = f"gridtui check {problem.name} -c {system.quoted(command)}"
    yield Message(
        "To run it with your own packages and files, give a command: {command}",
        command=check,
    )


def how_to_build(file: Path, problem_name: str) -> str:
    """Two lines to copy, for a language that `check` does not build. Nothing for an unknown one."""
    suffix = file.suffix.lower()
    if suffix not in _BUILD_LINES:
        return ""
    program = f"solution{system.PROGRAM_SUFFIX}"
    command = os.path.join(os.curdir, program)
    if suffix == ".kt":
        command = "java -jar solution.jar"
    elif suffix == ".cs" and not system.PROGRAM_SUFFIX:
        command = "mono solution.exe"
    path = os.path.join(os.curdir, file) if str(file).startswith(("-", "@")) else str(file)
    build = _BUILD_LINES[suffix].format(file=system.quoted(path), program=program)
    return f"  {build}\n  gridtui check {problem_name} -c {system.quoted(command)}"
