"""`heyawake convert`."""

from typing import Unpack

import click

from ..._errors import BudgetExceeded, InputError, NotUniqueError
from ..._formats import Format
from .. import options
from ..exits import Exit
from ..output import opened
from ..records import Layout
from ..sources import Collection


@click.command(
    epilog=options.examples(
        f"convert {options.LINK} --format text",
        "convert game.txt --format url --drop-marks",
        "convert puzzle.txt --format penpa --title Spring --author Ann",
        "convert puzzles.txt more.txt --json --output all.jsonl",
        "convert puzzles.txt --with score,trace --output puzzles.npz",
    )
)
@options.puzzles
@options.puzzle_format("url")
@options.heading
@options.as_json
@options.extras
@options.drop_marks
@options.read_as
@options.timeout("on each puzzle, for --with or an .npz")
@options.output("Write to this file, which may be a .csv or an .npz.")
def convert(
    sources: tuple[str, ...],
    format: str | None,
    as_json: bool,
    extras: list[str],
    drop_marks: bool,
    variant: str | None,
    timeout: float | None,
    output: str | None,
    **heading: Unpack[options.Heading],
) -> Exit:
    """Write puzzles in another format.

    A variant, rooms, clues or marks that the format cannot hold are refused. PUZZLES are links,
    files, or - for standard input.
    """
    layout = Layout(
        format, as_json, output, extras=extras, default=Format.URL, timeout=timeout, **heading
    )
    collection = Collection(sources, "Converting", variant)
    with opened(output, layout.output) as out, collection:
        for item in collection:
            try:
                record = layout.record(item.puzzle, None if drop_marks else item.marks)
            except (InputError, NotUniqueError, BudgetExceeded) as error:
                collection.fail(error, item.place)
            else:
                out.write(record)
        out.finished = not collection.status
    return collection.status
