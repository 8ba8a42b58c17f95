"""Working through a long collection on forked processes.

Threads share out only the engine's work, and a quick puzzle takes longer to put into words than to
solve. Items are dealt to the workers in turn and collected in the same turn, so they stay in order.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import cycle, islice
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from .._deadline import watched
from .._errors import HeyawakeError
from .threads import in_order

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_Pipe: TypeAlias = "Connection[Any, Any]"

_FEW = 100  # so many are done on threads first, as most collections end before forking pays
_AHEAD = 32  # items a worker: this keeps memory flat, and the progress bar near the truth
_CAN_FORK = sys.platform == "linux"  # it is not safe on macOS


def on_all_cores(
    work: Callable[[_Item], _Result], items: Iterator[_Item], workers: int
) -> Generator[_Result, None, None]:
    """As `map`. Items, results and errors must pickle. Closing it stops the work."""
    if workers == 1 or not _CAN_FORK:
        yield from in_order(work, items, workers)
        return
    count = 0
    with closing(in_order(work, islice(items, _FEW), workers)) as results:
        for result in results:
            count += 1
            yield result
    if count < _FEW:
        return
    with ExitStack() as stack:
        pipes: list[_Pipe] = []
        with suppress(OSError):  # a limit on processes or open files: make do with those started
            for _ in range(workers):
                pipes.append(_start_worker(work, pipes, stack))
        yield from _by_turns(items, pipes) if pipes else in_order(work, items, workers)


def _by_turns(items: Iterator[object], pipes: Sequence[_Pipe]) -> Iterator[Any]:
    tickets: SimpleQueue[bool] = SimpleQueue()  # each lets one more item be dealt
    for _ in range(_AHEAD * len(pipes)):
        tickets.put(True)
    # A daemon, as one that waits for its input cannot be stopped.
    threading.Thread(target=_deal, args=(items, pipes, tickets), daemon=True).start()
    try:
        for result in _collect(pipes):
            tickets.put(True)
            yield result
    finally:
        tickets.put(False)


def _start_worker(work: Callable[[Any], object], pipes: Sequence[_Pipe], stack: ExitStack) -> _Pipe:
    import multiprocessing

    ours, theirs = multiprocessing.Pipe()
    worker = multiprocessing.get_context("fork").Process(
        target=_serve, args=(work, theirs, [*pipes, ours], os.getpid())
    )
    # The worker starts with signals blocked: we answer Ctrl-C for it.
    unblocked = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals() - {signal.SIGTSTP})
    try:
        with theirs:
            worker.start()
        stack.callback(worker.join)
        stack.callback(worker.kill)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, unblocked)
    return ours


def _serve(
    work: Callable[[Any], object], pipe: _Pipe, parents_ends: Sequence[_Pipe], parent: int
) -> None:
    def end_if_orphaned() -> None:
        if os.getppid() != parent:
            os._exit(0)

    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    for end in parents_ends:  # or the pipes would outlive the parent
        end.close()
    with watched(end_if_orphaned), suppress(EOFError, OSError):
        while True:
            item = pipe.recv()
            try:
                result = item if isinstance(item, Exception) else work(item)
            except Exception as error:
                result = error
            pipe.send(result)


def _deal(items: Iterator[object], pipes: Sequence[_Pipe], tickets: SimpleQueue[bool]) -> None:
    with suppress(OSError):  # the workers have been stopped
        for pipe in cycle(pipes):
            if not tickets.get():
                return
            try:
                item = next(items)
            except Exception as error:  # the end of the items too: it comes back in its turn
                pipe.send(error)
                return
            pipe.send(item)


def _collect(pipes: Sequence[_Pipe]) -> Iterator[Any]:
    for pipe in cycle(pipes):
        try:
            result = pipe.recv()
        except (EOFError, OSError):
            raise HeyawakeError(
                "a worker process was killed, perhaps for want of memory; try --workers 1"
            ) from None
        if isinstance(result, StopIteration):
            return
        if isinstance(result, Exception):
            raise result
        yield result
