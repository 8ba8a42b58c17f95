"""`heyawake hint`."""

import click

from ..._explain import hints
from ..._terms import Technique
from .. import options
from ..boards import POINTED, board
from ..exits import Exit
from ..games import Games
from ..marks import answer_games
from ..sources import Answer, Item, one_by_one
from ..steps import LEGEND, after, as_data, step_board, step_text, table_for
from ..streams import json_line


@click.command(
    epilog=options.examples(
        f"hint {options.LINK}",
        f"hint {options.LINK} --marks {options.ROWS}",
        "hint games.jsonl --json --short",
    )
)
@options.puzzles
@options.marks
@options.short
@options.timeout("on each puzzle")
@options.workers
@options.as_json
def hint(
    sources: tuple[str, ...],
    marks: str | None,
    drop_marks: bool,
    short: bool,
    timeout: float | None,
    workers: int | None,
    as_json: bool,
) -> Exit:
    """Show a wrong mark, or else the next step.

    PUZZLES are links, files, or - for standard input.
    """
    games, table = Games(sources, "Finding hints"), table_for(short)

    def tell(item: Item) -> Answer:
        puzzle, own = item.puzzle, item.marks
        step = hints.hint(puzzle, own, timeout=timeout)
        wrong = step is not None and step.technique in (Technique.MISTAKE, Technique.STUCK)
        if as_json:
            text = json_line(games.fields(item) | {"step": step and as_data(step, table)})
        elif step is None:
            text = "The puzzle is solved."
        elif wrong:
            legend = f"{POINTED} where it goes wrong\n" if step.because else ""
            text = f"{board(puzzle, own, step.because)}\n{legend}\n{step_text(step, table)}"
        else:
            picture = step_board(puzzle, after(puzzle, own, step), step)
            text = f"{picture}\n{LEGEND}\n\n{step_text(step, table)}"
        return Answer(text, Exit.WRONG if wrong else Exit.DONE)

    return answer_games(games, marks, drop_marks, workers, one_by_one(tell))
