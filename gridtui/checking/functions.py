"""Makes a whole program of a solution that is only a function."""

import json
import re
import shlex

from gridtui.formats.writer import judge_text
from gridtui.problems import VARIANTS
from gridtui.problems.problem import Problem, Puzzle, Signature

_COMMENTS_AND_STRINGS = r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\''
_PYTHON_COMMENTS = r"#.*"
_READS_INPUT = re.compile(r"\b(stdin|System\.in|cin|scanf|readFileSync|readline)\b|\binput\(")


def as_program(source: str, suffix: str, problem: Problem) -> str:
    """The user's lines keep their numbers."""
    return source


def shown_input(puzzle: Puzzle) -> str:
    """As the problem's site would show it. A nested list has a row on each line."""
    if puzzle.problem.signature is None:
        return judge_text(puzzle)
    rows = [json.dumps(list(row), separators=(",", ":")) for row in puzzle.grid.each_row()]
    return "[" + ",\n ".join(rows) + "]\n"


def advice(source: str, suffix: str, problem: Problem, file_name: str) -> str | None:
    """A hint with the right command, if the file was written for another form of the problem."""
    code, file = _code(source, suffix), shlex.quote(file_name)
    if problem.signature and _defines(code, problem.signature):
        return None
    if _READS_INPUT.search(code):
        if problem.signature is None:
            return None
        command = f"gridtui check {problem.original.name} {file}"
        return f"this is a whole program, which reads its own input. Check it with: {command}"
    for variant in VARIANTS:
        is_candidate = problem.signature or variant.original is problem
        if is_candidate and variant.signature and _defines(code, variant.signature):
            command = f"gridtui check {variant.name} {file}"
            return f"this is a function, as {variant.title} asks for. Check it with: {command}"
    return None


def _code(source: str, suffix: str) -> str:
    """With comments blanked out, and everything else where it was."""
    pattern = _PYTHON_COMMENTS if suffix == ".py" else _COMMENTS_AND_STRINGS
    return re.sub(pattern, lambda found: " " * len(found[0]), source)


def _defines(code: str, signature: Signature) -> bool:
    return re.search(rf"(?<![\w.]){signature.function}\s*[(=]", code) is not None
