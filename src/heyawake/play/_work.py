"""One request's work: which lane it takes, and when it stops."""

import math
import time

from anyio import move_on_after

from .._deadline import watched
from ._calls import ROUTES, Reply, RouteRequest
from ._lanes import lanes

_MOMENT = 0.01  # seconds on a processor, so that a busy machine does not make a call look slow
_CHEAP_BYTES = 2**18  # a check of the largest board is smaller


class Stopped(Exception):
    """The client has gone, or the call has used up its moment."""


class Work:
    def __init__(self, route: str, body: bytes) -> None:
        self.abandoned = False
        self._route, self.body = route, body
        self._arrived = time.monotonic()
        self._call: RouteRequest | None = None
        self._seconds = self._began = math.inf

    async def done(self) -> Reply:
        """Raises `Full` if it cannot wait, `Stopped` once it is abandoned, and `InputError`."""
        cheap, brief, slow = lanes()
        if not ROUTES[self._route]:
            return await (cheap if len(self.body) <= _CHEAP_BYTES else slow).run(self._run)
        if slow.has_free_thread:
            return await slow.run(self._run)
        try:
            return await brief.run(lambda: self._run(_MOMENT))
        except Stopped:
            if self.abandoned or self._call is None:
                raise
        with move_on_after(self._call.deadline - time.monotonic()):
            return await slow.run(self._run)
        return await brief.run(self._run)  # with no time left, the call says so at once

    def _run(self, seconds: float = math.inf) -> Reply:
        self._seconds, self._began = seconds, math.inf
        with watched(self._poll):
            self._call = self._call or RouteRequest(self._route, self.body, self._arrived)
            self._poll()
            return self._call.answer()

    def _poll(self) -> None:
        # Counted from the first poll: reading the request may take long, as when it loads modules.
        now = time.thread_time()
        self._began = min(self._began, now)
        if self.abandoned or now - self._began > self._seconds:
            raise Stopped
