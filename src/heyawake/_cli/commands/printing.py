"""`heyawake print`."""

from collections.abc import Iterator
from itertools import chain, islice

import click

from ..._drawing import PER_PAGE, Paper, draw
from ..._errors import InputError
from ..._puzzle import Puzzle
from .. import options
from ..exits import Exit
from ..marks import only_item
from ..progress import Progress
from ..sources import Collection, Item
from ..streams import note


@click.command(
    "print",
    epilog=options.examples(
        f"print {options.LINK} --output sheet.svg",
        "print puzzles.txt --answers --title 'Autumn puzzles' -o book.pdf",
        "daily --json | heyawake print - --board-only -o today.png",
    ),
)
@options.puzzles
@options.output("The file to write: .pdf, .png or .svg.", required=True)
@click.option("--answers", is_flag=True, help="Add the answers at the back of a PDF.")
@click.option("--title", help="The title of the sheet or the book.")
@click.option(
    "--paper",
    type=options.choice(Paper),
    default=str(Paper.A4),
    show_default=True,
    help="The size of a page.",
)
@click.option(
    "--per-page",
    type=click.Choice(PER_PAGE),
    help="Puzzles on a page.  [default: by their size]",
)
@click.option("--board-only", is_flag=True, help="Draw one board, with no page around it.")
@click.option(
    "--font",
    type=click.Path(readable=False),
    metavar="FILE",
    help="A font for the characters of titles and seeds that the usual one lacks.",
)
@options.marks
@options.timeout("on solving each puzzle", 10)
def print_(
    sources: tuple[str, ...],
    output: str,
    answers: bool,
    title: str | None,
    paper: str,
    per_page: int | None,
    board_only: bool,
    font: str | None,
    marks: str | None,
    drop_marks: bool,
    timeout: float,
) -> Exit:
    """Draw a sheet or a book as PDF, PNG or SVG.

    A single puzzle is drawn with its marks. Seeds are printed for puzzles that come as JSON.
    PUZZLES are links, files, or - for standard input.
    """
    collection = Collection(sources, "Reading")
    items = iter(collection)
    if marks is not None:
        items = iter([only_item(sources, marks, drop_marks)])
    first = list(islice(items, 2))  # the rest is read once `draw` has checked the options
    if not first:
        return collection.status
    if board_only and len(first) > 1:
        raise InputError("--board-only is for a single puzzle")
    with Progress("Drawing") as progress:

        def advance(done: int, total: int) -> None:
            progress.done, progress.total = done, total

        draw(
            _unmarked(chain(first, items), warn=not drop_marks) if first[1:] else first[0].puzzle,
            output,
            title=title,
            paper=paper,
            per_page=per_page,
            answers=answers,
            marks=None if drop_marks or first[1:] else first[0].marks,
            board_only=board_only,
            font=font,
            timeout=timeout,
            progress=advance,
        )
    return collection.status


def _unmarked(items: Iterator[Item], warn: bool) -> Iterator[Puzzle]:
    for item in items:
        if warn and item.marks:
            note("saved marks are drawn only on a single puzzle: these are left out")
            warn = False
        yield item.puzzle
