"""Cells and rooms as they are typed. Rows and columns count from 1, as printed boards have them."""

import re
from collections.abc import Iterable

from .._arguments import shown
from .._errors import InputError
from .._puzzle import Cell, Puzzle, place
from .._unicode import normalized
from .streams import note

CELL = r"(?:[rR]([0-9]{1,9}) *[cC]|([0-9]{1,9}) *, *)([0-9]{1,9})"


def cell_of(found: re.Match[str], puzzle: Puzzle) -> Cell:
    """From a match that starts with `CELL`."""
    cell = int(found[1] or found[2]) - 1, int(found[3]) - 1
    if not (0 <= cell[0] < puzzle.height and 0 <= cell[1] < puzzle.width):
        raise InputError(
            f"{place(cell)} is off the board: it has rows 1 to {puzzle.height} "
            f"and columns 1 to {puzzle.width}"
        )
    return cell


def read_cell(text: str, puzzle: Puzzle) -> Cell:
    if found := re.fullmatch(CELL, normalized("NFKC", text, "the cell").strip()):
        return cell_of(found, puzzle)
    raise InputError(f"{shown(text)} is not a cell: write r3c4 or 3,4 for row 3, column 4")


def read_rooms(given: Iterable[str], puzzle: Puzzle) -> list[int]:
    """Each is a cell of the room, as r3c4, or its index."""
    rooms = []
    texts = [normalized("NFKC", text, "the rooms").strip() for text in given]
    for word in " ".join(texts).replace(",", " ").split():
        if found := re.fullmatch(CELL, word):
            cell = cell_of(found, puzzle)
            rooms += [i for i, room in enumerate(puzzle.rooms) if cell in room.cells]
        elif re.fullmatch("[0-9]{1,9}", word):
            rooms.append(int(word))
        else:
            raise InputError(f"{shown(word)} is not a room: give one of its cells, such as r3c4")
    for text in texts:
        if found := re.fullmatch("([1-9][0-9]*) *, *([1-9][0-9]*)", text):  # elsewhere a cell
            a, b = found.groups()
            note(f"--keep {a},{b} is the rooms of index {a} and {b}: for a cell, write r{a}c{b}")
    return rooms
