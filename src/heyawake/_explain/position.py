"""The board as it stood before a step."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from .._marks import BLANK, DOT, SHADED, Marks, packed_marks
from .._puzzle import Cell, Puzzle

if TYPE_CHECKING:
    from .._core import Steps, _Step

Changes = tuple[tuple[Cell, int], ...]


class History:
    """The marks at the start, and the steps. An explanation shares one, so memory is linear."""

    def __init__(self, puzzle: Puzzle, cells: bytes, steps: Sequence[_Step] | Steps = ()) -> None:
        self.puzzle = puzzle
        self.cells = cells
        self.steps = steps

    @cached_property
    def timed(self) -> tuple[bytearray, Sequence[int]]:
        """Each cell's last mark, and the number of steps after which it has it."""
        cells, times = bytearray(self.cells), array("i", [0]) * len(self.cells)
        for time in range(1, len(self.steps) + 1):
            for (r, c), mark in changes_of(self.steps[time - 1]):
                cells[r * self.puzzle._width + c] = mark
                times[r * self.puzzle._width + c] = time
        return cells, times


class MoveHistory(History):
    """That of one move's reason. Its marks are worked out when asked for, so memory is linear."""

    def __init__(
        self, puzzle: Puzzle, moves: Sequence[tuple[Cell, str]], number: int, steps: Sequence[_Step]
    ) -> None:
        self.puzzle, self.moves, self.number, self.steps = puzzle, moves, number, steps

    @cached_property
    def cells(self) -> bytes:  # type: ignore[override]
        width = self.puzzle._width
        cells = bytearray(width * self.puzzle._height)
        for (r, c), sign in [*self.moves[: self.number], (self.moves[self.number][0], "-")]:
            cells[r * width + c] = "-#.".index(sign)
        return bytes(cells)


class Position(NamedTuple):
    history: History
    time: int
    changes: Changes = ()  # by the chains that lead here

    def after(self, changes: Changes) -> Position:
        return Position(self.history, self.time, self.changes + changes)

    def marks(self) -> Marks:
        puzzle, timed = self.history.puzzle, zip(*self.history.timed, strict=True)
        cells = bytearray(mark if time <= self.time else BLANK for mark, time in timed)
        for (r, c), mark in self.changes:
            cells[r * puzzle._width + c] = mark
        return packed_marks(puzzle._width, bytes(cells), puzzle)


def marked(cells: Iterable[Cell], mark: int) -> Changes:
    return tuple((cell, mark) for cell in cells)


def changes_of(step: _Step) -> Changes:
    return marked(step["shaded"], SHADED) + marked(step["dots"], DOT)
