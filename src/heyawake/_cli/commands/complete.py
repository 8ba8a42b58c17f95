"""`heyawake complete`."""

from typing import Any

import click

from ..._explain.grades import grade
from ..._formats.verdicts import graded
from ..._generate import completing, completions
from ..._generate.seeds import new_seed
from ..._puzzle import Puzzle
from .. import options
from ..boards import POINTED, board
from ..findings import ending, puzzle_data
from ..output import Output
from ..places import read_rooms
from ..progress import Progress
from ..records import note_seed
from ..sources import read_one
from ..streams import json_line

_DRAFT = "'https://puzz.link/p?heyawake/6/6/8804400c0s072g3'"


@click.command(
    epilog=options.examples(
        f"complete {_DRAFT}",
        "complete draft.txt --score 3-3.5 --symmetry rotate --count 5",
        "complete walls.txt --no-new-walls --json | heyawake print - --output sheet.pdf",
    )
)
@click.argument("source", metavar="DRAFT")
@options.difficulty("The puzzle's level.  [default: medium, or what --score needs]")
@options.score
@options.seed("Any text: it finishes the draft the same way again.  [default: a new one]")
@options.generator
@options.rooms
@options.symmetry
@click.option("--no-new-walls", is_flag=True, help="Add only clues.")
@options.keep("Rooms that get no new wall")
@options.read_as
@options.count("Offer this many ways to finish it.")
@options.timeout("on each puzzle")
@options.as_json
def complete(
    source: str,
    seed: str | None,
    no_new_walls: bool,
    keep: tuple[str, ...],
    variant: str | None,
    count: int | None,
    as_json: bool,
    **wanted: Any,
) -> None:
    """Finish a draft, and keep its walls and clues.

    DRAFT is a link, a file, or - for standard input. A room with a clue or a ? is not cut.
    """
    draft, out = read_one(source, variant).puzzle, Output()
    wanted |= {"seed": new_seed() if seed is None else seed, "add_walls": not no_new_walls}
    wanted["keep"] = read_rooms(keep, draft)
    with Progress("Finishing", count or 1) as progress:
        if count is None:
            puzzles = iter([completing.complete(draft, **wanted)])
        else:
            puzzles = completions.completions(draft, count, **wanted)
        for puzzle in puzzles:
            if seed is None and not out.count:
                note_seed(wanted["seed"], wanted["version"])
            out.write(_record(draft, puzzle, as_json))
            progress.done = out.count


def _record(draft: Puzzle, puzzle: Puzzle, as_json: bool) -> str:
    found = grade(puzzle)
    if as_json:
        return json_line(puzzle_data(puzzle, found))
    given = [room.cells[0] for room in draft.rooms if room.clue is not None or room.question_mark]
    key = [f"{POINTED} The draft's clues."] * bool(given)
    return ending(puzzle, [board(puzzle, None, given), graded(found), *key])
