"""The engine's steps, with names for their parts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from . import _core
from ._puzzle import Cell, Puzzle
from ._terms import Level, Rule, Technique

_TECHNIQUES = tuple(Technique)
_RULES = (*Rule, None)  # the engine's -1 picks the last
_BY_WAYS = frozenset(
    map(Technique, ["room_agree", "room_exit", "room_split", "long_gap", "room_shadow"])
)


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
    stepper = _core.Stepper(puzzle, cells, list(Level).index(level), truth, timeout)
    return (_named(puzzle, raw) for raw in stepper)


def _named(puzzle: Puzzle, raw: tuple[Any, ...]) -> Record:
    chain = raw[12] and _without_idle_dots(puzzle, [_named(puzzle, link) for link in raw[12]])
    return Record._make((_TECHNIQUES[raw[0]], _RULES[raw[1]], *raw[2:12], chain))


def _without_idle_dots(puzzle: Puzzle, chain: list[Record]) -> tuple[Record, ...]:
    """Drop the dots that serve only a room whose ways never use those cells anyway.

    The engine must make them before it looks deeper into the room, but a reader need not.
    """
    for i in range(len(chain) - 2, 0, -1):
        link = chain[i]
        if link.dots and link.technique in (Technique.NEIGHBOUR, Technique.ROOM_AGREE):
            later = [part for each in chain[i + 1 :] for part in each.parts()]
            dots = tuple(dot for dot in link.dots if any(_uses(puzzle, p, dot) for p in later))
            chain[i : i + 1] = [link._replace(dots=dots)] if dots or link.shaded else []
    return tuple(chain)


def _uses(puzzle: Puzzle, record: Record, dot: Cell) -> bool:
    return dot in record.because and (
        record.technique not in _BY_WAYS or dot not in puzzle.rooms[record.room].cells
    )
