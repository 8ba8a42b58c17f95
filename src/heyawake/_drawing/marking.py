"""A caller's marks and step, checked and laid on a board."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from .._errors import InputError
from .._marks import Marks, MarksLike, cells_for
from .._puzzle import Cell, Puzzle, cell_on
from .._terms import Technique
from .board import Board


class StepLike(Protocol):
    """What drawing needs of a `Step`. It uses the rest of one where that is there."""

    @property
    def shaded(self) -> Iterable[Cell]: ...
    @property
    def dots(self) -> Iterable[Cell]: ...
    @property
    def because(self) -> Iterable[Cell]: ...


def marked(
    puzzle: Puzzle, marks: MarksLike | None = None, step: StepLike | None = None, ways: bool = False
) -> Board:
    """Lay the step over the marks, which by default are those that it starts from."""
    if step is None:
        if ways:
            raise InputError("ways are those of a step: give the step too")
        return Board(puzzle, cells_for(puzzle, marks))
    try:
        shaded, dots, because = step.shaded, step.dots, step.because
    except AttributeError:
        raise InputError(f"expected a Step, not {type(step).__name__}") from None
    cells = cells_for(puzzle, _before(puzzle, step) if marks is None else marks)
    new = Marks.from_cells(puzzle.width, puzzle.height, shaded, dots)._cells
    places = _groups(puzzle, getattr(step, "places", ()))
    cases = _groups(puzzle, getattr(step, "ways", ())) if ways else ()
    failing = _groups(puzzle, getattr(step, "ruled_out", ())) if ways else ()
    of_gaps = _counts_gaps(step)
    return Board(
        puzzle,
        bytes(mark or old for mark, old in zip(new, cells, strict=True)),
        frozenset(i for i, mark in enumerate(new) if mark),
        _numbers(puzzle, because),
        numbered=True,
        gaps=places if of_gaps else (),
        places=() if of_gaps else places,
        ways=cases,
        ruled_out=failing,
        cut_off=_numbers(puzzle, getattr(step, "cut_off", ()) if failing else ()),
        room=_room(puzzle, getattr(step, "rooms", ()), cases + failing),
    )


def _before(puzzle: Puzzle, step: StepLike) -> Marks | None:
    before = getattr(step, "before", None)
    if not isinstance(before, Marks):
        return None
    if (before.width, before.height) != (puzzle.width, puzzle.height):
        raise InputError(
            f"the step is from a {before.width}×{before.height} puzzle, "
            f"but this one is {puzzle.width}×{puzzle.height}"
        )
    return before


def _counts_gaps(step: object) -> bool:
    """A trial has the places of the count that ends its chain."""
    if getattr(step, "places", ()) and (chain := getattr(step, "chain", ())):
        return _counts_gaps(chain[-1])
    return getattr(step, "technique", None) == Technique.GAP_COUNT


def _room(puzzle: Puzzle, cited: Iterable[int], ways: Sequence[frozenset[int]]) -> frozenset[int]:
    """The cells of the first cited room that holds all the ways. A gap's cases have none."""
    if not ways:
        return frozenset()
    used, rooms = frozenset[int]().union(*ways), puzzle.rooms
    found = (_numbers(puzzle, rooms[i].cells) for i in cited if i in range(len(rooms)))
    return next((room for room in found if used <= room), frozenset())


def _groups(puzzle: Puzzle, groups: Iterable[Iterable[Cell]]) -> tuple[frozenset[int], ...]:
    if not isinstance(groups, Iterable):
        raise InputError("a step's ways and places must be collections of cells")
    return tuple(_numbers(puzzle, cells) for cells in groups)


def _numbers(puzzle: Puzzle, cells: Iterable[Cell]) -> frozenset[int]:
    if not isinstance(cells, Iterable):
        raise InputError(f"expected a collection of cells, not {type(cells).__name__}")
    checked = (cell_on(puzzle.width, puzzle.height, cell) for cell in cells)
    return frozenset(r * puzzle.width + c for r, c in checked)
