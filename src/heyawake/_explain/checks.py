"""Check a player's marks against the four rules. It needs no solution."""

from __future__ import annotations

from array import array
from dataclasses import dataclass, field

from .. import _core
from .._arguments import true_or_false
from .._marks import SHADED, MarksLike, cells_for
from .._puzzle import Cell, Puzzle, as_puzzle, room_numbers
from .._terms import RoomState, Rule
from .._text import naming as name
from .._text.sentences import Phrase

_RULES = tuple(Rule)
_STATES = tuple(RoomState)


@dataclass(frozen=True, slots=True)
class Violation:
    """A broken rule, and the cells that show it: a room, two cells, a run, or a piece cut off."""

    rule: Rule
    cells: tuple[Cell, ...]
    _clue: int = field(default=0, repr=False)
    _too_many: bool = field(default=False, repr=False)

    @property
    def text(self) -> str:
        """One plain sentence. It counts rows and columns from 1."""
        return self._phrase().sentence()

    def _phrase(self) -> Phrase:
        match self.rule:
            case Rule.COUNT:
                room = Phrase("room", clue=self._clue, cell=name.cell(self.cells[0]))
                return Phrase("broken.over" if self._too_many else "broken.short", room=room)
            case Rule.ADJACENT:
                return Phrase("broken.adjacent", cells=name.cells(self.cells))
            case Rule.RUN:
                return Phrase("broken.run", run=name.run(self.cells[0], self.cells[-1]))
            case Rule.SPLIT:
                return Phrase("broken.split", cut_off=name.area(self.cells))

    def __str__(self) -> str:
        return self.text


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
    solved, found, states = _core.check(puzzle, cells, true_or_false(implied, "implied"))
    violations = []
    if found:
        width, clues = puzzle._width, array("i", puzzle._clues)
        numbers = room_numbers(width, puzzle._height, puzzle._walls)
    for rule, shown in found:
        if _RULES[rule] is Rule.COUNT:
            clue = clues[numbers[shown[0][0] * width + shown[0][1]]]
            shaded = sum(cells[r * width + c] == SHADED for r, c in shown)
            violations.append(Violation(Rule.COUNT, shown, clue, shaded > clue))
        else:
            violations.append(Violation(_RULES[rule], shown))
    return Report(solved, tuple(violations), tuple(_STATES[state] for state in states))


def is_solved(puzzle: Puzzle, cells: bytes) -> bool:
    """Whether the shaded cells alone are a solution."""
    return _core.check(puzzle, cells, False)[0]
