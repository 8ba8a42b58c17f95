"""`heyawake explain`."""

from collections.abc import Iterator, Mapping

import click

from ..._errors import InputError
from ..._explain.explanation import Explanation
from ..._explain.explanation import explain as explained
from ..._explain.translation import translate
from ..._terms import Level
from .. import options
from ..boards import board
from ..exits import FOR_STATUS, Exit
from ..games import Games
from ..marks import answer_games
from ..replies import by_route
from ..sources import Answer, Item, one_by_one
from ..steps import LEGEND, after, as_data, step_board, step_text, table_for
from ..streams import json_line


@click.command(
    epilog=options.examples(
        f"explain {options.LINK} --boards",
        "explain game.txt --level medium --short",
        "generate 10 --count 100 | heyawake explain - --json",
    )
)
@options.puzzles
@options.marks
@click.option(
    "--level",
    type=options.LEVEL,
    default=str(Level.EXPERT),
    show_default=True,
    help="Use only the techniques up to this level.",
)
@click.option("--boards", is_flag=True, help="Draw the board after each step.")
@options.short
@options.timeout("on each puzzle")
@options.workers
@options.as_json
def explain(
    sources: tuple[str, ...],
    marks: str | None,
    drop_marks: bool,
    level: str,
    boards: bool,
    short: bool,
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
    games, table = Games(sources, "Explaining"), table_for(short)

    def tell(item: Item) -> Answer:
        explanation = explained(item.puzzle, item.marks, level=level, timeout=timeout)
        if as_json:
            text = json_line(games.fields(item) | as_data(explanation, table))
        else:
            text = "\n".join(_lines(item, explanation, table, boards))
        return Answer(text, FOR_STATUS[explanation.status])

    work = one_by_one(tell)
    if as_json and not short:
        work = by_route(games, "explain", timeout, level=level)
    return answer_games(games, marks, drop_marks, workers, work)


def _lines(
    item: Item, explanation: Explanation, table: Mapping[str, str], boards: bool
) -> Iterator[str]:
    puzzle, reached = item.puzzle, item.marks
    yield board(puzzle, reached) + (f"\n{LEGEND}" if boards else "") + "\n"
    digits = len(str(len(explanation.steps)))
    for number, step in enumerate(explanation.steps, 1):
        yield step_text(step, table, f"{number:>{digits}}. ")
        if boards:
            reached = after(puzzle, reached, step)
            yield step_board(puzzle, reached, step) + "\n"
    if explanation.steps and not boards:
        yield "\n" + board(puzzle, explanation.marks)
    yield translate(explanation, table)
