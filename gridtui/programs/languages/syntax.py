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


def blank(source: str, nodes: Iterable[Node]) -> str:
    """With spaces in place of these nodes, and every line where it was."""
    encoded = bytearray(source.encode())
    for node in nodes:
        span = slice(node.start_byte, node.end_byte)
        encoded[span] = b"\n".join(b" " * len(each) for each in encoded[span].split(b"\n"))
    return encoded.decode()


def bare_code(source: str, grammar: Grammar) -> str:
    """With its comments and strings blanked out."""
    comments = "comment", "line_comment", "block_comment"
    strings = "string", "string_literal", "raw_string_literal"
    return blank(source, find(parse(source, grammar), *comments, *strings))


def defines(source: str, name: str, grammar: Grammar) -> bool:
    """In a source with errors any mention will do, so that the compiler gets to speak."""
    root = parse(source, grammar)
    for word in find(root, "identifier", "field_identifier", "type_identifier"):
        if text(word) == name and word.parent and word.parent.type != "method_invocation":
            named = [field(word.parent, role) for role in ("name", "declarator", "left")]
            if root.has_error or word in named:
                return True
    return False
