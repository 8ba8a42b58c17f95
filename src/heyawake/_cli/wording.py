"""What is said about a puzzle, in the language and the notation that the user asked for."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

from .._explain.checks import Violation
from .._explain.explanation import Explanation
from .._explain.step import Step
from .._explain.translation import translate
from .._puzzle import Cell
from .._terms import Rule
from .._text.labels import Labels
from .._text.phrases import Phrase, sentence
from .._text.words import sentences_of, words_of


class Wording:
    def __init__(self, language: str, short: bool = False) -> None:
        self.language = language
        self.is_usual = language == "en" and not short
        self._label, self._sentences = Labels(language), sentences_of(language, short)

    def line(self, key: str, **fields: object) -> str:
        return self._label(f"terminal.{key}", **fields)

    def counted(self, key: str, count: int, **fields: object) -> str:
        return self._label.counted(f"terminal.{key}", count, **fields)

    def listed(self, parts: Iterable[object]) -> str:
        return self._label.listed("list.commas", map(str, parts))

    def either(self, parts: Iterable[object]) -> str:
        join = self._sentences["either"].format
        return reduce(lambda text, part: join(first=text, second=part), map(str, parts))

    def cell(self, cell: Cell) -> str:
        return self._sentences["cell"].format(row=cell[0] + 1, column=cell[1] + 1)

    def sentence(self, value: Step | Violation | Explanation) -> str:
        return translate(value, self._sentences)

    def name(self, term: str) -> str:
        """Of a technique, a pattern or a rule. In English it is the name that options take."""
        if self.language == "en":
            return str(term)
        if isinstance(term, Rule):
            return words_of(self.language)["page"][f"rule.{term}.title"]
        return self._label.title_of(term)

    def named(self, value: Step | Violation) -> str:
        term = value.technique if isinstance(value, Step) else value.rule
        return f"{self.sentence(value)} [{self.name(term)}]"

    def reworded(self, data: Any) -> Any:
        """JSON data, with each `text` said again from the `phrase` beside it."""
        if self.is_usual or not isinstance(data, dict | list):
            return data
        if isinstance(data, list):
            return [self.reworded(item) for item in data]
        made = {key: own if key == "phrase" else self.reworded(own) for key, own in data.items()}
        if "phrase" in data:
            made["text"] = sentence(_phrase(data["phrase"]), self._sentences)
        return made


def _phrase(data: dict[str, Any]) -> Phrase:
    fields = data["fields"].items()
    return data["key"], {name: _phrase(v) if isinstance(v, dict) else v for name, v in fields}
