"""What the recorders of Java, C++ and JavaScript share.

A *rewrite* looks at a syntax tree, and says what text to put around which nodes. Rewrites nest, so
none needs to know of another: to record something new, write one and add it to the first plan.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from tree_sitter import Node

from gridtui.programs.languages.language import Build, CompileError
from gridtui.programs.languages.syntax import Wrap, around, field, find, insert, line, parts, text

Rewrite = Callable[[Node], Iterable[Wrap]]


def build_with_most(
    build: Build,
    root: Node,
    plans: Sequence[Sequence[Rewrite]],
    build_rewritten: Callable[[Build], list[str]],
) -> list[str]:
    """Builds by the first plan that compiles: a syntax tree knows no types, and no macros."""
    sources = [
        insert(build.source, [wrap for rewrite in plan for wrap in rewrite(root)]) for plan in plans
    ]
    *fuller, barest = dict.fromkeys(sources)
    for source in fuller:
        with suppress(CompileError):
            return build_rewritten(build._replace(source=source))
    return build_rewritten(build._replace(source=barest))


def with_aliases(names: Iterable[str], copies: Sequence[tuple[str, str]]) -> set[str]:
    """Adds the names that are given what these hold. Each copy is a target and its origin."""
    known = set(names) - {""}
    while added := {target for target, origin in copies if target and origin in known} - known:
        known |= added
    return known


def is_counter(index: Node) -> bool:
    """`head`, `head++` or `++head`."""
    if index.type == "update_expression" and text(field(index, "operator")) == "++":
        index = field(index, "argument") or index
    return index.type == "identifier"


def assigned_to(node: Node) -> Node | None:
    """The value of a plain `node = value`."""
    parent = node.parent
    if parent and parent.type == "assignment_expression" and field(parent, "left") == node:
        return field(parent, "right") if text(field(parent, "operator")) in ("", "=") else None
    return None


_SUBSCRIPTS = ("subscript_expression", "array_access")
_ASSIGNMENTS = ("assignment_expression", "augmented_assignment_expression")
# Under these a cell is changed, or may be, and the expression's value is not the cell's new one.
_UNSEEN_CHANGES = ("update_expression", "pointer_expression", "array_pattern")


def table_accesses(root: Node, hooks: str) -> Iterator[Wrap]:
    """Of each `table[row][column]`. `hooks` is what goes before a hook's name in that language.

    The hook `subscript` puts an index on a stack, and `access` takes them off with the value.
    """
    for cell in find(root, *_SUBSCRIPTS):
        table, indexes = _table_and_indexes(cell)
        name, parent = text(table).replace("->", ".").rpartition(".")[2], cell.parent
        if not parent or len(indexes) < 2 or not name.isidentifier() or "?." in text(cell):
            continue
        is_part = parent.type in _SUBSCRIPTS and parts(parent)[0] == cell
        is_input = text(field(parent, "operator")) == ">>" and field(parent, "right") == cell
        is_written = parent.type in _ASSIGNMENTS and field(parent, "left") == cell
        is_field = len(indexes) == 2 and text(indexes[1]).isdigit()  # as in moves[i][0]
        if is_part or is_input or parent.type in _UNSEEN_CHANGES or (is_field and not is_written):
            continue
        heading = f"'{'w' if is_written else 'r'}', {line(cell)}, \"{name}\", {len(indexes)}"
        yield around(parent if is_written else cell, f" {hooks}access({heading}, ", ")")
        yield from (around(index, f"{hooks}subscript(", ")") for index in indexes)


def _table_and_indexes(node: Node) -> tuple[Node, list[Node]]:
    if node.type not in _SUBSCRIPTS:
        return node, []
    table, indexes = _table_and_indexes(parts(node)[0])
    index = field(node, "index")
    return table, indexes + ([index] if index else parts(field(node, "indices")))
