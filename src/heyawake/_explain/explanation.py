"""Explain a puzzle from start to end, always by the simplest technique that marks something."""

from __future__ import annotations

from dataclasses import dataclass, field

from .._arguments import word
from .._deadline import Deadline
from .._errors import BudgetExceeded
from .._marks import BLANK, Marks, MarksLike, cells_for, packed_marks
from .._puzzle import Puzzle, as_puzzle
from .._solving import forced, solve
from .._terms import Level, Status
from .._text.sentences import Phrase
from .position import History
from .records import Record, records
from .step import Step
from .wording import broken_phrase

# The steps need no search, so one that may never end must not hold them up.
_MOST_NODES = 200_000


@dataclass(frozen=True, slots=True)
class Explanation:
    """The `steps`, and the `marks` after them. `status` counts the solutions from the start."""

    steps: tuple[Step, ...]
    solved: bool
    marks: Marks
    status: Status
    text: str
    """One sentence on why the steps end: solved, no solution, several, or techniques ran out."""
    _ending: Phrase = field(compare=False)

    def _phrase(self) -> Phrase:
        return self._ending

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
    deadline = Deadline(timeout)
    status, truth = _search(puzzle, packed_marks(puzzle._width, cells), level, deadline)
    history = History(puzzle, cells)
    steps, broken = [], None
    for record in records(puzzle, cells, level, truth, deadline.left()):
        deadline.left()
        if record.rule:
            broken, status = record, Status.NONE
        else:
            steps.append(Step(record, history.now()))
            history.add(record)
    solved = status is not Status.NONE and BLANK not in history.cells
    status = Status.UNIQUE if solved else status
    ending = _ending(puzzle, "solved" if solved else status, any(cells), level, broken)
    reached = packed_marks(puzzle._width, bytes(history.cells), puzzle)
    return Explanation(tuple(steps), solved, reached, status, ending.sentence(), ending)


def _search(
    puzzle: Puzzle, marks: Marks, level: Level, deadline: Deadline
) -> tuple[Status, bytes | None]:
    """How many solutions there are, and marks that spare the trials which cannot fail."""
    result = solve(puzzle, marks, max_nodes=_MOST_NODES, timeout=deadline.left())
    truth = result.solution
    if result.status is Status.MULTIPLE and level in (Level.HARD, Level.EXPERT):
        try:
            truth = forced(puzzle, marks, max_nodes=_MOST_NODES, timeout=deadline.left())
        except BudgetExceeded:
            deadline.left()  # if it was the nodes, one solution still spares half of the trials
    return result.status, None if truth is None else truth._cells


def _ending(puzzle: Puzzle, how: str, marked: bool, level: Level, broken: Record | None) -> Phrase:
    key = f"end.{how}.marks" if marked and how != Status.UNDECIDED else f"end.{how}"
    truth = Phrase(key, level=Phrase(f"level.{level}"))
    if broken is None:
        return truth
    return Phrase("end.broken", truth=truth, fact=broken_phrase(puzzle, broken))
