"""Gives a verdict on each run of a solution: the runner's run, against the oracle's answer."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from copy import copy
from itertools import islice
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from gridtui.checking.oracle import EngineOracle, Input, Oracle
from gridtui.checking.reference import ReferenceOracle
from gridtui.engine.cancelling import CancelToken
from gridtui.formats.errors import PuzzleError
from gridtui.formats.site_arguments import read_arguments
from gridtui.problems import ANY
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.programs import system
from gridtui.programs.crashes import Crash
from gridtui.programs.languages import LANGUAGES, language_of_command
from gridtui.programs.languages.language import (
    CannotCheck,
    CompileError,
    Language,
    MissingFunction,
    SiteFunction,
)
from gridtui.programs.processes import Limits
from gridtui.programs.runner import Run, Runner, Variant
from gridtui.programs.site_functions import site_function
from gridtui.programs.verdict import Verdict
from gridtui.translation import Message, _

Picker = Callable[[str, str], str]  # from the output and the right answer, the program's answer

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_WAKE_SECONDS = 0.1
_UNKNOWN_LIMITS = Limits(2, 512)  # as generous as most problems are
_UNKNOWN_OUTPUT_BYTES = 2**24
_BUILD_LINES = {
    ".kt": "kotlinc {file} -include-runtime -d solution.jar",
    ".rs": "rustc -O {file} -o {program}",
    ".go": "go build -o {program} {file}",
    ".swift": "swiftc -O {file} -o {program}",
    ".cs": "mcs -optimize+ -out:solution.exe {file}",
}


class Submission(NamedTuple):
    """A source file or a shell command, and any limits that replace the judge's."""

    problem: Problem | None  # None for `any`, a problem that gridtui does not know
    file: Path | None = None
    command: str = ""
    seconds: float | None = None
    megabytes: float | None = None
    reference: Path | None = None  # an accepted solution, whose output counts as right
    inputs: Mapping[str, Input] = MappingProxyType({})  # to compare the two on, by their names
    generator: str = ""  # a shell command that takes a seed, and prints one more

    @property
    def problem_name(self) -> str:
        return self.problem.name if self.problem else ANY

    @property
    def name(self) -> str:
        return self.file.name if self.file else self.command


class Attempt(NamedTuple):
    input: Input
    verdict: Verdict
    expected: str
    output: str
    stderr: str  # its end
    seconds: float
    megabytes: float
    crash: Crash | None = None  # a runtime error, or under any verdict a thread's exception
    error_prints: str = ""  # the start of standard error
    has_read: bool = True  # any of its input

    @property
    def puzzle(self) -> Puzzle:
        """Its only case, or the last of several: shrinking drops those after the one that fails."""
        return self.input.puzzles[-1]

    @property
    def outcome(self) -> Run:
        """How it ended, whatever the right answer is."""
        fault = None if self.verdict in (Verdict.AC, Verdict.WA) else self.verdict
        return Run(fault, self.output, crash=self.crash)

    @property
    def errors(self) -> str:
        """For people: the end of standard error, and how a program that crashed ended."""
        if not self.crash:
            return self.stderr
        return f"{self.stderr.rstrip()}\n({self.crash.ending()})".lstrip()


def judged_lines(output: str) -> list[str]:
    """The judge forgives white space at line ends, and blank lines at the end."""
    return [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]


def as_input(case: Input | Puzzle) -> Input:
    return Input.of(case) if isinstance(case, Puzzle) else case


def whole_output(output: str, _expected: str) -> str:
    return output


class Judge:
    """Close it to end whatever is still running and to remove the build."""

    def __init__(self, submission: Submission, picker: Picker = whole_output) -> None:
        """Debug prints can be set aside by `picker`."""
        self.submission, self.picker = submission, picker
        problem, language = submission.problem, _language(submission)
        self._oracle: Oracle | None = EngineOracle(problem) if problem else None
        self.reference: Judge | None = None  # is built and closed with this one
        self.reference_oracle: ReferenceOracle | None = None
        if submission.reference and not problem:
            limits = submission.seconds, submission.megabytes
            self.reference = Judge(Submission(None, submission.reference, "", *limits))
            self._oracle = self.reference_oracle = ReferenceOracle(
                self.reference.run_unjudged, submission.inputs, submission.generator
            )
        usual = language.allowance(
            Limits(problem.seconds, problem.megabytes) if problem else _UNKNOWN_LIMITS
        )
        if problem and not problem.gives_extra_time:
            usual = usual._replace(seconds=problem.seconds)
        self.limits = Limits(
            submission.seconds or usual.seconds, submission.megabytes or usual.megabytes
        )
        self.runner = Runner(submission.file or submission.command, language, self.limits)
        self.function: SiteFunction | None = None  # under `any`, if the built source is one

    @property
    def knows_answers(self) -> bool:
        return self._oracle is not None

    @property
    def oracle(self) -> Oracle:
        assert self._oracle is not None
        return self._oracle

    @property
    def source(self) -> str:
        return self.runner.source

    def with_picker(self, picker: Picker) -> "Judge":
        """Another judge of the same build. To close either closes both."""
        other = copy(self)
        other.picker = picker
        return other

    def against(self, reference: "Judge", given: Input) -> "Judge":
        """Another judge of the same build, with one more input. Close only its oracle."""
        other, inputs = copy(self), {"": given, **self.submission.inputs}
        other.reference = reference
        other._oracle = other.reference_oracle = ReferenceOracle(
            reference.run_unjudged, inputs, self.submission.generator
        )
        return other

    def close(self) -> None:
        self.runner.close()
        if self.reference and self.reference_oracle:
            self.reference.close()
            self.reference_oracle.close()

    def build(self, cancel: CancelToken) -> None:
        """Raises CompileError or CannotCheck."""
        language, problem = self.runner.language, self.submission.problem

        def complete(source: str) -> str:
            if problem:
                return as_program(source, language, problem)
            self.function = site_function(source, language)
            if self.function and language.driver:
                return language.driver.as_program(source, self.function)
            return source

        self.runner.build(cancel, complete)
        if self.reference:
            self._build_reference(self.reference, cancel)

    def _build_reference(self, reference: "Judge", cancel: CancelToken) -> None:
        try:
            reference.build(cancel)
        except CompileError as error:
            cause = _("{name} does not compile").format(name=reference.submission.name)
            raise CannotCheck(f"{cause}\n{error}") from None
        for name, given in self.submission.inputs.items():
            try:
                reference.standard_input(given)
                self.standard_input(given)
            except CannotCheck as error:
                raise CannotCheck(f"{name}: {error}") from None

    def standard_input(self, given: Input) -> bytes:
        """Raises CannotCheck if a site's function cannot take this text as its arguments."""
        driver = self.runner.language.driver
        if not (self.function and driver):
            return given.data
        try:
            arguments = read_arguments(given.text, self.function.function, self.function.parameters)
        except PuzzleError as error:
            raise CannotCheck(error) from None
        return driver.encode(arguments).encode()

    def run(
        self,
        case: Input | Puzzle,
        cancel: CancelToken,
        seconds: float | None = None,
        variant: Variant | None = None,
        *,
        stretch: float = 1,
    ) -> Attempt:
        """Raises Cancelled as soon as it can, once it is cancelled.

        If there is no right answer, nothing is expected, and a run that ends well is AC.
        `stretch` multiplies the time limit, to learn how far over it a program is.
        """
        given = as_input(case)
        expected = self.oracle.answer(given, cancel) if self.knows_answers else None
        stdin, limits = self.standard_input(given), self._limits(expected, seconds, stretch)
        return self._judged(given, expected, self.runner.run(stdin, limits, cancel, variant))

    def run_unjudged(self, given: Input, cancel: CancelToken, seconds: float | None) -> Run:
        """As soon as it can be had, and so perhaps not measured."""
        request = self.standard_input(given), self._limits(None, seconds), cancel
        return self.runner.run_warm(*request) or self.runner.run(*request)

    def _run_small(
        self, given: Input, cancel: CancelToken, seconds: float | None
    ) -> Attempt | None:
        """A warm process may only clear a case. Every failure is a fresh process's."""
        if (expected := self.oracle.answer(given, cancel)) is None:
            return None
        request = self.standard_input(given), self._limits(expected, seconds), cancel
        run = self.runner.run_warm(*request)
        if run and (attempt := self._judged(given, expected, run)).verdict is Verdict.AC:
            return attempt
        return self._judged(given, expected, self.runner.run(*request))

    def _limits(self, expected: str | None, seconds: float | None, stretch: float = 1) -> Limits:
        allowed = stretch * min(seconds or self.limits.seconds, self.limits.seconds)
        most_output = _UNKNOWN_OUTPUT_BYTES if expected is None else 2 * len(expected) + 2**20
        return Limits(allowed, self.limits.megabytes, output_bytes=most_output)

    def _judged(self, given: Input, expected: str | None, run: Run) -> Attempt:
        if expected is None:
            return Attempt(given, run.fault or Verdict.AC, "", *run[1:])
        is_right = judged_lines(self.picker(run.output, expected)) == judged_lines(expected)
        verdict = run.fault or (Verdict.AC if is_right else Verdict.WA)
        return Attempt(given, verdict, expected, *run[1:])

    def run_each(
        self, cases: Iterable[Input | Puzzle], cancel: CancelToken, seconds: float | None = None
    ) -> Iterator[Attempt]:
        """In order, a batch at a time on all cores. Nothing runs while the caller has a result.

        It is for small inputs: a pass may come with no time and no memory measured.
        An input that has no right answer is left out.
        """
        waiting = map(as_input, cases)
        pool = ThreadPoolExecutor(CORES)
        try:
            while batch := list(islice(waiting, CORES)):
                runs = [pool.submit(self._run_small, given, cancel, seconds) for given in batch]
                # An endless wait would sleep through a Ctrl+C that another thread received.
                while wait(runs, timeout=_WAKE_SECONDS).not_done:
                    cancel.check()
                yield from filter(None, [run.result() for run in runs])
        finally:
            pool.shutdown(wait=False)  # on Ctrl+C, it is `close` that ends the runs


def _language(submission: Submission) -> Language:
    if submission.file is None:
        return language_of_command(submission.command)
    if language := LANGUAGES.get(submission.file.suffix.lower()):
        return language
    if lines := _how_to_build(submission.file, submission.problem_name):
        request = _("build {file} yourself, then check it with -c:").format(file=submission.file)
        raise CannotCheck(f"{request}\n{lines}")
    known = ", ".join(LANGUAGES)
    refusal = _("{file} does not end in {suffixes}: run it with -c COMMAND")
    raise CannotCheck(refusal.format(file=submission.file, suffixes=known))


def _how_to_build(file: Path, problem_name: str) -> str:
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


def as_program(source: str, language: Language, problem: Problem) -> str:
    """The user's lines keep their numbers. Raises CompileError or CannotCheck."""
    signature, driver = problem.signature, language.driver
    if signature is None:
        return source
    if driver is None:
        known = ", ".join(suffix for suffix, each in LANGUAGES.items() if each.driver)
        raise CannotCheck(
            Message(
                "a function for {problem} must be in one of these: {suffixes}",
                problem=problem.name,
                suffixes=known,
            )
        )
    declaration = driver.declaration(signature)
    lacks_class = "class Solution" in declaration and not driver.defines(source, "Solution")
    if lacks_class or not driver.defines(source, signature.function):
        raise MissingFunction(
            Message(
                "{problem} calls a function that this file lacks: {declaration}",
                problem=problem.name,
                declaration=declaration,
            )
        )
    return driver.as_program(source, signature)
