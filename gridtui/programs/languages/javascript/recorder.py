"""Records JavaScript: a preloaded file wraps Array's methods, and a rewrite shows it the rest."""

from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from gridtui.programs.languages.details import bound_names
from gridtui.programs.languages.instrumenting import (
    Rewrite,
    assigned_to,
    build_with_most,
    heads_and_tails,
    is_counter,
    table_accesses,
    with_aliases,
)
from gridtui.programs.languages.javascript import build_javascript
from gridtui.programs.languages.javascript.noting import JavaScriptDetails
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

_PRELOAD = "--require", str(Path(__file__).with_name("recorder.cjs"))
_QUEUE_METHODS = ("push", "unshift", "shift", "pop")
_SIGNS = {"has": "r", "add": "w"}  # by the method of a set
_BINDINGS = (
    "variable_declarator",
    "assignment_expression",
    "assignment_pattern",
    "field_definition",
)
_FUNCTIONS = ("function_declaration", "function_expression", "arrow_function", "method_definition")


def build(build: Build) -> Recorder:
    root = parse(build.source, "javascript")
    details = JavaScriptDetails(build.source, root)
    plans: list[list[Rewrite]] = [
        [_recursion, details.rewrite, _classes, _tables, _arrays],
        [_recursion, _classes, _tables, _arrays],
        [_recursion, _classes, _arrays],
        [_arrays],
        [],
    ]
    plain = build_with_most(build, root, plans[1:], _build_preloaded)
    (folder := build.folder / "detailed").mkdir(exist_ok=True)
    detailed = build_with_most(
        build._replace(folder=folder), root, plans, _build_preloaded, details.sites
    )
    return detailed._replace(plain_command=plain.command)


def _build_preloaded(build: Build) -> list[str]:
    return build_javascript(build, *_PRELOAD)


def _name(node: Node | None) -> str:
    """Nothing unless it is a plain name."""
    return text(node) if node and node.type in ("identifier", "property_identifier") else ""


def _target(binding: Node) -> Node | None:
    return field(binding, "name") or field(binding, "left") or field(binding, "property")


def _bindings(root: Node) -> Iterator[tuple[Node, Node]]:
    """Each `target = value`."""
    for binding in find(root, *_BINDINGS):
        target, value = _target(binding), field(binding, "value") or field(binding, "right")
        if target and value:
            yield target, value


def _origin(value: Node) -> str:
    """The name in `next`, `[...next]` or `next.slice()`."""
    if text(field(value, "function", "property")) == "slice":
        return _name(field(value, "function", "object"))
    if value.type == "array" and parts(value) and parts(value)[0].type == "spread_element":
        return _name(parts(parts(value)[0])[0])
    return _name(value)


def _stored_into(root: Node) -> set[str]:
    """The arrays that are filled at `[tail++]`, or at `[tail]` with a cell or for a `[head]`."""
    counters = heads_and_tails(root)
    reads = {
        (_name(field(each, "object")), text(field(each, "index")).strip("+ "))
        for each in find(root, "subscript_expression")
        if not assigned_to(each)
    }
    names = set()
    for target, value in _bindings(root):
        index = field(target, "index")
        if not (index and is_counter(index)):
            continue
        array, tail = _name(field(target, "object")), text(index)
        has_a_head = tail in counters and any((array, head) in reads for head in counters - {tail})
        if tail.endswith("++") or has_a_head or value.type in ("array", "object"):
            names.add(array)
    return names - {""}


def _queue_names(root: Node) -> set[str]:
    methods = [field(call, "function") for call in find(root, "call_expression")]
    used = {
        _name(field(method, "object"))
        for method in methods
        if text(field(method, "property")) in _QUEUE_METHODS
    }
    copies = [(_name(target), _origin(value)) for target, value in _bindings(root)]
    return with_aliases(used | _stored_into(root), copies)


def _arrays(root: Node) -> Iterator[Wrap]:
    names, stored = _queue_names(root), _stored_into(root)
    for target, value in _bindings(root):  # queue = [start]
        if value.type == "array" and _name(target) in names:
            yield around(value, "__gridtui.start(", f", {line(target)})")
    for loop in find(root, "for_in_statement"):  # for (const cell of queue)
        items = field(loop, "right")
        if items and _name(items) in names and text(field(loop, "operator")) == "of":
            yield around(items, " __gridtui.each(", f", {line(items)})")
    for subscript in find(root, "subscript_expression"):  # queue[head++], queue[tail++] = item
        array, index = field(subscript, "object"), field(subscript, "index")
        if not (array and index and _name(array) in names):
            continue
        if assigned_to(subscript):
            if text(index) == "0" or (is_counter(index) and text(array) in stored):
                yield around(array, "__gridtui.storing(", f", {line(array)})")
        elif is_counter(index):
            yield around(index, f"__gridtui.indexed({text(array)}, ", f", {line(array)})")


def _tables(root: Node) -> Iterator[Wrap]:
    yield from table_accesses(root, "__gridtui.")
    for call in find(root, "call_expression"):  # seen.has(`${row},${column}`)
        cells = _name(field(call, "function", "object"))
        sign = _SIGNS.get(text(field(call, "function", "property")))
        keys = parts(field(call, "arguments"))
        if cells and sign and len(keys) == 1 and keys[0].type != "spread_element":
            heading = f'"{sign}", {line(call)}, "{cells}", {cells}'
            yield around(keys[0], f"__gridtui.keyed({heading}, ", ")")


def _classes(root: Node) -> Iterator[Wrap]:
    for body in find(root, "class_body"):
        yield inside(body, " static { __gridtui.watchClass(this); } ")


def _recursion(root: Node) -> Iterator[Wrap]:
    for number, function in enumerate(find(root, *_FUNCTIONS)):
        body = field(function, "body")
        if not body or body.type != "statement_block":
            continue
        called = {text(field(call, "function")) for call in find(body, "call_expression")}
        for name in _function_names(function):
            if called & {text(name), f"this.{text(name)}"}:
                parameters = field(function, "parameters") or field(function, "parameter")
                values = ", ".join(map(text, bound_names(parameters)))
                enter = f" __gridtui.enter({number}, {line(name)}, [{values}]); try {{ "
                yield inside(body, enter, f" }} finally {{ __gridtui.leave({number}); }} ")
                break


def _function_names(function: Node) -> Iterator[Node]:
    """Its own, and the one that it is assigned to."""
    if own := field(function, "name"):
        yield own
    binding = function.parent
    if binding and binding.type in _BINDINGS and (target := _target(binding)):
        yield field(target, "property") or target
