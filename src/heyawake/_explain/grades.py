"""Grade a puzzle: its level, the effort that it takes, and its steps by technique."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NoReturn

from .._deadline import Deadline
from .._errors import NotUniqueError
from .._puzzle import Puzzle, as_puzzle
from .._solving import solver_until
from .._terms import LEVEL_OF, TECHNIQUES, Level
from .records import records
from .scoring import score


class Counts(dict[str, int]):
    """Steps by technique, simplest first. A dict, so that it goes into JSON, but a frozen one."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a grade's counts cannot be changed")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type[Counts], tuple[dict[str, int]]]:
        return Counts, (dict(self),)

    def __repr__(self) -> str:
        return repr({str(technique): count for technique, count in self.items()})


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
    search = solver_until(puzzle, None, deadline)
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
    level = Level.EXPERT if unexplained else max(map(LEVEL_OF.__getitem__, counts))
    in_order = Counts((name, counts[name]) for name in TECHNIQUES if name in counts)
    return Grade(level, score(steps, unexplained), in_order)
