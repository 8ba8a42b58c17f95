"""Explain a puzzle from start to end, always by the simplest technique that marks something."""

from __future__ import annotations

from dataclasses import InitVar, dataclass

from .. import _core
from .._arguments import seconds, word
from .._marks import Marks, MarksLike, cells_for, packed_marks
from .._puzzle import Puzzle, as_puzzle
from .._terms import LEVELS, Level, Status
from .._text.phrases import Phrase, sentence
from .checks import phrase_of
from .position import History
from .step import Step


@dataclass(frozen=True)
class Explanation:
    """The `steps`, and the `marks` after them. `status` counts the solutions from the start."""

    __slots__ = ("__dict__", "marks", "solved", "status", "steps", "text")  # as in `Violation`

    steps: tuple[Step, ...]
    solved: bool
    marks: Marks
    status: Status
    text: str
    """One sentence on why the steps end: solved, no solution, several, or techniques ran out."""
    _phrase: InitVar[Phrase] = ("end.undecided", {"level": ("level.expert", {})})

    def __post_init__(self, _phrase: Phrase) -> None:
        object.__setattr__(self, "_phrase", _phrase)  # no field, so `asdict` leaves it out

    def __reduce__(self) -> tuple[object, ...]:
        parts = self.steps, self.solved, self.marks, self.status, self.text
        return Explanation, (*parts, phrase_of(self))

    def __repr__(self) -> str:
        return f"<Explanation of {len(self.steps)} step{'s' * (len(self.steps) != 1)}: {self.text}>"

    def __str__(self) -> str:
        return "\n".join([*(step.text for step in self.steps), self.text])


def explain(
    puzzle: Puzzle,
    marks: MarksLike | None = None,
    *,
    level: Level | str = "expert",
    timeout: float | None = None,
) -> Explanation:
    """The steps from `marks`, as far as the techniques up to `level` get.

    It never guesses, and never assumes that the solution is unique. `marks` are taken as true.
    """
    cells = cells_for(as_puzzle(puzzle), marks)
    level = word(Level, level, "level")
    found, ending, reached = _core.explain(puzzle, cells, LEVELS.index(level), seconds(timeout))
    history = History(puzzle, cells, found)
    return Explanation(
        tuple([Step(None, history, time) for time in range(len(found))]),
        ending["solved"],
        packed_marks(puzzle._width, reached, puzzle),
        Status(ending["status"]),
        sentence(ending["phrase"]),
        ending["phrase"],
    )
