"""How each language is built and run, and what the judge allows it."""

import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gridtui.checking import system
from gridtui.checking.processes import Limits
from gridtui.translation import Message

Compile = Callable[..., None]  # runs its arguments as a command; raises CompileError
NODE_STDIN = Path(__file__).with_name("node_stdin.cjs")
_SPARE_HEADERS = Path(__file__).with_name("include")  # searched after the compiler's own
_NODE_STACK_KILOBYTES = 65536
_NODE_STACK_SHARE = 0.95  # Node must notice an overflow before the system does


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


def _tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise CannotCheck(Message("{tool} is not installed, or not on the PATH", tool=name))


def _wanted_stack(build: Build) -> int:
    """In kilobytes. The judge lets the stack use all of the memory."""
    return int(min(build.limits.megabytes * 1.25, 2048) * 1024)


def _with_deep_stack(build: Build, *command: str) -> list[str]:
    return system.with_deep_stack(command, _wanted_stack(build))


def write_python(build: Build) -> str:
    source = re.sub(r"\A((?:.*\n)?\s*#.*?coding[:=]\s*)[-\w.]+", r"\1utf-8", build.source)
    return build._replace(source=source).write("solution.py")


def python_command(build: Build, path: str) -> list[str]:
    return _with_deep_stack(build, sys.executable, *system.python_flags(), path)


def _python(build: Build) -> list[str]:
    path = write_python(build)
    build.compile(sys.executable, "-m", "py_compile", path)
    return python_command(build, path)


def _native(compiler: str, name: str, standard: str) -> Callable[..., list[str]]:
    def make(build: Build, *more_flags: str) -> list[str]:
        program = str(build.folder / f"solution{system.PROGRAM_SUFFIX}")
        flags = "-O2", standard, "-DONLINE_JUDGE", "-DBOJ", "-iquote", str(build.home)
        path = build.write(name)
        output = "-o", program, "-lm", *system.linker_flags(_wanted_stack(build))
        headers = "-idirafter", _SPARE_HEADERS
        build.compile(_tool(compiler), *flags, *headers, path, *more_flags, *output)
        return _with_deep_stack(build, program)

    return make


def build_cpp(build: Build, *more_flags: str) -> list[str]:
    """C++17 comes first because it compiles sooner, and every compiler has it."""
    try:
        return _native("g++", "solution.cpp", "-std=gnu++17")(build, *more_flags)
    except CompileError as as_cpp17:
        try:
            return _native("g++", "solution.cpp", "-std=gnu++20")(build, *more_flags)
        except CompileError as as_cpp20:
            compiler_lacks_it = re.search(r"error: .*-std=gnu\+\+20", str(as_cpp20))
            raise (as_cpp17 if compiler_lacks_it else as_cpp20) from None


def java_flags(limits: Limits) -> list[str]:
    """With its defaults the JVM lets garbage pile up to far more than a program needs."""
    heap = max(8, int(limits.megabytes * 0.85))  # the rest is the JVM's own
    return [
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        # Only the end of standard error is kept, and the error's name comes before its calls.
        "-XX:MaxJavaStackTraceDepth=32",
        f"-Xmx{heap}m",
        "-Xss512m",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
        "-Dfile.encoding=UTF-8",
    ]


def build_java(build: Build, *other_sources: Path) -> list[str]:
    # javac wants the file named after the public class.
    code = re.sub(r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"', " ", build.source)
    public = re.search(r"\bpublic\s+(?:(?:final|abstract)\s+)*class\s+([\w$]+)", code)
    name = public[1] if public else "Main"
    classes = build.folder / "classes"
    path = build.write(f"{name}.java")
    flags = "-J-XX:-UsePerfData", "-encoding", "UTF-8"
    build.compile(_tool("javac"), *flags, "-d", classes, path, *other_sources)
    starters = [file for file in classes.rglob("*.class") if b"\0\4main" in file.read_bytes()]
    if not starters:
        raise CompileError(Message("no class has a main method"))
    main = min(starters, key=lambda file: (file.stem != name, len(file.stem)))
    main_class = ".".join(main.relative_to(classes).with_suffix("").parts)
    return [_tool("java"), *java_flags(build.limits), "-cp", str(classes), main_class]


def build_javascript(build: Build, *node_flags: str) -> list[str]:
    is_module = re.search(r"^import\s", build.source, re.MULTILINE)
    path = build.write("solution.mjs" if is_module else "solution.cjs")
    build.compile(_tool("node"), "--check", path)
    room = int(system.stack_kilobytes(_wanted_stack(build)) * _NODE_STACK_SHARE)
    flags = [f"--stack-size={min(room, _NODE_STACK_KILOBYTES)}", *node_flags]
    if re.search(r"dev/stdin|platform", build.source):
        flags = ["--require", str(NODE_STDIN), *flags]
    return _with_deep_stack(build, _tool("node"), *flags, path)


class Language(NamedTuple):
    build: Callable[[Build], list[str]]  # gives the command that runs the program
    in_commands: str = ""  # a pattern by which a shell command shows that it runs this language
    time: tuple[int, int] = (1, 0)  # the judge multiplies the limit by one and adds the other
    memory: tuple[int, int] = (1, 0)

    def allowance(self, limits: Limits) -> Limits:
        seconds = limits.seconds * self.time[0] + self.time[1]
        return Limits(seconds, limits.megabytes * self.memory[0] + self.memory[1])


JAVA = Language(build_java, r"\b(java|kotlin)\b", (2, 1), (2, 16))
JAVASCRIPT = Language(build_javascript, r"\bnode\b|\.js\b", (3, 2), (2, 0))
PYPY = Language(_python, r"\bpypy", (3, 2), (2, 128))
CPP = Language(build_cpp)
LANGUAGES = {
    ".py": Language(_python, r"\bpython|\.py\b", (3, 2), (2, 32)),
    ".c": Language(_native("gcc", "solution.c", "-std=gnu11")),
    ".cpp": CPP,
    ".cc": CPP,
    ".java": JAVA,
    ".js": JAVASCRIPT,
}


def language_of_command(command: str) -> Language:
    """Anything unknown gets the plain limits, as C++ does."""
    for language in (PYPY, *LANGUAGES.values()):
        if language.in_commands and re.search(language.in_commands, command):
            return language
    return CPP
