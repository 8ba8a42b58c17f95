"""Our scenes and the author's text as ReportLab flowables, and the book's styles of type."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from reportlab.platypus import Flowable, Spacer, Table, TableStyle

from .._drawing.board import PRESS, Board
from .._drawing.breaking import is_wide
from .._drawing.figure import bands, extent, figure_shapes
from .._drawing.fonts import Fonts
from .._drawing.pdf import registered
from .._drawing.scene import BLACK, CENTRE, GREY, LEFT, Lines, Shape, Text
from .._drawing.text import fitting, headline, side_of, wrapped
from .._terms import Variant
from .._text.labels import Labels
from .document import Document
from .trim import Trim


class Picture(Flowable):
    """Shapes, which are made only when they are drawn. `key` notes its page in the document."""

    def __init__(
        self,
        width: float,
        height: float,
        shapes: Callable[[], Iterable[Shape]],
        key: Hashable = None,
        turned: bool = False,
        variant: str = Variant.HEYAWAKE,
    ) -> None:
        super().__init__()
        self.width, self.height = (height, width) if turned else (width, height)
        self.hAlign = "CENTER"
        self.entry: tuple[int, str] | None = None  # its line in the contents
        self._shapes, self._key, self._turned = shapes, key, turned
        self.variant = variant

    def draw(self) -> None:
        document: Document = self.canv._doctemplate  # type: ignore[attr-defined]
        if self._key is not None:
            document.found[self._key] = document.page
        if self.variant != Variant.HEYAWAKE:
            document.shown = self.variant
        if self.entry:
            document.notify("TOCEntry", (*self.entry, document.page))
        if not document.drawn:
            return
        if self._turned:
            self.canv.rotate(90)
        document.painter.paint(self._shapes(), 0 if self._turned else self.height)
        if isinstance(self._key, int):
            document.drawn(self._key)


class Paragraph(Picture):
    """Lines that are broken once their width is known. A `number` hangs in front of them.

    ReportLab's own has one font to a line, and lets Japanese lines start with punctuation.
    """

    def __init__(self, type: "Type", text: str, size: float, number: str, indent: float) -> None:
        super().__init__(0, 0, lambda: self._lines)
        self._type, self._text, self._size, self._number = type, text, size, number
        self._indent = max(indent, (type.fonts.measure(number, True) + 0.5) * size * bool(number))
        self._lines: list[Shape] = []
        self.hAlign = "LEFT"

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        size, leading = self._size, self._size * self._type.leading
        if aW != self.width:
            lines = wrapped(self._text, fitting(aW - self._indent, size, self._type.fonts.measure))
            self._lines = [Text(self._number, 0, size, size, bold=True)] * bool(self._number)
            self._lines += [
                Text(line, self._indent, size + i * leading, size) for i, line in enumerate(lines)
            ]
            self.width, self.height = aW, len(lines) * leading
        return self.width, self.height


class Type:
    """The styles and the language of one book."""

    def __init__(self, trim: Trim, fonts: Fonts, label: Labels) -> None:
        self.trim, self.fonts, self.label = trim, fonts, label
        self.size = 10.0 if trim.span > 400 else 8.75 if trim.span > 280 else 8.0
        self.small = max(PRESS.least_text, self.size - 1)
        self.leading = leading_for(label)
        self._regular = registered(fonts.regular) or ""

    def paragraph(
        self,
        text: str,
        *,
        number: int = 0,
        small: bool = False,
        indent: float = 0,
        after: float | None = None,
    ) -> Paragraph:
        size = self.small if small else self.size
        lead = self.label("numbered", number=number) if number else ""
        paragraph = Paragraph(self, text, size, lead, indent)
        paragraph.spaceAfter = size * 0.6 if after is None else after
        return paragraph

    def wrapped(self, text: str, size: float, bold: bool = False, inset: float = 0) -> list[str]:
        fits = fitting(self.trim.span - inset, size, self.fonts.measure, bold)
        return [line for own in text.split("\n") for line in wrapped(own, fits) or [""]]

    def prose(self, text: str) -> Iterator[Flowable]:
        """The author's paragraphs, which may run over several pages."""
        for paragraph in filter(None, text.split("\n")):
            for line in self.wrapped(paragraph, self.size):
                yield self._line(line, self.size, side_of(line), False, BLACK)
            yield Spacer(0, self.size * 0.7)

    def lines(
        self,
        text: str,
        size: float,
        anchor: float = LEFT,
        bold: bool = False,
        colour: str = BLACK,
        inset: float = 0,
    ) -> list[Picture]:
        """A flowable a line."""
        lines = self.wrapped(text, size, bold, inset)
        return [self._line(own, size, anchor, bold, colour) for own in lines]

    def _line(self, text: str, size: float, anchor: float, bold: bool, colour: str) -> Picture:
        shape = Text(text, anchor * self.trim.span, size, size, anchor, bold, colour)
        return Picture(self.trim.span, size * (1.3 if bold else self.leading), lambda: [shape])

    def display(self, text: str, scales: Sequence[float], room: float, bold: bool) -> list[Picture]:
        """A centred title, as large as fits in so much height."""
        sizes, room = [self.size * scale for scale in scales], room / self.leading
        size, lines = headline(text, sizes, self.trim.span, room, self.fonts.measure, bold)
        return [self._line(own, size, CENTRE, bold, BLACK) for own in lines]

    def heading(self, text: str) -> Picture:
        """The title of one of our own parts."""
        size, span = self._shrunk(text, self.size * 2.1), self.trim.span
        rule = Lines([(0.5, size * 1.6, span - 0.5, size * 1.6)], 1, BLACK)
        return Picture(span, size * 2.4, lambda: [Text(text, 0, size, size, bold=True), rule])

    def section(self, text: str) -> Picture:
        """A heading within a part, which the contents list."""
        picture = self.subheading(text, 1.5)
        picture.entry = 1, text
        return picture

    def subheading(self, text: str, scale: float = 1.15, key: Hashable = None) -> Picture:
        size = self._shrunk(text, self.size * scale)
        shapes = [Text(text, 0, size, size, bold=True)]
        picture = Picture(self.trim.span, size * 1.6, lambda: shapes, key)
        picture.spaceBefore = size * 1.3
        return picture

    def _shrunk(self, text: str, size: float) -> float:
        return min(size, self.trim.span / self.fonts.measure(text, True))

    def table(
        self,
        rows: Sequence[list[Any]],
        widths: Sequence[float],
        *commands: tuple[Any, ...],
        heights: Sequence[float] | None = None,
    ) -> Table:
        """A table with no padding, whose cells are filled from the top."""
        every = (0, 0), (-1, -1)
        style: list[Any] = [("FONT", *every, self._regular, self.size), ("VALIGN", *every, "TOP")]
        style += [(f"{side}PADDING", *every, 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
        return Table(rows, list(widths), heights, style=TableStyle([*style, *commands]))


def leading_for(label: Labels) -> float:
    """Japanese characters fill their line, and need more room between lines."""
    return 1.6 if is_wide(label("rules")[0]) else 1.45


def figure(board: Board, cell: float, type: Type) -> Picture:
    across, down = extent(board)
    return Picture(
        across * cell + 3,
        down * cell + 3,
        lambda: figure_shapes(board, 1.5, 1.5, cell, type.label, PRESS),
    )


def labelled(boards: Mapping[str, Board], cell: float, between: float, type: Type) -> Picture:
    """Boards of one size in a row, each above its label."""
    across, down = extent(next(iter(boards.values())))
    pitch, size = across * cell + 3 + between, type.small
    fits = fitting(across * cell + between / 2, size, type.fonts.measure)
    labels = [wrapped(label, fits) for label in boards]
    height = down * cell + 3 + size * (0.4 + 1.3 * max(map(len, labels)))

    def shapes() -> Iterator[Shape]:
        for i, (lines, board) in enumerate(zip(labels, boards.values(), strict=True)):
            yield from figure_shapes(board, i * pitch + 1.5, 1.5, cell, type.label, PRESS)
            middle = i * pitch + (board.puzzle.width / 2 + bands(board)[0]) * cell
            for number, line in enumerate(lines, 1):
                y = down * cell + 3 + size * 1.3 * number
                yield Text(line, middle, y, size, CENTRE, colour=GREY)

    return Picture(pitch * len(boards) - between, height, shapes)
