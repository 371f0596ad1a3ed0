"""What a caller can ask of a search besides its grid."""

from collections.abc import Callable

DEFAULT_ORDER = "UDLR"
Progress = Callable[[str, int, int], None]  # what is being done, how much is done, of how much or 0


class Cancelled(Exception):
    """Nobody wants this result any more."""


class Plan:
    """The order in which neighbours are tried, and a way to give up from another thread."""

    def __init__(self, order: str = DEFAULT_ORDER) -> None:
        self.order = order
        self.cancelled = False

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled


def parse_order(text: str) -> str:
    order = text.strip().upper()
    if sorted(order) != sorted(DEFAULT_ORDER):
        raise ValueError("an order has each of U, D, L and R once, such as RDLU")
    return order
