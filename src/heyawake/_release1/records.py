"""How release 1 stored a step and a phrase."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .._puzzle import Cell
from .._terms import Rule, Technique
from .._text import phrases


class Record(NamedTuple):
    """A step's facts, with no sentence and no pattern."""

    technique: Technique
    rule: Rule | None
    shaded: tuple[Cell, ...]
    dots: tuple[Cell, ...]
    because: tuple[Cell, ...]
    room: int  # or -1
    need: int  # the shaded cells that the room lacks
    ways: int  # for a penalty, the places to spare
    left: int  # the ways that survive; for a penalty, the places lost
    cut_off: tuple[Cell, ...]
    gaps: tuple[tuple[Cell, Cell], ...]  # by their ends
    choices: int
    chain: tuple[Record, ...]

    def parts(self) -> Iterator[Record]:
        """This record, and every one in its chain at any depth."""
        yield self
        for link in self.chain:
            yield from link.parts()


class Phrase:
    def __init__(self, key: str, /, **fields: Phrase | int | str) -> None:
        self.key = key
        self.fields = fields

    def today(self) -> phrases.Phrase:
        fields: dict[str, phrases.Phrase | int] = {}
        for name, value in self.fields.items():
            if isinstance(value, str):  # only ever the empty one
                value = Phrase("places.plain")
            fields[name] = value.today() if isinstance(value, Phrase) else value
        # A hint stored its phrase, so fields that are newer are filled in here.
        if self.key == "one_cell_gap":
            fields["line"] = self._inner("run").key.replace("run", "line"), {}
        elif self.key == "neighbour.part":
            fields["dots"] = self._inner("conclusion")._inner("cells").today()
        # Today's `penalty` goes with a count of blank cells, and would be untrue of this count.
        return "penalty.undotted" if self.key == "penalty" else self.key, fields

    def _inner(self, name: str) -> Phrase:
        inner = self.fields[name]
        assert isinstance(inner, Phrase)
        return inner
