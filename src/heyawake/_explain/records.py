"""The engine's steps, with names for their parts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from .. import _core
from .._puzzle import Cell, Puzzle
from .._terms import LEVELS, TECHNIQUES, Level, Rule, Technique

_RULES = (*Rule, None)  # the engine's -1 picks the last


class Record(NamedTuple):
    """One step as `_core.pyi` describes it."""

    technique: Technique
    rule: Rule | None = None
    shaded: tuple[Cell, ...] = ()
    dots: tuple[Cell, ...] = ()
    because: tuple[Cell, ...] = ()
    room: int = -1
    need: int = 0
    ways: int = 0
    left: int = 0
    cut_off: tuple[Cell, ...] = ()
    gaps: tuple[tuple[Cell, Cell], ...] = ()
    choices: int = 1
    chain: tuple[Record, ...] = ()

    def parts(self) -> Iterator[Record]:
        """This record, and every one in its chain at any depth."""
        yield self
        for link in self.chain:
            yield from link.parts()

    def reason(self) -> set[Cell]:
        return {cell for part in self.parts() for cell in part.because}


def records(
    puzzle: Puzzle, cells: bytes | None, level: Level, truth: bytes | None, timeout: float
) -> Iterator[Record]:
    """The steps from these marks, found one at a time. A broken rule is the last."""
    stepper = _core.Stepper(puzzle, cells, LEVELS.index(level), truth, timeout)
    return map(_named, stepper)


def _named(raw: tuple[Any, ...]) -> Record:
    chain = tuple(map(_named, raw[12]))
    return Record._make((TECHNIQUES[raw[0]], _RULES[raw[1]], *raw[2:12], chain))
