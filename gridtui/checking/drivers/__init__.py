"""For each language, the code that reads a grid, calls a solution's function and prints the result.

A driver goes below the user's last line, and nothing above it adds a line. It builds the grid with
no queue or push, so that a recorder sees only the user's search.
"""

import re

_COMMENTS_AND_STRINGS = r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\''
_PYTHON_COMMENTS = r"#.*"


def code_of(source: str, suffix: str) -> str:
    """With comments blanked out, and everything else where it was."""
    pattern = _PYTHON_COMMENTS if suffix == ".py" else _COMMENTS_AND_STRINGS
    return re.sub(pattern, lambda found: " " * len(found[0]), source)


def without_main(source: str, suffix: str) -> str:
    """Renames the user's own `main`, so that the driver's is the one that runs."""
    mains = re.finditer(r"\b(?:void|int|signed|int32_t)\s+(main)\s*\(", code_of(source, suffix))
    for found in reversed(list(mains)):
        source = source[: found.start(1)] + "unused_main" + source[found.end(1) :]
    return source
