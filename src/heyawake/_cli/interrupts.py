"""Ctrl-C, `kill` and a closed terminal: unwind, so that files are finished, then die of it."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_GRACE = 1.0  # seconds in which a repeat is ignored, so that a double tap does not cost the file
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # the last is Windows's Ctrl-Break
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]

_received: list[int] = []
_first_time = 0.0
_holding = False


@contextmanager
def caught() -> Iterator[None]:
    """Turn the signals into `KeyboardInterrupt` for the rest of the process."""
    for number in _SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, _stop)
    with suppress(KeyboardInterrupt):
        yield
    if _received:
        # A shell leaves its loop only if the command died of the signal; a status will not do.
        if os.name == "posix":
            signal.signal(_received[0], signal.SIG_DFL)
            signal.raise_signal(_received[0])
        raise SystemExit(128 + _received[0])


@contextmanager
def held() -> Iterator[None]:
    """Put off the first signal until the block ends. A second breaks in: the block may be stuck."""
    global _holding
    before, outer, _holding = len(_received), _holding, True
    try:
        yield
    finally:
        _holding = outer
    if len(_received) > before and not outer:
        raise KeyboardInterrupt


def forget() -> None:
    """For a command whose ordinary end is Ctrl-C."""
    _received.clear()


def _stop(number: int, _: object) -> None:
    global _first_time
    if not _received:
        _first_time = time.monotonic()
    elif time.monotonic() - _first_time < _GRACE:
        return
    _received.append(number)
    if not _holding or len(_received) > 1:
        raise KeyboardInterrupt
