"""Threads for the calls, apart from those of the site around the app, and the queues for them."""

import os
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

_Result = TypeVar("_Result")

SLOW_THREADS = max(2, os.cpu_count() or 1)  # twice as many doubled the wait of a cheap call
MOST_WAITING = 128


class Full(Exception):
    """No more calls may wait in a lane."""


class Lane:
    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._limiter = CapacityLimiter(threads)
        self._calls = 0  # running or waiting

    @property
    def has_free_thread(self) -> bool:
        return self._calls < self._threads

    async def run(self, work: Callable[[], _Result]) -> _Result:
        """Cancelling takes work out of the queue. Work that has begun must stop by itself."""
        if self._calls >= self._threads + MOST_WAITING:
            raise Full
        self._calls += 1
        try:
            return await to_thread.run_sync(work, limiter=self._limiter)
        finally:
            self._calls -= 1


class Lanes(NamedTuple):
    cheap: Lane  # calls that never search
    brief: Lane  # a moment for each call that finds the slow lane taken: most need no more
    slow: Lane


_LANES: RunVar[Lanes] = RunVar("heyawake lanes")


def lanes() -> Lanes:
    """Those of this event loop, since a limiter serves only one."""
    try:
        return _LANES.get()
    except LookupError:
        _LANES.set(Lanes(Lane(4), Lane(SLOW_THREADS), Lane(SLOW_THREADS)))
        return _LANES.get()
