"""Kanpen (PencilBox) text and links: a list of rectangles."""

import re

from .._errors import InputError
from .._puzzle import Puzzle, place
from . import cells, url
from .board import Tiling, refuse_inner_walls
from .lines import Line, Lines
from .saved import Saved, with_marks

LINK = re.compile(
    r"(?:(?<=kanpen\.net/)(?P<type>\w{1,20})|heyawake)\.html\?"
    r"(?:(?P<pzpr>pzpr=)|problem=(?P<file>[\w/ -]*))",
    re.IGNORECASE | re.ASCII,
)
_OPENS = re.compile(r"[0-9]+$|[0-9]+/[0-9]+/[0-9]+/[0-9]+ [0-9]+ [0-9]+ [0-9]")
_NUMBERS = re.compile(r'[0-9]+[\s,;"]+[0-9]')
_SIDES = ("top", "left", "bottom", "right")


def opens(line: Line) -> bool:
    return bool(_OPENS.match(line.bare))


def confirms(lines: Lines) -> bool:
    """The text names no puzzle type: three numbers, a line each, and then a room."""
    for ahead in range(3):
        line = lines.peek(ahead)
        if line is None or not opens(line):
            return False
        if "/" in line.bare:
            return ahead == 0
    room = lines.peek(3)
    return room is None or bool(_NUMBERS.match(room.bare))


def read_link(found: re.Match[str], lines: Lines) -> Saved:
    variant = url.variant_named(found["type"] or "heyawake")
    if found["pzpr"]:
        return url.read_path(found.string, found.end(), lines, variant)
    text = found["file"]
    if "_" in text:  # then a space is not an escaped one: it ends the link
        text = text.partition(" ")[0].replace("_", " ")
    if len(text.rpartition("/")[2].split(None, 5)) == 4:  # without its clue it would still tile
        raise InputError("the link is cut short in its last room")
    return _read_inline(text, 1).as_variant(variant)


def read(lines: Lines) -> Saved:
    first = lines.peek()
    if first is not None and "/" in first.bare:
        return _read_inline(lines.take().bare, first.number)
    return _read_file(lines)


def _read_inline(text: str, number: int) -> Saved:
    lines = Lines.within(text, number)
    saved = _read_file(lines)
    if (extra := lines.peek()) is not None and extra.bare[0].isdigit():
        raise InputError("there are more rooms than the count says")
    return saved


def _read_file(lines: Lines) -> Saved:
    width, height = cells.take_size(lines)
    count = cells.take_number(lines, "the number of rooms")
    tiling = Tiling(width, height)
    for room in range(1, count + 1):
        parts = cells.words(lines.need(f"room {room} of {count}"))
        if len(parts) not in (4, 5) or parts[0] in ".#+":
            raise InputError(
                f"expected room {room} of {count} as 'top left bottom right' and perhaps a clue"
            )
        top, left, bottom, right = (
            cells.number(part, f"the {side} of room {room}")
            for part, side in zip(parts, _SIDES, strict=False)
        )
        unclued = parts[4:] in ([], ["-1"])
        clue = None if unclued else cells.clue(parts[4], f"the clue of room {room}")
        tiling.lay((top, left, bottom, right), clue)
    return with_marks(tiling.puzzle(), cells.take_marks(lines, width, height))


def write(puzzle: Puzzle, marks: bytes) -> str:
    refuse_inner_walls(puzzle, "Kanpen text")
    rows = [str(puzzle.height), str(puzzle.width), str(len(puzzle.rooms))]
    for room in puzzle.rooms:
        (top, left), (bottom, right) = room.cells[0], room.cells[-1]
        filled = len(room.cells) == (bottom - top + 1) * (right - left + 1)
        if not filled or not all(left <= c <= right for _, c in room.cells):
            raise InputError(
                f"Kanpen text holds only rectangular rooms, and the room at {place((top, left))} "
                "is not one: use any other format"
            )
        if room.question_mark:
            raise InputError(
                f"Kanpen text cannot hold the clue '?' at {place((top, left))}: "
                "use any other format"
            )
        rows.append(f"{top} {left} {bottom} {right} {'' if room.clue is None else room.clue}")
    return "\n".join([*rows, *cells.marks_rows(marks, puzzle.width), ""])
