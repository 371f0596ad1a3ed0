"""Small changes to one line of a Python program, any of which might mend it."""

import ast
import re
import warnings
from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise, product
from typing import NamedTuple

_HARMLESS_MODULES = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools"),
    *("heapq", "io", "itertools", "math", "operator", "pprint", "queue", "re", "string", "sys"),
    *("threading", "time", "typing"),
}
_OTHER_WORDS = {
    "<": ("<=", ">", ">="),
    "<=": ("<", ">=", ">"),
    ">": (">=", "<", "<="),
    ">=": (">", "<=", "<"),
    "==": ("!=", "=", ">=", "<="),
    "!=": ("==", ">", "<"),
    "=": ("+=", "-="),
    "+=": ("-=", "="),
    "-=": ("+=",),
    "+": ("-",),
    "-": ("+",),
    "and": ("or",),
    "or": ("and",),
    "not": ("",),
    "True": ("False",),
    "False": ("True",),
    "break": ("continue",),
    "continue": ("break",),
    "min": ("max",),
    "max": ("min",),
    "any": ("all",),
    "all": ("any",),
    "pop": ("popleft",),
    "append": ("appendleft",),
    "appendleft": ("append",),
    "pop()": ("popleft()", "pop(0)"),
    ".split()": (".strip()",),
    "input()": ("input().strip()", "input().split()"),
    "readline()": ("readline().strip()",),
}
_WORD = re.compile(r"(?:pop|\.split|input|readline)\(\)|[-+<>=!]=?|\w+")
_SHORT_NAME = 2  # letters; any such name may be typed for another
_LEVEL = "    "


class Boldness(IntEnum):
    """The bolder a change, the likelier that it only makes up for a mistake elsewhere."""

    SLIP = 0  # one word is wrong
    MISSING = 1  # a test or a statement is added
    BOLD = 2


class Mend(NamedTuple):
    line: int
    text: str  # in place of that line: any number of lines, or nothing to delete it
    boldness: Boldness


def small_mends(source: str) -> list[Mend]:
    """None for a program that could do harm when changed, since it reaches files or processes."""
    with warnings.catch_warnings(action="ignore"):
        mender = _Mender(source)
    if not all(map(_is_harmless, mender.nodes)):
        return []
    distinct: dict[tuple[int, str], Mend] = {}
    for mend in sorted(mender.mends(), key=lambda each: each.boldness):
        if mend.text != mender.lines[mend.line - 1]:
            distinct.setdefault((mend.line, mend.text), mend)
    return list(distinct.values())


def _is_harmless(node: ast.AST) -> bool:
    match node:
        case ast.Import(names=names):
            return all(each.name in _HARMLESS_MODULES for each in names)
        case ast.ImportFrom(module=module):
            return module in _HARMLESS_MODULES
        case ast.Call(func=ast.Name(id="open") | ast.Attribute(attr="open")):
            return ast.unparse(node.args[1]) == "'r'" if node.args[1:] else not node.keywords
    return not (isinstance(node, ast.Name) and node.id == "__import__")


class _Cell(NamedTuple):
    """Such as `seen[y][x]`."""

    table: str
    indexes: tuple[str, ...]

    @classmethod
    def of(cls, node: ast.AST) -> "_Cell | None":
        indexes: list[str] = []
        while isinstance(node, ast.Subscript):
            indexes.insert(0, ast.unparse(node.slice))
            node = node.value
        return cls(ast.unparse(node), tuple(indexes)) if len(indexes) > 1 else None

    def __str__(self) -> str:
        return self.table + "".join(f"[{index}]" for index in self.indexes)


def _names(node: ast.AST) -> list[str]:
    return list(dict.fromkeys(each.id for each in ast.walk(node) if isinstance(each, ast.Name)))


def _are_alike(one: str, other: str) -> bool:
    """As x and y are, or x and nx, or next_row and next_col."""
    is_short = max(len(one), len(other)) <= _SHORT_NAME
    if is_short:
        return len(one) == len(other) == 1 or one[0] == other[0] or one[-1] == other[-1]
    return one in other.split("_") or other in one.split("_") or one[:3] == other[:3]


class _Mender:
    def __init__(self, source: str) -> None:
        self.lines = re.split("\r\n|\r|\n", source)
        self.nodes = list(ast.walk(ast.parse(source)))
        blocks = (field for node in self.nodes for _name, field in ast.iter_fields(node))
        self._only_statements = {
            block[0] for block in blocks if isinstance(block, list) and len(block) == 1
        }
        names = [each for each in self.nodes if isinstance(each, ast.Name)]
        variables = [each.id for each in names if isinstance(each.ctx, ast.Store)]
        variables += [each.arg for each in self.nodes if isinstance(each, ast.arg)]
        self._variables = list(dict.fromkeys(variables))
        cells = list(filter(None, map(_Cell.of, self.nodes)))
        self._tables = list(dict.fromkeys(cell.table for cell in cells))
        pairs = (cell.indexes[:2] for cell in cells)
        self._places = [pair for pair in dict.fromkeys(pairs) if all(map(str.isidentifier, pair))]
        self._sizes = list(dict.fromkeys(self._bounds()))
        self._contents = list(dict.fromkeys(["0", "1", "-1", *self._symbols()]))

    def _bounds(self) -> Iterator[str]:
        for node in self.nodes:
            match node:
                case ast.Call(func=ast.Name(id="range"), args=[*_, ast.Name(id=size)]):
                    yield size
                case ast.Compare(ops=[*_, ast.Lt() | ast.GtE()], comparators=[*_, ast.Name(size)]):
                    yield size
                case ast.BinOp(left=ast.List(), op=ast.Mult(), right=ast.Name(id=size)):
                    yield size

    def _symbols(self) -> Iterator[str]:
        for node in self.nodes:
            if isinstance(node, ast.Constant) and re.fullmatch(r"'\S'", repr(node.value)):
                yield repr(node.value)

    def _text(self, node: ast.expr | ast.stmt) -> str:
        return self.lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode()

    def _with(self, boldness: Boldness, *changes: tuple[ast.expr | ast.stmt, str]) -> Mend:
        """The nodes are on one line, from left to right."""
        number = changes[0][0].lineno
        line = self.lines[number - 1].encode()
        for node, text in reversed(changes):
            line = line[: node.col_offset] + text.encode() + line[node.end_col_offset :]
        return Mend(number, line.decode(), boldness)

    def mends(self) -> Iterator[Mend]:
        for number, line in enumerate(self.lines, 1):
            code = re.sub(r"(?<!['\"])#.*", "", line)
            for word in _WORD.finditer(code):
                for other in _OTHER_WORDS.get(word[0], ()):
                    rest = line[word.end() :] if other else line[word.end() :].lstrip()
                    yield Mend(number, line[: word.start()] + other + rest, Boldness.SLIP)
        for node in self.nodes:
            if isinstance(node, ast.If | ast.While) and node.test.lineno == node.test.end_lineno:
                yield from self._stricter_tests(node)
            if isinstance(node, ast.For) and isinstance(node.iter, ast.Name):
                yield self._with(Boldness.MISSING, (node.iter, f"sorted({node.iter.id})"))
            if isinstance(node, ast.expr | ast.stmt) and node.lineno == node.end_lineno:
                for boldness, text in self._replacements(node):
                    yield self._with(boldness, (node, text))
                yield from self._other_pairs(node)
                if isinstance(node, ast.stmt):
                    yield from self._of_statement(node)

    def _replacements(self, node: ast.expr | ast.stmt) -> Iterator[tuple[Boldness, str]]:
        slip, bold, text = Boldness.SLIP, Boldness.BOLD, self._text(node)
        match node:
            case ast.Constant(value=bool()):
                pass
            case ast.Constant(value=int(whole)):
                for number in whole + 1, whole - 1, -whole, 0, -1:
                    yield slip, str(number)
                yield slip, f"'{whole}'"
                yield bold, "10**9"
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant()):
                yield from ((slip, other) for other in (text.removeprefix("-"), "0"))
            case ast.Constant(value=str(symbol)) if len(symbol) == 1:
                yield from ((slip, other) for other in (symbol, *self._contents))
            case ast.Name(id=name, ctx=ast.Load()) if name in self._variables:
                for other in self._variables:
                    is_kin = any({name, other} <= {*kin} for kin in (self._sizes, self._tables))
                    if is_kin or _are_alike(name, other):
                        yield slip, other
                    elif (name in self._tables) == (other in self._tables):
                        yield bold, other
            case ast.BinOp(left=ast.List(elts=[ast.BinOp() | ast.List() as row]), op=ast.Mult()):
                yield slip, f"[{self._text(row)} for _ in range({self._text(node.right)})]"
            case ast.BinOp(op=ast.Add() | ast.Sub(), right=ast.Constant()):
                yield slip, self._text(node.left)
            case ast.Call(func=ast.Name(id="range"), args=[ast.Constant(), stop]):
                yield slip, f"range({self._text(stop)})"
            case ast.Subscript(value=ast.Name(id=name), slice=ast.Constant(value=0)):
                yield slip, f"{name}.popleft()"
            case ast.BoolOp(values=values):
                joiner = " and " if isinstance(node.op, ast.And) else " or "
                for value in values:
                    yield slip, text.replace(self._text(value), f"not {self._text(value)}", 1)
                    yield bold, joiner.join(ast.unparse(each) for each in values if each != value)

    def _amounts(self, node: ast.expr | ast.stmt) -> list[ast.expr]:
        """Its parts that may be off by one."""
        match node:
            case ast.Assign(value=value) | ast.Return(value=ast.expr() as value):
                parts = [value]
            case ast.Call(args=parts) | ast.Tuple(elts=parts) | ast.List(elts=parts):
                pass
            case ast.Compare(left=left, comparators=others):
                parts = [left, *others]
            case ast.Subscript(slice=index):
                parts = [index]
            case _:
                parts = []
        return [each for each in parts if isinstance(each, ast.Name | ast.Subscript | ast.Call)]

    def _other_pairs(self, node: ast.expr | ast.stmt) -> Iterator[Mend]:
        """Two neighbours swapped, or another cell named. Also one of them off by one."""
        for part, sign in product(self._amounts(node), "+-"):
            yield self._with(Boldness.MISSING, (part, f"{self._text(part)} {sign} 1"))
        match node:
            case ast.Subscript(value=ast.Subscript(slice=first), slice=second):
                parts = [first, second]
            case ast.Call(args=parts) | ast.Tuple(elts=parts) | ast.List(elts=parts):
                pass
            case _:
                return
        for first, second in pairwise(parts):
            pairs = [(self._text(second), self._text(first))]
            if isinstance(first, ast.Name) and isinstance(second, ast.Name):
                pairs += [(row, column) for row, column in self._places]
            for one, other in pairs:
                yield self._with(Boldness.SLIP, (first, one), (second, other))

    def _stricter_tests(self, node: ast.If | ast.While) -> Iterator[Mend]:
        """With a bound, or a look at a table, that is missing."""
        test, text = node.test, self._text(node.test)
        yield self._with(Boldness.SLIP, (test, f"not {text}"))
        if isinstance(node, ast.While):
            return
        used = _names(node)
        places = [place for place in self._places if {*place} & {*used}]
        bounds = [f"{index} >= 0" for place in places for index in place]
        bounds += [f"{i} < {size}" for place in places for i in place for size in self._sizes]
        bounds += [f"0 <= {i} < {size}" for place in places for i in place for size in self._sizes]
        cells = [_Cell(table, place) for table in self._tables for place in places]
        looks = [f"{prefix}{cell}" for cell in cells for prefix in ("not ", "")]
        looks += [f"{cell} == {content}" for cell in cells for content in self._contents]
        looks += [f"{cell} != {content}" for cell in cells for content in self._contents]
        if isinstance(node.body[-1], ast.Continue | ast.Return):
            bounded = [f"{_opposite(bound)} or {text}" for bound in bounds]
            looking = [f"{text} or {look}" for look in looks]
        else:
            is_either = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or)
            text = f"({text})" if is_either else text
            bounded = [f"{bound} and {text}" for bound in bounds]
            looking = [f"{text} and {look}" for look in looks]
        # A test belongs among its like.
        for tests, signs in (bounded, "<>"), (looking, "["):
            boldness = Boldness.MISSING if {*signs} & {*text} else Boldness.BOLD
            yield from (self._with(boldness, (test, each)) for each in tests)

    def _of_statement(self, node: ast.stmt) -> Iterator[Mend]:
        number, line = node.lineno, self.lines[node.lineno - 1]
        indent = line[: len(line) - len(line.lstrip())]
        if node.col_offset != len(indent) or isinstance(node, ast.Import | ast.ImportFrom):
            return
        level = "\t" if "\t" in indent else _LEVEL
        yield Mend(number, level + line, Boldness.SLIP)
        yield Mend(number, line.removeprefix(level), Boldness.SLIP)
        is_jump = isinstance(node, ast.Break | ast.Continue)
        if node in self._only_statements:
            yield Mend(number, indent + "pass", Boldness.BOLD)
        else:
            yield Mend(number, "", Boldness.SLIP if is_jump else Boldness.BOLD)
        for companion in self._companions(node):
            yield Mend(number, f"{line}\n{indent}{companion}", Boldness.MISSING)

    def _companions(self, node: ast.stmt) -> Iterator[str]:
        """A mark for a push, and a push for a mark."""
        used = _names(node)
        for place in self._places:
            if not {*place} <= {*used}:
                continue
            if isinstance(node, ast.Assign) and _Cell.of(node.targets[0]):
                queues = re.findall(r"(\w+)\.pop", "\n".join(self.lines))
                yield from (f"{queue}.append(({', '.join(place)}))" for queue in queues)
            elif re.search(r"\.append|deque\(", self._text(node)):
                for table in self._tables:
                    values = ["True"] if self._holds_truths(table) else []
                    values += self._contents
                    values += [f"{_Cell(table, each)} + 1" for each in self._places]
                    yield from (f"{_Cell(table, place)} = {value}" for value in values)

    def _holds_truths(self, table: str) -> bool:
        filling = re.compile(rf"\b{re.escape(table)}\b.*\b(True|False)\b")
        return any(map(filling.search, self.lines))


def _opposite(bound: str) -> str:
    if "<=" in bound:
        return f"not {bound}"
    return bound.replace(">=", "<") if ">=" in bound else bound.replace("<", ">=")
