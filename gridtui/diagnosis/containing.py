"""An explanation is an extra: a bug of ours in one must not cost the user their report."""

import os
from collections.abc import Callable
from typing import TypeVar

from gridtui.engine.cancelling import Cancelled

Result = TypeVar("Result")
RAISING_VARIABLE = "GRIDTUI_RAISE"  # tests and benchmarks set it, so that they see such a bug


def contained(work: Callable[[], Result], otherwise: Result) -> Result:
    try:
        return work()
    except Exception as error:
        if isinstance(error, Cancelled) or os.environ.get(RAISING_VARIABLE):
            raise
        return otherwise
