"""What the recorders of Java, C++ and JavaScript share.

A *rewrite* looks at a syntax tree, and says what text to put around which nodes. Rewrites nest, so
none needs to know of another: to record something new, write one and add it to the first plan.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from tree_sitter import Node

from gridtui.programs.languages.language import Build, CompileError
from gridtui.programs.languages.syntax import Wrap, field, insert, text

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
