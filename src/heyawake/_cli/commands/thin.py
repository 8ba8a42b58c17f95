"""`heyawake thin`."""

import click

from ..._explain.grades import grade
from ..._formats.verdicts import graded
from ..._generate.clues import thin_clues
from ..._generate.seeds import new_seed
from .. import options
from ..boards import STRUCK, board
from ..findings import ending, first_cells, puzzle_data
from ..places import read_rooms
from ..records import note_seed
from ..sources import read_one
from ..streams import json_line, say


@click.command(
    epilog=options.examples(
        f"thin {options.LINK}",
        "thin puzzle.txt --difficulty hard --seed 7 --keep r1c1,r3c4",
        "thin puzzle.txt --json | heyawake review -",
    )
)
@options.puzzle
@options.difficulty("The hardest level that the result may have.  [default: the puzzle's own]")
@options.seed("Any text: it sets the order in which clues are tried.  [default: a new one]")
@options.keep("Rooms that keep their clues")
@options.read_as
@options.timeout("on the puzzle")
@options.as_json
def thin(
    source: str,
    difficulty: str | None,
    seed: str | None,
    keep: tuple[str, ...],
    variant: str | None,
    timeout: float | None,
    as_json: bool,
) -> None:
    """Drop the clues that a level does not need.

    The solution stays. PUZZLE is a link, a file, or - for standard input.
    """
    full, used = read_one(source, variant).puzzle, new_seed() if seed is None else seed
    kept = read_rooms(keep, full)
    puzzle = thin_clues(full, difficulty=difficulty, seed=used, keep=kept, timeout=timeout)
    found = grade(puzzle, timeout=timeout)
    dropped = [i for i, room in enumerate(puzzle.rooms) if room != full.rooms[i]]
    if seed is None:
        note_seed(used)
    if as_json:
        say(json_line(puzzle_data(puzzle, found) | {"dropped": dropped}))
        return
    picture = board(puzzle, None, struck=first_cells(puzzle, dropped))
    key = "The level needs every clue that is not kept." if kept else "The level needs every clue."
    if dropped:
        key = f"{STRUCK} Clues dropped: {len(dropped)}"
    say(ending(puzzle, [picture, graded(found), key]))
