"""Builds a solution once, then gives a verdict on each puzzle that it is run on."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gridtui.checking import commands
from gridtui.checking.functions import as_program
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.search import Options
from gridtui.formats.errors import PuzzleError
from gridtui.formats.sources import decode, read_file
from gridtui.formats.writing import judge_text
from gridtui.problems.shared.problem import Problem, Puzzle, solve
from gridtui.programs import languages, system
from gridtui.programs.crashes import Crash, read_crash, read_thread_crash
from gridtui.programs.languages.java import JAVA, java_flags
from gridtui.programs.languages.javascript import JAVASCRIPT, NODE_STDIN
from gridtui.programs.languages.language import Build, CannotCheck, CompileError, Language
from gridtui.programs.processes import Launcher, Limits, Outcome
from gridtui.translation import N_, Message, _, reason

VERDICTS = {
    "AC": N_("accepted"),
    "WA": N_("wrong answer"),
    "RE": N_("runtime error"),
    "TLE": N_("time limit exceeded"),
    "MLE": N_("memory limit exceeded"),
    "OLE": N_("output limit exceeded"),
    "CE": N_("compile error"),
}
OUT_OF_RESOURCES = ("TLE", "MLE")
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_OUT_OF_MEMORY = re.compile(r"OutOfMemoryError|^MemoryError|bad_alloc|heap out of memory", re.M)
_JAVA_ECHO = re.compile(r"^(?:NOTE: )?Picked up (?:JDK_JAVA|JAVA_TOOL)_OPTIONS: .*\n", re.M)
# The judge has none of these settings, and each can change a verdict: forced colour puts escape
# codes into Node's numbers, and unbuffered output makes Python several times slower.
# Those that say where Python and its packages are stay, and so does a command's own $PYTHON.
_RUNTIME_SETTING = re.compile(
    r"PYTHON(?!HOME|PATH|USERBASE|PLATLIBDIR)[A-Z]{4,}|PYTHON_(?:COLORS|GIL|JIT)"
    r"|FORCE_COLOR|NODE_OPTIONS|(?:JAVA_TOOL|_JAVA|JDK_JAVAC?)_OPTIONS"
)
_READS_UNSEEN = re.compile(r"dev/stdin|fd/0|mmap")  # these leave no trace on standard input
_COMPILER_LIMITS = Limits(120, 4096)
_VARIANT_FOLDER = "variant"
_WAKE_SECONDS = 0.1


class Submission(NamedTuple):
    """A source file or a shell command, and any limits that replace the judge's."""

    problem: Problem
    file: Path | None = None
    command: str = ""
    seconds: float | None = None
    megabytes: float | None = None

    @property
    def name(self) -> str:
        return self.file.name if self.file else self.command

    def is_own_file(self, path: str) -> bool:
        """Whether a file that a stack trace names is the user's, and not a library's."""
        if self.file:
            return path == self.file.name
        return Path(path).name in (Path(word.strip("'\"")).name for word in self.command.split())


class Variant(NamedTuple):
    """Another way to run the same program, such as under a recorder."""

    command: list[str]
    environment: dict[str, str]  # added to the usual one


class Attempt(NamedTuple):
    puzzle: Puzzle
    verdict: str
    expected: str
    output: str
    stderr: str  # its end
    seconds: float
    megabytes: float
    crash: Crash | None = None  # a runtime error, or under any verdict a thread's exception
    error_prints: str = ""  # the start of standard error
    remarks: tuple[Message, ...] = ()  # on a module that was not found
    has_read: bool = True  # any of its input

    @property
    def errors(self) -> str:
        """For people: the end of standard error, and how a program that crashed ended."""
        if not self.crash:
            return self.stderr
        return f"{self.stderr.rstrip()}\n({self.crash.ending()})".lstrip()


def judged_lines(output: str) -> list[str]:
    """The judge forgives white space at line ends, and blank lines at the end."""
    return [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]


class Judge:
    """Close it to end whatever is still running and to remove the build."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self._language = _language(submission)
        problem = submission.problem
        usual = self._language.allowance(Limits(problem.seconds, problem.megabytes))
        self.limits = Limits(
            submission.seconds or usual.seconds, submission.megabytes or usual.megabytes
        )
        # Resolved, because that is how Node names it in a stack trace.
        self._folder = Path(tempfile.mkdtemp(prefix="gridtui-")).resolve()
        self._launcher = Launcher(self._folder)
        # Picks the answer out of an output, given the right one. Debug prints can be set aside so.
        self.answer_in: Callable[[str, str], str] = lambda output, _expected: output
        self.source = ""  # of the file, as it was when it was built
        self._command: list[str] = []
        self._environment = _environment(self._folder)

    def close(self) -> None:
        self._launcher.close()
        shutil.rmtree(self._folder, ignore_errors=True)

    def build(self, cancel: CancelToken) -> None:
        """Raises CompileError or CannotCheck."""
        file = self.submission.file
        if file is None:
            if self._language is JAVA:
                # Java 8 reads only the second, which cannot deepen the main thread's stack.
                flags = " ".join(java_flags(self.limits))
                self._environment |= {"JDK_JAVA_OPTIONS": flags, "JAVA_TOOL_OPTIONS": flags}
            if self._language is JAVASCRIPT:
                options = os.environ.get("NODE_OPTIONS", "")
                preload = f'--require "{NODE_STDIN.as_posix()}"'
                self._environment["NODE_OPTIONS"] = f"{options} {preload}"
            self._command = system.shell_command(self.submission.command)
            return
        try:
            source = decode(read_file(file))[0].removeprefix("\ufeff")
        except PuzzleError as error:
            raise CannotCheck(f"{file}: {error}") from None
        self.source = source
        self._command = self._language.build(self._plan_build(self._folder, cancel))

    def build_variant(
        self, builder: Callable[[Build], list[str]], cancel: CancelToken
    ) -> list[str]:
        """Builds the same source in another way, for `run`'s `variant`. Raises CompileError."""
        folder = self._folder / _VARIANT_FOLDER
        folder.mkdir(exist_ok=True)
        return builder(self._plan_build(folder, cancel))

    def _plan_build(self, folder: Path, cancel: CancelToken) -> Build:
        assert self.submission.file
        home = self.submission.file.absolute().parent
        source = as_program(
            self.source, self.submission.file.suffix.lower(), self.submission.problem
        )
        return Build(source, home, folder, self.limits, partial(self._compile, cancel))

    def scratch_file(self) -> Path:
        """A new name in the folder that goes when the judge is closed."""
        return self._folder / os.urandom(8).hex()

    def _compile(self, cancel: CancelToken, *command: object) -> None:
        words = list(map(str, command))
        done = self._launcher.run(
            words, self._folder, self._environment, b"", _COMPILER_LIMITS, cancel
        )
        if done.status or done.exceeded:
            said = self._readable(done.stdout + done.stderr).strip()
            raise CompileError(said or Message("the compiler was stopped"))

    def _readable(self, output: bytes) -> str:
        """With the user's name for the file in place of the temporary copy's."""
        text, name = _JAVA_ECHO.sub("", _text(output)), self.submission.name
        spellings = self._folder.as_uri(), self._folder.as_posix(), str(self._folder)
        folder = "|".join(map(re.escape, spellings))
        copy = rf"(?:{folder})[/\\](?:{_VARIANT_FOLDER}[/\\])?[\w$]+\.\w+"
        # py_compile names the copy without its folder when the indentation is wrong.
        bare_copy = r"(?<=\()solution\.py(?=, line \d+\))"
        text = re.sub(f"{copy}|{bare_copy}", lambda _match: name, text)
        return re.sub(folder, ".", text)

    def run(
        self,
        puzzle: Puzzle,
        cancel: CancelToken,
        seconds: float | None = None,
        variant: Variant | None = None,
        *,
        stretch: float = 1,
    ) -> Attempt:
        """Raises Cancelled as soon as it can, once it is cancelled.

        `stretch` multiplies the time limit, to learn how far over it a program is.
        """
        expected = solve(puzzle, options=Options(cancel=cancel)).text()
        limits = Limits(
            stretch * min(seconds or self.limits.seconds, self.limits.seconds),
            self.limits.megabytes,
            output_bytes=2 * len(expected) + 2**20,
        )
        # A file runs where no input.txt lies, as at the judge. A command runs where it was typed.
        folder = self._folder if self.submission.file else Path.cwd()
        stdin = judge_text(puzzle).encode()
        command, extra = variant or Variant(self._command, {})
        try:
            done = self._launcher.run(
                command, folder, self._environment | extra, stdin, limits, cancel
            )
        except OSError as error:
            raise _cannot_run(reason(error)) from None
        output, errors = _text(done.stdout), self._readable(done.stderr)
        if not self.submission.file and (why := commands.why_it_cannot_run(done.status, errors)):
            raise _cannot_run(why)
        verdict = _verdict(
            done, errors, judged_lines(self.answer_in(output, expected)) == judged_lines(expected)
        )
        error_prints = self._readable(done.stderr_start)
        own = self.submission.is_own_file, self._last_line()
        crash = None
        if verdict == "RE":
            crash = read_crash(errors, done.status, *own)
        elif done.exceeded or not done.status:  # a long traceback begins before the end we keep
            crash = read_thread_crash(error_prints, *own) or read_thread_crash(errors, *own)
        return Attempt(
            puzzle,
            verdict,
            expected,
            output,
            errors,
            done.seconds,
            done.megabytes,
            crash,
            error_prints,
            self._on_a_missing_module(crash) if crash else (),
            done.has_read or not self.source or bool(_READS_UNSEEN.search(self.source)),
        )

    def _on_a_missing_module(self, crash: Crash) -> tuple[Message, ...]:
        file, problem = self.submission.file, self.submission.problem
        return tuple(commands.on_a_missing_module(crash, file, problem)) if file else ()

    def _last_line(self) -> int:
        return len(self.source.splitlines()) if self.submission.file else sys.maxsize

    def run_each(
        self, puzzles: Iterable[Puzzle], cancel: CancelToken, seconds: float | None = None
    ) -> Iterator[Attempt]:
        """In order, a batch at a time on all cores. Nothing runs while the caller has a result."""
        waiting = iter(puzzles)
        pool = ThreadPoolExecutor(CORES)
        try:
            while batch := list(islice(waiting, CORES)):
                runs = [pool.submit(self.run, puzzle, cancel, seconds) for puzzle in batch]
                # An endless wait would sleep through a Ctrl+C that another thread received.
                while wait(runs, timeout=_WAKE_SECONDS).not_done:
                    cancel.check()
                yield from [run.result() for run in runs]
        finally:
            pool.shutdown(wait=False)  # on Ctrl+C, it is `close` that ends the runs


def _language(submission: Submission) -> Language:
    if submission.file is None:
        return languages.language_of_command(submission.command)
    if language := languages.LANGUAGES.get(submission.file.suffix.lower()):
        return language
    if lines := commands.how_to_build(submission.file, submission.problem.name):
        request = _("build {file} yourself, then check it with -c:").format(file=submission.file)
        raise CannotCheck(f"{request}\n{lines}")
    known = ", ".join(languages.LANGUAGES)
    refusal = _("{file} does not end in {suffixes}: run it with -c COMMAND")
    raise CannotCheck(refusal.format(file=submission.file, suffixes=known))


def _environment(folder: Path) -> dict[str, str]:
    kept = {
        name: value for name, value in os.environ.items() if not _RUNTIME_SETTING.fullmatch(name)
    }
    return kept | system.ENVIRONMENT | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))


def _text(output: bytes) -> str:
    return output.decode(errors="replace").replace("\r\n", "\n")


def _cannot_run(why: Message | str) -> CannotCheck:
    return CannotCheck(Message("the command cannot be run: {reason}", reason=why))


def _verdict(done: Outcome, errors: str, right: bool) -> str:
    if done.exceeded:
        return done.exceeded
    if done.status:
        return "MLE" if _OUT_OF_MEMORY.search(errors) else "RE"
    return "AC" if right else "WA"
