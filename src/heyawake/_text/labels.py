"""The words of books, sheets and pictures."""

from collections.abc import Iterable
from datetime import date

from .languages import language_of
from .words import sentences_of, words_of


class Labels:
    """The section `book` of one language. Calling it fills a template."""

    def __init__(self, tag: object) -> None:
        self.language = language_of(tag)
        self.sentences = sentences_of(self.language)
        self._words = words_of(self.language)

    def __call__(self, key: str, **fields: object) -> str:
        return self._words["book"][key].format_map(fields)

    def of(self, variant: str, key: str, **fields: object) -> str:
        """The template `key.VARIANT`; for Heyawake, `key` itself."""
        return self(key if variant == "heyawake" else f"{key}.{variant}", **fields)

    def counted(self, key: str, count: int, **fields: object) -> str:
        """The template `key.one` or `key.many`, which may also use `{count}`."""
        return self(f"{key}.{'one' if count == 1 else 'many'}", count=self.grouped(count), **fields)

    def listed(self, key: str, parts: Iterable[str]) -> str:
        """A list, by a template that joins its `{first}` part to a `{second}`."""
        text, *rest = [*parts] or [""]
        for part in rest:
            text = self(key, first=text, second=part)
        return text

    def grouped(self, number: int) -> str:
        high, low = divmod(number, 1000)
        return self("thousands", high=self.grouped(high), low=f"{low:03}") if high else str(low)

    def size(self, width: int, height: int) -> str:
        return self("size", width=width, height=height)

    def day(self, day: date) -> str:
        weekday, month = self(f"date.weekday.{day.isoweekday()}"), self(f"date.month.{day.month}")
        return self("date", weekday=weekday, day=day.day, month=month, year=day.year)

    def title_of(self, technique: str) -> str:
        return self._words["techniques"][f"{technique}.title"]

    def lesson_on(self, technique: str) -> str:
        """What a book says of a technique or a pattern: its own lesson, or else its help."""
        own = self._words["book"].get(f"lesson.{technique}")
        return own or self._words["techniques"][f"{technique}.help"]

    def characters(self) -> set[str]:
        """All that these words are written with."""
        sections = (self._words[name] for name in ("book", "techniques", "sentences"))
        return {char for section in sections for text in section.values() for char in text}
