"""What a generated puzzle remembers of how it was made."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _seam
from ._pickling import fill_from_pickle
from ._terms import Clues, Level, Pattern, Rooms, Symmetry, Technique, Variant

if TYPE_CHECKING:
    from ._puzzle import Puzzle

GENERATOR_VERSION = 2
"""The newest generator, which is the default. Each earlier one stays, with its own puzzles."""


@dataclass(frozen=True, slots=True)
class Origin:
    """The arguments of `generate` that make a puzzle again, and the generator's version."""

    seed: str
    width: int
    height: int
    difficulty: Level | None  # None if only a score was asked for
    clues: Clues = Clues.THIN
    rooms: Rooms = Rooms.RECTANGLES
    symmetry: Symmetry | None = None
    require: tuple[Technique | Pattern, ...] = ()
    version: int = GENERATOR_VERSION
    score: tuple[float, float] | None = None
    variant: Variant = Variant.HEYAWAKE

    def rebuild(self, *, timeout: float | None = None) -> Puzzle:
        """Generate the puzzle again, with the generator of its own version."""
        return _seam.rebuilt(self, timeout)


Origin.__setstate__ = fill_from_pickle  # type: ignore[attr-defined]
