"""One step of an explanation."""

from __future__ import annotations

from typing import Any

from .. import _seam
from .._puzzle import Cell
from .._terms import Rule, Technique
from .._text.sentences import Phrase
from .patterns import Pattern, pattern_of
from .position import Position
from .records import Record
from .wording import step_phrase


class Step:
    """An immutable deduction, from `explain` or `hint`. Its cells are in reading order."""

    __slots__ = ("_before", "_given_phrase", "_record")

    def __init__(self, record: Record, before: Position, phrase: Phrase | None = None) -> None:
        self._record = record
        self._before = before
        self._given_phrase = phrase

    @property
    def technique(self) -> Technique:
        return self._record.technique

    @property
    def pattern(self) -> Pattern | None:
        """The name of a well-known trial."""
        return pattern_of(self._before.puzzle, self._record)

    @property
    def rule(self) -> Rule | None:
        """The rule that is broken here, on the step that ends a chain. That step marks nothing."""
        return self._record.rule

    @property
    def shaded(self) -> tuple[Cell, ...]:
        """The cells that the step shades."""
        return self._record.shaded

    @property
    def dots(self) -> tuple[Cell, ...]:
        """The cells that the step shows to be white."""
        return self._record.dots

    @property
    def because(self) -> tuple[Cell, ...]:
        """The cells to highlight as the reason; for a trial, those of its whole chain."""
        return tuple(sorted(self._record.reason()))

    @property
    def cut_off(self) -> tuple[Cell, ...]:
        """The cells that a split would cut off; if several ways would, those of one."""
        record = self._record
        return (record.chain[-1] if record.chain else record).cut_off

    @property
    def rooms(self) -> tuple[int, ...]:
        """The rooms whose clues the step uses, as indices into `puzzle.rooms`."""
        found: set[int] = set()
        for part in self._record.parts():
            if part.technique is Technique.PENALTY:
                region, rooms = set(part.because), enumerate(self._before.puzzle.rooms)
                found.update(i for i, room in rooms if room.clue and room.cells[0] in region)
            elif part.room >= 0:
                found.add(part.room)
        return tuple(sorted(found))

    @property
    def chain(self) -> tuple[Step, ...]:
        """A trial's argument: the supposed mark, the steps that it needs, and the broken rule."""
        steps, position = [], self._before
        for link in self._record.chain:
            steps.append(Step(link, position))
            position = position.after(link)
        return tuple(steps)

    @property
    def text(self) -> str:
        """One plain sentence. It counts rows and columns from 1."""
        return self._phrase().sentence()

    def _phrase(self) -> Phrase:
        before = self._before
        return self._given_phrase or step_phrase(before.puzzle, self._record, bool(before.supposed))

    def _key(self) -> tuple[object, ...]:
        return self.technique, self.rule, self.shaded, self.dots, self.because

    def _details(self) -> tuple[object, ...]:
        return self.pattern, self.cut_off, self.rooms, self.chain, self.text

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Step):
            return NotImplemented
        return self._key() == other._key() and self._details() == other._details()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return Step, (self._record, self._before, self._given_phrase)

    def __repr__(self) -> str:
        return f"<Step {self.technique}: {self.text}>"

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return _seam.as_svg(self._before.puzzle, self._before.marks(), step=self)
