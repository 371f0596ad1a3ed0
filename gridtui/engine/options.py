"""What a caller can ask of a search besides its grid."""

import sys
from typing import NamedTuple

from gridtui.engine.cancelling import CancelToken
from gridtui.translation import _

DEFAULT_ORDER = "UDLR"


class Options(NamedTuple):
    order: str = DEFAULT_ORDER  # in which neighbours are tried
    cancel: CancelToken = CancelToken()  # by default, one that nobody cancels
    budget: int = sys.maxsize  # the most pops allowed
    recorded: bool = False  # whether to note what each pop pushed; an answer does without

    def after(self, pops: int) -> "Options":
        """For a later search that shares the budget."""
        return self._replace(budget=self.budget - pops)


def parse_order(text: str) -> str:
    order = text.strip().upper()
    if sorted(order) != sorted(DEFAULT_ORDER):
        raise ValueError(_("an order has each of U, D, L and R once, such as RDLU"))
    return order
