"""Books: `plan` reads the plan, `gathering` gets its puzzles, and `interior` sets the pages.

The rest is imported on first use, to keep start-up quick.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack

from .._arguments import shown
from .._errors import InputError


def book(
    plan: str | os.PathLike[str] | Mapping[str, object],
    path: str | os.PathLike[str],
    *,
    puzzles: str | os.PathLike[str] | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> int:
    """Write the book of a plan (a TOML file, or a mapping) as a PDF, and return its page count.

    The puzzles go to a `.jsonl` beside it. Give that file as `puzzles` to set them again with no
    generator. `progress(done, total)` is called as the work goes. After an error, both files are
    as they were.
    """
    from .._drawing.output import fonts_with
    from .._files import file_name, replacing
    from . import record
    from .gathering import gathered, sketched, sources_of
    from .plan import read_plan

    name = file_name(path)
    stem, suffix = os.path.splitext(name)
    if suffix.lower() != ".pdf":
        raise InputError(f"a book is a PDF: end {name!r} in .pdf")
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {shown(progress)}")
    read = read_plan(plan, None if puzzles is None else file_name(puzzles, "puzzles"))
    fonts = fonts_with(read.font)
    from .interior import Interior  # only now: `fonts_with` says what to install

    interior = Interior(read, fonts)
    sources = sources_of(read)
    sketch = sketched(read, sources)
    interior.try_out(sketch)
    beside = f"{stem}.jsonl"
    record.check_replaceable(beside, read)
    count = sum(map(len, sketch))

    def report(done: int) -> None:
        if progress:
            progress(done, 3 * count)  # each puzzle is made, graded and drawn

    with ExitStack() as files:
        pdf, lines = (files.enter_context(replacing(own)) for own in (name, beside))
        chapters = gathered(read, sources, report)
        made = interior.set(chapters, lambda number: report(2 * count + number))
        pdf.write(made.data)
        pdf.flush()  # a full disk shows before either file is replaced
        lines.write(record.text(chapters, made.puzzle_pages).encode())
    return made.pages
