"""Click's progress bar on standard error: only on a terminal, and only for work that takes time."""

import os
import sys
import threading
import time
from contextlib import suppress

import click

from .streams import is_terminal, show_status

_DELAY = 0.4
_INTERVAL = 0.1


def is_shown() -> bool:
    return is_terminal(sys.stderr)


class Progress:
    """Set `done` and `total` as the work goes. With a `total` of 0, nothing is shown.

    A thread draws the bar, so that it ticks through a slow puzzle and costs fast ones nothing.
    """

    def __init__(self, label: str, total: int = 0, *, counted: bool = True) -> None:
        self.done = 0
        self.total = total
        self._label = label
        self._counted = counted
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._draw, daemon=True)

    def __enter__(self) -> "Progress":
        if is_shown():
            self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        if self._thread.is_alive():
            self._thread.join()
        show_status("")

    def update(self, done: int, total: int) -> None:
        self.done, self.total = done, total

    def _draw(self) -> None:
        start = time.monotonic()
        # Hidden, because Click cannot lift its bar to let a result through: we place its line.
        bar = click.progressbar(
            length=1,
            label=self._label,
            hidden=True,
            show_pos=self._counted,
            show_eta=False,
            width=24,
        )
        pause = _DELAY
        while not self._ended.wait(pause):
            pause = _INTERVAL
            if self.total:
                bar.length = self.total
                bar.update(max(0, self.done - bar.pos))
                line = f"{bar.format_progress_line()}  {time.monotonic() - start:.0f} s"
                show_status(line[: _columns() - 1])


def _columns() -> int:
    with suppress(OSError):
        return os.get_terminal_size(sys.stderr.fileno()).columns or 80
    return 80
