"""What a session needs in order to work off the UI's thread. The UI supplies it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Grid

T = TypeVar("T")
PATIENCE = 0.06  # seconds for which frames and keys wait for work that should be quick
_QUICK_AREA = 20_000  # cells: such a grid is usually solved before the next frame is due


def patience_for(grid: Grid) -> float:
    return PATIENCE if grid.area <= _QUICK_AREA else 0


class JobRunner(Protocol):
    """Runs one job at a time, and only the newest matters, so there is never a backlog."""

    @property
    def busy(self) -> bool:
        """Whether a result is still to be delivered."""

    def start(
        self,
        work: Callable[[], T],
        deliver: Callable[[T], None],
        cancel: CancelToken,
        patience: float = 0,
    ) -> None:
        """Abandons the job before. `work` runs on a thread, and `deliver` later on the UI's.

        Frames and keys wait up to `patience` seconds for the result, so nothing flickers.
        """

    def abandon(self) -> None:
        """Cancels the job. Its result is never delivered."""
