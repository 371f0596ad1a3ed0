"""Makes a whole program of a solution that is only a function."""

import json
import re
import shlex

from gridtui.checking.drivers import code_of, cpp, java, javascript, python
from gridtui.formats.writing import judge_text
from gridtui.problems import FUNCTIONS
from gridtui.problems.shared.problem import Problem, Puzzle, Signature
from gridtui.programs.languages.language import CannotCheck, CompileError
from gridtui.translation import Message

_DRIVERS = {
    ".py": python,
    ".java": java,
    ".cpp": cpp,
    ".cc": cpp,
    ".js": javascript,
    ".mjs": javascript,
    ".cjs": javascript,
}
_READS_INPUT = re.compile(r"\b(stdin|System\.in|cin|scanf|readFileSync|readline)\b|\binput\(")


def as_program(source: str, suffix: str, problem: Problem) -> str:
    """The user's lines keep their numbers. Raises CompileError or CannotCheck."""
    signature = problem.signature
    if signature is None:
        return source
    if suffix not in _DRIVERS:
        known = ", ".join(_DRIVERS)
        raise CannotCheck(
            Message(
                "a function for {problem} must be in one of these: {suffixes}",
                problem=problem.name,
                suffixes=known,
            )
        )
    driver, code = _DRIVERS[suffix], code_of(source, suffix)
    declaration = driver.declaration(signature)
    lacks_class = "class Solution" in declaration and not re.search(r"\bSolution\b", code)
    if lacks_class or not _defines(code, signature):
        raise CompileError(
            Message(
                "{problem} calls a function that this file lacks: {declaration}",
                problem=problem.name,
                declaration=declaration,
            )
        )
    program: str = driver.as_program(source, signature)
    return program


def shown_input(puzzle: Puzzle) -> str:
    """As the problem's site would show it. A nested list has a row on each line."""
    if puzzle.problem.signature is None:
        return judge_text(puzzle)
    rows = [json.dumps(list(row), separators=(",", ":")) for row in puzzle.grid.each_row()]
    return "[" + ",\n ".join(rows) + "]\n"


def advice(source: str, suffix: str, problem: Problem, file_name: str) -> Message | None:
    """A hint with the right command, if the file was written for another form of the problem."""
    code, file = code_of(source, suffix), shlex.quote(file_name)
    if problem.signature and _defines(code, problem.signature):
        return None
    if _READS_INPUT.search(code):
        if problem.signature is None:
            return None
        command = f"gridtui check {problem.original.name} {file}"
        return Message(
            "this is a whole program, which reads its own input. Check it with: {command}",
            command=command,
        )
    for variant in FUNCTIONS:
        is_candidate = problem.signature or variant.original is problem
        if is_candidate and variant.signature and _defines(code, variant.signature):
            command = f"gridtui check {variant.name} {file}"
            return Message(
                "this is a function, as {title} asks for. Check it with: {command}",
                title=Message(variant.english_title),
                command=command,
            )
    return None


def _defines(code: str, signature: Signature) -> bool:
    return re.search(rf"(?<![\w.]){signature.function}\s*[(=]", code) is not None
