"""The text picture. A cell is four characters by two lines, which is about square.

┏━━━┯━━━┳━━━┓     Heavy lines are walls. Ticks on the rim and points at open corners
┃█2█  • ┃   ┃     show the cells; the ticks also tell the reader how wide a cell is.
┠   ·   ┃   ┨     `█` is shaded and `•` a dot, beside the clue if there is one.
┃ •  ███┃ 1 ┃
┗━━━┷━━━┻━━━┛

A variant's name follows the top line. Earlier releases refuse that, but would skip a title.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from .._arguments import MAX_SIDE, board_size, shown
from .._errors import InputError
from .._marks import BLANK, DOT, SHADED
from .._puzzle import WALL_BELOW, WALL_RIGHT, Cell, Clue, Puzzle, place, with_clues_at
from .._terms import Variant
from . import url
from .board import cell_clues
from .cells import clue
from .lines import Damage, Line, Lines
from .saved import Saved, with_marks

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_CORNERS = "·╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"  # by the sum of the walls that meet there
_CELL = re.compile(r"([ █#•.]*)([0-9]+|\?|)([ █#•.]*)")
_MARKS = {"█": SHADED, "#": SHADED, "•": DOT, ".": DOT}
_WIDEST_CELL = 11
NAME = re.compile(r"(?<=[┓+])[ \t]+([^\W\d_]{2}\w{0,40})$")


class Signs(NamedTuple):
    """How a picture draws its walls, and which signs may stand for each of our corners."""

    upright: str
    level: str
    corner: Callable[[str], str]


def cell_width(digits: int) -> int:
    """The characters inside a cell, for a board whose longest clue has so many digits."""
    return max(3, (digits + 1) | 1)


def write(puzzle: Puzzle, marks: bytes) -> str:
    top, *rest = frame(puzzle, marks)
    return "\n".join([top + name_of(puzzle), *rest, ""])


def name_of(puzzle: Puzzle) -> str:
    return "" if puzzle.variant is Variant.HEYAWAKE else f" {puzzle.variant.title()}"


def without_name(top: Line) -> tuple[Line, Variant | None]:
    if (found := NAME.search(top.bare)) is None:
        return top, None
    try:
        return top._replace(bare=top.bare[: found.start()]), url.variant_named(found[1])
    except InputError as error:
        raise Damage(str(error), top.number) from None


def frame(puzzle: Puzzle, marks: bytes) -> list[str]:
    width, height, walls = puzzle.width, puzzle.height, puzzle._walls
    clues = ["" if own is None else str(own) for own in cell_clues(puzzle)]
    inside = cell_width(max(map(len, clues)))
    out = [_rule(width, height, walls, 0, inside)]
    for r in range(height):
        row = range(r * width, (r + 1) * width)
        cells = (
            _cell(clues[i], marks[i], inside)
            + ("┃" if walls[i] & WALL_RIGHT or i == row[-1] else " ")
            for i in row
        )
        out += ["┃" + "".join(cells), _rule(width, height, walls, r + 1, inside)]
    return out


def _cell(label: str, mark: int, inside: int) -> str:
    if mark == DOT:
        label += "•"
    return label.center(inside, "█" if mark == SHADED else " ")


def _rule(width: int, height: int, walls: bytes, r: int, inside: int) -> str:
    """The line above row `r`."""
    if r in (0, height):
        first, tick, joint, last = "┏┯┳┓" if r == 0 else "┗┷┻┛"
        start = 0 if r == 0 else (r - 1) * width
        between = [joint if own & WALL_RIGHT else tick for own in walls[start : start + width - 1]]
        return ("━" * inside).join([first, *between, last])
    above, below = walls[(r - 1) * width : r * width], walls[r * width : (r + 1) * width]
    parts = ["┣" if above[0] & WALL_BELOW else "┠"]
    for c in range(width):
        walled = bool(above[c] & WALL_BELOW)
        parts.append(("━" if walled else " ") * inside)
        if c == width - 1:
            parts.append("┫" if walled else "┨")
            break
        meeting = (
            _UP * bool(above[c] & WALL_RIGHT)
            + _DOWN * bool(below[c] & WALL_RIGHT)
            + _LEFT * walled
            + _RIGHT * bool(above[c + 1] & WALL_BELOW)
        )
        parts.append(_CORNERS[meeting])
    return "".join(parts)


def opens(line: Line) -> bool:
    # Any line of a picture, so that one without its top is reported and not taken for a title.
    return line.bare[0] in "┏┃┠┣┗"


def read(lines: Lines) -> Saved:
    drawn = [lines.take()]
    while drawn[-1].bare[0] != "┗" and len(drawn) <= 2 * MAX_SIDE + 1:
        line = lines.peek()
        if line is None or line.bare[0] not in "┃┠┣┗":
            break
        drawn.append(lines.take())
    drawn[0], variant = without_name(drawn[0])
    return read_drawn(lines, drawn, *_measure(drawn), Signs("┃", "━", str)).as_variant(variant)


def read_drawn(
    lines: Lines, drawn: list[Line], width: int, height: int, inside: int, signs: Signs
) -> Saved:
    """The puzzle in lines of equal length, which are rules and rows of cells in turn."""
    upright, level = signs.upright, signs.level
    walls, marks = bytearray(width * height), bytearray(width * height)
    clues: dict[Cell, Clue] = {}
    for r in range(height):
        row, rule = drawn[2 * r + 1], drawn[2 * r + 2]
        lines.number = row.number
        if row.bare[0] != upright or row.bare[-1] != upright:
            raise InputError(f"a row of cells must start and end with {upright!r}")
        for c in range(width):
            at = c * (inside + 1) + 1
            clues[r, c], marks[r * width + c] = _read_cell(row.bare[at : at + inside], (r, c))
            side = row.bare[at + inside]
            if side not in (" ", upright):
                raise InputError(f"{side!r} after {place((r, c))}, expected {upright!r} or a space")
            right = side == upright and c < width - 1
            below = rule.bare[at] == level and r < height - 1
            walls[r * width + c] = WALL_RIGHT * right | WALL_BELOW * below
    # Each wall also shows in the corners at its ends, so drawing them again finds damage.
    for r, rule in enumerate(drawn[::2]):
        expected = _rule(width, height, bytes(walls), r, inside)
        for at, (sign, ours) in enumerate(zip(rule.bare, expected, strict=True)):
            wanted = ours.replace("━", level) if at % (inside + 1) else signs.corner(ours)
            if sign not in wanted:
                cause = f"character {at + 1} is {sign!r}, expected {wanted[0]!r}"
                raise Damage(f"the walls do not join up: {cause}", rule.number)
    lines.number = drawn[0].number
    return with_marks(with_clues_at(width, height, bytes(walls), clues), marks)


def _measure(drawn: list[Line]) -> tuple[int, int, int]:
    """The board's width and height, and the characters inside a cell."""
    top = drawn[0].bare
    if top[0] != "┏":
        raise Damage("the picture's top line is missing", drawn[0].number)
    inside = len(top) - 1 - len(top[1:].lstrip("━"))
    if not 0 < inside <= _WIDEST_CELL or (len(top) - 1) % (inside + 1):
        raise Damage("the top line does not divide into equal cells", drawn[0].number)
    width, height = board_size((len(top) - 1) // (inside + 1), max(1, len(drawn) // 2))
    for line in drawn:
        if len(line.bare) != len(top):
            raise Damage(f"{len(line.bare)} characters, expected {len(top)}", line.number)
    if drawn[-1].bare[0] != "┗":
        raise InputError("the picture is cut short: its bottom line is missing")
    if len(drawn) % 2 == 0:
        raise InputError("a line is missing: cells and walls must take turns")
    return width, height, inside


def _read_cell(text: str, cell: Cell) -> tuple[Clue, int]:
    found = _CELL.fullmatch(text)
    marks = {_MARKS[sign] for sign in text if sign in _MARKS}
    if found is None or len(marks) > 1:
        raise InputError(f"the cell at {place(cell)} holds {shown(text)}: not a clue or one mark")
    own = clue(found[2], f"the clue at {place(cell)}") if found[2] else None
    return own, marks.pop() if marks else BLANK
