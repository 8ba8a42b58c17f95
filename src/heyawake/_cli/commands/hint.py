"""`heyawake hint`."""

import click

from ..._explain import hints
from ..._formats.data import to_data
from ..._terms import Technique
from .. import options
from ..boards import POINTED, board
from ..exits import Exit
from ..games import Games
from ..marks import answer_games
from ..places import read_cell
from ..sources import Answer, Item, one_by_one
from ..steps import after, legend, step_board, step_text
from ..streams import json_line
from ..wording import Wording


@click.command(
    epilog=options.examples(
        f"hint {options.LINK}",
        f"hint {options.LINK} --marks {options.ROWS} --near r4c1",
        "hint games.jsonl --json --short",
    )
)
@options.puzzles
@options.marks
@click.option(
    "--near", metavar="CELL", help="Give the step that a person at this cell, such as r3c4, sees."
)
@options.read_as
@options.short
@options.sentences
@options.timeout("on each puzzle")
@options.workers
@options.as_json
def hint(
    sources: tuple[str, ...],
    marks: str | None,
    drop_marks: bool,
    near: str | None,
    variant: str | None,
    short: bool,
    language: str,
    timeout: float | None,
    workers: int | None,
    as_json: bool,
) -> Exit:
    """Show a wrong mark, or else the next step.

    PUZZLES are links, files, or - for standard input.
    """
    games, wording = Games(sources, "Finding hints", variant), Wording(language, short)

    def tell(item: Item) -> Answer:
        puzzle, own = item.puzzle, item.marks
        cell = None if near is None else read_cell(near, puzzle)
        step = hints.hint(puzzle, own, near=cell, timeout=timeout)
        wrong = step is not None and step.technique in (Technique.MISTAKE, Technique.STUCK)
        if as_json:
            text = json_line(
                games.fields(item) | {"step": step and wording.reworded(to_data(step))}
            )
        elif step is None:
            text = wording.line("solved")
        elif wrong:
            key = f"{POINTED} {wording.line('legend.wrong')}\n" if step.because else ""
            text = f"{board(puzzle, own, step.because)}\n{key}\n{step_text(step, wording)}"
        else:
            picture = step_board(puzzle, after(puzzle, own, step), step)
            text = f"{picture}\n{legend(wording)}\n\n{step_text(step, wording)}"
        return Answer(text, Exit.WRONG if wrong else Exit.DONE)

    return answer_games(games, marks, drop_marks, workers, one_by_one(tell))
