"""From the arguments of `check` and `watch` to what is run, and as which problem."""

import os
from argparse import Namespace
from pathlib import Path

from gridtui.checking.judge import Submission
from gridtui.checking.naming import none_named, problem_of
from gridtui.checking.oracle import Input
from gridtui.cli.common import Refusal, read_standard_input, say
from gridtui.formats.errors import PuzzleError
from gridtui.formats.sources import STANDARD_INPUT, read_file
from gridtui.problems.shared.problem import Problem
from gridtui.programs.languages import LANGUAGES
from gridtui.translation import _


def input_file(arguments: Namespace) -> str | None:
    """Of `watch`. With a command there is no solution file, so the first name is the input's."""
    if arguments.command != "watch":
        return None
    file: str | None = arguments.solution if arguments.shell else arguments.file
    return file


def read_input(file: str | None) -> Input:
    """For `any`. No file, or -, is standard input."""
    try:
        return Input.from_bytes(read_file(file) if file and file != "-" else read_standard_input())
    except PuzzleError as error:
        error.source = file if file and file != "-" else _(STANDARD_INPUT)
        raise


def submission_of(arguments: Namespace) -> Submission:
    """It says which problem it chose, and sets `arguments.problem` to that: None for `any`."""
    extra = arguments.file if arguments.command == "watch" else arguments.solution
    if (arguments.shell and extra) or not (arguments.shell or arguments.solution):
        raise Refusal(_("give either a solution file or -c COMMAND"))
    if (arguments.inputs or arguments.generator) and not arguments.against:
        flag = "--input" if arguments.inputs else "--generator"
        raise Refusal(_("{flag} needs --against REFERENCE").format(flag=flag))
    file = None if arguments.shell else Path(arguments.solution)
    for path in file, arguments.against:
        # For another language, the advice on how to build it comes first.
        if path and Path(path).suffix.lower() in LANGUAGES and not os.path.exists(path):
            raise Refusal(f"{path}: {_('there is no such file')}")
    arguments.problem = problem = _chosen_problem(arguments, file)
    submission = Submission(problem, file, arguments.shell or "", arguments.time, arguments.mle)
    if problem or not arguments.against:
        return submission
    reference = Path(arguments.against)
    if reference.suffix.lower() not in LANGUAGES:
        cause = _("the reference must end in one of these: {suffixes}")
        raise Refusal(cause.format(suffixes=", ".join(LANGUAGES)))
    inputs = {name: read_input(name) for name in dict.fromkeys(arguments.inputs)}
    generator = arguments.generator or ""
    return submission._replace(reference=reference, inputs=inputs, generator=generator)


def _chosen_problem(arguments: Namespace, file: Path | None) -> Problem | None:
    problem: Problem | None = arguments.problem
    if arguments.against and (arguments.inputs or arguments.generator or input_file(arguments)):
        if not arguments.is_any:
            say(_("with a reference and inputs of your own, the problem is taken to be any"))
        return None
    if not (problem or arguments.is_any):
        file = file or _file_in(arguments.shell)
        problem, sentence = problem_of(file) if file else (None, none_named())
        say(sentence)
    if problem and arguments.against:
        note = _("gridtui has the right answers to {problem}, so {reference} is not run")
        say(note.format(problem=problem.name, reference=arguments.against))
    return problem


def _file_in(command: str) -> Path | None:
    """The last, since the first may be an interpreter."""
    words = (word.strip("'\"") for word in reversed(command.split()))
    return next((Path(word) for word in words if os.path.isfile(word)), None)
