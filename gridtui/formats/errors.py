"""The one kind of error that reading raises, and making any message fit to show."""

from gridtui.problems.shared.problem import Problem
from gridtui.translation import _

_CONTROLS = dict.fromkeys([*range(32), *range(127, 160), 0x2028, 0x2029], "�") | {9: " "}
_CONTROLS |= dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)], "�")  # direction
EXCERPT_WIDTH = 60


def printable(text: str) -> str:
    """One line with nothing that a terminal would obey, and no bytes left undecoded."""
    return text.translate(_CONTROLS).encode(errors="replace").decode()


def as_sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def may_be_unknown(cause: str) -> str:
    """For a refusal of text that may be right, as the input of some other problem."""
    advice = _(
        "{cause} (it may be a problem that gridtui does not know: try gridtui watch SOLUTION INPUT)"
    )
    return advice.format(cause=cause)


class PuzzleError(ValueError):
    """Input that is not a puzzle. `line` and `column` count from 1; 0 means no one place."""

    def __init__(self, cause: str, line: int = 0, column: int = 0, text: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.column = column
        self.text = text  # of that line
        self.source = ""  # the file's name

    def __str__(self) -> str:
        place = ""
        if self.line:
            place = _("line {line}, column {column}").format(line=self.line, column=self.column)
        return printable(": ".join(filter(None, [self.source, place, self.cause])))

    def excerpt(self) -> tuple[str, str, str]:
        """The line before the place, the character at it, and the line after it."""
        at, reach = max(0, self.column - 1), EXCERPT_WIDTH // 2
        before = ("…" if at > reach else "") + self.text[max(0, at - reach) : at]
        after = self.text[at + 1 : at + reach] + ("…" if len(self.text) > at + reach else "")
        return printable(before), printable(self.text[at : at + 1] or " "), printable(after)


class WhichProblem(PuzzleError):
    """A grid that more than one problem could ask about."""

    def __init__(self, cause: str, line: int, text: str, candidates: list[Problem]) -> None:
        super().__init__(cause, line, 1, text)
        self.candidates = candidates
