"""`heyawake check`."""

import click

from ..._explain import checks
from ..._formats.data import to_data
from .. import options
from ..boards import POINTED, board
from ..exits import Exit
from ..marks import read_game
from ..streams import json_line, say


@click.command(
    epilog=options.examples(
        f"check {options.LINK} --marks {options.ROWS}", "check game.txt", "check game.txt --json"
    )
)
@options.puzzle
@options.marks
@options.as_json
def check(source: str, marks: str | None, drop_marks: bool, as_json: bool) -> Exit:
    """Check marks against the four rules.

    The last line says solved, unfinished or wrong. Dots are optional. A wrong mark that breaks no
    rule yet is found by hint. PUZZLE is a link, a file, or - for standard input.
    """
    puzzle, own = read_game(source, marks, drop_marks)
    report = checks.check(puzzle, own)
    if as_json:
        say(json_line(to_data(report)))
    elif report.violations:
        say(board(puzzle, own, (cell for broken in report.violations for cell in broken.cells)))
        for broken in report.violations:
            say(f"{broken.text} [{broken.rule}]")
        say(f"wrong: the cells with a {POINTED} break a rule")
    elif report.solved:
        say("solved: the shaded cells keep all four rules")
    else:
        say(f"unfinished: {'no rule is broken so far' if own else 'there are no marks yet'}")
    return Exit.WRONG if report.violations else Exit.DONE
