"""The cover: back, spine and front on one page, with bleed all round."""

import os
from io import BytesIO

from ..._drawing.fonts import Fonts
from ..._drawing.pdf import Painter, SharingCanvas, registered
from ..._drawing.text import one_line
from ..._files import explained
from .. import kdp
from ..items import Chapters, Item, items_of, variant_in
from ..plan import Plan
from ..tables import placed
from .back import back
from .colours import palette_of
from .design import Design, Layer
from .front import front, ground
from .picture import FrontPicture
from .spine import spine

_CREATOR = "heyawake, as a cover"
_MOST_BYTES = 1 << 30


def is_replaceable(name: str) -> bool:
    """The caller did not name this file, so it may take the place of an earlier cover only."""
    if not os.path.isfile(name):
        return True
    with explained(name), open(name, "rb") as file:
        return f"/Creator ({_CREATOR})".encode() in file.read(_MOST_BYTES)


class Cover:
    def __init__(self, plan: Plan, fonts: Fonts, sketch: Chapters) -> None:
        """The plan's faults show here, before the puzzles are made."""
        self._plan, self._fonts = plan, fonts
        with placed(plan.table.place("cover_picture")):
            self._picture = (
                FrontPicture(plan.cover_picture, plan.paper) if plan.cover_picture else None
            )
        self.warnings = self._picture.warnings() if self._picture else []
        back(self._design(sketch))

    def _design(self, chapters: Chapters) -> Design:
        return Design(self._plan, self._fonts, items_of(chapters), palette_of(self._plan.colours))

    def pdf(self, chapters: Chapters, pages: int) -> bytes:
        plan, design = self._plan, self._design(chapters)
        (width, height), thickness = plan.paper, kdp.spine_for(pages, plan.stock)
        whole = 2 * width + thickness
        canvas = SharingCanvas(
            file := BytesIO(),
            pagesize=(whole + 2 * kdp.BLEED, height + 2 * kdp.BLEED),
            invariant=True,
            initialFontName=registered(self._fonts.regular),  # type: ignore[arg-type]
            lang=plan.label("language"),
        )
        canvas.setTitle(one_line(plan.title))
        canvas.setAuthor(one_line(plan.author or ""))
        canvas.setSubject(plan.label.of(variant_in(design.items), "subject"))
        canvas.setCreator(_CREATOR)
        painter = Painter(canvas, self._fonts)

        def paint(layers: list[Layer], left: float) -> None:
            for layer in layers:
                canvas.saveState()
                canvas.translate(kdp.BLEED + left + layer.x, kdp.BLEED + height - layer.y)
                canvas.rotate(layer.angle)
                painter.paint(layer.shapes, 0)
                canvas.restoreState()

        shown = _shown(plan, design.items)
        paint(ground(design, shown, whole), 0)
        paint(back(design), 0)
        if pages >= kdp.SPINE_TEXT_PAGES:
            paint(spine(design, thickness), width)
        if self._picture:
            self._picture.draw(canvas, kdp.BLEED + width + thickness)
        else:
            paint(front(design, shown), width + thickness)
        canvas.save()
        return file.getvalue()


def _shown(plan: Plan, items: list[Item]) -> Item:
    """Unless the plan chooses: one near 8×8, which can be read from afar, with many clues."""
    if plan.cover_puzzle:
        return items[plan.cover_puzzle - 1]

    def dullness(item: Item) -> tuple[int, int]:
        distance = abs(item.puzzle.width - 8) + abs(item.puzzle.height - 8)
        return distance, -sum(min(room.clue or 0, 2) for room in item.puzzle.rooms)

    return min(items, key=dullness)
