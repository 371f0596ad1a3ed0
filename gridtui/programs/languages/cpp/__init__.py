"""C and C++."""

import re
from collections.abc import Callable
from pathlib import Path

from gridtui.programs import system
from gridtui.programs.languages.language import Build, CompileError, Language, tool
from gridtui.programs.processes import Limits
from gridtui.translation import Message

_SPARE_HEADERS = Path(__file__).with_name("include")  # searched after the compiler's own
_AS_AT_THE_JUDGE = _SPARE_HEADERS / "as_at_the_judge.h"
_CPP_STANDARDS = ("gnu++17", "gnu++14", "gnu++20")  # the judge's, the likeliest first
_BESSEL_NAME = re.compile(r"\b[yj][01n]\b")
_MATH_HEADER = re.compile(r"#\s*include\s*[<\"](?:cmath|math\.h|complex|random|bits/)")


def _native(compiler: str, name: str, standard: str) -> Callable[..., list[str]]:
    def make(build: Build, *more_flags: str) -> list[str]:
        program = str(build.folder / f"solution{system.PROGRAM_SUFFIX}")
        flags = "-O2", standard, "-DONLINE_JUDGE", "-DBOJ", "-iquote", str(build.home)
        path = build.write(name)
        output = "-o", program, "-lm", *system.linker_flags(build.stack_kilobytes)
        headers = "-idirafter", _SPARE_HEADERS, "-include", _AS_AT_THE_JUDGE
        build.compile(tool(compiler), *flags, *headers, path, *more_flags, *output)
        return build.with_deep_stack(program)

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


CPP = Language(build_cpp, recorder=f"{__name__}.recorder")
C = Language(_native("gcc", "solution.c", "-std=gnu11"))
