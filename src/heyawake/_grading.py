"""Grade a puzzle: its level, the effort that it takes, and its steps by technique."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ._deadline import Deadline
from ._errors import NotUniqueError
from ._mistakes import solver
from ._puzzle import Puzzle, as_puzzle
from ._records import records
from ._scoring import score
from ._terms import Level, Technique

_FIRST_OF_LEVEL = {
    Level.EXPERT: Technique.PENALTY,
    Level.HARD: Technique.TRIAL,
    Level.MEDIUM: Technique.SPLIT,
}
_RANK = {technique: rank for rank, technique in enumerate(Technique)}


class Counts(Mapping[str, int]):
    """How many steps use each technique, simplest first. Those not used are left out."""

    __slots__ = ("_counts",)

    def __init__(self, counts: Mapping[Technique, int]) -> None:
        self._counts: dict[str, int] = {name: counts[name] for name in Technique if name in counts}

    def __getitem__(self, technique: str) -> int:
        return self._counts[technique]

    def __iter__(self) -> Iterator[str]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(tuple(self._counts.items()))

    def __reduce__(self) -> tuple[type[Counts], tuple[dict[str, int]]]:
        return Counts, (self._counts,)

    def __repr__(self) -> str:
        return repr({str(technique): count for technique, count in self._counts.items()})


@dataclass(frozen=True, slots=True)
class Grade:
    """A puzzle's `level`, a `score` that orders by human effort, and step `counts` by technique."""

    level: Level
    score: float
    counts: Mapping[str, int]


def grade(puzzle: Puzzle, *, timeout: float | None = None) -> Grade:
    """Grade a puzzle by its explanation. Raises `NotUniqueError` unless it has one solution."""
    as_puzzle(puzzle)
    deadline = Deadline(timeout)
    search = solver(puzzle, None, deadline)
    solution = search.next()
    if solution is None:
        raise NotUniqueError("the puzzle has no solution, so it has no grade")
    if search.next() is not None:
        raise NotUniqueError("the puzzle has several solutions, so it has no grade")
    steps = []
    for step in records(puzzle, None, Level.EXPERT, solution, deadline.left()):
        deadline.left()
        steps.append(step)
    counts = Counter(step.technique for step in steps)
    unexplained = len(solution) - sum(len(step.shaded) + len(step.dots) for step in steps)
    level = Level.EXPERT if unexplained else _level_of(max(counts, key=_RANK.__getitem__))
    return Grade(level, score(steps, unexplained), Counts(counts))


def _level_of(technique: Technique) -> Level:
    reached = (
        level for level, first in _FIRST_OF_LEVEL.items() if _RANK[technique] >= _RANK[first]
    )
    return next(reached, Level.EASY)
