"""`heyawake print`."""

import os
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain, islice
from typing import Any

import click

from ..._drawing import PER_PAGE, Paper, draw
from ..._drawing.captions import Caption
from ..._errors import InputError
from ..._files import replacing
from ..._generate.seeds import new_seed
from ..._puzzle import Puzzle
from .. import options
from ..exits import Exit
from ..marks import only_item
from ..progress import Progress
from ..sources import Collection, Item, read_all
from ..streams import note


@click.command(
    "print",
    epilog=options.examples(
        f"print {options.LINK} --output sheet.svg",
        "print puzzles.txt --answers --title 'Autumn puzzles' -o book.pdf",
        "print puzzles.txt --paper 6x9 --captions number,stars -o book.pdf",
        "daily --json | heyawake print - --board-only -o today.png",
        "print --week 10 --start 2027-01-04 --answers -o day.svg",
        "print --week 10 --start 2027-W01 --exclude day.jsonl --width 85mm -o day.png",
    ),
)
@click.argument("sources", metavar="PUZZLES...", nargs=-1)
@options.output("The file to write: .pdf, .png or .svg.", required=True)
@click.option(
    "--answers",
    is_flag=True,
    help="Add the answers at the back of a PDF, or for separate boards, in files of their own.",
)
@click.option("--title", help="The title of the sheet or the book.")
@click.option(
    "--paper",
    default=str(Paper.A4),
    show_default=True,
    metavar="SIZE",
    help=f"{', '.join(Paper)}, or width and height, as 6x9 (inches) or 148x210mm.",
)
@click.option(
    "--per-page",
    type=click.Choice(PER_PAGE),
    help="Puzzles on a page.  [default: by their size]",
)
@click.option(
    "--captions",
    metavar="WORDS",
    help=f"Some of {', '.join(Caption)}, with commas between; or none.  "
    "[default: all but stars; for a board alone, none]",
)
@click.option("--board-only", is_flag=True, help="Draw one board, with no page around it.")
@click.option("--separate", is_flag=True, help="Write a numbered file for each puzzle.")
@click.option(
    "--week",
    type=options.size,
    metavar="SIZE",
    help="In place of PUZZLES, make seven of rising difficulty, and write each board to a file. "
    "They are added to a .jsonl record beside these.",
)
@click.option(
    "--score",
    type=options.scores,
    metavar="LOW-HIGH",
    help="The scores that --week rises through.  [default: from easy to hard]",
)
@options.seed("Any text: it makes the same --week again.  [default: a new one, shown on stderr]")
@click.option(
    "--start",
    metavar="DATE",
    help="Name the files of --week or --separate by date, from this day: 2027-01-04, 2027-W01 "
    "or today.  [default: number them]",
)
@click.option(
    "--exclude",
    multiple=True,
    metavar="FILE",
    help="Let --week make none of the puzzles in this file, such as its own record. "
    "Repeat it for more.",
)
@click.option(
    "--width", metavar="LENGTH", help="The column that a board alone fills: 85mm, 3.25in, 240pt."
)
@click.option(
    "--dpi",
    type=options.Whole(72, 2400),
    metavar="N",
    help="A PNG's dots an inch.  [default: 300 with --width, else about 200]",
)
@options.variant("The rules of --week's puzzles, or of PUZZLES in a format that names none.")
@options.language("The language of the pages")
@click.option(
    "--font",
    type=click.Path(readable=False),
    metavar="FILE",
    help="A font for the characters that the usual one lacks.",
)
@click.option("--bold-font", type=click.Path(readable=False), metavar="FILE", help="Its bold.")
@options.marks
@options.timeout("on solving each puzzle", 10)
def print_(
    sources: tuple[str, ...],
    output: str,
    week: tuple[int, int] | None,
    score: tuple[float, float] | None,
    seed: str | None,
    exclude: tuple[str, ...],
    variant: str | None,
    marks: str | None,
    drop_marks: bool,
    **drawing: Any,
) -> Exit:
    """Draw a sheet or a book as PDF, PNG or SVG.

    A single puzzle is drawn with its marks. Seeds are printed for puzzles that come as JSON.
    PUZZLES are links, files, or - for standard input. For a printer's paperback, see book.
    """
    if week is not None:
        if sources or marks is not None:
            raise click.UsageError("--week makes its own puzzles: give no others, and no marks")
        used = new_seed() if seed is None else seed
        _week(week, score, used, variant, exclude, output, drawing)
        if seed is None:
            note(f"seed: {used}")
        return Exit.DONE
    if score is not None or seed is not None or exclude:
        raise click.UsageError("--score, --seed and --exclude are for --week")
    if not sources:
        raise click.UsageError("Missing argument 'PUZZLES...'")
    collection = Collection(sources, "Reading", variant)
    items = iter(collection)
    if marks is not None:
        items = iter([only_item(sources, marks, drop_marks, variant)])
    first = list(islice(items, 2))  # the rest is read once `draw` has checked the options
    if len(first) > 1:
        if drawing["board_only"] and not drawing["separate"]:
            raise InputError("--board-only is for a single puzzle, unless you add --separate")
        _draw(_unmarked(chain(first, items), warn=not drop_marks), output, drawing)
    elif first:
        _draw(first[0].puzzle, output, drawing | {"marks": None if drop_marks else first[0].marks})
    return collection.status


def _draw(puzzles: Puzzle | Iterator[Puzzle], output: str, drawing: dict[str, Any]) -> None:
    with Progress("Drawing") as progress:
        draw(puzzles, output, progress=progress.update, **drawing)


def _week(
    size: tuple[int, int],
    score: tuple[float, float] | None,
    seed: str,
    variant: str | None,
    exclude: tuple[str, ...],
    output: str,
    drawing: dict[str, Any],
) -> None:
    # Only now, as they load all of drawing.
    from ..._book.week import DAYS, Week, day_in, is_record
    from ..._drawing.separate import checked_day, days_from

    start = None if drawing["start"] is None else checked_day(drawing["start"])
    record = f"{os.path.splitext(output)[0]}.jsonl"
    recorded = is_record(record)
    week = Week(days_from(start, DAYS), record if recorded else None)
    # In the first week there is no record yet.
    files = [
        own
        for own in exclude
        if os.path.exists(own) or os.path.abspath(own) != os.path.abspath(record)
    ]

    def puzzles() -> Iterator[Puzzle]:
        """They are made once `draw` has checked the options."""
        yield from week.make(size, score, seed, variant, read_all(files))

    with replacing(record) if recorded else nullcontext() as file:
        _draw(puzzles(), output, drawing | {"separate": True, "board_only": True, "start": start})
        if file:
            file.write(week.record())
    if not recorded:
        note(f"warning: {record!r} is not a record of weeks, so this week is not added to it")
    # The seed does not date them itself, since scripts with such seeds look for numbered files.
    if start is None and (day := day_in(seed)):
        note(f"the files are numbered: to name them by date, add --start {day}")


def _unmarked(items: Iterator[Item], warn: bool) -> Iterator[Puzzle]:
    for item in items:
        if warn and item.marks:
            note("saved marks are drawn only on a single puzzle: these are left out")
            warn = False
        yield item.puzzle
