"""A file for each puzzle, as a newspaper wants them."""

import os
from collections.abc import Callable, Iterator

from .._files import replacing
from .entries import Entry
from .output import Output
from .pages import Layout
from .scene import Scene
from .slots import cutting


def write_separately(
    name: str,
    count: int,
    judge: Callable[[int], tuple[Entry, Entry | None]],
    output: Output,
    layout: Layout | None,
    progress: Callable[[int, int], object] | None,
) -> None:
    """`week.svg` becomes `week-1.svg` and so on. With no `layout`, the boards have no page."""
    stem, suffix = os.path.splitext(name)

    def files(entry: Entry, answer: Entry | None) -> Iterator[tuple[str, list[Scene]]]:
        if layout:
            pages = layout.pages([entry.board], lambda _: (entry, answer), True)
            yield "", [scene for scene, _ in pages]
            return
        yield "", [cutting(entry, output.measure)]
        if answer:
            yield "-answer", [cutting(answer, output.measure)]

    # All is drawn before any is written, so that a faulty puzzle leaves last week's files whole.
    drawn = {}
    for i in range(count):
        if progress:
            progress(i, count)
        for ending, scenes in files(*judge(i)):
            own = f"{stem}-{i + 1:0{len(str(count))}}{ending}{suffix}"
            drawn[own] = output.encoded(scenes, on_paper=True)
    for own, data in drawn.items():
        with replacing(own) as file:
            file.write(data)
    if progress:
        progress(count, count)
