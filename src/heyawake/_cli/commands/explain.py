"""`heyawake explain`."""

from collections.abc import Iterator

import click

from ..._errors import InputError
from ..._explain.explanation import Explanation
from ..._explain.explanation import explain as explained
from ..._terms import Level
from .. import options
from ..boards import board
from ..exits import FOR_STATUS, Exit
from ..games import Games
from ..marks import answer_games
from ..replies import by_route
from ..sources import Answer, Item, one_by_one
from ..steps import after, legend, numbers_for, step_board, step_text
from ..wording import Wording


@click.command(
    epilog=options.examples(
        f"explain {options.LINK} --boards",
        "explain game.txt --level medium --short",
        "generate 10 --count 100 | heyawake explain - --json",
    )
)
@options.puzzles
@options.marks
@options.read_as
@click.option(
    "--level",
    type=options.LEVEL,
    default=str(Level.EXPERT),
    show_default=True,
    help="Use only the techniques up to this level.",
)
@click.option("--boards", is_flag=True, help="Draw the board after each step.")
@options.short
@options.sentences
@options.timeout("on each puzzle")
@options.workers
@options.as_json
def explain(
    sources: tuple[str, ...],
    marks: str | None,
    drop_marks: bool,
    variant: str | None,
    level: str,
    boards: bool,
    short: bool,
    language: str,
    timeout: float | None,
    workers: int | None,
    as_json: bool,
) -> Exit:
    """Explain a puzzle step by step, with no guess.

    It starts from the marks, and takes them as true. PUZZLES are links, files, or - for standard
    input.
    """
    if boards and as_json:
        raise InputError("give --boards or --json, not both")
    games, wording = Games(sources, "Explaining", variant), Wording(language, short)

    def tell(item: Item) -> Answer:
        explanation = explained(item.puzzle, item.marks, level=level, timeout=timeout)
        text = "\n".join(_lines(item, explanation, wording, boards))
        return Answer(text, FOR_STATUS[explanation.status])

    work = by_route(games, "explain", timeout, wording, level=level)
    return answer_games(games, marks, drop_marks, workers, work if as_json else one_by_one(tell))


def _lines(item: Item, explanation: Explanation, wording: Wording, boards: bool) -> Iterator[str]:
    puzzle, reached, steps = item.puzzle, item.marks, explanation.steps
    yield board(puzzle, reached) + (f"\n{legend(wording)}" if boards else "") + "\n"
    for number, step in zip(numbers_for(steps), steps, strict=True):
        yield step_text(step, wording, number)
        if boards:
            reached = after(puzzle, reached, step)
            yield step_board(puzzle, reached, step) + "\n"
    if steps and not boards:
        yield "\n" + board(puzzle, explanation.marks)
    yield wording.sentence(explanation)
