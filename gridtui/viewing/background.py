"""What a session needs in order to work off the UI's thread. The UI supplies it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from gridtui.engine.cancelling import CancelToken

T = TypeVar("T")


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
