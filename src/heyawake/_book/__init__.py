"""Books: `plan` reads the plan, `gathering` gets its puzzles, `interior` sets the pages, and
`cover` wraps them. `writing` runs these in turn.

The rest is imported on first use, to keep start-up quick.
"""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Mapping


def book(
    plan: str | os.PathLike[str] | Mapping[str, object],
    path: str | os.PathLike[str],
    *,
    puzzles: str | os.PathLike[str] | None = None,
    language: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> int:
    """Write the book of a plan (a TOML file, or a mapping) as a PDF, and return its page count.

    Beside `a.pdf` go its cover, `a-cover.pdf`, and its puzzles, `a.jsonl`. Give that file as
    `puzzles` to set them again with no generator. `language` overrides the plan's.
    `progress(done, total)` is called as the work goes. What Amazon KDP would refuse is written all
    the same, with a `UserWarning`. After an error, the files are as they were.
    """
    from .writing import write

    written = write(plan, path, puzzles, language, progress)
    for text in written.warnings:
        warnings.warn(text, stacklevel=2)
    return written.pages
