"""What to say when a program's search cannot be shown, or not all of it."""

from pathlib import Path

from gridtui.tracing.events import MOST_EVENTS
from gridtui.translation import _, ngettext

# On standard error, where the judge does not look.
_PRINTS = {
    ".py": "print(row, col, file=sys.stderr)",
    ".java": 'System.err.println(row + " " + col);',
    ".js": "console.error(row, col);",
    ".c": 'fprintf(stderr, "%d %d\\n", row, col);',
    ".cpp": 'fprintf(stderr, "%d %d\\n", row, col);',
}
_PRINTS[".cc"] = _PRINTS[".cpp"]


def no_search(file: Path | None) -> str:
    if code := _PRINTS.get(file.suffix.lower() if file else ""):
        advice = _("No search was found. To see it, add this line just after your pop: {code}")
        return advice.format(code=code)
    return _(
        "No search was found. To see it, print the row and column to standard error at each pop."
    )


def cut_short() -> str:
    return ngettext(
        "Only the start of the run is shown: a recording stops at {count:,} event.",
        "Only the start of the run is shown: a recording stops at {count:,} events.",
        MOST_EVENTS,
    ).format(count=MOST_EVENTS)
