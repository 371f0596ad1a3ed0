"""Records C++ by rewriting its calls: `q.pop()` becomes `gridtui::at(q, __LINE__).pop()`.

The containers stay the standard ones, so they copy, swap and lie in memory as they always do.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tree_sitter import Node

from gridtui.programs.languages.cpp import build_cpp, has_driver
from gridtui.programs.languages.cpp.noting import MACROS, CppDetails
from gridtui.programs.languages.instrumenting import (
    Rewrite,
    array_queues,
    assigned_to,
    build_with_most,
    is_counter,
    table_accesses,
    with_aliases,
)
from gridtui.programs.languages.language import Build
from gridtui.programs.languages.sites import Recorder
from gridtui.programs.languages.syntax import (
    Wrap,
    around,
    enclosing,
    field,
    find,
    inside,
    line,
    parse,
    parts,
    text,
    tokens,
)

_FOLDER = Path(__file__).parent
_FLAGS = "-include", str(_FOLDER / "recorder.hpp"), str(_FOLDER / "writer.cpp")
_PUSHES = {"push", "push_back", "push_front", "emplace", "emplace_back", "emplace_front"}
_POPS = {"pop", "pop_back", "pop_front", "front"}
_CONTAINERS = ("queue", "deque", "stack", "vector")
_FUNCTIONS = ("function_definition", "lambda_expression")
_GIVEN_LINES = re.compile(r"\A#include[^\n]*#line 1\r")
_LOOP = b"for(;;)"
_PUTS = {"puts": 1, "fputs": 0, "putchar": 0}  # the bytes that each adds to what it is given


def build(build: Build, always: Sequence[Rewrite] = (), flags: Sequence[str] = ()) -> Recorder:
    # The parser would take the user's first line for a part of the #include lines before it.
    source = _GIVEN_LINES.sub(lambda given: " " * len(given[0].encode()), build.source)
    root = parse(_without_statement_macros(source), "cpp")
    details = CppDetails(source, root)
    prints = _driver_prints if has_driver(source) else _prints
    rest = [_fields, _declarations, _container_calls, _tables, _reads, _arrays]
    plans: list[list[Rewrite]] = [
        [_recursion, details.rewrite, prints, *rest],
        [_recursion, *rest],
        [_fields, _declarations, _recursion, _container_calls, _tables, _reads],
        [_fields, _declarations, _recursion, _container_calls, _reads],
        [_fields, _container_calls],
        [_container_calls],
    ]
    plans = [[*always, *plan] for plan in plans]
    return build_with_most(
        build, root, plans, lambda copy: build_cpp(copy, *flags, *_FLAGS), details.sites
    )


def _without_statement_macros(source: str) -> str:
    """Blanks each `REP(i, n)` and `FAST_IO`, which are no C++ until they are expanded."""
    root, blanked = parse(source, "cpp"), bytearray(source.encode())
    takes_arguments = {}  # by name
    loops = set()
    for macro in find(root, *MACROS):
        body, has_parameters = text(field(macro, "value")).strip(), bool(field(macro, "parameters"))
        is_loop = body.partition("(")[0].strip() in ("for", "while")
        if is_loop and body.endswith(")"):
            loops.add(text(field(macro, "name")))
        if is_loop or (body.endswith(";") and not has_parameters):
            takes_arguments[text(field(macro, "name"))] = has_parameters
    words = tokens(root)
    for word in words:
        if text(word) in takes_arguments and not enclosing(word, *MACROS):
            last = _closing_parenthesis(words) if takes_arguments[text(word)] else word
            for place in range(word.start_byte, (last or word).end_byte):
                if blanked[place] != ord("\n"):
                    blanked[place] = ord(" ")
            room = slice(
                word.start_byte, min(word.start_byte + len(_LOOP), (last or word).end_byte)
            )
            if text(word) in loops and blanked[room] == b" " * len(_LOOP):
                blanked[room] = _LOOP  # so that a `break` is seen to leave this loop
    return blanked.decode()


def _closing_parenthesis(words: Iterator[Node]) -> Node | None:
    """Of the one that comes next."""
    depth = 0
    for word in words:
        depth += (word.type == "(") - (word.type == ")")
        if not depth:
            return word if word.type == ")" else None
    return None


def _find_all(root: Node, kind: str) -> Iterator[Node]:
    """Also those in a macro's body, which the grammar leaves as one piece of text."""
    yield from find(root, kind)
    for body in find(root, "preproc_arg"):
        yield from find(parse(" " * body.start_byte + text(body) + ";", "cpp"), kind)


def _calls(root: Node) -> Iterator[Node]:
    return _find_all(root, "call_expression")


def _prints(root: Node) -> Iterator[Wrap]:
    for operation in _find_all(root, "binary_expression"):
        if (stream := field(operation, "left")) and _name(stream) == "cout":
            yield around(stream, " gridtui::Printing().to(", ", __LINE__)")
    for call in _calls(root):
        name, arguments = _name(field(call, "function")), parts(field(call, "arguments"))
        is_to_output = not name.startswith("f") or "stdout" in map(text, arguments)
        if name in ("printf", "fprintf") and is_to_output:
            yield around(call, " (signed)gridtui::printed(__LINE__, ", ")")
        elif name in _PUTS and is_to_output and arguments:
            yield around(arguments[0], "gridtui::putting(", f", __LINE__, {_PUTS[name]})")


def _driver_prints(root: Node) -> Iterator[Wrap]:
    """All of the output is the driver's, whose `main` comes last."""
    *_, main = find(root, "function_definition")
    if body := field(main, "body"):
        yield inside(body, last=" gridtui::printed(__LINE__, gridtui::all_output); ")


def _method_calls(root: Node, methods: set[str]) -> Iterator[tuple[Node, str]]:
    """The object and the `.` or `->` of each, also by a short name: `#define pb push_back`."""
    short_names = {
        text(field(macro, "name"))
        for macro in find(root, "preproc_def")
        if text(field(macro, "value")).partition("//")[0].strip() in methods
    }
    for call in _calls(root):
        owner = field(call, "function", "argument")
        if owner and text(field(call, "function", "field")) in methods | short_names:
            yield owner, text(field(call, "function", "operator"))


def _name(node: Node | None) -> str:
    """The `q` of `q`, `(*q)` or `std::q`. Nothing for whatever may do something when it is read."""
    while node and node.type in ("parenthesized_expression", "pointer_expression"):
        node = parts(node)[0]
    while node and node.type == "qualified_identifier":
        node = field(node, "name")
    return text(node) if node and node.type == "identifier" else ""


def _last_name(node: Node | None) -> str:
    """Also the `q` of `state.q`."""
    return text(field(node, "field")) or _name(node)


def _declared(declarator: Node | None) -> Node | None:
    """The name among the stars, brackets and values of a declarator."""
    while declarator and not declarator.type.endswith("identifier"):
        declarator = field(declarator, "declarator") or next(iter(parts(declarator)), None)
    return declarator


def _copies(root: Node) -> Iterator[tuple[str, str]]:
    """The target and origin of `layer = next`, with or without `move`, and both ways of a swap."""
    for node in find(root, "init_declarator", "assignment_expression"):
        value = field(node, "value") or field(node, "right")
        if _name(field(value, "function")) == "move":
            value = next(iter(parts(field(value, "arguments"))), None)
        target = _last_name(field(node, "left")) or text(_declared(field(node, "declarator")))
        yield target, _name(value)
    for call in find(root, "call_expression"):
        swapped = [field(call, "function", "argument"), *parts(field(call, "arguments"))]
        if _last_name(field(call, "function")) == "swap" and len(swapped) > 1:
            one, other = map(_last_name, swapped[-2:])
            yield from ((one, other), (other, one))


def _queue_names(root: Node) -> set[str]:
    pushed = (_last_name(owner) for owner, _ in _method_calls(root, _PUSHES))
    return with_aliases(pushed, list(_copies(root)))


def _container_calls(root: Node) -> Iterator[Wrap]:
    for owner, operator in _method_calls(root, _PUSHES | _POPS):
        if operator == ".":
            yield around(owner, " gridtui::at(", ", __LINE__)")
        else:
            yield around(owner, " gridtui::pointer_to(gridtui::at(*", ", __LINE__))")


def _declarations(root: Node) -> Iterator[Wrap]:
    """Of a local container, empty or with items: `deque<Cell> q = {{0, 0}};`."""
    names = _queue_names(root)
    for block in find(root, "compound_statement"):
        for statement in parts(block):
            kind = text(parts(statement)[0]) if statement.type == "declaration" else ""
            if kind.removeprefix("std::").partition("<")[0].strip() not in _CONTAINERS:
                continue
            for declarator in statement.children_by_field_name("declarator"):
                name = field(declarator, "declarator") or declarator
                value = text(field(declarator, "value")).lstrip("( ")
                if text(name) in names and (name == declarator or value.startswith("{")):
                    yield around(
                        statement, after=f" gridtui::declared({text(name)}, {line(name)}); "
                    )


def _reads(root: Node) -> Iterator[Wrap]:
    """A `for`, or a counter, that goes along a vector that is pushed to."""
    names = _queue_names(root)
    for loop in find(root, "for_range_loop"):
        if (items := field(loop, "right")) and _name(items) in names:
            yield around(items, " gridtui::each(", ", __LINE__)")
    for subscript in find(root, "subscript_expression"):
        items = field(subscript, "argument")
        if _name(items) in names and not assigned_to(subscript):
            for index in filter(is_counter, parts(field(subscript, "indices"))):
                on_one_line = " ".join(text(items).split())
                yield around(index, f"gridtui::indexed({on_one_line}, ", ", __LINE__)")


def _tables(root: Node) -> Iterator[Wrap]:
    return table_accesses(root, "gridtui::")


def _arrays(root: Node) -> Iterator[Wrap]:
    return array_queues(root, "gridtui::")


def _fields(root: Node) -> Iterator[Wrap]:
    """Has each struct list its own fields: its bytes would include padding, which is garbage."""
    for struct in find(root, "struct_specifier", "class_specifier"):
        body = field(struct, "body")
        inherits = any(part.type == "base_class_clause" for part in parts(struct))
        names = [name for member in parts(body) for name in _field_names(member)]
        if body and names and not inherits:
            adds = "".join(f"gridtui_numbers.add({name}); " for name in names)
            method = f"void gridtui_fields(gridtui::Numbers& gridtui_numbers) const {{ {adds}}}"
            yield inside(body, last=f" public: {method} ")


def _field_names(member: Node) -> Iterator[str]:
    if member.type == "field_declaration" and "static" not in map(text, parts(member)):
        for declarator in member.children_by_field_name("declarator"):
            if not any(find(declarator, "function_declarator")):
                yield text(_declared(declarator))


def _function_name(function: Node) -> Node | None:
    """A lambda has the one that it is assigned to. A constructor has none."""
    if function.type == "lambda_expression":
        return field(function.parent, "left") or _declared(field(function.parent, "declarator"))
    name = _declared(field(function, "declarator")) if field(function, "type") else None
    return field(name, "name") or name


def _is_handed_itself(call: Node) -> bool:
    """As a lambda is, since it cannot name itself: `self(self, row, column)`."""
    arguments = parts(field(call, "arguments"))
    return bool(arguments) and text(arguments[0]) == text(field(call, "function"))


def _calls_itself(function: Node, name: str) -> bool:
    return name != "main" and any(
        _name(field(call, "function")) == name
        or text(field(call, "function")) == f"this->{name}"
        or _is_handed_itself(call)
        for call in find(function, "call_expression")
        # A call that starts a lambda's recursion is not one of the function around it.
        if enclosing(call, *_FUNCTIONS) == function or not _is_handed_itself(call)
    )


def _parameter_names(function: Node) -> Iterator[str]:
    """Without the arrays, which are the grid and its marks."""
    parameters = next(find(field(function, "declarator") or function, "parameter_list"), None)
    for parameter in parts(parameters):
        name = _declared(field(parameter, "declarator"))
        if name and not any(find(parameter, "array_declarator")):
            yield text(name)


def _recursion(root: Node) -> Iterator[Wrap]:
    recursive: list[str] = []
    for function in find(root, *_FUNCTIONS):
        name, body = _function_name(function), field(function, "body")
        if name and body and _calls_itself(function, text(name)):
            values = ", ".join([str(len(recursive)), str(line(name)), *_parameter_names(function)])
            yield inside(body, f" gridtui::Call gridtui_call({values}); ")
            recursive.append(text(name))
    for call in _calls(root):
        if _last_name(field(call, "function")) in recursive or _is_handed_itself(call):
            yield around(call, "(gridtui::calling_from(__LINE__), ", ")")
