"""Decides when a frame is drawn: not so often that keys fall behind, nor so soon as to flicker."""

import asyncio
from collections.abc import Callable
from time import monotonic

Post = Callable[[Callable[[], None]], object]  # puts a call in the screen's message queue
_SHORTEST_REST = 1 / 120


class Hold:
    """Keeps frames back until it is released, or its time is up."""

    def __init__(self, seconds: float, on_release: Callable[["Hold"], None]) -> None:
        self._on_release = on_release
        self._timer = asyncio.get_running_loop().call_later(seconds, self.release)

    def release(self) -> None:
        self._timer.cancel()
        self._on_release(self)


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
        self._holds: set[Hold] = set()
        self._released = asyncio.Event()

    @property
    def is_held(self) -> bool:
        return bool(self._holds)

    def request(self) -> None:
        self._frame_is_wanted = True
        self._draw_if_due()

    def hold(self, seconds: float) -> Hold:
        """For work that will probably end so soon that showing it under way would flicker."""
        hold = Hold(seconds, self._release)
        self._holds.add(hold)
        self._released.clear()
        return hold

    async def wait_for_release(self) -> None:
        while self._holds:
            await self._released.wait()
        self._draw_if_due()  # or a run of edits, each with its hold, would never be drawn

    def _release(self, hold: Hold) -> None:
        self._holds.discard(hold)
        if not self._holds:
            self._released.set()
            self._post(self._draw_if_due)  # not at once: the caller may be about to hold again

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
