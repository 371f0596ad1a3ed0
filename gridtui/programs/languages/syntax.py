"""Reads Java, C, C++ and JavaScript with tree-sitter, and adds text that moves no line."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import Literal, NamedTuple

import tree_sitter
from tree_sitter import Node

Grammar = Literal["java", "c", "cpp", "javascript"]


class Wrap(NamedTuple):
    """Text to put around some bytes of a source. Neither text may hold a line break."""

    start: int
    end: int
    before: str
    after: str


@cache
def _load(grammar: Grammar) -> tree_sitter.Language:
    return tree_sitter.Language(import_module(f"tree_sitter_{grammar}").language())


def parse(source: str, grammar: Grammar) -> Node:
    """Never fails: what cannot be read becomes an ERROR node, with what can be read inside."""
    return tree_sitter.Parser(_load(grammar)).parse(source.encode()).root_node


def find(root: Node, *types: str) -> Iterator[Node]:
    """The nodes of these types, in the order in which they start. The root may be one."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.type in types:
            yield node
        waiting += reversed(node.named_children)


def tokens(root: Node) -> Iterator[Node]:
    """Its words and punctuation, in order."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if not node.children and not node.is_missing:
            yield node
        waiting += reversed(node.children)


def enclosing(node: Node, *types: str) -> Node | None:
    """The nearest node of these types around this one."""
    parent = node.parent
    while parent and parent.type not in types:
        parent = parent.parent
    return parent


def field(node: Node | None, *names: str) -> Node | None:
    """Goes down by the grammar's names for children, as in `field(call, "function", "field")`."""
    for name in names:
        node = node.child_by_field_name(name) if node else None
    return node


def parts(node: Node | None) -> list[Node]:
    """Its children, without punctuation and comments."""
    return [child for child in node.named_children if not child.is_extra] if node else []


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def line(node: Node) -> int:
    return node.start_point[0] + 1


def around(node: Node, before: str = "", after: str = "") -> Wrap:
    return Wrap(node.start_byte, node.end_byte, before, after)


def inside(block: Node, first: str = "", last: str = "") -> Wrap:
    """Just within its brackets."""
    return Wrap(block.start_byte + 1, block.end_byte - 1, first, last)


def insert(source: str, wraps: Iterable[Wrap]) -> str:
    """Wraps nest as their nodes do. Of two around the same bytes, the earlier is outside."""
    openings: dict[int, str] = {}
    closings: dict[int, str] = {}
    for start, end, before, after in sorted(wraps, key=lambda wrap: (wrap.start, -wrap.end)):
        if start == end:
            before, after = before + after, ""
        openings[start] = openings.get(start, "") + before
        closings[end] = after + closings.get(end, "")
    encoded = source.encode()
    pieces, done = [], 0
    for place in sorted({*openings, *closings}):
        pieces += [encoded[done:place].decode(), closings.get(place, ""), openings.get(place, "")]
        done = place
    return "".join([*pieces, encoded[done:].decode()])
