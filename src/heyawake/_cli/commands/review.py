"""`heyawake review`."""

import click

from ..._errors import InputError
from ..._explain import reviews
from ..._formats.data import to_data
from .. import options
from ..exits import FOR_STATUS, Exit
from ..findings import editor_link, review_text
from ..games import Games
from ..sources import Answer, Item, file_of, read_one
from ..streams import json_line, say
from ..wording import Wording


@click.command(
    epilog=options.examples(
        f"review {options.LINK}",
        "review draft.txt --timeout 5 --output findings.svg",
        "review puzzles.txt --json",
    )
)
@options.puzzles
@options.read_as
@options.sentences
@options.output("Also draw one puzzle's findings, as an .svg, a .png or a .pdf.")
@click.option("--font", metavar="FILE", help="A font for the picture's words in other scripts.")
@options.timeout("on each puzzle")
@options.workers
@options.as_json
def review(
    sources: tuple[str, ...],
    variant: str | None,
    language: str,
    output: str | None,
    font: str | None,
    timeout: float | None,
    workers: int | None,
    as_json: bool,
) -> Exit:
    """Tell a setter what a puzzle lacks, or has to spare.

    For a unique puzzle: its needless clues, its ways in and its hardest step. With several
    solutions: where they differ, and each clue that would leave one. With none: the clues that
    clash, or Ayeheya's rooms that are not symmetric. PUZZLES are links, files, or - for standard
    input.
    """
    wording = Wording(language)

    def tell(item: Item) -> Answer:
        found = reviews.review(item.puzzle, timeout=timeout)
        if output is not None:
            from ..._drawing import draw

            draw(found, output, language=language, font=font)
        if as_json:
            link = {"editor_url": editor_link(item.puzzle)}
            text = json_line(item.fields() | wording.reworded(to_data(found)) | link)
        else:
            text = f"{item.place}\n{review_text(found, wording)}".removeprefix("\n")
        return Answer(text, FOR_STATUS[found.status])

    if output is None:
        return Games(sources, "Reviewing", variant).answer(tell, workers)
    if len(sources) > 1:
        raise InputError("--output is for a single puzzle")
    answer = tell(Item(*read_one(sources[0], variant), file_of(sources[0]), 1))
    say(answer.text)
    return answer.status
