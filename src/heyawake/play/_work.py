"""One request's work: which lane it takes, and when it stops."""

import math
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from anyio import move_on_after

from .._deadline import watched
from ._calls import Call
from ._fields import Fields
from ._lanes import lanes

_Reply = TypeVar("_Reply")

_MOMENT = 0.01  # seconds on a processor, so that a busy machine does not make a call look slow
_CHEAP_BYTES = 2**18  # a check of the largest board is smaller


class Stopped(Exception):
    """The client has gone, or the call has used up its moment."""


class Work(Generic[_Reply]):
    """`reply` runs on the worker's thread too: it calls its argument and encodes the outcome."""

    def __init__(
        self, call: Call, body: bytes, reply: Callable[[Callable[[], dict[str, Any]]], _Reply]
    ) -> None:
        self.abandoned = False
        self._call, self._body, self._reply = call, body, reply
        self._arrived = time.monotonic()
        self._fields: Fields | None = None
        self._seconds = self._began = math.inf

    async def done(self) -> _Reply:
        """Raises `Full` if it cannot wait, and `Stopped` once it is abandoned."""
        cheap, brief, slow = lanes()
        if not self._call.searches:
            return await (cheap if len(self._body) <= _CHEAP_BYTES else slow).run(self._run)
        if slow.has_free_thread:
            return await slow.run(self._run)
        try:
            return await brief.run(lambda: self._run(_MOMENT))
        except Stopped:
            if self.abandoned or self._fields is None:
                raise
        with move_on_after(self._fields.deadline - time.monotonic()):
            return await slow.run(self._run)
        return await brief.run(self._run)  # with no time left, the call says so at once

    def _run(self, seconds: float = math.inf) -> _Reply:
        self._seconds, self._began = seconds, math.inf
        with watched(self._poll):
            return self._reply(self._answer)

    def _answer(self) -> dict[str, Any]:
        call = self._call
        if self._fields is None:
            self._fields = Fields(
                self._body, call.required, call.optional, self._arrived, self._poll
            )
        return call.answer(self._fields)

    def _poll(self) -> None:
        # Counted from the first poll: reading the request may take long, as when it loads modules.
        now = time.thread_time()
        self._began = min(self._began, now)
        if self.abandoned or now - self._began > self._seconds:
            raise Stopped
