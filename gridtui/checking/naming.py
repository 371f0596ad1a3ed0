"""Which problem a solution is for, when the user does not say."""

import re
from pathlib import Path

from gridtui.formats.errors import PuzzleError
from gridtui.formats.sources import decode, read_file
from gridtui.problems import ANY, PROBLEMS
from gridtui.problems.shared.problem import Problem
from gridtui.programs.languages import LANGUAGES
from gridtui.programs.languages.language import SiteFunction
from gridtui.programs.site_functions import site_function
from gridtui.translation import _

_NUMBER = re.compile(r"(?<!\d)0*([1-9]\d{2,})")  # a shorter one counts tries or days
_DATE = re.compile(r"(?<!\d)(20)?[12]\d[-_.]?(0\d|1[0-2])[-_.]?([0-2]\d|3[01])(?!\d)")
_FOLDERS = 2  # as in 2178/src/Main.java


def problem_of(file: Path) -> tuple[Problem | None, str]:
    """None for `any`, and a sentence that says what was chosen.

    The sites use the same numbers, so a number counts only if the source has that site's form.
    """
    function = _function_in(file)
    called = function.function if function else None
    fitting = [each for each in PROBLEMS if called == (each.signature and each.signature.function)]
    names = [file.name, *(each.name for each in file.resolve().parents[:_FOLDERS])]
    name = next(filter(_numbers_in, names), "")
    numbered = [each for each in fitting if str(each.number) in _numbers_in(name)]
    if len(numbered) == 1:
        sentence = _("the problem is taken to be {problem}, from the number in {name}")
        return numbered[0], sentence.format(problem=numbered[0].name, name=name)
    has_number = any(map(_NUMBER.search, names))  # a site's number can look like a date
    for problem in fitting:
        if function and _is_told_by(function, problem, has_number=has_number):
            sentence = _("the problem is taken to be {problem}, from the function {name}")
            return problem, sentence.format(problem=problem.name, name=called)
    return None, none_named()


def _numbers_in(name: str) -> list[str]:
    return _NUMBER.findall(_DATE.sub(" ", name))


def _is_told_by(function: SiteFunction, problem: Problem, *, has_number: bool) -> bool:
    """Where every function has one name, only its parameter tells, and others share that."""
    assert problem.signature
    has_its_parameter = function.parameters == (problem.signature.parameter,)
    return problem.signature.in_class or (has_its_parameter and not has_number)


def none_named() -> str:
    return _("no known problem is named, so it is taken to be {problem}").format(problem=ANY)


def _function_in(file: Path) -> SiteFunction | None:
    language = LANGUAGES.get(file.suffix.lower())
    try:
        return language and site_function(decode(read_file(file))[0].lstrip("\ufeff"), language)
    except PuzzleError:  # building it will say why
        return None
