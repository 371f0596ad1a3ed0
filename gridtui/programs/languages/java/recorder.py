"""Records Java: a copy of the source makes our containers, and reports its recursive calls.

Only the places that make a container change. Ours extend the real ones, so the program's imports
and declarations stay as they are.
"""

from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from gridtui.programs.languages.instrumenting import (
    Rewrite,
    array_queues,
    build_with_most,
    table_accesses,
)
from gridtui.programs.languages.java import build_java
from gridtui.programs.languages.java.noting import JavaDetails
from gridtui.programs.languages.language import Build
from gridtui.programs.languages.sites import Recorder
from gridtui.programs.languages.syntax import (
    Wrap,
    around,
    field,
    find,
    inside,
    line,
    parse,
    parts,
    text,
)

_SUPPORT = [
    Path(__file__).with_name(f"{name}.java")
    for name in ("Containers", "Details", "Log", "Tables", "Tracker")
]
_CONTAINERS = ("LinkedList", "ArrayDeque", "ArrayList", "Stack", "PriorityQueue")
_SIGNS = {"charAt": "r", "get": "r", "set": "w"}  # by the method of a row
_TYPES = ("class_declaration", "interface_declaration", "record_declaration", "enum_declaration")


def build(build: Build) -> Recorder:
    root = parse(build.source, "java")
    details = JavaDetails(build.source, root)
    plans: list[list[Rewrite]] = [
        [_recursion, details.rewrite, _prints, _containers, _tables, _rows, _arrays],
        [_containers, _recursion, _tables, _rows, _arrays],
        [_containers, _recursion, _tables],
        [_containers, _recursion],
        [_containers],
        [_recursion],
    ]
    return build_with_most(
        build, root, plans, lambda copy: build_java(copy, *_SUPPORT), details.sites
    )


def _prints(root: Node) -> Iterator[Wrap]:
    for declaration in parts(root):
        if declaration.type == "class_declaration" and (body := field(declaration, "body")):
            yield inside(body, " static { gridtui.Details.start(); } ")
    for made in _types_made(root):
        if text(made) == "BufferedWriter" and text(made) not in _own_types(root):
            yield around(made, "gridtui.Details.")


def _tables(root: Node) -> Iterator[Wrap]:
    return table_accesses(root, "gridtui.Tables.")


def _rows(root: Node) -> Iterator[Wrap]:
    """A table of strings or lists: `maze[row].charAt(column)`, `maze.get(row).set(column, 1)`."""
    types = map(text, find(root, "type_identifier"))
    may_be_a_map = any(name.endswith("Map") for name in types)  # whose keys need not be numbers
    for call in find(root, "method_invocation"):
        method, row = text(field(call, "name")), field(call, "object")
        table, indexes = field(row, "array"), [field(row, "index")]
        if text(field(row, "name")) == "get" and not may_be_a_map:
            table, indexes = field(row, "object"), [*parts(field(row, "arguments"))]
        arguments = parts(field(call, "arguments"))
        if method not in _SIGNS or not (arguments and text(table).isidentifier()):
            continue
        if text(arguments[0]).isdigit() or (may_be_a_map and method != "charAt"):
            continue
        heading = f"'{_SIGNS[method]}', {line(call)}, \"{text(table)}\", 2"
        value = arguments[-1] if method == "set" else call
        yield around(value, f" gridtui.Tables.access({heading}, ", ")")
        for index in filter(None, [*indexes, arguments[0]]):
            yield around(index, "gridtui.Tables.subscript(", ")")


def _arrays(root: Node) -> Iterator[Wrap]:
    return array_queues(root, "gridtui.Tables.")


def _own_types(root: Node) -> set[str]:
    return {text(field(declaration, "name")) for declaration in find(root, *_TYPES)}


def _types_made(root: Node) -> Iterator[Node]:
    """The type in `new Type()`, `Type::new` and `extends Type`, without its type arguments."""
    for node in find(root, "object_creation_expression", "method_reference", "superclass"):
        if node.type != "method_reference" or node.children[-1].type == "new":
            made = field(node, "type") or parts(node)[0]
            yield parts(made)[0] if made.type == "generic_type" else made


def _containers(root: Node) -> Iterator[Wrap]:
    own_types = _own_types(root)
    for made in _types_made(root):
        package, _, name = "".join(text(made).split()).rpartition(".")
        if name in _CONTAINERS and package == "java.util":
            yield around(parts(made)[0], "/* ", " */ gridtui.Containers")
        elif name in _CONTAINERS and not package and name not in own_types:
            yield around(made, "gridtui.Containers.")


def _recursion(root: Node) -> Iterator[Wrap]:
    owners = {"", "this", *_own_types(root)}
    for number, method in enumerate(find(root, "method_declaration")):
        name, body = field(method, "name"), field(method, "body")
        if not (name and body):
            continue
        calls = find(body, "method_invocation")
        own_calls = (call for call in calls if text(field(call, "object")) in owners)
        if any(text(field(call, "name")) == text(name) for call in own_calls):
            values = f"new java.lang.Object[] {{{', '.join(_parameter_names(method))}}}"
            enter = f"gridtui.Log.enter({number}, {line(name)}, {values});"
            yield inside(body, f"{enter} try {{", f"}} finally {{ gridtui.Log.leave({number}); }}")


def _parameter_names(method: Node) -> Iterator[str]:
    """Without the collections, which are what a search fills, and would crowd out the cell."""
    for parameter in parts(field(method, "parameters")):
        name = field(parameter, "name") or field(parts(parameter)[-1], "name")  # int... cell
        if name and not any(find(parameter, "generic_type")):
            yield text(name)
