"""Records a Python program: puts calls to `hooks` into its syntax tree, and moves no line.

To record something new, add a hook, and a `visit_` method that calls it.
"""

import ast
import marshal
import py_compile
import warnings
from pathlib import Path
from types import CodeType

from gridtui.programs.languages.language import Build, CompileError
from gridtui.programs.languages.python import hooks, python_command, write_python
from gridtui.programs.languages.python.hooks import HOOKS_NAME, WATCHED_METHODS
from gridtui.programs.languages.python.noting import Notes
from gridtui.programs.languages.sites import Recorder, Site

_LOOP_HELPERS = ("enumerate", "zip")  # they take items one at a time, as the loop itself does
_CONTAINER_TYPES = ("deque", "list", "set")
_NEIGHBOUR_COUNT = 4
_DISPLAYS = (ast.List, ast.Set, ast.ListComp, ast.SetComp)
_Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp


def build(build: Build) -> Recorder:
    """Everything is compiled now, so that each run starts as fast as the program alone."""
    path = write_python(build)
    plain, _ = _compile(build.source, path, with_details=False)
    try:
        detailed, sites = _compile(build.source, path, with_details=True)
    except CompileError:
        detailed, sites = plain, []
    code_paths = f"{path}.plain", f"{path}.detailed"
    for code_path, code in zip(code_paths, (plain, detailed), strict=True):
        Path(code_path).write_bytes(marshal.dumps(code))
    py_compile.compile(hooks.__file__, str(build.folder / f"{HOOKS_NAME}.pyc"), doraise=True)
    starter = f"from {HOOKS_NAME} import run\nrun{code_paths!r}\n"
    command = python_command(build, build._replace(source=starter).write("record.py"))
    return Recorder(command, tuple(sites))


def _compile(source: str, path: str, *, with_details: bool) -> tuple[CodeType, list[Site]]:
    # Recording a recursion adds a block, and Python limits how deeply blocks may nest.
    for with_recursion in (True, False):
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(source)
                notes = Notes(source, tree, _hook) if with_details else None
                _rewrite(tree, with_recursion=with_recursion)
                if notes:
                    notes.add_hooks(tree)
                ast.fix_missing_locations(tree)
                code = compile(tree, path, "exec", dont_inherit=True, optimize=0)
                return code, notes.sites if notes else []
        except (SyntaxError, RecursionError) as error:
            reason = str(error)
    raise CompileError(reason)


def _rewrite(tree: ast.Module, *, with_recursion: bool) -> None:
    _watch_arrays(tree)
    _Containers().visit(tree)
    _Tables(tree).visit(tree)
    if with_recursion:
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        for number, function in enumerate(filter(_calls_itself, functions)):
            _record_calls(function, number)


def _hook(name: str, *arguments: ast.expr) -> ast.Call:
    """A call that stands where its first argument stood."""
    function = ast.Attribute(ast.Name(HOOKS_NAME, ast.Load()), name, ast.Load())
    call = ast.Call(function, list(arguments), [])
    if arguments and hasattr(first := arguments[0], "lineno"):
        ast.copy_location(call, first)
        # Python would give a method call the line on which its attribute ends.
        ast.copy_location(function, first)
        function.end_lineno, function.end_col_offset = first.lineno, first.col_offset
    return call


def _called_name(node: ast.AST) -> str:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""


def _watch_arrays(tree: ast.Module) -> None:
    """Those that are filled by `array[tail] = item`, and read by `array[head]`."""
    counters = set()
    uses: list[tuple[ast.Subscript, str, str]] = []  # each with its array and its index
    for node in ast.walk(tree):
        match node:
            case ast.AugAssign(ast.Name(counter), ast.Add(), ast.Constant(1)):
                counters.add(counter)
            case ast.Subscript(ast.Name(array), ast.Name() | ast.Constant(0) as index):
                uses.append((node, array, ast.unparse(index)))
    tails = {(array, index) for node, array, index in uses if _is_store(node) and index in counters}
    heads = {(array, index) for _, array, index in uses if index in counters} - tails
    arrays = sorted({array for array, _ in heads} & {array for array, _ in tails})
    for node, array, index_text in uses:
        if array in arrays and (_is_store(node) or (array, index_text) in heads):
            where = ast.Constant(arrays.index(array)), ast.Constant(node.lineno)
            node.value = _hook("Slots", node.value, *where)


class _Containers(ast.NodeTransformer):
    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        """`queue.append`, whether it is called at once or kept under another name."""
        self.generic_visit(node)
        if node.attr in WATCHED_METHODS and isinstance(node.ctx, ast.Load):
            node.value = _hook("watch", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.args = [_hook("made", arg) if isinstance(arg, _DISPLAYS) else arg for arg in node.args]
        match node.args:
            case [ast.GeneratorExp() as items] if _called_name(node) in _CONTAINER_TYPES:
                return _hook("made", _collected(node, items))
        return _hook("made", node) if _called_name(node) == "deque" else node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        """A pattern may hold no call."""
        node.body = [self.visit(statement) for statement in node.body]
        return node

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign | ast.Return) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Assign([ast.Name(name)], ast.BinOp(ast.Name() as left, ast.Add(), right)):
                if left.id == name and isinstance(right, _DISPLAYS):  # queue = queue + [cell]
                    node.value = _hook("joined", left, right)
            case _ if node.value:
                node.value = _assigned(node.value)
        return node

    visit_AnnAssign = visit_Return = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """`queue += items`. Only a plain name is sure to do nothing when it is read twice."""
        self.generic_visit(node)
        match node:
            case ast.AugAssign(value=ast.Constant()):
                pass
            case ast.AugAssign(target=ast.Name(id=name), op=ast.Add() | ast.BitOr()):
                target = ast.copy_location(ast.Name(name, ast.Load()), node.target)
                node.value = _hook("adding", target, node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Subscript(ctx=ast.Del()):
                node.value = _hook("watch", node.value)
            case ast.Subscript(ctx=ast.Load(), slice=ast.Slice(ast.Constant(1), None, None)):
                return _hook("without_first", node.value)
            case ast.Subscript(ast.Name() | ast.Attribute(), ast.Constant(0), ast.Load()):
                node.value = _hook("peek", node.value)
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = _looped_over(node.iter)
        return node

    visit_comprehension = visit_For

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp) -> ast.AST:
        self.generic_visit(node)
        return _collected(node, node)

    visit_SetComp = visit_ListComp


def _table_name(node: ast.expr) -> str:
    match node:
        case ast.Call(ast.Attribute(ast.Name(owner)), [table]) if owner == HOOKS_NAME:
            return _table_name(table)
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
    return ""


class _Tables(ast.NodeTransformer):
    """`table[row][column]`, `table[row, column]`, a flat table, and a set of cells."""

    def __init__(self, tree: ast.Module) -> None:
        subscripts = [node for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
        # With one index, only what is written to is a table: the rest are such as the moves.
        self._flat = {_table_name(each.value) for each in subscripts if _is_store(each)}
        # With two, not what is only read by its fields, as in moves[i][0].
        self._nested = {
            _table_name(each.value.value)
            for each in subscripts
            if isinstance(each.value, ast.Subscript) and not isinstance(each.slice, ast.Constant)
        }

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        chain = [node]  # from the last index to the first
        while isinstance(inner := chain[-1].value, ast.Subscript):
            chain.append(inner)
        name = _table_name(inner)
        tables = self._flat if len(chain) == 1 else self._nested
        is_cell = _is_store(node) or len(chain) > 2 or name in tables
        has_slice = any(isinstance(each.slice, ast.Slice) for each in chain)
        chain[-1].value = self.visit(inner)
        for each in chain:
            each.slice = self.visit(each.slice)
        if name and is_cell and not has_slice and not isinstance(node.ctx, ast.Del):
            chain[-1].value = _table(chain[-1].value, name, len(chain))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[ast.Name(name) as cells]):
                node.comparators = [_table(cells, name, 1)]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Attribute(ast.Call(args=[ast.Name(name) as cells]), "add"), [key]):
                if not isinstance(key, ast.Starred):
                    where = ast.Constant(node.lineno), ast.Constant(name)
                    node.args = [_hook("adding_to_set", key, cells, *where)]
        return node


def _is_store(node: ast.Subscript) -> bool:
    return isinstance(node.ctx, ast.Store)


def _table(value: ast.expr, name: str, index_count: int) -> ast.expr:
    where = ast.Constant(value.lineno), ast.Constant(name)
    return _hook("table", value, *where, ast.Constant(index_count))


def _collected(container: ast.expr, items: _Comprehension) -> ast.expr:
    """`[near for cell in layer for near in around(cell)]` pushes between its pops."""
    if len(items.generators) == 1:
        return container
    items.elt = _hook("collect", items.elt)
    start = ast.copy_location(_hook("start_collecting"), container)
    return _hook("collected", start, container)


def _assigned(value: ast.expr) -> ast.expr:
    """It may be a new container, or a read that stands for a pop."""
    match value:
        case ast.Tuple():
            value.elts = [_assigned(element) for element in value.elts]
        case ast.Subscript(slice=ast.Slice()):
            return _hook("made", value)
        case ast.Subscript(value=ast.Name() | ast.Attribute()):
            value.value = _hook("watch_reads", value.value)
        case ast.Subscript(value=ast.Subscript(), slice=ast.Constant()):  # queue[head][0]
            value.value = _assigned(value.value)
        case ast.Call(func=ast.Name(id="divmod"), args=[first, *_]):
            value.args[0] = _assigned(first)
        case ast.List(elements) if len(elements) >= _NEIGHBOUR_COUNT:
            return _hook("written_out", value)
        case ast.Call() | ast.List() | ast.Set() | ast.ListComp() | ast.SetComp():
            return _hook("made", value)
    return value


def _looped_over(items: ast.expr) -> ast.expr:
    if isinstance(items, ast.Call) and _called_name(items) in _LOOP_HELPERS:
        items.args = [_looped_over(argument) for argument in items.args]
        return items
    written_in_place = isinstance(items, (*_DISPLAYS, ast.Tuple, ast.Starred))
    if written_in_place or _called_name(items) == "range":
        return items
    return _hook("each", items)


def _calls_itself(function: ast.FunctionDef) -> bool:
    nodes = list(ast.walk(function))
    if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes):
        return False  # a generator's body does not run when it is called
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("self" | "cls"), name)):
                if name == function.name:
                    return True
    return False


def _record_calls(function: ast.FunctionDef, number: int) -> None:
    signature = function.args
    parameters = [*signature.posonlyargs, *signature.args, signature.vararg, *signature.kwonlyargs]
    names = [each.arg for each in parameters if each and each.arg not in ("self", "cls")]
    values = [ast.Name(name, ast.Load()) for name in names]
    enter = _hook("enter", ast.Constant(number), ast.Constant(function.lineno), *values)
    leave = ast.Expr(_hook("leave", ast.Constant(number)))
    first = 0 if ast.get_docstring(function) is None else 1
    added = [ast.Expr(enter), ast.Try(function.body[first:], [], [], [leave])]
    for statement in added:
        statement.lineno = statement.end_lineno = function.lineno
        statement.col_offset = statement.end_col_offset = function.col_offset
    function.body[first:] = added
