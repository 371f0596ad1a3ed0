"""Source code, highlighted and wrapped. It loads Pygments, so import it on first use."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple

from pygments.token import Token  # type: ignore[import-untyped,unused-ignore]
from textual.content import Content
from textual.highlight import HighlightTheme, TokenType, highlight

from gridtui.diagnosis.observing.observation import source_lines
from gridtui.programs.languages import LANGUAGES
from gridtui.programs.languages.cpp import CPP
from gridtui.programs.languages.sites import Span

_TAB_SIZE = 4
_MARK_CELLS = 2
_NARROWEST_CODE = 8
_HANGING = 2  # cells by which the rest of a wrapped line is indented


class _Quiet(HighlightTheme):
    """Few colours, so that the marked lines stand out."""

    STYLES: ClassVar[dict[TokenType, str]] = {  # type: ignore[misc]
        Token.Comment: "$foreground 55%",
        Token.Comment.Preproc: "$primary",
        Token.Keyword: "$primary",
        Token.Operator.Word: "$primary",
        Token.Name.Builtin: "$secondary",
        Token.Name.Class: "bold",
        Token.Name.Function: "bold",
        Token.Literal.Number: "$accent",
        Token.Literal.String: "$success",
    }


class Row(NamedTuple):
    line: int  # from 1
    number: str  # as the margin shows it: blank where a line is continued
    code: Content


@lru_cache(1)
def listing(source: str, suffix: str, width: int) -> list[Row]:
    """`width` includes a mark and a line number."""
    texts, depths = unindented(source)
    code = highlight("\n".join(texts), language=LANGUAGES.get(suffix, CPP).name, theme=_Quiet)
    lines = code.split("\n", allow_blank=True)
    digits = len(str(len(lines)))
    room = max(_NARROWEST_CODE, width - _MARK_CELLS - digits - 1)
    most_indentation = room // 3
    block_cells = 2 if 2 * max(depths) <= most_indentation else 1
    rows = []
    for number, (line, depth) in enumerate(zip(lines, depths, strict=False), 1):
        indentation = min(depth * block_cells, most_indentation)
        first, *rest = [line]
        if line.cell_length > room - indentation:
            first, *rest = line.wrap(room - indentation - _HANGING)
        rows.append(Row(number, f"{number:>{digits}}", first.pad_left(indentation)))
        rows += [Row(number, " " * digits, each.pad_left(indentation + _HANGING)) for each in rest]
    return rows


def unindented(source: str) -> tuple[list[str], list[int]]:
    """Each line with no indentation or control characters, and how many blocks deep each is."""
    texts, depths = [], []
    open_blocks = [0]  # their indentations
    for line in source_lines(source.rstrip()):
        spaced = (" " if each.isspace() else each for each in line.expandtabs(_TAB_SIZE))
        line = "".join(each for each in spaced if each.isprintable()).rstrip()
        indentation = len(line) - len(line.lstrip())
        while line and indentation < open_blocks[-1]:
            open_blocks.pop()
        if indentation > open_blocks[-1]:
            open_blocks.append(indentation)
        texts.append(line.lstrip())
        depths.append(len(open_blocks) - 1)
    return texts, depths


def underlined(rows: Sequence[Row], source: str, line: int, span: Span) -> list[Row]:
    """`span` counts characters of the source. Rows have other blanks, so count all but those."""
    text = "".join(source_lines(source)[line - 1 : line])
    start, stop = (len(_inked(text[:end])) for end in span)
    result = []
    for row in rows:
        if row.line == line:
            columns = _inked(row.code.plain)
            if marked := columns[max(0, start) : max(0, stop)]:
                code = row.code.stylize("bold underline", marked[0], marked[-1] + 1)
                row = row._replace(code=code)
            start, stop = start - len(columns), stop - len(columns)
        result.append(row)
    return result


def _inked(text: str) -> list[int]:
    return [at for at, each in enumerate(text) if each.isprintable() and not each.isspace()]
