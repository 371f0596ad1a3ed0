"""Keeps drawing from falling behind the keys."""

import asyncio
from collections.abc import Callable
from time import monotonic

from gridtui.viewing.background import Post

_SHORTEST_REST = 1 / 120


class Pacer:
    """Draws at once, unless it has just drawn: then all requests share the next frame.

    After a frame it rests for as long as that frame took, so that keys have half of the time.
    """

    def __init__(self, draw: Callable[[], None], post: Post) -> None:
        self._draw = draw
        self._post = post
        self._rested_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def request(self) -> None:
        if self._timer:
            return
        if (rest := self._rested_at - monotonic()) > 0:
            self._timer = asyncio.get_running_loop().call_later(rest, self._post, self._frame)
        else:
            self._frame()

    def _frame(self) -> None:
        self._timer, started = None, monotonic()
        self._draw()
        ended = monotonic()
        self._rested_at = ended + max(_SHORTEST_REST, ended - started)
