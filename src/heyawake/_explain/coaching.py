"""Why a cell has its mark, and a look back over a player's moves."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from .. import _core
from .._arguments import seconds, shown
from .._errors import InputError
from .._marks import BLANK, Marks, MarksLike, cells_for, packed_marks
from .._puzzle import Cell, Puzzle, as_puzzle, cell_on
from .._terms import Pattern, Status, Technique
from .._text.phrases import sentence
from .explanation import Explanation
from .grades import Counts
from .position import History, MoveHistory
from .step import Step

_MOST_MOVES = 1_000_000


@dataclass(frozen=True, slots=True)
class Move:
    """A player's move. Its `steps` say why the cell has its right mark; a `-` has none."""

    cell: Cell
    mark: str
    wrong: bool
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Replay:
    """What `replay` found. A move is named by its index in `moves`."""

    moves: tuple[Move, ...]
    techniques: Mapping[str, int]
    """How many right moves each technique gives. Leaps are left out, as from the next two."""
    patterns: Mapping[str, int]
    hardest: int | None
    first_mistake: int | None
    leaps: tuple[int, ...]
    """Right marks that no short reason gives."""
    early_trials: tuple[int, ...]
    """Marks that take a trial, made while a simple step was open nearby."""
    missed: tuple[Pattern, ...]
    """The patterns that would have prevented a wrong mark."""

    def __repr__(self) -> str:
        wrong = sum(move.wrong for move in self.moves)
        return f"<Replay of {len(self.moves)} moves, {wrong} wrong>"


def why(
    puzzle: Puzzle, cell: Cell, marks: MarksLike | None = None, *, timeout: float | None = None
) -> Explanation:
    """Just the steps that a cell's mark rests on, from `marks`. The last one marks the cell.

    The cell's own mark is set aside, and so are wrong ones. If its mark is not forced, there are
    no steps, and `text` says why.
    """
    cells, width = bytearray(cells_for(as_puzzle(puzzle), marks)), puzzle._width
    reply = _core.why(puzzle, bytes(cells), cell_on(width, puzzle._height, cell), seconds(timeout))
    for r, c in reply["set_aside"]:
        cells[r * width + c] = BLANK
    return Explanation(
        _steps_of(History(puzzle, bytes(cells), reply["steps"])),
        reply["solved"],
        packed_marks(width, Marks(reply["marks"])._cells, puzzle),
        Status(reply["status"]),
        sentence(reply["phrase"]),
        reply["phrase"],
    )


def replay(
    puzzle: Puzzle, moves: Iterable[tuple[Cell, str]], *, timeout: float | None = None
) -> Replay:
    """Look back over `(cell, mark)` moves, whose marks are `#`, `.` or `-` to clear a cell.

    Each move's reason starts from the right marks made before it. Raises `NotUniqueError` unless
    the puzzle has one solution.
    """
    if isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
        raise InputError(f"the moves must be a sequence of (cell, mark), not {shown(moves)}")
    listed: list[object] = list(islice(moves, _MOST_MOVES + 1))
    if len(listed) > _MOST_MOVES:
        raise InputError(f"a replay takes {_MOST_MOVES:,} moves at most")
    reply = _core.replay(as_puzzle(puzzle), listed, seconds(timeout))
    made = tuple((move["cell"], "-" if move["wrong"] else move["mark"]) for move in reply["moves"])
    return Replay(
        tuple(
            Move(
                move["cell"],
                move["mark"],
                move["wrong"],
                _steps_of(MoveHistory(puzzle, made, number, move["steps"])),
            )
            for number, move in enumerate(reply["moves"])
        ),
        Counts({Technique(name): count for name, count in reply["techniques"].items()}),
        Counts({Pattern(name): count for name, count in reply["patterns"].items()}),
        reply["hardest"],
        reply["first_mistake"],
        reply["leaps"],
        reply["early_trials"],
        tuple(map(Pattern, reply["missed"])),
    )


def _steps_of(history: History) -> tuple[Step, ...]:
    return tuple(Step(None, history, time) for time in range(len(history.steps)))
