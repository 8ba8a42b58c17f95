"""What the parts of a cover share: its measures, its type and its boards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..._drawing.board import Board, Ink, board_shapes
from ..._drawing.fonts import Fonts
from ..._drawing.scene import LEFT, WHITE, Boxes, Shape, Text
from ..._drawing.text import headline, isolated, one_line
from .. import kdp
from ..items import Item
from ..plan import Plan
from .colours import Palette, blend, readable_on


class Layer(NamedTuple):
    """Shapes whose origin is put at `(x, y)`, and turned about it to the left by `angle`."""

    shapes: Sequence[Shape]
    x: float = 0
    y: float = 0
    angle: float = 0


@dataclass(frozen=True)
class Design:
    """Each part is drawn from the top left corner of its own trim."""

    plan: Plan
    fonts: Fonts
    items: list[Item]
    palette: Palette

    @property
    def width(self) -> float:
        return self.plan.paper[0]

    @property
    def height(self) -> float:
        return self.plan.paper[1]

    @property
    def title_parts(self) -> list[str]:
        """The lines that the author broke it into, unless there are too many."""
        parts = self.plan.title.split("\n")
        return parts if len(parts) <= 3 else [one_line(self.plan.title)]

    @property
    def unit(self) -> float:
        """A point on a 6×9 book."""
        return min(self.width / 432, self.height / 648)

    @property
    def margin(self) -> float:
        return max(kdp.SAFE + 6, 34 * self.unit)

    @property
    def span(self) -> float:
        return self.width - 2 * self.margin

    @property
    def band(self) -> float:
        """The top of the band that runs round the foot of the cover."""
        return self.height - kdp.SAFE - 50 * self.unit

    def title(
        self,
        text: str,
        largest: float,
        box: tuple[float, float, float, float],
        colour: str,
        anchor: float = LEFT,
        bold: bool = True,
    ) -> tuple[list[Shape], float]:
        """Text at the top of a box, as large as fits there, and the y at which it ends."""
        x, y, width, height = box
        unbroken = width / max(
            self.fonts.measure(isolated(own, own), bold) for own in text.split("\n")
        )
        if unbroken > largest * 0.7:  # a little smaller is better than a line more
            largest = min(largest, unbroken - 0.01)
        sizes = [largest * 0.96**i for i in range(70)]
        size, lines = headline(text, sizes, width, height / 1.2, self.fonts.measure, bold)
        # Large type is set closer, unless accents or another script need the room.
        pitch = size * (1.05 if size > 30 and text.isascii() else 1.2)
        shapes: list[Shape] = [
            Text(line, x + anchor * width, y + size * 0.92 + pitch * i, size, anchor, bold, colour)
            for i, line in enumerate(lines)
        ]
        return shapes, y + size * 1.2 + pitch * (len(lines) - 1)

    def in_band(self, text: str, largest: float, width: float, anchor: float) -> Layer:
        """From the left margin, and as near the band's middle as the trim allows."""
        box = self.margin, 0, width, 34 * self.unit
        lines, height = self.title(text, largest, box, readable_on(self.palette.accent), anchor)
        middle = self.band + (self.height - self.band) * 0.46
        return Layer(lines, 0, min(middle - height / 2, self.height - kdp.SAFE - height))

    def card(self, board: Board, cell: float, border: float) -> list[Shape]:
        """A board on white, around the origin."""
        width, height = board.puzzle.width * cell, board.puzzle.height * cell
        x, y = -width / 2 - border, -height / 2 - border
        sides = width + 2 * border, height + 2 * border
        shade = self.palette.shade
        ink = Ink(
            blend(shade, WHITE, 0.55),
            shade,
            shade,
            reason=self.palette.tint,
            hatch=None,
            least_line=cell * 0.036,
        )
        return [
            Boxes([(x + border * 0.45, y + border * 0.6, *sides)], self.palette.shadow),
            Boxes([(x, y, *sides)], WHITE),
            *board_shapes(board, -width / 2, -height / 2, cell, ink),
        ]
