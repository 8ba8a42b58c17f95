"""The book as a ReportLab document: facing pages, running heads, and where things fall."""

from collections.abc import Callable, Hashable
from io import BytesIO
from typing import Any

from reportlab.lib.colors import toColor
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate
from reportlab.platypus.doctemplate import ActionFlowable

from .._drawing.fonts import Fonts
from .._drawing.pdf import Painter, SharingCanvas, registered
from .._drawing.rules import note_on
from .._drawing.scene import GREY, LEFT, RIGHT, Shape, Text
from .._drawing.text import fitting, headline, one_line, wrapped
from .._terms import Variant
from .plan import Plan
from .trim import Trim

_HEAD, _FOLIO, _NOTE = 7.5, 8.5, 7.0


class _GreyCanvas(SharingCanvas):
    """Tables ask for black as red, green and blue, which a press would make from four inks."""

    def setFillColor(self, aColor: Any, alpha: float | None = None) -> None:
        self.setFillGray(toColor(aColor).red)


class _TrialCanvas(_GreyCanvas):
    def save(self) -> None:
        """Nobody reads a pass that only finds the pages."""


class Document(BaseDocTemplate):
    """With no `drawn`, it only finds the pages. Else that is told the number of each puzzle."""

    def __init__(
        self,
        plan: Plan,
        variant: str,
        trim: Trim,
        fonts: Fonts,
        drawn: Callable[[int], None] | None,
    ) -> None:
        self.file = BytesIO()
        self.trim, self.fonts, self.drawn = trim, fonts, drawn
        self.found: dict[Hashable, int] = {}  # the page of each thing that is referred to
        self.part: str | None = None
        self.bare: set[int] = set()  # pages with no head and no number
        self.headless: set[int] = set()
        self.shown: str = Variant.HEYAWAKE  # a variant on this page, whose rule goes at its foot
        self._book_title, self._label = plan.title, plan.label
        super().__init__(
            self.file,
            pagesize=plan.paper,
            pageTemplates=[self._template("right", trim.inner), self._template("left", trim.outer)],
            title=one_line(plan.title),
            author=one_line(plan.author or ""),
            subject=plan.label.of(variant, "subject"),
            creator="heyawake",
            lang=plan.label("language"),
            invariant=True,  # no date and no random id, so the same book is the same bytes
            initialFontName=registered(fonts.regular),
        )

    def _template(self, side: str, left: float) -> PageTemplate:
        frame = Frame(left, self.trim.end, self.trim.span, self.trim.depth, 0, 0, 0, 0)
        return PageTemplate(side, [frame])

    def set(self, story: list[Flowable]) -> None:
        self.multiBuild(story, canvasmaker=_GreyCanvas if self.drawn else _TrialCanvas)

    def beforeDocument(self) -> None:
        self.painter = Painter(self.canv, self.fonts)
        self.part, self.bare, self.headless = None, set(), set()

    def afterPage(self) -> None:
        trim, on_right = self.trim, self.page % 2 == 1
        self.handle_nextPageTemplate("left" if on_right else "right")
        note, self.shown = note_on(self.shown, self._label), Variant.HEYAWAKE
        if not self.drawn or self.part is None or self.page in self.bare:
            return
        x, anchor = (trim.width - trim.outer, RIGHT) if on_right else (trim.outer, LEFT)
        foot = trim.height - trim.end + 22
        _, lines = headline(note, [_NOTE], trim.span - 26, trim.end, self.fonts.measure, False)
        start = trim.inner if on_right else trim.outer + trim.span
        shapes: list[Shape] = [
            Text(line, start, foot - (len(lines) - i) * 8.5, _NOTE, RIGHT - anchor, colour=GREY)
            for i, line in enumerate(lines, 1)
        ]
        shapes.append(Text(str(self.page), x, foot, _FOLIO, anchor))
        if self.page not in self.headless:
            head = self._shortened(self.part if on_right else self._book_title)
            shapes.append(Text(head, x, trim.end - 16, _HEAD, anchor, colour=GREY))
        self.painter.paint(shapes, trim.height)

    def _shortened(self, title: str) -> str:
        fits = fitting(self.trim.span - _HEAD, _HEAD, self.fonts.measure)
        first, *rest = wrapped(one_line(title), fits)
        return self._label("shortened", text=first) if rest else first


class Opening(ActionFlowable):
    """Start a part on the next right-hand page. An untitled one has no heads and no numbers."""

    def __init__(self, title: str | None, entry: str | None = None) -> None:
        super().__init__()
        self._title, self._entry = title, entry or title

    def apply(self, doc: Document) -> None:  # type: ignore[override]
        doc.handle_pageBreak()
        doc.clean_hanging()
        if doc.page % 2 == 0:
            doc.bare.add(doc.page)
            doc.handle_pageBreak()
            doc.clean_hanging()
        doc.part = self._title
        doc.headless.add(doc.page)
        if self._entry:
            doc.notify("TOCEntry", (0, self._entry, doc.page))


class Closing(ActionFlowable):
    """End on a left-hand page, as a leaf has two sides."""

    def apply(self, doc: Document) -> None:  # type: ignore[override]
        if doc.page % 2:
            doc.handle_pageBreak()
            doc.clean_hanging()
            doc.bare.add(doc.page)
