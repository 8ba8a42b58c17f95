"""An ordered map on all cores. Threads are enough for the engine, which releases the GIL."""

import os
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import TypeVar

from ._arguments import whole_number
from ._deadline import watched

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_PATIENCE = 0.05  # seconds; an endless wait would be deaf to Ctrl-C on Windows
_MOST_WORKERS = 4096


def checked_workers(workers: int | None) -> int:
    return _cores() if workers is None else whole_number(workers, "workers", 1, _MOST_WORKERS)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[_Item], _Result],
    items: Iterator[_Item],
    workers: int,
    ahead: int,
    executor: Executor | None = None,
    *,
    piped: bool = False,
) -> Generator[_Result, None, None]:
    """As `map`, with at most `ahead` items a worker in flight. Closing it stops the work.

    It runs on `executor`, or else on threads. Items that are `piped` may be long in coming: a
    thread reads them, so that no result waits for the next item.
    """
    if workers == 1 and executor is None and not piped:
        yield from map(work, items)
        return
    pool = ThreadPoolExecutor(workers, "heyawake") if executor is None else executor
    over = Event()
    tickets: SimpleQueue[None] = SimpleQueue()  # each lets one more item be read
    flying: SimpleQueue[Future[_Result] | Exception] = SimpleQueue()

    def stop_if_over() -> None:
        if over.is_set():
            raise CancelledError

    def stoppable(item: _Item) -> _Result:
        with watched(stop_if_over):
            return work(item)

    def feed() -> None:
        try:
            while piped or not tickets.empty():
                tickets.get()
                stop_if_over()
                flying.put(pool.submit(work if pool is executor else stoppable, next(items)))
        except Exception as error:  # the end of the items too: it waits its turn
            flying.put(error)

    for _ in range(ahead * workers):
        tickets.put(None)
    head = None
    try:
        if piped:
            Thread(target=feed, daemon=True).start()  # one that waits for a pipe cannot be stopped
        while True:
            if not piped:
                feed()
            head = _next_of(flying)
            if isinstance(head, StopIteration):
                return
            if isinstance(head, Exception):
                raise head
            yield _result_of(head)
            tickets.put(None)
    finally:
        over.set()
        tickets.put(None)
        for left in [head, *(flying.get() for _ in range(flying.qsize()))]:
            if left is not None and not isinstance(left, Exception):
                left.cancel()
        if executor is None:
            pool.shutdown(wait=not piped)


def _next_of(queue: SimpleQueue[_Item]) -> _Item:
    while True:
        with suppress(Empty):
            return queue.get(timeout=_PATIENCE)


def _result_of(future: Future[_Result]) -> _Result:
    while not future.done():
        with suppress(TimeoutError):
            return future.result(_PATIENCE)
    return future.result()
