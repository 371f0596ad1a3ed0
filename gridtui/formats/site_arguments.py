"""A function's arguments, as LeetCode and Programmers print them: `grid = [[0,1]], k = 2`."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from gridtui.formats.errors import PuzzleError
from gridtui.translation import _

Argument: TypeAlias = "int | str | list[Argument]"

_HEADING = re.compile(r"\ufeff?\s*(?:(?:Input|입력값)\s*[:〉]?)?")
_BEFORE_A_VALUE = re.compile(r"[\s,]*(?:(?P<name>[A-Za-z_]\w*)\s*=\s*)?")
_END = re.compile(r"[\s,]*(?:\Z|Output\b|기댓값)")  # an example may be copied with its answer
_DEEPEST = 8  # lists in lists


def read_arguments(text: str, function: str, parameters: Sequence[str]) -> list[Argument]:
    """In the order of the parameters. Raises PuzzleError."""
    found = list(_named_values(text))
    if len(found) != len(parameters):
        cause = _("the number of arguments is {count}, but the function is {declaration}")
        declaration = f"{function}({', '.join(parameters)})"
        raise PuzzleError(cause.format(count=len(found), declaration=declaration))
    by_name = dict(found)
    if set(by_name) == set(parameters):
        return [by_name[name] for name in parameters]
    return [value for _name, value in found]


def _named_values(text: str) -> Iterator[tuple[str | None, Argument]]:
    if '"' not in text:
        text = text.replace("'", '"')
    decoder, at = json.JSONDecoder(), _matched(_HEADING, text, 0).end()
    while not _END.match(text, at):
        before = _matched(_BEFORE_A_VALUE, text, at)
        try:
            value, at = decoder.raw_decode(text, before.end())
        except json.JSONDecodeError as error:
            raise _not_an_argument(text, error.pos) from None
        except (RecursionError, ValueError):  # too deep, or too many digits
            raise _not_an_argument(text, before.end()) from None
        if not _is_argument(value, _DEEPEST):
            raise _not_an_argument(text, before.end())
        yield before["name"], value


def _matched(pattern: re.Pattern[str], text: str, at: int) -> re.Match[str]:
    found = pattern.match(text, at)
    assert found  # it may be empty
    return found


def _is_argument(value: object, depth: int) -> bool:
    if isinstance(value, list):
        return depth > 0 and all(_is_argument(each, depth - 1) for each in value)
    return isinstance(value, int | str)


def _not_an_argument(text: str, at: int) -> PuzzleError:
    cause = _("a function takes whole numbers, strings and lists, written as in {example}").format(
        example="grid = [[0,1],[1,0]], k = 2"
    )
    return PuzzleError(cause, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))


def as_tokens(value: Argument) -> str:
    """For a language with no JSON: a letter for the type, a number or a length, and any parts.

    >>> as_tokens([7, "ab"])
    'l 2 n 7 s 2 97 98'
    """
    if isinstance(value, int):
        return f"n {value:d}"
    if isinstance(value, str):
        data = value.encode(errors="replace")
        return " ".join([f"s {len(data)}", *map(str, data)])
    return " ".join([f"l {len(value)}", *map(as_tokens, value)])
