"""Builds a program once, then runs it on any input: bytes in, a run out."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from gridtui.engine.cancelling import CancelToken
from gridtui.formats.errors import PuzzleError
from gridtui.formats.sources import decode, read_file
from gridtui.programs import languages, system
from gridtui.programs.crashes import Crash, OwnCode
from gridtui.programs.languages.language import Build, CannotCheck, CompileError, Language
from gridtui.programs.processes import Launcher, Limits
from gridtui.programs.verdict import Verdict
from gridtui.programs.warm import WarmPool
from gridtui.translation import Message, reason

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
_Built = TypeVar("_Built")


class Variant(NamedTuple):
    """Another way to run the same program, such as under a recorder."""

    command: list[str]
    environment: dict[str, str]  # added to the usual one


class Run(NamedTuple):
    fault: Verdict | None  # None if it ended well, whatever it printed
    output: str
    stderr: str = ""  # its end
    seconds: float = 0
    megabytes: float = 0
    crash: Crash | None = None  # a runtime error, or with any fault or none a thread's exception
    error_prints: str = ""  # the start of standard error
    has_read: bool = True  # any of its input


class Runner:
    """Close it to end whatever is still running and to remove the build."""

    def __init__(self, program: Path | str, language: Language, limits: Limits) -> None:
        """`program` is a source file, or a shell command."""
        self._program, self.language, self.limits = program, language, limits
        # Resolved, because that is how Node names it in a stack trace.
        self._folder = Path(tempfile.mkdtemp(prefix="gridtui-")).resolve()
        self._launcher = Launcher(self._folder)
        self.source = ""  # of the file, as it was when it was built
        self._whole_source = ""  # with anything that makes a program of it
        self._command: list[str] = []
        self._environment = _environment(self._folder)
        self._warm: WarmPool | None = None

    def close(self) -> None:
        if self._warm:
            self._warm.close()
        self._launcher.close()
        shutil.rmtree(self._folder, ignore_errors=True)

    def build(self, cancel: CancelToken, complete: Callable[[str], str] = str) -> None:
        """`complete` makes a whole program of the source. Raises CompileError or CannotCheck."""
        file = self._program
        if isinstance(file, str):
            self._environment |= self.language.command_environment(self.limits)
            self._command = system.shell_command(file)
            return
        try:
            source = decode(read_file(file))[0].removeprefix("\ufeff")
        except PuzzleError as error:
            raise CannotCheck(f"{file}: {error}") from None
        self.source = source
        self._whole_source = complete(source)
        self._command = self.language.build(self._plan_build(self._folder, cancel))
        if self._warm:
            self._warm.close()
        self._warm = WarmPool(self._launcher, self._warm_command, self._folder, self._environment)

    def _warm_command(self, cancel: CancelToken) -> list[str]:
        if system.CAN_KEEP_WARM:
            with suppress(CompileError):
                return self.language.warm_command(
                    self._plan_build(self._folder, cancel), self._command
                )
        return []

    def build_variant(self, builder: Callable[[Build], _Built], cancel: CancelToken) -> _Built:
        """Builds the same source in another way, for `run`'s `variant`. Raises CompileError."""
        folder = self._folder / _VARIANT_FOLDER
        folder.mkdir(exist_ok=True)
        return builder(self._plan_build(folder, cancel))

    def _plan_build(self, folder: Path, cancel: CancelToken) -> Build:
        home = Path(self._program).absolute().parent
        return Build(self._whole_source, home, folder, self.limits, partial(self._compile, cancel))

    def scratch_file(self) -> Path:
        """A new name in the folder that goes when the runner is closed."""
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
        text = _JAVA_ECHO.sub("", _text(output))
        name = self._program.name if isinstance(self._program, Path) else self._program
        spellings = self._folder.as_uri(), self._folder.as_posix(), str(self._folder)
        folder = "|".join(map(re.escape, spellings))
        copy = rf"(?:{folder})[/\\](?:{_VARIANT_FOLDER}[/\\])?[\w$]+\.\w+"
        # py_compile names the copy without its folder when the indentation is wrong.
        bare_copy = r"(?<=\()solution\.py(?=, line \d+\))"
        text = re.sub(f"{copy}|{bare_copy}", lambda _match: name, text)
        return re.sub(folder, ".", text)

    def run(
        self, stdin: bytes, limits: Limits, cancel: CancelToken, variant: Variant | None = None
    ) -> Run:
        """In a fresh process. Raises Cancelled as soon as it can, once it is cancelled."""
        is_file = isinstance(self._program, Path)
        # A file runs where no input.txt lies, as at the judge. A command runs where it was typed.
        folder = self._folder if is_file else Path.cwd()
        command, extra = variant or Variant(self._command, {})
        try:
            done = self._launcher.run(
                command, folder, self._environment | extra, stdin, limits, cancel
            )
        except OSError as error:
            raise _cannot_run(reason(error)) from None
        output, errors = _text(done.stdout), self._readable(done.stderr)
        if done.status and not is_file:
            if system.command_not_found(done.status, errors):
                raise _cannot_run(errors.strip())
            if complaint := languages.missing_program(errors):
                raise _cannot_run(complaint)
        fault, crash = done.exceeded, None
        if done.status and not fault:
            fault = Verdict.MLE if _OUT_OF_MEMORY.search(errors) else Verdict.RE
        prints = self._readable(done.stderr_start)
        own = OwnCode(self._is_own_file, len(self.source.splitlines()) if is_file else sys.maxsize)
        if fault is Verdict.RE:
            crash = languages.read_crash(errors, done.status, *own)
        elif done.exceeded or not done.status:  # a long traceback begins before the end we keep
            crash = languages.read_thread_crash(prints, own) or languages.read_thread_crash(
                errors, own
            )
        has_read = done.has_read or not self.source or bool(_READS_UNSEEN.search(self.source))
        return Run(fault, output, errors, done.seconds, done.megabytes, crash, prints, has_read)

    def run_warm(self, stdin: bytes, limits: Limits, cancel: CancelToken) -> Run | None:
        """Far sooner, for a small input, but not measured. None if only `run` can tell."""
        output = self._warm.run(stdin, limits, cancel) if self._warm else None
        return None if output is None else Run(None, _text(output))

    def _is_own_file(self, path: str) -> bool:
        """Whether a file that a stack trace names is the user's, and not a library's."""
        if isinstance(self._program, Path):
            return path == self._program.name
        return Path(path).name in (Path(word.strip("'\"")).name for word in self._program.split())


def _environment(folder: Path) -> dict[str, str]:
    kept = {
        name: value for name, value in os.environ.items() if not _RUNTIME_SETTING.fullmatch(name)
    }
    return kept | system.ENVIRONMENT | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))


def _text(output: bytes) -> str:
    return output.decode(errors="replace").replace("\r\n", "\n")


def _cannot_run(why: Message | str) -> CannotCheck:
    return CannotCheck(Message("the command cannot be run: {reason}", reason=why))
