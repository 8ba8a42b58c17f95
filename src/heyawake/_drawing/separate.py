"""A file for each puzzle, as a newspaper wants them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from .._arguments import shown
from .._errors import InputError
from .._files import replacing
from .captions import Caption
from .cuttings import cutting
from .entries import Entry
from .output import Medium, Output
from .pages import Layout
from .scene import Scene


def checked_day(day: object) -> date:
    if isinstance(day, date):
        return date(day.year, day.month, day.day)
    with suppress(ValueError):
        if isinstance(day, str):
            return date.today() if day.strip() == "today" else date.fromisoformat(day.strip())
    raise InputError(f"{shown(day)} is not a date: write 2027-01-04, a week as 2027-W01, or today")


def days_from(start: date | None, count: int) -> Sequence[date | None]:
    if start and (date.max - start).days < count - 1:
        raise InputError(f"the calendar has no {count} days from {start}")
    return [start and start + timedelta(i) for i in range(count)]


def write_separately(
    name: str,
    days: Sequence[date | None],
    judge: Callable[[int], tuple[Entry, Entry | None]],
    output: Output,
    frame: Layout | float | None,
    progress: Callable[[int, int], object] | None,
) -> None:
    """`day.svg` becomes `day-1.svg` or `day-2027-01-04.svg`, and so on.

    `frame` is the boards' page, or else the width of their column, if they have one.
    """
    stem, suffix = os.path.splitext(name)
    label, count = output.label, len(days)

    def dated(entry: Entry, day: date | None) -> Entry:
        if not day or Caption.DATE not in entry.captions:
            return entry
        if isinstance(frame, Layout):
            parts = filter(None, [label.day(day), entry.about])
            return entry._replace(about=label.listed("list.dots", parts))
        return entry._replace(date=label.day(day))

    def files(entry: Entry, answer: Entry | None) -> Iterator[tuple[str, list[Scene]]]:
        if isinstance(frame, Layout):
            layout = replace(frame, variant=entry.board.puzzle.variant)
            pages = layout.pages([entry.board], lambda _: (entry, answer), True)
            yield "", [scene for scene, _ in pages]
            return
        yield "", [cutting(entry, frame, label, output.measure)]
        if answer:
            yield "-answer", [cutting(answer, frame, label, output.measure)]

    # All is drawn before any is written, so that a faulty puzzle leaves last week's files whole.
    drawn = {}
    medium = Medium.PAPER if isinstance(frame, Layout) else Medium.NEWSPAPER
    for i, day in enumerate(days):
        if progress:
            progress(i, count)
        entry, answer = judge(i)
        for ending, scenes in files(dated(entry, day), answer and dated(answer, day)):
            own = f"{stem}-{day or str(i + 1).zfill(len(str(count)))}{ending}{suffix}"
            drawn[own] = output.encoded(scenes, entry.board.puzzle.variant, medium)
    for own, data in drawn.items():
        with replacing(own) as file:
            file.write(data)
    if progress:
        progress(count, count)
