"""`heyawake why`."""

from collections.abc import Iterator

import click

from ..._explain import coaching
from ..._explain.explanation import Explanation
from ..._marks import Marks
from ..._puzzle import Cell, Puzzle
from .. import options
from ..boards import STRUCK, board
from ..exits import FOR_STATUS, Exit
from ..marks import read_game
from ..places import read_cell
from ..replies import reply_of
from ..steps import legend, numbers_for, step_text
from ..streams import say
from ..wording import Wording


@click.command(
    epilog=options.examples(
        f"why {options.LINK} r3c4",
        f"why {options.LINK} 4,2 --marks {options.ROWS}",
        "why game.txt r3c4 --json --language ja",
    )
)
@options.puzzle
@click.argument("cell")
@options.marks
@options.read_as
@options.short
@options.sentences
@options.timeout("on the puzzle")
@options.as_json
def why(
    source: str,
    cell: str,
    marks: str | None,
    drop_marks: bool,
    variant: str | None,
    short: bool,
    language: str,
    timeout: float | None,
    as_json: bool,
) -> Exit:
    """Give just the steps that one cell's mark rests on.

    It starts from the marks, without the cell's own and any wrong ones. PUZZLE is a link, a file,
    or - for standard input. CELL is r3c4 or 3,4 for row 3, column 4.
    """
    puzzle, own = read_game(source, marks, drop_marks, variant)
    asked, wording = read_cell(cell, puzzle), Wording(language, short)
    if as_json:
        text, status = reply_of(
            "why", puzzle, wording, timeout, cell=asked, marks=own and own.rows()
        )
        say(text)
        return status
    reason = coaching.why(puzzle, asked, own, timeout=timeout)
    say("\n".join(_lines(puzzle, own, asked, reason, wording)))
    return FOR_STATUS[reason.status]


def _lines(
    puzzle: Puzzle, own: Marks | None, cell: Cell, reason: Explanation, wording: Wording
) -> Iterator[str]:
    reached, steps = reason.marks, reason.steps
    wrong = (own.shaded - reached.shaded) | (own.dots - reached.dots) if own else frozenset()
    aside = wrong if steps else wrong - {cell}
    if steps:
        marked = [cell for step in steps for cell in (*step.shaded, *step.dots)]
        because = [cell for step in steps for cell in step.because]
        yield board(puzzle, reached, marked, because, aside)
        yield legend(wording)
    else:
        yield board(puzzle, reached, [cell], struck=aside)
    if aside:
        yield f"{STRUCK} {wording.line('legend.aside')}"
    yield ""
    for number, step in zip(numbers_for(steps), steps, strict=True):
        yield step_text(step, wording, number)
    yield wording.sentence(reason)
