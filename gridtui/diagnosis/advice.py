"""What to say when a program's search cannot be shown, or not all of it."""

from enum import Enum, auto

from gridtui.programs.languages import LANGUAGES
from gridtui.tracing.events import MOST_EVENTS
from gridtui.translation import _, ngettext


class Gap(Enum):
    """Why a recording is missing, or ends before the run did."""

    UNRECOGNISED = auto()
    PRINTS_UNRECOGNISED = auto()
    NONE_ON_THIS_GRID = auto()
    SAME_ON_EVERY_GRID = auto()
    TOO_MANY_EVENTS = auto()
    ENDS_EARLY = auto()


def explanation(gap: Gap, source: str, suffix: str) -> str:
    match gap:
        case Gap.UNRECOGNISED:
            return _print_advice(source, suffix)
        case Gap.PRINTS_UNRECOGNISED:
            return _("No search was found, even in what it prints to standard error.")
        case Gap.NONE_ON_THIS_GRID:
            return _("No search was seen on this grid.")
        case Gap.SAME_ON_EVERY_GRID:
            return _("Its search is not shown, since it was the same on different grids.")
        case Gap.TOO_MANY_EVENTS:
            return ngettext(
                "Only the start of the run is shown: a recording stops at {count:,} event.",
                "Only the start of the run is shown: a recording stops at {count:,} events.",
                MOST_EVENTS,
            ).format(count=MOST_EVENTS)
        case Gap.ENDS_EARLY:
            return _("Only the start of the run is shown.")


def _print_advice(source: str, suffix: str) -> str:
    if code := print_statement(source, suffix):
        advice = _(
            "No search was found. To see it, add this just after your pop, "
            "with your own names for row and col: {code}"
        )
        return advice.format(code=code)
    return _(
        "No search was found. To see it, print the row and column to standard error at each pop."
    )


def print_statement(source: str, suffix: str) -> str | None:
    """One that runs in this file as it is. It goes to standard error, which no judge reads."""
    return LANGUAGES[suffix].advised_print(source) if suffix in LANGUAGES else None
