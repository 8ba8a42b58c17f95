"""`heyawake convert`."""

import click

from ..._errors import InputError
from ..._formats import Format, dumps
from .. import options
from ..exits import Exit
from ..output import chosen_format, opened
from ..records import WITHOUT_MARKS
from ..sources import Collection, Item


@click.command(
    epilog=options.examples(
        f"convert {options.LINK} --format text",
        "convert game.txt --format url --drop-marks",
        "convert puzzles.txt more.txt --json --output all.jsonl",
    )
)
@options.puzzles
@options.puzzle_format("url")
@options.as_json
@options.drop_marks
@options.output("Write to this file.")
def convert(
    sources: tuple[str, ...],
    format: str | None,
    as_json: bool,
    drop_marks: bool,
    output: str | None,
) -> Exit:
    """Write puzzles in another format.

    Rooms, clues or marks that the format cannot hold are refused. PUZZLES are links, files, or -
    for standard input.
    """
    chosen = chosen_format(format, as_json, output) or Format.URL
    with opened(output) as out, Collection(sources, "Converting") as collection:
        for item in collection:
            try:
                text = _converted(item._replace(marks=None) if drop_marks else item, chosen)
            except InputError as error:
                collection.fail(error, item.place)
            else:
                out.write(text)
        out.finished = not collection.status
    return collection.status


def _converted(item: Item, format: Format) -> str:
    if item.marks and format in WITHOUT_MARKS:
        raise InputError(f"the {format} format cannot hold marks: add --drop-marks, or use another")
    return dumps(item.puzzle, format, marks=item.marks)
