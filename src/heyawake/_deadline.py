"""Ending a call early: by one timeout over several trips to the engine, or from outside."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from . import _core
from ._arguments import seconds
from ._errors import BudgetExceeded


class Deadline:
    def __init__(self, timeout: float | None) -> None:
        self._end = monotonic() + seconds(timeout)

    def left(self) -> float:
        """The seconds that remain. Raises `BudgetExceeded` once there are none."""
        remaining = self._end - monotonic()
        if remaining <= 0:
            raise BudgetExceeded("the time ran out before the answer was known")
        return remaining


@contextmanager
def watched(callback: Callable[[], object]) -> Iterator[None]:
    """Have this thread's engine calls run `callback` about every 25 ms. It raises to end one."""
    token = _core.watcher.set(callback)
    try:
        yield
    finally:
        _core.watcher.reset(token)
