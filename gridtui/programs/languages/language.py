"""What gridtui needs to know of a programming language."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gridtui.programs import system
from gridtui.programs.processes import Limits
from gridtui.translation import Message

Compile = Callable[..., None]  # runs its arguments as a command; raises CompileError


class CannotCheck(Exception):
    """The call is wrong, or a tool is missing. It says nothing about the solution."""


class CompileError(Exception):
    """Holds the compiler's words, or a `Message` of our own, since the app keeps it on screen."""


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


class Language(NamedTuple):
    build: Callable[[Build], list[str]]  # gives the command that runs the program
    in_commands: str = ""  # a pattern by which a shell command shows that it runs this language
    time: tuple[int, int] = (1, 0)  # the judge multiplies the limit by one and adds the other
    memory: tuple[int, int] = (1, 0)
    recorder: str = ""  # the module whose `build` gives a command that writes events

    def allowance(self, limits: Limits) -> Limits:
        seconds = limits.seconds * self.time[0] + self.time[1]
        return Limits(seconds, limits.megabytes * self.memory[0] + self.memory[1])
