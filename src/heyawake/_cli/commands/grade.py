"""`heyawake grade`."""

import click

from ..._explain import grades
from ..._puzzle import for_sharing
from .. import options
from ..exits import Exit
from ..replies import by_route
from ..sources import Answer, Collection, Item, one_by_one


@click.command(
    epilog=options.examples(
        f"grade {options.LINK}",
        "grade puzzles.txt --json",
        "grade puzzles.txt | sort -n -k 2 | heyawake print - --output book.pdf",
    )
)
@options.puzzles
@options.read_as
@options.timeout("on each puzzle")
@options.workers
@options.as_json
def grade(
    sources: tuple[str, ...],
    variant: str | None,
    timeout: float | None,
    workers: int | None,
    as_json: bool,
) -> Exit:
    """Give each puzzle's level, score and link.

    The score orders puzzles by a person's effort. PUZZLES are links, files, or - for standard
    input.
    """

    def graded(item: Item) -> Answer:
        found = grades.grade(item.puzzle, timeout=timeout)
        link = for_sharing(url) if (url := item.url) else item.place
        return Answer(f"{found.level:<6} {found.score:7.2f}  {link}")

    puzzles = Collection(sources, "Grading", variant)
    work = by_route(puzzles, "grade", timeout) if as_json else one_by_one(graded)
    return puzzles.answer_batches(work, workers)
