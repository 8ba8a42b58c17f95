"""What a generated puzzle remembers of how it was made."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING

from . import _seam
from ._terms import Clues, Level, Pattern, Rooms, Symmetry, Technique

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

    def rebuild(self, *, timeout: float | None = None) -> Puzzle:
        """Generate the puzzle again, with the generator of its own version."""
        return _seam.rebuilt(self, timeout)


def _unpickle(origin: Origin, state: list[object]) -> None:
    """A pickle lists the fields in order. An older one lacks the last, which get their defaults."""
    for place, field in enumerate(fields(origin)):
        object.__setattr__(origin, field.name, state[place] if state[place:] else field.default)


# Set here, since some releases of Python 3.11 replace one that the class defines.
Origin.__setstate__ = _unpickle  # type: ignore[attr-defined]
