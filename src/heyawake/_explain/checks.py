"""Check a player's marks against the rules. It needs no solution."""

from __future__ import annotations

from dataclasses import InitVar, dataclass

from .. import _core
from .._arguments import true_or_false
from .._marks import MarksLike, cells_for
from .._puzzle import Cell, Puzzle, as_puzzle
from .._terms import RoomState, Rule
from .._text.phrases import Phrase, sentence

_STATES = {str(state): state for state in RoomState}  # quicker than a call


@dataclass(frozen=True)
class Violation:
    """A broken rule, and the cells that show it: a room, two cells, a run, or a piece cut off."""

    __slots__ = ("__dict__", "cells", "rule")  # so that the class itself lists its fields

    rule: Rule
    cells: tuple[Cell, ...]
    _phrase: InitVar[Phrase] = ("broken.rule", {})
    _because: InitVar[tuple[Cell, ...]] = ()

    def __post_init__(self, _phrase: Phrase, _because: tuple[Cell, ...]) -> None:
        vars(self).update(_phrase=_phrase, _because=_because)  # no fields, so `asdict` omits them

    def __reduce__(self) -> tuple[object, ...]:
        return Violation, (self.rule, self.cells, phrase_of(self), self.because)

    @property
    def because(self) -> tuple[Cell, ...]:
        """With `implied`: the shaded cells and the clues that make its blank cells white."""
        cells: tuple[Cell, ...] = vars(self)["_because"]
        return cells

    @property
    def text(self) -> str:
        """One plain sentence. It counts rows and columns from 1."""
        return sentence(phrase_of(self))

    def __str__(self) -> str:
        return self.text


def phrase_of(value: object) -> Phrase:
    """Of a step, a violation or an explanation."""
    phrase: Phrase = value._phrase  # type: ignore[attr-defined]
    return phrase


@dataclass(frozen=True, slots=True)
class Report:
    """What `check` found. `rooms` has the state of each of `puzzle.rooms`."""

    solved: bool
    violations: tuple[Violation, ...]
    rooms: tuple[RoomState, ...]


def check(puzzle: Puzzle, marks: MarksLike | None, *, implied: bool = False) -> Report:
    """Tell wrong from unfinished from solved. Dots are optional, and unfinished breaks no rule.

    With `implied`, a blank cell beside a shaded one, or in a room that has its count, is white.
    """
    cells = cells_for(as_puzzle(puzzle), marks)
    reply = _core.check(puzzle, cells, true_or_false(implied, "implied"))
    violations = (
        Violation(Rule(v["rule"]), v["cells"], v["phrase"], v["because"])
        for v in reply["violations"]
    )
    return Report(reply["solved"], tuple(violations), tuple(_STATES[s] for s in reply["rooms"]))
