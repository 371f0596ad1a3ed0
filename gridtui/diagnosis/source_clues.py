"""What a program's text shows that its run does not. A clue only ever makes us say less."""

import re

from gridtui.checking.drivers import code_of

# No fault of a search raises these.
_READING_ERRORS = r"\s*\(?\s*(EOFError|IOException)\s*\w*\s*[:)]"
_CATCHES = re.compile(rf"\b(except|catch)\b(?!{_READING_ERRORS})|\bsuppress\s*\(")
_READS = re.compile(r"\b(stdin|System\.in|cin|scanf|getchar|readFileSync)\b|\b(input\(|open\(0)")
_REPLACES_INPUT = re.compile(r"\b(StringIO|StringReader|setIn)\b")
_WRITES_TO_ERRORS = re.compile(r"\b(stderr|cerr|System\.err|console\.error)\b")


def may_catch_exceptions(source: str, suffix: str) -> bool:
    return bool(_CATCHES.search(code_of(source, suffix)))


def reads_standard_input(source: str, suffix: str) -> bool:
    code = code_of(source, suffix)
    return bool(_READS.search(code)) and not _REPLACES_INPUT.search(code)


def writes_to_standard_error(source: str, suffix: str) -> bool:
    return bool(_WRITES_TO_ERRORS.search(code_of(source, suffix)))
