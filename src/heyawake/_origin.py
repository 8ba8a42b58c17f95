"""What a generated puzzle remembers of how it was made."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _seam
from ._terms import Clues, Level, Rooms, Symmetry, Technique

if TYPE_CHECKING:
    from ._puzzle import Puzzle

GENERATOR_VERSION = 1
"""Raised by any change that alters the puzzle that a seed gives."""


@dataclass(frozen=True, slots=True)
class Origin:
    """The arguments of `generate` that make a puzzle again, and the generator's version."""

    seed: str
    width: int
    height: int
    difficulty: Level
    clues: Clues = Clues.THIN
    rooms: Rooms = Rooms.RECTANGLES
    symmetry: Symmetry | None = None
    require: tuple[Technique, ...] = ()
    version: int = GENERATOR_VERSION

    def rebuild(self, *, timeout: float | None = None) -> Puzzle:
        """Generate the puzzle again. Another generator version raises `GenerationError`."""
        return _seam.rebuilt(self, timeout)
