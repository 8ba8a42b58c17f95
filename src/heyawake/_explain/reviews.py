"""Tell a setter what a puzzle lacks, or has to spare."""

from __future__ import annotations

from dataclasses import dataclass, field

from .. import _core, _seam
from .._arguments import seconds
from .._marks import DOT, SHADED, cells_for
from .._pickling import fill_from_pickle
from .._puzzle import Cell, Puzzle, as_puzzle
from .._terms import Status
from .grades import Grade, grade_from
from .position import History, marked
from .step import Step


@dataclass(frozen=True, slots=True)
class Review:
    """What `review` found. Rooms are indices into `puzzle.rooms`; what does not apply is empty."""

    puzzle: Puzzle = field(repr=False)
    status: Status
    needless: tuple[int, ...] = ()
    """If unique: each room whose clue could go, alone, and leave it unique."""
    grade: Grade | None = None
    openings: tuple[Step, ...] = ()
    """If unique: the steps that are open on the blank board."""
    hardest: Step | None = None
    ambiguous: tuple[Cell, ...] = ()
    """If there are several solutions: the cells on which they differ."""
    fixes: tuple[tuple[int, int], ...] = ()
    """Then too: each `(room, clue)` for a room with no clue that would make it unique."""
    conflict: tuple[int, ...] = ()
    """If there is no solution: rooms whose clues cannot hold together, with none to spare."""
    exhaustive: bool = True
    """False if the search for `fixes` gave up on some clues, such as those that crowd a room."""
    all_white: bool = False
    """If unique: whether its solution has no shaded cell, which puzz.link never accepts."""
    asymmetric: tuple[int, ...] = ()
    """In Ayeheya: the rooms whose shape a half turn does not keep, which leaves no solution."""

    def _repr_svg_(self) -> str:
        return _seam.review_as_svg(self)


Review.__setstate__ = fill_from_pickle  # type: ignore[attr-defined]


def review(puzzle: Puzzle, *, timeout: float | None = None) -> Review:
    """Whether the puzzle is unique, and what a setter wants to know next.

    If `timeout` runs out, the status is `undecided` and there are no findings.
    """
    reply = _core.review(as_puzzle(puzzle), seconds(timeout))
    blank = History(puzzle, cells_for(puzzle, None))
    hardest = None
    if reply["hardest"]:
        before = marked(reply["_shaded_before"], SHADED) + marked(reply["_dots_before"], DOT)
        hardest = Step(reply["hardest"], blank, 0, before)
    return Review(
        puzzle,
        Status(reply["status"]),
        reply["needless"],
        grade_from(reply["grade"]) if reply["grade"] else None,
        tuple(Step(step, blank, 0) for step in reply["openings"]),
        hardest,
        reply["ambiguous"],
        reply["fixes"],
        reply["conflict"],
        reply["exhaustive"],
        reply["all_white"],
        reply["asymmetric"],
    )


def fixes_by_room(review: Review) -> dict[int, list[int]]:
    clues: dict[int, list[int]] = {}
    for room, clue in review.fixes:
        clues.setdefault(room, []).append(clue)
    return clues
