"""A page's margins, and the size of a board's cells within them."""

from dataclasses import dataclass
from math import ceil

from .._drawing.paper import INCH, MM
from .._errors import InputError
from .items import Item

# Up to so many pages, the least inner margin in inches that Amazon KDP accepts.
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875))
PENCIL_CELL = 5 * MM  # the least that can be solved in
HEADING = 20.0  # the line above a board


def gutter_for(pages: int) -> float:
    for most, inches in _GUTTERS:
        if pages <= most:
            return inches * INCH
    raise InputError(f"the book would have {pages:,} pages, and {most} can be bound: make volumes")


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
        if self._holds(width, height):
            return
        across, down = int(self.span / PENCIL_CELL), int((self.depth - HEADING) / PENCIL_CELL)
        # The margins of a large page are the widest.
        large = Trim(99 * INCH, 99 * INCH, self.gutter)
        needed = (
            width * PENCIL_CELL + large.inner + large.outer,
            height * PENCIL_CELL + HEADING + 2 * large.end,
        )
        sides = map(max, needed, (self.width, self.height))
        inches = [ceil(side / INCH * 4) / 4 for side in sides]
        paper = f', or use paper = "{inches[0]:g}x{inches[1]:g}"' if max(inches) <= 48 else ""
        raise InputError(
            f"{item.place}: a {width}×{height} board is too large to be solved in pencil on this "
            f"page, where cells of 5 mm allow {across}×{down}: keep to that size{paper}"
        )

    def _holds(self, width: int, height: int) -> bool:
        upright = min(self.span / width, (self.depth - HEADING) / height)
        turned = min(self.depth / width, (self.span - HEADING) / height)
        return max(upright, turned) >= PENCIL_CELL
