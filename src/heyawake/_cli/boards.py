"""The text picture with numbered rows and columns, and with some cells pointed out."""

from collections.abc import Iterable

import click

from .._formats.picture import frame, name_of
from .._marks import Marks, cells_for
from .._puzzle import Cell, Puzzle
from .streams import has_colour

POINTED, REASON, STRUCK = "*", "+", "x"
_COLOURS = {POINTED: "cyan", REASON: "yellow", STRUCK: "red"}
_SHADE = "█"


def shading(solution: Marks) -> Marks:
    """A solution reads better without its dots."""
    return Marks([row.replace(".", "-") for row in solution.rows()])


def board(
    puzzle: Puzzle,
    marks: Marks | None,
    pointed: Iterable[Cell] = (),
    reason: Iterable[Cell] = (),
    struck: Iterable[Cell] = (),
) -> str:
    signs = dict.fromkeys(reason, REASON) | dict.fromkeys(pointed, POINTED)
    signs |= dict.fromkeys(struck, STRUCK)
    lines = frame(puzzle, cells_for(puzzle, marks))
    pitch = (len(lines[0]) - 1) // puzzle.width
    # Room for a sign, a clue and a mark, whatever this step shows, so that boards keep one size.
    digits = max(len(str(room.clue or 0)) for room in puzzle.rooms)
    inside = max(pitch - 1, (digits + 2) | 1)
    margin, colour = len(str(puzzle.height)), has_colour()
    numbers = " ".join(str(c + 1).center(inside) for c in range(puzzle.width))
    out = [f"{'':{margin}}  {numbers}".rstrip()]
    for at, line in enumerate(lines):
        r, has_cells = divmod(at, 2)
        parts = [f"{r + 1 if has_cells else '':>{margin}} {line[0]}"]
        for c in range(puzzle.width):
            old = line[c * pitch + 1 : (c + 1) * pitch]
            new = (
                _cell(old, signs.get((r, c), ""), inside, colour) if has_cells else old[0] * inside
            )
            parts.append(new + line[(c + 1) * pitch])
        out.append("".join(parts))
    out[1] += name_of(puzzle)
    return "\n".join(out)


def _cell(old: str, sign: str, inside: int, colour: bool) -> str:
    text = (sign + old.strip(" " + _SHADE)).center(inside, _SHADE if _SHADE in old else " ")
    return click.style(text, fg=_COLOURS[sign], bold=True) if sign and colour else text
