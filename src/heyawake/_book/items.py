"""A puzzle as a book holds it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from .._marks import Marks
from .._puzzle import Puzzle


class Item(NamedTuple):
    puzzle: Puzzle
    place: str  # where it comes from, for errors
    stars: int = 0
    solution: Marks | None = None
    number: int = 0


Chapters: TypeAlias = Sequence[Sequence[Item]]
