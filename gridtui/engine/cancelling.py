"""How slow work is told to give up, and how it says how far it is."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # what is being done, how much is done, of how much or 0


class Cancelled(Exception):
    """Nobody wants this result any more."""


class CancelToken:
    """Any thread may cancel it. The work calls `check` now and then."""

    def __init__(self) -> None:
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled
