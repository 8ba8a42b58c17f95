"""`heyawake review`."""

import click

from ..._explain import reviews
from ..._formats.data import to_data
from .. import options
from ..exits import FOR_STATUS, Exit
from ..findings import editor_link, review_text
from ..games import Games
from ..sources import Answer, Item
from ..streams import json_line


@click.command(
    epilog=options.examples(
        f"review {options.LINK}",
        "review draft.txt --timeout 5",
        "review puzzles.txt --json",
    )
)
@options.puzzles
@options.timeout("on each puzzle")
@options.workers
@options.as_json
def review(
    sources: tuple[str, ...], timeout: float | None, workers: int | None, as_json: bool
) -> Exit:
    """Tell a setter what a puzzle lacks, or has to spare.

    For a unique puzzle: its needless clues, its ways in and its hardest step. With several
    solutions: where they differ, and each clue that would leave one. With none: the clues that
    clash. PUZZLES are links, files, or - for standard input.
    """

    def tell(item: Item) -> Answer:
        found = reviews.review(item.puzzle, timeout=timeout)
        if as_json:
            link = {"editor_url": editor_link(item.puzzle)}
            text = json_line(item.fields() | to_data(found) | link)
        else:
            text = f"{item.place}\n{review_text(found)}".removeprefix("\n")
        return Answer(text, FOR_STATUS[found.status])

    return Games(sources, "Reviewing").answer(tell, workers)
