"""Working on a stream of puzzles with all cores, since the engine releases the GIL."""

import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from .._deadline import watched

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_AHEAD = 16  # results a thread that may wait for a slow one before them
_PATIENCE = 0.05  # seconds; an endless wait would be deaf to Ctrl-C on Windows


def in_order(
    work: Callable[[_Item], _Result], items: Iterator[_Item], workers: int
) -> Generator[_Result, None, None]:
    """As `map`. Closing it stops the work."""
    if workers == 1:
        yield from map(work, items)
    else:
        yield from _Crew(work, items, workers).results()


class _Crew(Generic[_Item, _Result]):
    """The threads do the reading too, so a result never waits for the next line of a pipe."""

    def __init__(self, work: Callable[[_Item], _Result], items: Iterator[_Item], size: int) -> None:
        self._work = work
        self._items = items
        self._size = size
        self._reading = threading.Lock()
        self._over = False
        self._tickets: SimpleQueue[int] = SimpleQueue()
        self._read = 0
        self._done: SimpleQueue[tuple[int, _Result | BaseException]] = SimpleQueue()

    def results(self) -> Iterator[_Result]:
        early: dict[int, _Result | BaseException] = {}
        turn = 0
        for ticket in range(_AHEAD * self._size):
            self._tickets.put(ticket)
        try:
            for _ in range(self._size):
                # A daemon, as one that waits for a pipe cannot be stopped.
                threading.Thread(target=self._serve, name="heyawake", daemon=True).start()
            while True:
                while turn not in early:
                    with suppress(Empty):
                        early.update([self._done.get(timeout=_PATIENCE)])
                result = early.pop(turn)
                if isinstance(result, StopIteration):
                    return
                if isinstance(result, BaseException):
                    raise result
                self._tickets.put(turn)
                turn += 1
                yield result
        finally:
            self._over = True
            for ticket in range(self._size):
                self._tickets.put(ticket)

    def _serve(self) -> None:
        turn = -1
        try:
            with watched(self._stop_if_over):
                while True:
                    self._tickets.get()
                    with self._reading:
                        turn, self._read = self._read, self._read + 1
                        self._stop_if_over()
                        item = next(self._items)
                    self._done.put((turn, self._work(item)))
        except BaseException as error:  # the end of the items too
            self._done.put((turn, error))

    def _stop_if_over(self) -> None:
        if self._over:
            raise CancelledError
