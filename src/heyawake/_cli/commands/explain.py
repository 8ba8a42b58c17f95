"""`heyawake explain`."""

import click

from ..._errors import InputError
from ..._explain.explanation import explain as explained
from ..._formats.data import to_data
from ..._terms import Level
from .. import options
from ..boards import board
from ..exits import FOR_STATUS, Exit
from ..marks import read_game
from ..steps import LEGEND, after, step_board, step_text
from ..streams import json_line, say


@click.command(
    epilog=options.examples(
        f"explain {options.LINK} --boards",
        "explain game.txt --level medium",
        "daily | heyawake explain - --json",
    )
)
@options.puzzle
@options.marks
@click.option(
    "--level",
    type=options.LEVEL,
    default=str(Level.EXPERT),
    show_default=True,
    help="Use only the techniques up to this level.",
)
@click.option("--boards", is_flag=True, help="Draw the board after each step.")
@options.timeout("on the explanation")
@options.as_json
def explain(
    source: str,
    marks: str | None,
    drop_marks: bool,
    level: str,
    boards: bool,
    timeout: float | None,
    as_json: bool,
) -> Exit:
    """Explain a puzzle step by step, with no guess.

    It starts from the marks, and takes them as true. PUZZLE is a link, a file, or - for standard
    input.
    """
    if boards and as_json:
        raise InputError("give --boards or --json, not both")
    puzzle, reached = read_game(source, marks, drop_marks)
    explanation = explained(puzzle, reached, level=level, timeout=timeout)
    if as_json:
        say(json_line(to_data(explanation)))
        return FOR_STATUS[explanation.status]
    say(board(puzzle, reached) + (f"\n{LEGEND}" if boards else "") + "\n\n")
    digits = len(str(len(explanation.steps)))
    for number, step in enumerate(explanation.steps, 1):
        say(step_text(step, f"{number:>{digits}}. "))
        if boards:
            reached = after(puzzle, reached, step)
            say(step_board(puzzle, reached, step) + "\n\n")
    if explanation.steps and not boards:
        say("\n" + board(puzzle, explanation.marks))
    say(explanation.text)
    return FOR_STATUS[explanation.status]
