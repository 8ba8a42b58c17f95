"""From a plan to a book's three files."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple

from .._arguments import shown
from .._drawing.output import fonts_with
from .._errors import InputError
from .._files import file_name, replacing
from . import gathering, kdp, record
from .plan import read_plan


class Written(NamedTuple):
    pages: int
    files: list[str]
    warnings: list[str]


def write(
    plan: object,
    path: object,
    puzzles: object,
    language: object,
    progress: Callable[[int, int], object] | None,
) -> Written:
    name = file_name(path)
    stem, suffix = os.path.splitext(name)
    if suffix.lower() != ".pdf":
        raise InputError(f"a book is a PDF: end {name!r} in .pdf")
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {shown(progress)}")
    read = read_plan(plan, None if puzzles is None else file_name(puzzles, "puzzles"), language)
    fonts = fonts_with(read.label, read.font, read.bold_font, (text for _, text in read.texts()))
    from .cover import Cover, is_replaceable  # only now: `fonts_with` says what to install
    from .interior import Interior

    interior = Interior(read, fonts)
    sources = gathering.sources_of(read)
    sketch = gathering.sketched(read, sources)
    interior.try_out(sketch)
    cover = Cover(read, fonts, sketch)
    record_name, cover_name = f"{stem}.jsonl", f"{stem}-cover{suffix}"
    record.check_replaceable(record_name, read)
    names, warnings = [name, cover_name, record_name], cover.warnings
    if not is_replaceable(cover_name):
        names.remove(cover_name)
        warnings = [f"{cover_name!r} is your own file, so it stays: move it away to get a cover"]
    count = sum(map(len, sketch))

    def report(done: int) -> None:
        if progress:
            progress(done, 3 * count)  # each puzzle is made, graded and drawn

    with ExitStack() as stack:
        files = {own: stack.enter_context(replacing(own)) for own in names}
        chapters = gathering.gathered(read, sources, report)
        made = interior.set(chapters, lambda number: report(2 * count + number))
        files[name].write(made.data)
        files[record_name].write(record.encoded(chapters, made.puzzle_pages))
        if cover_name in files:
            files[cover_name].write(cover.pdf(chapters, made.pages))
        for file in files.values():
            file.flush()  # a full disk shows before any file is replaced
    return Written(made.pages, names, kdp.refusals(read.paper, read.stock, made.pages) + warnings)
