"""`heyawake grade`."""

import click

from ..._errors import BudgetExceeded, NotUniqueError
from ..._explain import grades
from ..._formats.data import to_data
from ..._puzzle import for_sharing
from .. import options
from ..exits import Exit
from ..sources import Collection
from ..streams import json_line, say


@click.command(
    epilog=options.examples(
        f"grade {options.LINK}",
        "grade puzzles.txt --json",
        "grade puzzles.txt | sort -n -k 2 | heyawake print - --output book.pdf",
    )
)
@options.puzzles
@options.timeout("on each puzzle")
@options.as_json
def grade(sources: tuple[str, ...], timeout: float | None, as_json: bool) -> Exit:
    """Give each puzzle's level, score and link.

    The score orders puzzles by a person's effort. PUZZLES are links, files, or - for standard
    input.
    """
    with Collection(sources, "Grading") as collection:
        for item in collection:
            try:
                found = grades.grade(item.puzzle, timeout=timeout)
            except (NotUniqueError, BudgetExceeded) as error:
                collection.fail(error, item.place)
                continue
            if as_json:
                say(json_line(item.fields() | to_data(found)))
            else:
                link = for_sharing(item.url) if item.url else item.place
                say(f"{found.level:<6} {found.score:7.2f}  {link}")
    return collection.status
