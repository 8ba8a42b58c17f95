"""A page's margins, and the size of a board's cells within them."""

from dataclasses import dataclass

from .._drawing.paper import INCH, MM, paper_size
from .._errors import InputError
from .._terms import Variant
from . import kdp
from .items import Item

PENCIL_CELL = 5 * MM  # the least that can be solved in
HEADING = 20.0  # the line above a board


def foot_of(item: Item) -> float:
    """The line under a board, for its variant's name."""
    return 0 if item.puzzle.variant is Variant.HEYAWAKE else 12


@dataclass(frozen=True)
class Trim:
    """Lengths in points."""

    width: float
    height: float
    gutter: float

    @property
    def outer(self) -> float:
        return min(max(0.09 * self.width, 0.45 * INCH), 0.8 * INCH)

    @property
    def inner(self) -> float:
        return self.outer + self.gutter - 0.125 * INCH

    @property
    def end(self) -> float:
        """The margin at the top and at the bottom, which holds the running head or the number."""
        return min(max(0.09 * self.height, 0.75 * INCH), 0.95 * INCH)

    @property
    def span(self) -> float:
        return self.width - self.inner - self.outer

    @property
    def depth(self) -> float:
        return self.height - 2 * self.end

    def check_fits(self, item: Item) -> None:
        """Refuse a board that a page of its own, upright or on its side, leaves too small."""
        width, height = item.puzzle.width, item.puzzle.height
        if self._holds(item):
            return
        across = int(self.span / PENCIL_CELL)
        down = int((self.depth - HEADING - foot_of(item)) / PENCIL_CELL)
        larger = (name for name in kdp.TRIMS if Trim(*paper_size(name), self.gutter)._holds(item))
        paper = next((f', or use paper = "{name}"' for name in larger), "")
        raise InputError(
            f"{item.place}: a {width}×{height} board is too large to be solved in pencil on this "
            f"page, where cells of 5 mm allow {across}×{down}: keep to that size{paper}"
        )

    def _holds(self, item: Item) -> bool:
        width, height, text = item.puzzle.width, item.puzzle.height, HEADING + foot_of(item)
        upright = min(self.span / width, (self.depth - text) / height)
        turned = min(self.depth / width, (self.span - text) / height)
        return max(upright, turned) >= PENCIL_CELL
