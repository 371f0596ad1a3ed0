"""What gridtui needs to know of a programming language."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from gridtui.formats.site_arguments import Argument
from gridtui.problems.shared.problem import Signature
from gridtui.programs import system
from gridtui.programs.crashes import Crash, OwnCode
from gridtui.programs.languages.syntax import Grammar
from gridtui.programs.processes import Limits
from gridtui.translation import Message

PROGRAMMERS_FUNCTION = "solution"

Compile = Callable[..., None]  # runs its arguments as a command; raises CompileError
CrashReader = Callable[[str, OwnCode], Crash | None]  # is given standard error


class CannotCheck(Exception):
    """The call is wrong, or a tool is missing. It says nothing about the solution."""


class CompileError(Exception):
    """Holds the compiler's words, or a `Message` of our own, since the app keeps it on screen."""


class MissingFunction(CompileError):
    """The problem calls a function that the file lacks, though the file itself may compile."""


class Build(NamedTuple):
    source: str
    home: Path  # the folder that the source came from
    folder: Path  # a temporary one
    limits: Limits
    compile: Compile

    def write(self, name: str) -> str:
        """Always as UTF-8, whatever the editor saved."""
        (self.folder / name).write_text(self.source, "utf-8", newline="")
        return str(self.folder / name)

    @property
    def stack_kilobytes(self) -> int:
        """The judge lets the stack use all of the memory."""
        return int(min(self.limits.megabytes * 1.25, 2048) * 1024)

    def with_deep_stack(self, *command: str) -> list[str]:
        return system.with_deep_stack(command, self.stack_kilobytes)


def tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise CannotCheck(Message("{tool} is not installed, or not on the PATH", tool=name))


class SiteFunction(NamedTuple):
    """One that a site may call, in a solution of a problem that gridtui does not know."""

    function: str
    parameters: tuple[str, ...]
    code: str
    in_class: bool
    returns_value: bool  # if not, its answer is what it makes of its first argument

    @property
    def gives_imports(self) -> bool:
        """LeetCode does, and Programmers does not."""
        return self.function != PROGRAMMERS_FUNCTION


class Driver(NamedTuple):
    """Makes a whole program of a function: it reads a grid, calls that and prints the result.

    For a `SiteFunction` it reads any arguments, and prints the result as compact JSON.

    Its code goes below the user's last line, and nothing above it adds a line. It builds the grid
    with no queue or push, so that a recorder sees only the user's search.
    """

    declaration: Callable[[Signature], str]  # as the site shows it
    defines: Callable[[str, str], bool]  # whether a source has a function or class of a name
    as_program: Callable[[str, Signature | SiteFunction], str]
    site_functions: Callable[[str], list[SiteFunction]]
    encode: Callable[[list[Argument]], str]  # as the program of a `SiteFunction` reads them


class Language(NamedTuple):
    name: Grammar | Literal["python"]  # as the parser and the highlighter know it
    suffixes: tuple[str, ...]
    build: Callable[[Build], list[str]]  # gives the command that runs the program
    code: Callable[[str], str]  # a source with its comments blanked out, for looking up words
    advised_print: Callable[[str], str]  # of a row and a column, to standard error, in this source
    read_crash: CrashReader
    read_thread_crash: CrashReader = lambda _errors, _own: None
    driver: Driver | None = None
    # From the program's command, that of a warm server. Nothing if this program is not safe in one.
    warm_command: Callable[[Build, list[str]], list[str]] = lambda _build, _command: []
    in_commands: str = ""  # a pattern by which a shell command shows that it runs this language
    command_environment: Callable[[Limits], dict[str, str]] = lambda _limits: {}  # for one such
    no_such_program: str = ""  # a pattern: what the runtime says when such a command names none
    time: tuple[int, int] = (1, 0)  # the judge multiplies the limit by one and adds the other
    memory: tuple[int, int] = (1, 0)
    recorder: str = ""  # the module whose `build` gives a `Recorder`

    def allowance(self, limits: Limits) -> Limits:
        seconds = limits.seconds * self.time[0] + self.time[1]
        return Limits(seconds, limits.megabytes * self.memory[0] + self.memory[1])
