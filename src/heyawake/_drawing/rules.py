"""The rules' examples, and what is said of a variant."""

from collections.abc import Iterable

from .._puzzle import Puzzle
from .._terms import Variant
from .._text.labels import Labels
from .board import Board
from .marking import marked

MIXED = "mixed"
EXAMPLE_ROOMS = (
    (0, 0, 2, 2, None),
    (0, 2, 2, 3, 2),
    (2, 0, 3, 1, 2),
    (2, 1, 2, 2, None),
    (2, 3, 3, 2, None),
    (4, 1, 1, 2, 1),
)
EXAMPLE_ANSWER = ("----#", "-#-#-", "#----", "---#-", "#-#--")
_AYEHEYA_ROOMS = ((0, 0, 2, 3, None), (0, 3, 3, 2, 2), (2, 0, 3, 3, 4), (3, 3, 2, 2, 0))
_AYEHEYA_ANSWER = ("---#-", "-----", "#-#-#", "-----", "#-#--")


def variant_of(puzzles: Iterable[Puzzle]) -> str:
    """The variant that they all have, or `MIXED`."""
    first, *others = {puzzle.variant for puzzle in puzzles}
    return MIXED if others else first


def example(variant: str) -> tuple[Board, Board]:
    """A small puzzle, and its answer."""
    if variant == Variant.AYEHEYA:
        puzzle = Puzzle.from_rectangles(5, 5, _AYEHEYA_ROOMS, variant=variant)
        return marked(puzzle), marked(puzzle, _AYEHEYA_ANSWER)
    puzzle = Puzzle.from_rectangles(5, 5, EXAMPLE_ROOMS)
    return marked(puzzle), marked(puzzle, EXAMPLE_ANSWER)


def name_on(puzzle: Puzzle, label: Labels) -> str:
    """Its variant's name. Heyawake goes without saying."""
    return "" if puzzle.variant is Variant.HEYAWAKE else label.of(puzzle.variant, "name")


def note_on(variant: str, label: Labels) -> str:
    """The name and the further rule that must stand beside such puzzles, if any."""
    return "" if variant == Variant.HEYAWAKE else label("note.ayeheya")
