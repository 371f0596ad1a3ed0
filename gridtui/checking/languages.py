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
_AS_AT_THE_JUDGE = _SPARE_HEADERS / "as_at_the_judge.h"
_CPP_STANDARDS = ("gnu++17", "gnu++14", "gnu++20")  # the judge's, the likeliest first
_BESSEL_NAME = re.compile(r"\b[yj][01n]\b")
_MATH_HEADER = re.compile(r"#\s*include\s*[<\"](?:cmath|math\.h|complex|random|bits/)")
_NEEDS_MODULE = re.compile(r"^SyntaxError: .*(?:\bmodules?\b|'export')", re.MULTILINE)
# file.encoding does not cover the standard streams. Before Java 19 their names begin with sun.
_JAVA_IN_UTF8 = [
    f"-D{stream}.encoding=UTF-8"
    for stream in ("file", "stdout", "stderr", "sun.stdout", "sun.stderr")
]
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
        headers = "-idirafter", _SPARE_HEADERS, "-include", _AS_AT_THE_JUDGE
        build.compile(_tool(compiler), *flags, *headers, path, *more_flags, *output)
        return _with_deep_stack(build, program)

    return make


def build_cpp(build: Build, *more_flags: str) -> list[str]:
    """By the first standard that builds it. If none does, the one with fewest errors speaks."""
    if _BESSEL_NAME.search(build.source) and not _MATH_HEADER.search(build.source):
        more_flags = ("-DGRIDTUI_NO_BESSEL", *more_flags)
    errors: list[CompileError] = []
    for standard in _CPP_STANDARDS:
        try:
            return _native("g++", "solution.cpp", f"-std={standard}")(build, *more_flags)
        except CompileError as error:
            compiler_lacks_it = re.search(rf"error: .*-std={re.escape(standard)}", str(error))
            if not (compiler_lacks_it and errors):
                errors.append(error)
    raise min(errors, key=lambda error: str(error).count("error:"))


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
        *_JAVA_IN_UTF8,
    ]


def build_java(build: Build, *other_sources: Path) -> list[str]:
    # javac wants the file named after the public class.
    code = re.sub(r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"', " ", build.source)
    public = re.search(r"\bpublic\s+(?:(?:final|abstract)\s+)*class\s+([\w$]+)", code)
    name = public[1] if public else "Main"
    classes = build.folder / "classes"
    path = build.write(f"{name}.java")
    classes.mkdir(exist_ok=True)  # javac 8 does not
    flags = [f"-J{flag}" for flag in ("-XX:-UsePerfData", *_JAVA_IN_UTF8)]
    javac = _tool("javac")
    build.compile(javac, *flags, "-encoding", "UTF-8", "-d", classes, path, *other_sources)
    starters = [file for file in classes.rglob("*.class") if b"\0\4main" in file.read_bytes()]
    if not starters:
        raise CompileError(Message("no class has a main method"))
    main = min(starters, key=lambda file: (file.stem != name, len(file.stem)))
    main_class = ".".join(main.relative_to(classes).with_suffix("").parts)
    return [_java_beside(javac), *java_flags(build.limits), "-cp", str(classes), main_class]


def _java_beside(javac: str) -> str:
    """An old runtime often comes first on the PATH, and cannot load what this javac writes."""
    compiler = Path(javac).resolve()
    runtime = compiler.with_stem("java")
    # A version manager's javac may be a link to the manager itself.
    return str(runtime) if compiler.stem == "javac" and runtime.exists() else _tool("java")


def _write_javascript(build: Build) -> str:
    """As a script if it is one, and otherwise as a module."""
    errors = []
    for name in ("solution.cjs", "solution.mjs"):
        path = build.write(name)
        try:
            build.compile(_tool("node"), "--check", path)
        except CompileError as error:
            errors.append(error)
        else:
            return path
    as_script, as_module = errors
    raise as_module if _NEEDS_MODULE.search(str(as_script)) else as_script


def build_javascript(build: Build, *node_flags: str) -> list[str]:
    path = _write_javascript(build)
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
JAVASCRIPT = Language(build_javascript, r"\bnode\b|\.[cm]?js\b", (3, 2), (2, 0))
PYPY = Language(_python, r"\bpypy", (3, 2), (2, 128))
CPP = Language(build_cpp)
LANGUAGES = {
    ".py": Language(_python, r"\bpython|\.py\b", (3, 2), (2, 32)),
    ".c": Language(_native("gcc", "solution.c", "-std=gnu11")),
    ".cpp": CPP,
    ".cc": CPP,
    ".java": JAVA,
    ".js": JAVASCRIPT,
    ".mjs": JAVASCRIPT,
    ".cjs": JAVASCRIPT,
}


def language_of_command(command: str) -> Language:
    """Anything unknown gets the plain limits, as C++ does."""
    for language in (PYPY, *LANGUAGES.values()):
        if language.in_commands and re.search(language.in_commands, command):
            return language
    return CPP
