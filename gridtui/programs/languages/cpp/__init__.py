"""C and C++: how they are built, how they crash, and how a site's function is called."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tree_sitter import Node

from gridtui.formats.site_arguments import as_tokens
from gridtui.problems.shared.problem import Signature
from gridtui.programs import system
from gridtui.programs.crashes import Crash, OwnCode
from gridtui.programs.languages import syntax
from gridtui.programs.languages.language import (
    PROGRAMMERS_FUNCTION,
    Build,
    CompileError,
    Driver,
    Language,
    SiteFunction,
    tool,
)

_SPARE_HEADERS = Path(__file__).with_name("include")  # searched after the compiler's own
_AS_AT_THE_JUDGE = _SPARE_HEADERS / "as_at_the_judge.h"
_CPP_STANDARDS = ("gnu++17", "gnu++14", "gnu++20")  # the judge's, the likeliest first
_BESSEL_NAMES = {"y0", "y1", "yn", "j0", "j1", "jn"}
_MATH_HEADERS = ("cmath", "math.h", "complex", "random", "bits/")

_CPP_ERRORS = (
    re.compile(r"throwing an instance of '(?P<name>.+)'(?:\n +what\(\): +(?P<message>.*))?"),  # GCC
    re.compile(r"uncaught exception of type (?P<name>.+?)(?:: (?P<message>.*))?\n"),  # Clang
)

_HEADERS = (
    *("algorithm", "array", "bitset", "climits", "cmath", "cstdint", "cstdio", "cstdlib"),
    *("cstring", "deque", "functional", "iostream", "limits", "list", "map", "memory", "numeric"),
    *("queue", "set", "sstream", "stack", "string", "tuple", "unordered_map", "unordered_set"),
    *("utility", "vector"),
)
# An #include needs a line to itself. A lone carriage return ends one for the compiler, which
# #line then corrects, but not for the recorder, which counts line feeds.
_GIVEN = "".join(f"#include <{name}>\r" for name in _HEADERS) + "using namespace std;\r#line 1\r"
_DRIVER = """

#undef int
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>
#include <unistd.h>
template <typename Result> std::string gridtui_shown(const Result& result) {
    std::ostringstream shown;
    shown << std::boolalpha << std::showpoint << result;
    return std::is_convertible<Result, std::string>::value ? '"' + shown.str() + '"' : shown.str();
}
template <typename Cell> std::string gridtui_shown(const std::vector<std::vector<Cell>>& rows) {
    std::string shown;
    for (const auto& row : rows) {
        for (Cell cell : row) shown += gridtui_shown(cell) + ' ';
        shown += '\\n';
    }
    return shown;
}
int main() {
    std::FILE* answer = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::string sizes;
    std::getline(std::cin, sizes);
    int rows = std::stoi(sizes), columns = std::stoi(sizes.substr(sizes.find(' ') + 1));
    std::vector<std::vector<CELL>> grid(rows, std::vector<CELL>(columns));
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            grid[row][column] = (std::cin >> std::ws).get()TO_NUMBER;
    std::fprintf(answer, "%s\\n", gridtui_shown(FUNCTION(grid)).c_str());
}
"""
_SITE_DRIVER = """

#undef int
#include <gridtui_site_driver.h>
int main() { gridtui_site::run(CALLED); }
"""

_C_PRINT = 'fprintf(stderr, "%d %d\\n", row, col);'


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


build_c = _native("gcc", "solution.c", "-std=gnu11")


def _includes(source: str, headers: tuple[str, ...]) -> bool:
    lines = syntax.find(syntax.parse(source.replace("\r", "\n"), "cpp"), "preproc_include")
    return any(syntax.text(syntax.field(each, "path"))[1:].startswith(headers) for each in lines)


def _needs_bessel_names(source: str) -> bool:
    names = map(syntax.text, syntax.find(syntax.parse(source, "cpp"), "identifier"))
    return not _BESSEL_NAMES.isdisjoint(names) and not _includes(source, _MATH_HEADERS)


def build_cpp(build: Build, *more_flags: str) -> list[str]:
    """By the first standard that builds it. If none does, the one with fewest errors speaks."""
    if _needs_bessel_names(build.source):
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


def _read_crash(errors: str, _own: OwnCode) -> Crash | None:
    for pattern in _CPP_ERRORS:
        if error := pattern.search(errors):
            return Crash.of(error)
    return None


def _declaration(signature: Signature) -> str:
    name, parameter = signature.function, signature.parameter
    grid = f"vector<vector<{signature.cell_type}>>"
    result = "vector<vector<int>>" if signature.returns_rows else "int"
    if signature.in_class:
        return f"class Solution {{ public: {result} {name}({grid}& {parameter}) }};"
    return f"{result} {name}({grid} {parameter})"


def _site_functions(source: str) -> list[SiteFunction]:
    functions = []
    for definition in syntax.find(syntax.parse(source, "cpp"), "function_definition"):
        owner = syntax.enclosing(definition, "class_specifier", "struct_specifier")
        declarator = next(syntax.find(definition, "function_declarator"), None)
        name = syntax.text(syntax.field(declarator, "declarator"))
        if syntax.text(syntax.field(owner, "name")) == "Solution" or name == PROGRAMMERS_FUNCTION:
            parameters = syntax.parts(syntax.field(declarator, "parameters"))
            function = SiteFunction(
                name,
                tuple(map(_parameter_name, parameters)),
                syntax.text(definition),
                in_class=bool(owner),
                returns_value=syntax.text(syntax.field(definition, "type")) != "void",
            )
            functions.append(function)
    return functions


def _parameter_name(parameter: Node) -> str:
    return syntax.text(next(syntax.find(parameter, "identifier"), None))


def _driver(signature: Signature | SiteFunction) -> str:
    if isinstance(signature, SiteFunction):
        owner = "new Solution(), &Solution::" if signature.in_class else ""
        return _SITE_DRIVER.replace("CALLED", owner + signature.function)
    owner = "(new Solution())->" if signature.in_class else ""
    driver = _DRIVER.replace("FUNCTION", owner + signature.function)
    driver = driver.replace("CELL", signature.cell_type)
    return driver.replace("TO_NUMBER", "" if signature.takes_characters else " - '0'")


def _as_program(source: str, signature: Signature | SiteFunction) -> str:
    given = _GIVEN if signature.gives_imports else ""
    names = syntax.find(syntax.parse(source, "cpp"), "identifier")
    renamings = [syntax.around(name, "unused_") for name in names if syntax.text(name) == "main"]
    return given + syntax.insert(source, renamings) + _driver(signature)


def has_driver(source: str) -> bool:
    return "gridtui_shown(" in source or "gridtui_site::" in source


def _advised_print(source: str) -> str:
    if _includes(source, ("cstdio", "stdio.h")):
        return _C_PRINT
    return 'std::cerr << row << " " << col << "\\n";'


CPP = Language(
    name="cpp",
    suffixes=(".cpp", ".cc"),
    build=build_cpp,
    code=partial(syntax.bare_code, grammar="cpp"),
    advised_print=_advised_print,
    read_crash=_read_crash,
    driver=Driver(
        _declaration,
        partial(syntax.defines, grammar="cpp"),
        _as_program,
        _site_functions,
        as_tokens,
    ),
    recorder=f"{__name__}.recorder",
)
C = Language(
    name="c",
    suffixes=(".c",),
    build=build_c,
    code=partial(syntax.bare_code, grammar="c"),
    advised_print=lambda _source: _C_PRINT,
    read_crash=_read_crash,
    recorder=f"{__name__}.c_recorder",
)
