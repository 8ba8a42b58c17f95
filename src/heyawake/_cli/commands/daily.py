"""`heyawake daily`."""

from typing import Unpack

import click

from ..._generate import single
from .. import options
from ..output import opened
from ..records import Layout


@click.command(epilog=options.examples("daily", "daily 2030-01-31 --answer", "daily --format url"))
@click.argument("date", required=False)
@options.answer
@options.puzzle_format("the picture and its link")
@options.heading
@options.as_json
@options.output("Write to this file.")
def daily(
    date: str | None,
    answer: bool,
    format: str | None,
    as_json: bool,
    output: str | None,
    **heading: Unpack[options.Heading],
) -> None:
    """Show the day's easy 6x6 puzzle.

    It is the same for everyone. DATE is YYYY-MM-DD, and today by default.
    """
    layout = Layout(format, as_json, output, answer=answer, **heading)
    with opened(output, layout.output) as out:
        out.write(layout.record(single.daily(date)))
