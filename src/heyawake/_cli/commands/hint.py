"""`heyawake hint`."""

import click

from ..._explain import hints
from ..._formats.data import to_data
from ..._terms import Technique
from .. import options
from ..boards import POINTED, board
from ..exits import Exit
from ..marks import read_game
from ..steps import LEGEND, after, step_board, step_text
from ..streams import json_line, say


@click.command(
    epilog=options.examples(
        f"hint {options.LINK}",
        f"hint {options.LINK} --marks {options.ROWS}",
        "hint game.txt --json",
    )
)
@options.puzzle
@options.marks
@options.timeout("on the hint")
@options.as_json
def hint(
    source: str, marks: str | None, drop_marks: bool, timeout: float | None, as_json: bool
) -> Exit:
    """Show a wrong mark, or else the next step.

    PUZZLE is a link, a file, or - for standard input.
    """
    puzzle, own = read_game(source, marks, drop_marks)
    step = hints.hint(puzzle, own, timeout=timeout)
    wrong = step is not None and step.technique in (Technique.MISTAKE, Technique.STUCK)
    if as_json:
        say(json_line({"step": step and to_data(step)}))
    elif step is None:
        say("The puzzle is solved.")
    elif wrong:
        legend = f"{POINTED} where it goes wrong\n" if step.because else ""
        say(f"{board(puzzle, own, step.because)}\n{legend}\n{step_text(step)}")
    else:
        say(f"{step_board(puzzle, after(puzzle, own, step), step)}\n{LEGEND}\n\n{step_text(step)}")
    return Exit.WRONG if wrong else Exit.DONE
