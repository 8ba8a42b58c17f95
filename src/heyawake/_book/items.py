"""A puzzle as a book holds it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from .._drawing.rules import variant_of
from .._marks import Marks
from .._puzzle import Puzzle
from .._text.labels import Labels


class Item(NamedTuple):
    puzzle: Puzzle
    place: str  # where it comes from, for errors
    stars: int = 0
    solution: Marks | None = None
    number: int = 0


Chapters: TypeAlias = Sequence[Sequence[Item]]


def items_of(chapters: Chapters) -> list[Item]:
    return [item for items in chapters for item in items]


def variant_in(items: Iterable[Item]) -> str:
    return variant_of(item.puzzle for item in items)


def size_range(items: Iterable[Item], label: Labels) -> tuple[str, str]:
    """The sizes of the smallest board and of the largest."""
    sizes = sorted({(i.puzzle.width * i.puzzle.height, i.puzzle.width) for i in items})
    least, most = (label.size(width, area // width) for area, width in (sizes[0], sizes[-1]))
    return least, most
