"""`heyawake replay`."""

from collections.abc import Iterator

import click

from ..._errors import InputError
from ..._explain import coaching
from ..._explain.coaching import Replay
from ..._marks import Marks
from ..._puzzle import Puzzle
from .. import options
from ..boards import POINTED, board
from ..moves import read_moves
from ..replies import reply_of
from ..sources import STDIN, read_one
from ..steps import numbers_for
from ..streams import say
from ..wording import Wording

_MADE = {"#": "shaded", ".": "dot", "-": "blank"}


@click.command(
    epilog=options.examples(
        f"replay {options.LINK} 'r1c3. r1c2# r1c2- r1c1#'",
        "replay puzzle.txt moves.txt --short",
        "replay puzzle.txt - --json",
    )
)
@options.puzzle
@click.argument("given", metavar="MOVES")
@options.read_as
@options.short
@options.sentences
@options.timeout("on the puzzle")
@options.as_json
def replay(
    source: str,
    given: str,
    variant: str | None,
    short: bool,
    language: str,
    timeout: float | None,
    as_json: bool,
) -> None:
    """Look back over a player's moves.

    It gives each one's reason, and sums up. PUZZLE is a link, a file, or - for standard input, and
    MOVES are the moves themselves, a file, or -. A move is a cell and a mark: r3c4# shades row 3,
    column 4, r3c4. dots it and r3c4- clears it. JSON counts from 0: [[[2, 3], "#"]].
    """
    if source == given == STDIN:
        raise InputError("standard input can give the puzzle or the moves, not both")
    puzzle, wording = read_one(source, variant).puzzle, Wording(language, short)
    moves = read_moves(given, puzzle)
    if as_json:
        say(reply_of("replay", puzzle, wording, timeout, moves=moves).text)
        return
    found = coaching.replay(puzzle, moves, timeout=timeout)
    parts = (_board(puzzle, found, wording), _moves(found, wording), _sums(found, wording))
    say("\n\n".join(filter(None, map("\n".join, parts))))


def _board(puzzle: Puzzle, found: Replay, wording: Wording) -> Iterator[str]:
    """As the last move left it."""
    last = {move.cell: move.mark for move in found.moves}
    shaded, dots = ([cell for cell in last if last[cell] == mark] for mark in "#.")
    wrong = [move.cell for move in found.moves if move.wrong]
    yield board(puzzle, Marks.from_cells(puzzle.width, puzzle.height, shaded, dots), wrong)
    if wrong:
        yield f"{POINTED} {wording.line('legend.mistake')}"


def _moves(found: Replay, wording: Wording) -> Iterator[str]:
    remarks = dict.fromkeys(found.early_trials, "early") | dict.fromkeys(found.leaps, "leap")
    for index, (number, move) in enumerate(zip(numbers_for(found.moves), found.moves, strict=True)):
        made = wording.line(f"move.{_MADE[move.mark]}", cell=wording.cell(move.cell))
        if remark := "wrong" if move.wrong else remarks.get(index):
            made = wording.line(f"move.{remark}", move=made)
        yield number + made
        if move.steps:
            reason = wording.named(move.steps[-1])
            if earlier := len(move.steps) - 1:
                reason = wording.counted("move.earlier", earlier, reason=reason)
            yield " " * len(number) + reason


def _sums(found: Replay, wording: Wording) -> Iterator[str]:
    for key, counts in (("techniques", found.techniques), ("patterns", found.patterns)):
        used = [wording.line("replay.used", name=wording.name(n), count=counts[n]) for n in counts]
        if used:
            yield wording.line(f"replay.{key}", list=wording.listed(used))
    if found.hardest is not None:
        yield wording.line("replay.hardest", number=found.hardest + 1)
    for key, indices in (("leaps", found.leaps), ("early", found.early_trials)):
        if indices:
            yield wording.line(f"replay.{key}", list=wording.listed(i + 1 for i in indices))
    if found.missed:
        yield wording.line("replay.missed", list=wording.listed(map(wording.name, found.missed)))
    if found.first_mistake is None:
        yield wording.line("replay.right")
    else:
        yield wording.line("replay.mistake", number=found.first_mistake + 1)
