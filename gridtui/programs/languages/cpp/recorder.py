"""Records C++ by rewriting its calls: `q.pop()` becomes `gridtui::at(q, __LINE__).pop()`.

The containers stay the standard ones, so they copy, swap and lie in memory as they always do.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from gridtui.programs.languages import scanning
from gridtui.programs.languages.cpp import build_cpp
from gridtui.programs.languages.language import Build
from gridtui.programs.languages.scanning import COUNTER, NAME, PLAIN_NAME, Insertion, partner

_HEADER = Path(__file__).with_name("recorder.hpp")
_WRITER = Path(__file__).with_name("writer.cpp")
_RAW_STRING = r'R"(?P<fence>\w*)\([\s\S]*?\)(?P=fence)"'
_NOT_CODE = rf"{scanning.COMMENT}|{_RAW_STRING}|(?<![0-9])(?:{scanning.STRING})"  # not 1'000'000
_PUSHES = r"(?:push|emplace)(?:_back|_front)?"
_POPS = r"pop(?:_back|_front)?|front"
_FUNCTION_HEAD = rf"({NAME})\s*(?:=\s*\[[^\]]*\]\s*)?\("
_BEFORE_BODY = r"\s*(?:(?:const|noexcept|mutable)\s*)*(?:->[\w\s:<>,]+)?"
_NOT_A_FIELD = r"\(|\b(?:static|using|typedef|friend|enum|operator|template)\b"
_ENDS_IN_TYPE = r"(?:\w(?<!\breturn)(?<!\belse)(?<!\bdo)|>)\s*$"
_LOOK_BACK = 80  # characters


def build(build: Build) -> list[str]:
    def compile_rewritten(source: str) -> list[str]:
        return build_cpp(build._replace(source=source), "-include", str(_HEADER), str(_WRITER))

    plans = [
        [_fields, _declarations, _recursion, _container_calls, _reads],
        [_fields, _container_calls],
        [_container_calls],
    ]
    code = scanning.blank(build.source, _NOT_CODE)
    return scanning.build_with_most(build.source, code, plans, compile_rewritten)


def _with_macros(code: str, methods: str) -> str:
    """A pattern for these methods and their short names, as in `#define pb push_back`."""
    macros = re.findall(rf"#\s*define\s+(\w+)[ \t]+(?:{methods})\s*$", code, re.MULTILINE)
    return "|".join([methods, *macros])


def _before(code: str, place: int) -> str:
    return code[max(0, place - _LOOK_BACK) : place]


def _start_of_object(code: str, end: int) -> int | None:
    """Goes back over something like `state.queues[turn]`. None for anything harder."""
    place = len(code[:end].rstrip())
    while code[place - 1] == "]":
        place = partner(code, place - 1)
    name = re.search(rf"(\.|->|::)?\s*({NAME})$", _before(code, place))
    if name is None:
        return None
    return _start_of_object(code, place - len(name[0])) if name[1] else place - len(name[2])


def _container_calls(code: str) -> Iterator[Insertion]:
    methods = _with_macros(code, f"{_PUSHES}|{_POPS}")
    for call in re.finditer(rf"(\.|->)\s*(?:{methods})\s*\(", code):
        start = _start_of_object(code, call.start())
        if start is not None and call[1] == ".":
            yield Insertion(start, " gridtui::at(")
            yield Insertion(call.start(), ", __LINE__)")
        elif start is not None:
            yield Insertion(start, " gridtui::pointer_to(gridtui::at(*")
            yield Insertion(call.start(), ", __LINE__))")


def _queue_names(code: str) -> set[str]:
    pushed = re.findall(rf"({NAME})\s*\.\s*(?:{_with_macros(code, _PUSHES)})\s*\(", code)
    return scanning.with_aliases(code, pushed)


def _in_function(code: str, place: int) -> bool:
    while (place := max(code.rfind("{", 0, place), code.rfind("}", 0, place))) >= 0:
        if code[place] == "}":
            place = partner(code, place)
        elif re.search(rf"\){_BEFORE_BODY}$", _before(code, place)):
            return True
    return False


def _declarations(code: str) -> Iterator[Insertion]:
    """Of a local container, empty or with items: `deque<Cell> q = {{0, 0}};`."""
    names = _queue_names(code)
    kind = r"(?:std::)?(?:queue|deque|stack|vector)\s*<[^;(){}]*>"
    pattern = rf"(?<=[;{{}}])\s*{kind}\s*({NAME})\s*(?:[=(]?\s*\{{[^;]*|,[^;]*)?;"
    for declaration in re.finditer(pattern, code):
        name, place = declaration[1], declaration.start(1)
        if name in names and _in_function(code, place):
            line = scanning.line_at(code, place)
            yield Insertion(declaration.end(), f" gridtui::declared({name}, {line}); ")


def _reads(code: str) -> Iterator[Insertion]:
    """A `for` over a vector that is pushed to, or a counter that goes along it."""
    names = _queue_names(code)
    for loop in re.finditer(rf"\bfor\s*\([^;()]*[^:]:\s*({NAME})\s*\)", code):
        if loop[1] in names:
            yield Insertion(loop.start(1), " gridtui::each(")
            yield Insertion(loop.end(1), ", __LINE__)")
    for read in re.finditer(rf"({PLAIN_NAME})\s*\[({COUNTER})\](?!\s*=[^=])", code):
        if read[1] in names and not re.search(_ENDS_IN_TYPE, _before(code, read.start())):
            yield Insertion(read.start(2), f"gridtui::indexed({read[1]}, ")
            yield Insertion(read.end(2), ", __LINE__)")


def _declared_name(declaration: str) -> list[str]:
    """Of a parameter or a field: one name, or none."""
    return re.findall(NAME, re.split(r"[=\[{]|(?<!:):(?!:)", declaration)[0])[-1:]


def _fields(code: str) -> Iterator[Insertion]:
    """Has each struct list its own fields: its bytes would include padding, which is garbage."""
    for struct in re.finditer(r"(?<!enum )\b(?:struct|class)\b\s*\w*\s*\{", code):
        closing = partner(code, struct.end() - 1)
        body = re.sub(r"\b(?:public|private|protected)\s*:", "", code[struct.end() : closing])
        while (opening := body.find("{")) >= 0:
            is_method = "(" in body[:opening].rpartition(";")[2]
            body = body[:opening] + (";" if is_method else "=") + body[partner(body, opening) + 1 :]
        names = [
            name
            for statement in body.split(";")
            if not re.search(_NOT_A_FIELD + r"|^\s*(?:,|struct\b|class\b)", statement)
            for declaration in scanning.split_at_commas(statement)
            for name in _declared_name(declaration)
        ]
        if names:
            adds = "".join(f"gridtui_numbers.add({name}); " for name in names)
            method = f"void gridtui_fields(gridtui::Numbers& gridtui_numbers) const {{ {adds}}}"
            yield Insertion(closing, f" public: {method} ")


def _recursion(code: str) -> Iterator[Insertion]:
    functions = scanning.recursive_functions(code, _FUNCTION_HEAD, _BEFORE_BODY)
    for number, function in enumerate(functions):
        names = [
            name
            for parameter in function.parameters
            if len(re.findall(NAME, parameter)) > 1 and "[" not in parameter
            for name in _declared_name(parameter)
        ]
        arguments = ", ".join([str(number), str(scanning.line_at(code, function.start)), *names])
        yield Insertion(function.opening + 1, f" gridtui::Call gridtui_call({arguments}); ")
        yield from _callers(code, function.name)


def _callers(code: str, name: str) -> Iterator[Insertion]:
    for call in re.finditer(rf"(?<![\w.]){name}\s*\(|\b(\w+)\s*\(\s*\1\s*,", code):
        is_plain_call = not re.search(_ENDS_IN_TYPE + "|::$", _before(code, call.start()))
        if is_plain_call and _in_function(code, call.start()):
            yield Insertion(call.start(), "(gridtui::calling_from(__LINE__), ")
            yield Insertion(partner(code, code.index("(", call.start())) + 1, ")")
