"""The parts of the book in their order, set again until the gutter and the references settle."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

from reportlab.platypus import Flowable
from reportlab.platypus.doctemplate import LayoutError

from .._drawing.fonts import Fonts
from .._drawing.text import wrapped
from .answers import answers
from .chapters import opening, puzzle_pages
from .contents import Contents
from .course import Course, course_for
from .document import Closing, Document, Opening
from .flowables import Type
from .front import authors_part, rules, title_pages
from .items import Chapters, items_of, variant_in
from .kdp import gutter_for
from .plan import Plan
from .tables import placed
from .trim import Trim
from .tutorial import new_lessons, tutorial

_MOST_PASSES = 12


class Made(NamedTuple):
    data: bytes
    pages: int
    puzzle_pages: Mapping[int, int]


class Interior:
    def __init__(self, plan: Plan, fonts: Fonts) -> None:
        self._plan, self._fonts = plan, fonts
        self._gutter = gutter_for(0)
        self._found: Mapping[Hashable, int] = {}
        self._entries: list[tuple[int, str, int, None]] = []

    def try_out(self, sketch: Chapters) -> None:
        """Find what cannot be printed, before the puzzles are made."""
        for place, text in self._plan.texts():
            with placed(place):
                for line in wrapped(text, lambda _: True):
                    self._fonts.measure(line, False)
        self._settle(sketch, None)

    def set(self, chapters: Chapters, drawn: Callable[[int], None]) -> Made:
        course = course_for(chapters) if self._plan.tutorial else None
        self._settle(chapters, course)
        document = self._pass(chapters, course, drawn)
        pages = {key: page for key, page in document.found.items() if isinstance(key, int)}
        return Made(document.file.getvalue(), document.page, pages)

    def _settle(self, chapters: Chapters, course: Course | None) -> None:
        for _ in range(_MOST_PASSES):
            before = self._gutter, self._found
            document = self._pass(chapters, course, None)
            # It never shrinks, or a book on the edge of two gutters would not settle.
            self._gutter = max(self._gutter, gutter_for(document.page))
            self._found = document.found
            if before == (self._gutter, self._found):
                return
        raise self._plan.table.fault("", "the pages do not settle: shorten a chapter's text")

    def _pass(
        self, chapters: Chapters, course: Course | None, drawn: Callable[[int], None] | None
    ) -> Document:
        trim = Trim(*self._plan.paper, self._gutter)
        type = Type(trim, self._fonts, self._plan.label)
        contents = Contents(type)
        contents.addEntries(self._entries)  # as last time, which spares ReportLab a pass
        document = Document(self._plan, variant_in(items_of(chapters)), trim, self._fonts, drawn)
        try:
            document.set(list(self._story(chapters, course, contents, type)))
        except LayoutError:
            raise self._plan.table.fault("paper", "it is too small for this book") from None
        self._entries = contents._lastEntries
        return document

    def _story(
        self, chapters: Chapters, course: Course | None, contents: Contents, type: Type
    ) -> Iterator[Flowable]:
        plan, label, variant = self._plan, type.label, variant_in(items_of(chapters))
        yield from title_pages(plan, variant, type)
        yield from (Opening(None), type.heading(label("contents")), contents)
        yield from authors_part(label("foreword"), plan.foreword, type)
        yield from rules(variant, type)
        if course:
            yield from tutorial(course, type)
        for i, (chapter, items) in enumerate(zip(plan.chapters, chapters, strict=True)):
            new = new_lessons(course, i, self._found, label) if course else []
            yield from opening(chapter, i + 1, items, new, type)
            yield from puzzle_pages(chapter, items, self._found, type)
        yield from answers(chapters, self._found, type)
        yield from authors_part(label("about_author"), plan.about_author, type)
        yield Closing()
