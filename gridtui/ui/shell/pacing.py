"""Decides when a frame is drawn: not so often that keys fall behind, nor so soon as to flicker."""

import asyncio
from collections.abc import Callable
from time import monotonic

Post = Callable[[Callable[[], None]], object]  # puts a call in the screen's message queue
_SHORTEST_REST = 1 / 120


class Pacer:
    """Draws at once, unless it has just drawn: then all requests share the next frame.

    After a frame it rests for as long as that frame took, so that keys have half of the time.
    """

    def __init__(self, draw: Callable[[], None], post: Post) -> None:
        self._draw = draw
        self._post = post
        self._frame_is_wanted = False
        self._rested_at = 0.0
        self._rest_timer: asyncio.TimerHandle | None = None
        self._holds: set[asyncio.TimerHandle] = set()
        self._released = asyncio.Event()

    @property
    def is_held(self) -> bool:
        return bool(self._holds)

    def request(self) -> None:
        self._frame_is_wanted = True
        self._draw_if_due()

    def hold(self, seconds: float) -> Callable[[], None]:
        """Keeps frames back for that long, or until the function that it returns is called.

        For work that will probably end so soon that showing it under way would flicker.
        """

        def release() -> None:
            timer.cancel()
            self._holds.discard(timer)
            if not self._holds:
                self._released.set()
                self._post(self._draw_if_due)  # not at once: the caller may be about to hold again

        timer = asyncio.get_running_loop().call_later(seconds, release)
        self._holds.add(timer)
        self._released.clear()
        return release

    async def wait_for_release(self) -> None:
        while self._holds:
            await self._released.wait()
        self._draw_if_due()  # or a run of edits, each with its hold, would never be drawn

    def _draw_if_due(self) -> None:
        if not self._frame_is_wanted or self._holds or self._rest_timer:
            return
        started = monotonic()
        if started < self._rested_at:
            rest = self._rested_at - started
            self._rest_timer = asyncio.get_running_loop().call_later(rest, self._post, self._wake)
            return
        self._frame_is_wanted = False
        self._draw()
        ended = monotonic()
        self._rested_at = ended + max(_SHORTEST_REST, ended - started)

    def _wake(self) -> None:
        self._rest_timer = None
        self._draw_if_due()
