"""Rules out the small changes that lose a move or a mark. Those can hide a mistake elsewhere."""

import ast
import re
import warnings
from collections.abc import Iterator

from gridtui.diagnosis.causes.program_text import PUSHES
from gridtui.diagnosis.observing.observation import source_lines
from gridtui.programs.languages.python.mends import Mend

_LEAST_MOVES = 4
_MARK = re.compile(r"\]\s*=\s*True\b")
_STEP = re.compile(r"(?:[^\W\d]\w*)?([-+]?\d)?")  # as in `-1`, `row` and `row + 1`

_Move = tuple[int, ...]


def harmless(source: str, mends: list[Mend]) -> list[Mend]:
    """Those that keep each mark beside a push, and keep the moves or make them more complete."""
    lines, before = source_lines(source), _moves(source)
    listing = {line for table, _ in _tables(source) for line in _lines_of(table)}
    every_move = f"range({len(before)})"

    def spares(mend: Mend) -> bool:
        line, beside = lines[mend.line - 1], lines[max(0, mend.line - 2) : mend.line + 1]
        if _MARK.search(line) and re.search(PUSHES, " ".join(beside)) and "True" not in mend.text:
            return False
        if before and every_move in line:
            return every_move in mend.text
        if mend.line not in listing:
            return True
        after = _moves("\n".join([*lines[: mend.line - 1], mend.text, *lines[mend.line :]]))
        return after == before or _completeness(after) > _completeness(before)

    return list(filter(spares, mends))


def _completeness(moves: list[_Move]) -> int:
    """Each distinct move counts, and counts again if its opposite is there."""
    distinct = set(filter(any, moves))
    return len(distinct) + sum(tuple(-step for step in move) in distinct for move in distinct)


def _moves(source: str) -> list[_Move]:
    """A table lists either whole moves, or their steps along one axis."""
    tables = [items for _, items in _tables(source)]
    whole = [move for items in tables for move in items if len(move) > 1]
    axes = [[step for (step,) in items] for items in tables if len(items[0]) == 1]
    return whole + list(zip(*axes, strict=False))


def _lines_of(node: ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _tables(source: str) -> Iterator[tuple[ast.expr, list[_Move]]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except SyntaxError:
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.List | ast.Tuple) and len(node.elts) >= _LEAST_MOVES:
            items = list(map(_steps, node.elts))
            goes_back = any(step < 0 for item in items for step in item)
            if goes_back and all(items) and len(set(map(len, items))) == 1:
                yield node, items


def _steps(item: ast.expr) -> _Move:
    """Nothing if it is no step or move."""
    is_whole = isinstance(item, ast.List | ast.Tuple)
    parts = item.elts if isinstance(item, ast.List | ast.Tuple) else [item]
    found = [_STEP.fullmatch(ast.unparse(part).replace(" ", "")) for part in parts]
    if not all(found) or not (is_whole or isinstance(item, ast.Constant | ast.UnaryOp)):
        return ()
    return tuple(int(each[1] or 0) for each in found if each)
