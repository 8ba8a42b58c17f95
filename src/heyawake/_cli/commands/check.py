"""`heyawake check`."""

import click

from ..._arguments import shown
from ..._errors import InputError
from ..._explain import checks
from ..._formats import Saved
from ..._formats.data import to_data
from .. import options
from ..answers import Answers
from ..boards import POINTED, board
from ..exits import Exit
from ..marks import only_item
from ..streams import json_line, note, say
from ..wording import Wording


@click.command(
    epilog=options.examples(
        f"check {options.LINK} --marks {options.ROWS}",
        "check game.txt --json",
        "check answers.jsonl --key prediction --summary",
    )
)
@options.puzzles
@options.marks
@click.option(
    "--key",
    metavar="NAME",
    help="The JSON key, CSV column or .npz array that has the answers.  [default: marks]",
)
@click.option("--summary", is_flag=True, help="Give only the sums over all the puzzles.")
@options.read_as
@options.sentences
@options.as_json
def check(
    sources: tuple[str, ...],
    marks: str | None,
    drop_marks: bool,
    key: str | None,
    summary: bool,
    variant: str | None,
    language: str,
    as_json: bool,
) -> Exit:
    """Check marks against the rules.

    For one puzzle, the last line says solved, unfinished or wrong. For a collection, it sums up how
    many are solved, and which rules the rest break. Dots are optional. A wrong mark that breaks no
    rule yet is found by hint. PUZZLES are links, files, or - for standard input.
    """
    wording = Wording(language)
    if marks is not None:
        if key or summary:
            raise InputError("--marks is for a single puzzle, and --key and --summary for many")
        return _check_one(
            Saved(*only_item(sources, marks, drop_marks, variant)[:2]), wording, as_json
        )
    answers = Answers(sources, key or "marks", variant)
    if not (key or summary) and (game := answers.lone_game()):
        return _check_one(Saved(game.puzzle) if drop_marks else game, wording, as_json)
    with answers:
        for found in answers:
            item = found._replace(marks=None) if drop_marks else found
            report = checks.check(item.puzzle, item.marks)
            verdict = answers.counted(item, report)
            answers.record(Exit.WRONG if report.violations else Exit.DONE)
            if as_json and not summary:
                say(json_line(item.fields() | wording.reworded(to_data(report))))
            elif not (summary or report.solved):
                say(": ".join(filter(None, [item.place, verdict])))
    if key and not drop_marks and answers.has_no_answers():  # a misspelt name is no score of 0%
        raise InputError(f"--key: no puzzle has an answer under {shown(key)}")
    if as_json and summary:
        say(json_line(answers.sums()))
    elif answers.has_verdicts():
        for line in answers.summary():
            (note if as_json else say)(line)
    return answers.status


def _check_one(game: Saved, wording: Wording, as_json: bool) -> Exit:
    puzzle, own = game
    report = checks.check(puzzle, own)
    if as_json:
        say(json_line(wording.reworded(to_data(report))))
    elif report.violations:
        say(board(puzzle, own, (cell for broken in report.violations for cell in broken.cells)))
        for broken in report.violations:
            say(wording.named(broken))
        say(f"wrong: {wording.line('check.wrong', sign=POINTED)}")
    elif report.solved:
        say(f"solved: {wording.line(f'check.solved.{puzzle.variant}')}")
    else:
        say(f"unfinished: {wording.line('check.open' if own else 'check.blank')}")
    return Exit.WRONG if report.violations else Exit.DONE
