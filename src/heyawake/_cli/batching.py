"""Working through a collection on all cores, with quick puzzles in batches.

Handing one to a thread takes longer than solving it. So a batch fills up while it waits for a
thread, and no answer waits for a puzzle that a pipe has yet to bring.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from threading import Lock
from time import thread_time
from typing import Generic, TypeVar

from .._deadline import watched
from .._parallel import in_order

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_AHEAD = 4  # batches a worker: this keeps memory flat, and the progress bar near the truth
_LARGEST = 256
_SECONDS = 0.005  # that a batch should take


class _Slow(Exception):
    pass


def _give_up() -> None:
    raise _Slow


class _Batch(Generic[_Item]):
    def __init__(self, first: _Item, most: int) -> None:
        self._items, self._most, self._lock = [first], most, Lock()

    def takes(self, item: _Item) -> bool:
        with self._lock:
            if has_space := len(self._items) < self._most:
                self._items.append(item)
        return has_space

    def closed(self) -> list[_Item]:
        with self._lock:
            self._most = 0
        return self._items


def in_batches(
    work: Callable[[list[_Item]], Iterator[_Result]], items: Iterator[_Item], workers: int
) -> Generator[list[_Result], None, None]:
    """The results in order, a list at a time. Closing it stops the work."""
    size = 1

    def batches() -> Iterator[_Batch[_Item]]:
        batch = None
        for item in items:
            if not (batch and batch.takes(item)):
                yield (batch := _Batch(item, size))

    def run(batch: _Batch[_Item]) -> tuple[list[_Result], list[_Item]]:
        """A batch that turns out slow is left unfinished, so that it holds no result back."""
        nonlocal size
        own, start = batch.closed(), thread_time()
        results: list[_Result] = []
        if len(own) == 1:
            results += work(own)
        else:
            with suppress(_Slow), watched(_give_up):
                for result in work(own):
                    results.append(result)
                    if len(results) % 16 == 0 and thread_time() > start + 20 * _SECONDS:
                        break
        pace = len(results) / max(thread_time() - start, 1e-6)
        size = max(1, min(int(pace * _SECONDS), 2 * size, _LARGEST))
        return results, own[len(results) :]

    with closing(in_order(run, batches(), workers, _AHEAD, piped=True)) as outcomes:
        for results, left in outcomes:
            yield results
            if left:
                yield from in_batches(work, iter(left), workers)
