"""Finds the sites of a Python program, and has its syntax tree note their values.

The sites are found in the tree as it was written. The hooks go in once all other rewriting is done.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from gridtui.programs.languages.sites import NO_LINES, Site, SiteKind

Hook = Callable[..., ast.expr]  # from a hook's name and its arguments, a call of it

_EXITS = ("exit", "quit", "sys.exit", "os._exit")
_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_Placed = ast.expr | ast.stmt | ast.arg


def _lines(nodes: Sequence[_Placed]) -> range:
    return range(nodes[0].lineno, (nodes[-1].end_lineno or 0) + 1) if nodes else NO_LINES


def _variable(node: ast.expr) -> str:
    """Its name, if reading it can do nothing."""
    match node:
        case ast.Name(name) | ast.Attribute(ast.Name("self"), name):
            return name
    return ""


def _is_compound(test: ast.expr) -> bool:
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return _is_compound(test.operand)
    return isinstance(test, ast.BoolOp)


def _is_logical(node: ast.expr) -> bool:
    is_not = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return is_not or isinstance(node, ast.BoolOp | ast.Compare)


def _operands(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, ast.expr) else _operands(child)


def _pairs(target: ast.expr, value: ast.expr | None) -> Iterator[tuple[ast.expr, ast.expr | None]]:
    """Each single target with its value. A value that is unpacked goes with the first."""
    if not isinstance(target, ast.Tuple | ast.List):
        yield target, value
    elif isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts):
        for pair in zip(target.elts, value.elts, strict=True):
            yield from _pairs(*pair)
    else:
        for place, each in enumerate(target.elts):
            yield from _pairs(each, None if place else value)


class Notes(ast.NodeVisitor):
    def __init__(self, source: str, tree: ast.Module, hook: Hook) -> None:
        self.sites: list[Site] = []
        self._hook = hook
        self._source_lines = [line.encode() for line in re.split("\r\n|\r|\n", source)]
        self._function = self._loop = NO_LINES
        self._shared_names: set[str] = set()  # that the function has made global or nonlocal
        # By node: the hooks and sites to go round it, innermost first, and statements to add.
        self._around: defaultdict[ast.AST, list[tuple[str, int]]] = defaultdict(list)
        self._before: defaultdict[ast.AST, list[ast.stmt]] = defaultdict(list)
        self._after: defaultdict[ast.AST, list[ast.stmt]] = defaultdict(list)
        self._first: defaultdict[ast.AST, list[ast.stmt]] = defaultdict(list)  # in its body
        self._otherwise: dict[ast.AST, ast.stmt] = {}
        self.visit(tree)

    def _add(
        self, kind: SiteKind, node: _Placed, parent: int | None = None, **facts: object
    ) -> int:
        lines = self._source_lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        column = len(lines[0][: node.col_offset].decode())
        text = b"\n".join(lines).decode()[column:]
        site = Site(kind, node.lineno, column, text, parent, function=self._function)
        self.sites.append(site._replace(**facts))  # type: ignore[arg-type]
        return len(self.sites) - 1

    def _note(self, site: int, at: _Placed, value: ast.expr | None = None) -> ast.stmt:
        """A statement. Its value is a copy, which no other rewriting touches."""
        copy = ast.parse(ast.unparse(value or ast.Constant(None)), mode="eval").body
        statement = ast.Expr(self._hook("note", copy, ast.Constant(site)))
        for node in ast.walk(statement):
            ast.copy_location(node, at)
        return statement

    # Expressions.

    def _parts(self, node: ast.expr, parent: int) -> None:
        """Gives a site to each value that it is made of."""
        if isinstance(node, ast.IfExp):
            self._test(node.test, self._add(SiteKind.BRANCH, node.test, parent))
            self._parts(node.body, parent)
            self._parts(node.orelse, parent)
        elif isinstance(node, _SCOPES):
            self.visit(node)
        else:
            self._inner_parts(node, parent)
            is_value = isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call)
            if is_value and not isinstance(getattr(node, "ctx", None), ast.Store):
                site = self._add(SiteKind.VALUE, node, parent, name=_variable(node))
                self._around[node].append(("note", site))

    def _inner_parts(self, node: ast.expr, parent: int) -> None:
        """A table, a row of it and a function are no values."""
        whole = node.func if isinstance(node, ast.Call) else None
        if isinstance(node, ast.Subscript | ast.Attribute):
            whole = node.value
        for operand in _operands(node):
            is_whole = operand is whole and not isinstance(operand, (*_SCOPES, ast.IfExp))
            (self._inner_parts if is_whole else self._parts)(operand, parent)

    def _conditions(self, node: ast.expr, parent: int, hook: str) -> None:
        if _is_compound(node):
            for operand in _operands(node):
                self._conditions(operand, parent, hook)
        else:
            site = self._add(SiteKind.CONDITION, node, parent)
            self._parts(node, site)
            self._around[node].append((hook, site))

    def _test(self, node: ast.expr, site: int) -> None:
        self._conditions(node, site, "note_truth")
        self._around[node].append(("note_truth", site))

    def _result(self, node: ast.expr, site: int) -> None:
        """Of a return or an assignment, which may be a test that is used elsewhere."""
        if _is_logical(node):
            self._conditions(node, site, "note")
        else:
            self._parts(node, site)

    def visit_comprehension(self, node: ast.comprehension) -> None:
        for test in node.ifs:
            self._test(test, self._add(SiteKind.BRANCH, test))

    def visit_Lambda(self, node: ast.Lambda) -> None:
        site = self._add(SiteKind.RETURN, node.body, function=_lines([node]))
        self._result(node.body, site)
        self._around[node.body].append(("note", site))

    # Statements.

    def _visit_all(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            self.visit(statement)

    def visit_If(self, node: ast.If) -> None:
        sides = {"body": _lines(node.body), "otherwise": _lines(node.orelse)}
        self._test(node.test, self._add(SiteKind.BRANCH, node.test, None, **sides))
        self._visit_all([*node.body, *node.orelse])

    def visit_While(self, node: ast.While) -> None:
        self._test(node.test, self._add(SiteKind.LOOP, node.test, body=_lines([node, *node.body])))
        self._visit_loop(node)

    def visit_For(self, node: ast.For) -> None:
        site = self._add(SiteKind.LOOP, node.iter, body=_lines([node, *node.body]))
        self._otherwise[node] = self._note(site, node.iter, ast.Constant(False))
        heading = ast.copy_location(ast.Pass(), node.target)
        heading.end_lineno, heading.end_col_offset = node.iter.end_lineno, node.iter.end_col_offset
        self._first[node] += self._assignments(heading, node.target, None)
        self.visit(node.iter)
        self._visit_loop(node)

    def _visit_loop(self, node: ast.For | ast.While) -> None:
        outer, self._loop = self._loop, _lines([node, *node.body])
        self._visit_all(node.body)
        self._loop = outer
        self._visit_all(node.orelse)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        outer = self._function, self._shared_names
        self._function, self._shared_names = _lines([node]), set()
        for each in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs):
            site = self._add(SiteKind.PARAMETER, each, name=each.arg, is_local=True)
            self._first[node].append(self._note(site, each, ast.Name(each.arg)))
        self._visit_all(node.body)
        self._function, self._shared_names = outer

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> None:
        self._shared_names.update(node.names)

    visit_Nonlocal = visit_Global

    def _assignments(
        self, statement: ast.stmt, targets: ast.expr, values: ast.expr | None
    ) -> Iterator[ast.stmt]:
        for target, value in _pairs(targets, values):
            table = target
            while isinstance(table, ast.Subscript):
                table = table.value
            name = table.attr if isinstance(table, ast.Attribute) else _variable(table)
            is_local = isinstance(target, ast.Name) and name not in self._shared_names
            site = self._add(SiteKind.ASSIGNMENT, statement, name=name, is_local=is_local)
            if isinstance(statement, ast.AugAssign) and _variable(target):
                old = self._add(SiteKind.VALUE, target, site, name=name)
                self._before[statement].append(self._note(old, target, target))
            if value:
                self._result(value, site)
            self._inner_parts(target, site)
            yield self._note(site, statement, target if _variable(target) else None)

    def visit_Assign(self, node: ast.Assign) -> None:
        for place, target in enumerate(node.targets):
            self._after[node] += self._assignments(node, target, None if place else node.value)

    def visit_AugAssign(self, node: ast.AugAssign | ast.AnnAssign) -> None:
        if node.value:
            self._after[node] += self._assignments(node, node.target, node.value)

    visit_AnnAssign = visit_AugAssign

    def visit_Expr(self, node: ast.Expr) -> None:
        if not isinstance(node.value, ast.Call):
            self.generic_visit(node)
        elif ast.unparse(node.value.func) in _EXITS:
            self._before[node].append(self._note(self._add(SiteKind.EXIT, node), node))
        else:
            site = self._add(SiteKind.CALL, node)
            self._inner_parts(node.value, site)
            self._after[node].append(self._note(site, node))

    def visit_Return(self, node: ast.Return) -> None:
        site = self._add(SiteKind.RETURN, node)
        if node.value:
            self._result(node.value, site)
            self._around[node.value].append(("note", site))
        else:
            self._before[node].append(self._note(site, node))

    def visit_Break(self, node: ast.Break | ast.Continue) -> None:
        kind = SiteKind.BREAK if isinstance(node, ast.Break) else SiteKind.CONTINUE
        self._before[node].append(self._note(self._add(kind, node, body=self._loop), node))

    visit_Continue = visit_Break

    # Putting the hooks in.

    def add_hooks(self, node: ast.AST) -> list[ast.AST]:
        """Changes what is below the node, and gives what is to stand in its place."""
        for field, child in ast.iter_fields(node):
            if isinstance(child, ast.AST):
                setattr(node, field, *self.add_hooks(child))
            elif isinstance(child, list):
                child[:] = [
                    new
                    for old in child
                    for new in (self.add_hooks(old) if isinstance(old, ast.AST) else [old])
                ]
        if isinstance(node, ast.For):
            node.body[:0] = self._first[node]
            node.orelse[:0] = [self._otherwise[node]]
        elif isinstance(node, ast.FunctionDef):
            block, first = node.body, 0 if ast.get_docstring(node) is None else 1
            if isinstance(last := block[-1], ast.Try) and last.lineno == node.lineno:
                block, first = last.body, 0  # after the hook that writes a recursive call
            block[first:first] = self._first[node]
        wrapped = node
        for hook, site in self._around.get(node, ()):
            wrapped = self._hook(hook, wrapped, ast.Constant(site))
        return [*self._before.get(node, ()), wrapped, *self._after.get(node, ())]
