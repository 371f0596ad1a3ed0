"""What the recorders of Java, C++ and JavaScript share.

A *rewrite* looks at a syntax tree, and says what text to put around which nodes. Rewrites nest, so
none needs to know of another: to record something new, write one and add it to the first plan.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from tree_sitter import Node

from gridtui.programs.languages.details import ASSIGNMENTS, SUBSCRIPTS
from gridtui.programs.languages.language import Build, CompileError
from gridtui.programs.languages.sites import Recorder, Site
from gridtui.programs.languages.syntax import (
    Wrap,
    around,
    enclosing,
    field,
    find,
    insert,
    line,
    parts,
    text,
)

Rewrite = Callable[[Node], Iterable[Wrap]]


def build_with_most(
    build: Build,
    root: Node,
    plans: Sequence[Sequence[Rewrite]],
    build_rewritten: Callable[[Build], list[str]],
    sites: Sequence[Site] = (),
) -> Recorder:
    """Builds by the first plan that compiles: a syntax tree knows no types, and no macros.

    The first plan has the details, and its rewrites add to `sites`.
    """
    sources = [
        insert(build.source, [wrap for rewrite in plan for wrap in rewrite(root)]) for plan in plans
    ]
    *fuller, barest = dict.fromkeys(sources)
    for source in fuller:
        with suppress(CompileError):
            command = build_rewritten(build._replace(source=source))
            return Recorder(command, tuple(sites) if source == sources[0] else ())
    return Recorder(build_rewritten(build._replace(source=barest)))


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


_MEMBERS = ("method_invocation", "field_access", "field_expression", "member_expression")
# Under these a cell is changed, or may be, and the expression's value is not the cell's new one.
_UNSEEN_CHANGES = ("pointer_expression", "array_pattern")
_SIGNS_OF_UPDATES = {"++": "i", "--": "d"}  # after the cell, so that the value is the old one


def table_accesses(root: Node, hooks: str) -> Iterator[Wrap]:
    """Of each `table[row][column]` and `flat[cell]`. `hooks` is what goes before a hook's name.

    The hook `subscript` puts an index on a stack, and `access` takes them off with the value.
    """
    uses = list(_subscript_uses(root))
    nested = {use.name for use in uses if len(use.indexes) > 1}
    # With one index, only what is written to is a table: the rest are such as the moves.
    flat = {use.name for use in uses if use.sign != "r"} - nested
    # With two, not what is only read by its fields, as in moves[i][0].
    tables = {use.name for use in uses if len(use.indexes) > 1 and not use.is_field}
    for use in uses:
        node, sign, name, indexes = use
        if name in flat or (len(indexes) > 1 and (name in tables or sign != "r")):
            heading = f"'{sign}', {line(node)}, \"{name}\", {len(indexes)}"
            yield around(node, f" {hooks}access({heading}, ", ")")
            yield from (around(index, f"{hooks}subscript(", ")") for index in indexes)


class _Use(NamedTuple):
    node: Node  # the cell, or the expression that changes it
    sign: str
    name: str
    indexes: list[Node]

    @property
    def is_field(self) -> bool:
        return len(self.indexes) == 2 and text(self.indexes[1]).isdigit()


def _subscript_uses(root: Node) -> Iterator[_Use]:
    for cell in find(root, *SUBSCRIPTS):
        table, indexes = _table_and_indexes(cell)
        name, parent = text(table).replace("->", ".").rpartition(".")[2], cell.parent
        if not parent or not name.isidentifier() or "?." in text(cell):
            continue
        is_part = parent.type in SUBSCRIPTS and parts(parent)[0] == cell
        is_input = text(field(parent, "operator")) == ">>" and field(parent, "right") == cell
        is_key = any(index.type == "initializer_list" for index in indexes)
        is_deleted = text(field(parent, "operator")) == "delete"
        is_a_row = len(indexes) == 1 and parent.type in _MEMBERS  # as in rows[r].charAt(c)
        if is_part or is_input or is_key or is_deleted or is_a_row:
            continue
        if parent.type == "update_expression":
            yield _Use(parent, _SIGNS_OF_UPDATES.get(parent.children[-1].type, "w"), name, indexes)
        elif parent.type in ASSIGNMENTS and field(parent, "left") == cell:
            yield _Use(parent, "w", name, indexes)
        elif parent.type not in _UNSEEN_CHANGES:
            yield _Use(cell, "r", name, indexes)


def heads_and_tails(root: Node) -> set[str]:
    """The names that may be such: they go up by `++`, and not just to go through a table."""
    return {
        text(parts(node)[0])
        for node in find(root, "update_expression")
        if "++" in text(node) and not _is_of_a_loop_over_all(node)
    }


def array_queues(root: Node, hooks: str) -> Iterator[Wrap]:
    """Of each array that is filled at `[tail++]` and read at `[head++]`.

    Each field that is stored by itself, as in `queue[tail].row = r`, is a container of its own.
    """
    counters = heads_and_tails(root)
    stores, loads = [], []
    for slot in find(root, *SUBSCRIPTS):
        array, indexes = _table_and_indexes(slot)
        if len(indexes) != 1 or array.type != "identifier":
            continue
        counter, whole = text(indexes[0]).strip("+ "), _with_field(slot)
        names = text(array), text(array) + text(whole)[len(text(slot)) :]
        if counter in counters or counter == "0":
            if assigned_to(whole) and whole.parent:
                stores.append(_Slot(whole.parent, indexes[0], names[1], counter))
            else:
                loads += [_Slot(slot, indexes[0], names[0], counter)]
                loads += [_Slot(whole, indexes[0], names[1], counter)] if whole != slot else []
    tails = {(each.name, each.counter) for each in stores if each.counter in counters}
    filled = {name for name, _ in tails}
    loads = [each for each in loads if each.counter in counters and each[2:] not in tails]
    fields = list(dict.fromkeys(each.name for each in stores if each.name in filled))
    copies = [
        (each, name)
        for each in loads
        for name in fields
        if name.startswith((f"{each.name}.", f"{each.name}[")) and (name, each.counter) not in tails
        if _copied_to(each.node)
    ]
    loads = [each for each in loads if each.name in filled]
    queues = sorted({each.name for each in loads} | {name for _, name in copies})
    yield from _pops_of_copies(copies, queues, hooks)
    for sign, slots in ("+", stores), ("-", loads):
        for node, index, name, _ in slots:
            if name in queues:
                yield around(
                    node, f" {hooks}slot('{sign}', {line(node)}, {queues.index(name)}, ", ")"
                )
                yield around(index, f"{hooks}subscript(", ")")


class _Slot(NamedTuple):
    node: Node
    subscript: Node
    name: str
    counter: str


def _copied_to(slot: Node) -> str:
    """The `cell` of a statement `Cell cell = queue[head++];`."""
    declarator = slot.parent
    if not declarator or field(declarator, "value") != slot or not declarator.parent:
        return ""
    block = declarator.parent.parent
    if not block or block.type not in ("block", "compound_statement"):
        return ""
    return text(parts(declarator)[0]).lstrip("& ")


def _pops_of_copies(
    copies: Sequence[tuple[_Slot, str]], queues: Sequence[str], hooks: str
) -> Iterator[Wrap]:
    """An item that is stored by fields and taken whole pops each field, after that statement."""
    for load, group in groupby(copies, key=lambda copy: copy[0]):
        index = load.counter + (" - 1" if text(load.subscript).endswith("++") else "")
        pops = "".join(
            f" {hooks}subscript({index}); {hooks}slot('-', {line(load.node)}, {queues.index(name)},"
            f" {_copied_to(load.node)}{name.removeprefix(load.name)});"
            for _, name in group
        )
        if statement := enclosing(load.node, "declaration", "local_variable_declaration"):
            yield around(statement, after=pops)


def _is_of_a_loop_over_all(update: Node) -> bool:
    """The `i++` of a `for`, unless that loop runs up to a tail, which its body moves on."""
    loop = enclosing(update, "for_statement")
    body = field(loop, "body")
    if not body or update.start_byte >= body.start_byte:
        return False
    limit = text(field(loop, "condition", "right"))
    return all(text(parts(each)[0]) != limit for each in find(body, "update_expression"))


def _with_field(slot: Node) -> Node:
    """`queue[tail].row` or `queue[tail][0]`, for `queue[tail]`."""
    parent = slot.parent
    if not parent or parts(parent)[0] != slot:
        return slot
    if parent.type in SUBSCRIPTS:
        return parent if text(_table_and_indexes(parent)[1][-1]).isdigit() else slot
    return parent if parent.type in ("field_expression", "field_access") else slot


def _table_and_indexes(node: Node) -> tuple[Node, list[Node]]:
    if node.type not in SUBSCRIPTS:
        return node, []
    table, indexes = _table_and_indexes(parts(node)[0])
    index = field(node, "index")
    return table, indexes + ([index] if index else parts(field(node, "indices")))
