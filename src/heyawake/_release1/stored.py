"""Each name that release 1's pickles ask for. Whatever they build comes out as today's class."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from .._explain import checks, explanation, position, step
from .._explain.checks import Report
from .._explain.grades import Counts, Grade
from .._generate.options import ImpossibleOptions
from .._puzzle import Puzzle
from .._terms import Pattern, Technique
from .patterns import pattern_of
from .records import Phrase, Record
from .wording import step_phrase, violation_phrase

if TYPE_CHECKING:
    from .._core import _Step

__all__ = [
    "Counts",
    "Explanation",
    "Grade",
    "History",
    "ImpossibleOptions",
    "Pattern",
    "Phrase",
    "Position",
    "Record",
    "Report",
    "Step",
    "Violation",
]


def _become(value: object, today: type, *arguments: object) -> None:
    """`pickle` makes an object before it reads the state, so that object has to change class."""
    object.__setattr__(value, "__class__", today)
    type(value).__init__(value, *arguments)


class Violation(checks.Violation):
    __slots__ = ()

    def __setstate__(self, state: Sequence[Any]) -> None:
        _become(self, checks.Violation, *state[:2], violation_phrase(*state).today())


class Explanation(explanation.Explanation):
    __slots__ = ()

    def __setstate__(self, state: Sequence[Any]) -> None:
        _become(self, explanation.Explanation, *state[:-1], state[-1].today())


class History(position.History):
    def __setstate__(self, state: dict[str, Any]) -> None:
        _become(self, position.History, state["puzzle"], b"")
        self.timed = state["cells"], state["times"]


class Position(NamedTuple):
    history: History
    time: int
    supposed: tuple[tuple[int, int], ...]  # the marks of the chains that lead here, by index


def Step(record: Record, before: Position, phrase: Phrase | None) -> step.Step:
    puzzle = before.history.puzzle
    changes = tuple((divmod(index, puzzle.width), mark) for index, mark in before.supposed)
    parts = _parts(puzzle, record, bool(changes), phrase)
    return step.Step(parts, before.history, before.time, changes)


def _parts(puzzle: Puzzle, record: Record, in_chain: bool, phrase: Phrase | None = None) -> _Step:
    pattern = pattern_of(puzzle, record)
    return {
        "technique": record.technique.value,
        "pattern": pattern and pattern.value,
        "rule": record.rule and record.rule.value,
        "shaded": record.shaded,
        "dots": record.dots,
        "because": tuple(sorted({cell for part in record.parts() for cell in part.because})),
        "cut_off": (record.chain[-1] if record.chain else record).cut_off,
        "rooms": tuple(sorted({i for part in record.parts() for i in _rooms(puzzle, part)})),
        "ways": (),
        "places": (),
        "chain": tuple(_parts(puzzle, link, True) for link in record.chain),
        "phrase": (phrase or step_phrase(puzzle, record, in_chain)).today(),
    }


def _rooms(puzzle: Puzzle, record: Record) -> list[int]:
    if record.technique is not Technique.PENALTY:
        return [record.room] if record.room >= 0 else []
    region = set(record.because)
    return [i for i, room in enumerate(puzzle.rooms) if room.clue and room.cells[0] in region]
