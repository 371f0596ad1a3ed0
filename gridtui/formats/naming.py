"""The problems that a file's name, or a function in its text, points to."""

import re
from pathlib import PurePath

from gridtui.problems import FIRST_GUESSES, PROBLEMS
from gridtui.problems.shared.problem import Problem


def named_problems(file_name: str, text: str) -> list[Problem]:
    """The file's comes first. A name or a text that points to several points to none."""
    stem = PurePath(file_name).stem
    numbered = [each for each in PROBLEMS if _has_number(stem, each)]
    called = [each for each in PROBLEMS if _has_function(text, each)]
    return [found[0] for found in (numbered, called) if len(found) == 1]


def _has_number(stem: str, problem: Problem) -> bool:
    if str(problem.number) not in re.findall(r"\d+", stem):
        return False
    # The app names a new puzzle by its kind and its seed, and a seed may be any number.
    kind = stem.partition(f"-{problem.number}")[0]
    return not any(kind in each.kinds for each in FIRST_GUESSES)


def _has_function(text: str, problem: Problem) -> bool:
    signature = problem.signature
    if not signature or signature.function not in text:
        return False
    # A site that has no class gives every function one name, and only the parameter differs.
    parameter = "" if signature.in_class else rf"\s*\([^()]{{0,80}}\b{signature.parameter}"
    return re.search(rf"\b{signature.function}{parameter}\b", text) is not None
