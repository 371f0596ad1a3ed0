"""The languages that gridtui builds, a package each."""

import re

from gridtui.programs.languages.cpp import CPP, C
from gridtui.programs.languages.java import JAVA
from gridtui.programs.languages.javascript import JAVASCRIPT
from gridtui.programs.languages.language import Language
from gridtui.programs.languages.python import PYPY, PYTHON

LANGUAGES = {
    ".py": PYTHON,
    ".c": C,
    ".cpp": CPP,
    ".cc": CPP,
    ".java": JAVA,
    ".js": JAVASCRIPT,
    ".mjs": JAVASCRIPT,
    ".cjs": JAVASCRIPT,
}


def language_of_command(command: str) -> Language:
    """Anything unknown gets the plain limits, as C++ does."""
    for language in (PYPY, *LANGUAGES.values()):
        if language.in_commands and re.search(language.in_commands, command):
            return language
    return CPP
