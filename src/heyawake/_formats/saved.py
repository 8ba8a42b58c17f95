"""What the readers hand back."""

from typing import NamedTuple

from .._errors import InputError
from .._marks import Marks, packed_marks
from .._puzzle import Puzzle


class Saved(NamedTuple):
    """A puzzle and the marks saved with it: `None` unless some cell is marked."""

    puzzle: Puzzle
    marks: Marks | None = None


class Entry(NamedTuple):
    """One puzzle of a collection, or why it cannot be read, and the line where it starts."""

    line: int
    puzzle: Puzzle | InputError
    marks: Marks | None = None


def with_marks(puzzle: Puzzle, cells: bytes | bytearray) -> Saved:
    return Saved(puzzle, packed_marks(puzzle.width, bytes(cells), puzzle) if any(cells) else None)
