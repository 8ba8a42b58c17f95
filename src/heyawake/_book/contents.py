"""The table of contents."""

from math import inf

from reportlab.platypus.tableofcontents import TableOfContents

from .._drawing.board import PRESS
from .._drawing.scene import GREY, RIGHT, Discs, Shape, Text
from .._drawing.text import headline, one_line
from .flowables import Picture, Type


class Contents(TableOfContents):
    """ReportLab collects the entries. We draw their lines, since titles may be in any script."""

    _lastEntries: list[tuple[int, str, int, None]]

    def __init__(self, type: Type) -> None:
        super().__init__()
        self._type = type

    def wrap(self, availWidth: float, availHeight: float) -> tuple[float, float]:
        rows = [[self._line(*entry[:3])] for entry in self._lastEntries]
        self._table = self._type.table(rows or [[""]], [availWidth])
        self.width, self.height = self._table.wrapOn(self.canv, availWidth, availHeight)
        return self.width, self.height

    def _line(self, level: int, text: str, page: int) -> Picture:
        """A tab parts a chapter's number from its title."""
        type = self._type
        label, _, title = text.rpartition("\t")
        span, size = type.trim.span, type.size * (1 if level else 1.1)
        left, bold = size * 2.2 * bool(label or level), not level
        sizes, width = [size, size * 0.9, PRESS.least_text], span - left - size * 3.5
        title = one_line(title)
        fitted, lines = headline(title, sizes, width, inf, type.fonts.measure, bold)
        ys = [size * ((1.3 if level else 2.2) + 1.4 * i) for i in range(len(lines))]
        start = left + type.fonts.measure(lines[-1], bold) * fitted + 5
        dots = [(x, ys[-1] - 0.5) for x in range(int(span - size * 2.6), int(start), -5)]
        shapes: list[Shape] = [
            Text(label, 0, ys[0], size, bold=True),
            *(Text(line, left, y, fitted, bold=bold) for line, y in zip(lines, ys, strict=True)),
            Discs(dots, 0.5, GREY),
            Text(str(page), span, ys[-1], size, RIGHT),
        ]
        return Picture(span, ys[-1] + size * 0.4, lambda: shapes)
