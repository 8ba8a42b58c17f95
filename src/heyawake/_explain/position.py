"""The board as it stood before a step."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from typing import NamedTuple

from .._marks import BLANK, DOT, SHADED, Marks, packed_marks
from .._puzzle import Cell, Puzzle
from .records import Record


class History:
    """When each cell was marked. All the steps of an explanation share one, so memory is linear."""

    def __init__(self, puzzle: Puzzle, cells: bytes) -> None:
        self.puzzle = puzzle
        self.cells = bytearray(cells)
        self.times = array("i", [0]) * len(cells)
        self.time = 0

    def now(self) -> Position:
        return Position(self, self.time)

    def add(self, record: Record) -> None:
        self.time += 1
        for index, mark in _marks_of(record, self.puzzle._width):
            self.cells[index] = mark
            self.times[index] = self.time


class Position(NamedTuple):
    history: History
    time: int
    supposed: tuple[tuple[int, int], ...] = ()  # the marks of the chains that lead here

    @property
    def puzzle(self) -> Puzzle:
        return self.history.puzzle

    def after(self, record: Record) -> Position:
        """The position further along a chain."""
        return self._replace(supposed=(*self.supposed, *_marks_of(record, self.puzzle._width)))

    def marks(self) -> Marks:
        timed = zip(self.history.cells, self.history.times, strict=True)
        cells = bytearray(mark if time <= self.time else BLANK for mark, time in timed)
        for index, mark in self.supposed:
            cells[index] = mark
        return packed_marks(self.puzzle._width, bytes(cells), self.puzzle)


def _marks_of(record: Record, width: int) -> Iterable[tuple[int, int]]:
    groups: tuple[tuple[int, Iterable[Cell]], ...] = (SHADED, record.shaded), (DOT, record.dots)
    return [(r * width + c, mark) for mark, cells in groups for r, c in cells]
