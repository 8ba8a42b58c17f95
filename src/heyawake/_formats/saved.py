"""What the readers hand back."""

from typing import Any, NamedTuple

from .._errors import InputError
from .._marks import Marks, cells_for, packed_marks
from .._puzzle import Puzzle
from .._terms import Variant


class Saved(NamedTuple):
    """A puzzle and the marks saved with it: `None` unless some cell is marked."""

    puzzle: Puzzle
    marks: Marks | None = None

    def as_variant(self, variant: Variant | str | None) -> "Saved":
        if variant is None or variant == self.puzzle.variant:
            return self
        return with_marks(self.puzzle.as_variant(variant), self.marks._cells if self.marks else b"")


class Entry(NamedTuple):
    """One puzzle of a collection, or why it cannot be read, and the line where it starts."""

    line: int
    puzzle: Puzzle | InputError
    marks: Marks | None = None


def with_marks(puzzle: Puzzle, cells: bytes | bytearray) -> Saved:
    return Saved(puzzle, packed_marks(puzzle.width, bytes(cells), puzzle) if any(cells) else None)


def with_answer(puzzle: Puzzle, rows: Any) -> Saved:
    """With a data set's answer: a list of rows, or one text in which `/` or spaces part them."""
    rows = rows.replace("/", " ").split() if isinstance(rows, str) else rows
    return Saved(puzzle) if rows in (None, []) else with_marks(puzzle, cells_for(puzzle, rows))
