"""Rows of cells and the numbers in them, as the text formats write them."""

import re
from collections.abc import Mapping, Sequence

from .._arguments import board_size, shown
from .._errors import InputError
from .._marks import BLANK, DOT, SHADED
from .._puzzle import MAX_CLUE, Clue
from .lines import Damage, Line, Lines

_LONGEST_ROW = 100_000
_NUMBER = re.compile(r"0*([0-9]{1,18})(?:\.0)?")  # a data frame with gaps saves 2 as 2.0
_PENCIL = {".": BLANK, "#": SHADED, "+": DOT}
_PENCIL_SIGNS = {mark: sign for sign, mark in _PENCIL.items()}


def separator(line: Line) -> str | None:
    """What parts the cells, if not spaces. Only then can a cell be empty."""
    return next((sign for sign in ";,\t" if sign in line.text), None)


def split(line: Line) -> list[str]:
    """The line's cells, empty ones included."""
    if len(line.text) > _LONGEST_ROW:
        raise Damage("the line is too long for a row of cells", line.number)
    sign = separator(line)
    cells = [cell.strip().strip('"').strip() for cell in line.text.split(sign)]
    if sign is not None and any(" " in cell for cell in cells):
        return [word for cell in cells for word in cell.split()]
    return cells


def words(line: Line) -> list[str]:
    return [cell for cell in split(line) if cell]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def row_of(line: Line, width: int) -> list[str]:
    cells = words(line)
    if len(cells) != width:
        raise Damage(f"{counted(len(cells), 'cell')}, expected {width}", line.number)
    return cells


def take_row(lines: Lines, width: int, row: int, part: str) -> list[str]:
    return row_of(lines.need(f"row {row + 1} of the {part}"), width)


def number(text: str, name: str) -> int:
    found = _NUMBER.fullmatch(text) if len(text) < 40 else None
    if found is None:
        fault = "too large" if text.isascii() and text.isdigit() else "not a whole number"
        raise InputError(f"{name} is {shown(text)}, which is {fault}")
    return int(found[1])


def take_number(lines: Lines, name: str) -> int:
    return number(lines.need(name).bare, name)


def take_size(lines: Lines) -> tuple[int, int]:
    """Width and height, from a line for the rows and a line for the columns."""
    height = take_number(lines, "the number of rows")
    return board_size(take_number(lines, "the number of columns"), height)


def clue(text: str, name: str = "the clue") -> Clue:
    if text == "?":
        return "?"
    value = number(text, name)
    if value > MAX_CLUE:
        raise InputError(f"{name} is {value}, which is too large")
    return value


def signs(cells: Sequence[str], meanings: Mapping[str, int], name: str) -> list[int]:
    for column, cell in enumerate(cells, 1):
        if cell not in meanings:
            allowed = " or ".join(map(repr, meanings))
            raise InputError(f"the {name} in column {column} is {shown(cell)}, expected {allowed}")
    return [meanings[cell] for cell in cells]


def is_marks_row(line: Line) -> bool:
    return not line.bare.strip('.#+ \t,;"')


def take_marks(lines: Lines, width: int, height: int) -> bytes:
    """The grid of marks that may end a pzprv3 or Kanpen file."""
    first = lines.peek_own()
    if first is None or not (is_marks_row(first) or _resembles_marks(first, width)):
        return b""
    rows = (signs(take_row(lines, width, r, "marks"), _PENCIL, "mark") for r in range(height))
    cells = b"".join(map(bytes, rows))
    if (extra := lines.peek_own()) is not None and is_marks_row(extra):
        raise Damage(f"one row too many: the board has {counted(height, 'row')}", extra.number)
    return cells


def _resembles_marks(line: Line, width: int) -> bool:
    cells = words(line)
    return (
        len(cells) == width
        and all(len(cell) == 1 for cell in cells)
        and any(cell in _PENCIL for cell in cells)
    )


def marks_rows(cells: bytes, width: int) -> list[str]:
    return spaced_rows([_PENCIL_SIGNS[mark] for mark in cells], width)


def spaced_rows(cells: Sequence[object], width: int) -> list[str]:
    """Rows with a space after every cell: pzprjs needs the last one too."""
    return [
        "".join(f"{cell} " for cell in cells[at : at + width]) for at in range(0, len(cells), width)
    ]
