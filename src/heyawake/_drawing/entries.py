"""What a page may truthfully say of a puzzle: its level, its recipe, its link and its answer."""

from typing import NamedTuple

from .._errors import BudgetExceeded, InputError, NotUniqueError
from .._origin import Origin
from .._puzzle import for_sharing
from .._terms import Clues, Rooms, Status
from .board import Board
from .marking import marked

_NOT_UNIQUE = {Status.NONE: "no solution", Status.MULTIPLE: "several solutions"}


class Entry(NamedTuple):
    """A board and its caption."""

    board: Board
    number: int
    about: str
    origin: Origin | None = None
    url: str | None = None


def judged(
    board: Board, number: int, answer: bool, timeout: float | None
) -> tuple[Entry, Entry | None]:
    """A puzzle's entry, and its answer's if that is wanted."""
    from .._solving import solve

    puzzle = board.puzzle
    # Solved even when it has an origin: that may come from a file in which the clues were edited.
    result = solve(puzzle, timeout=timeout)
    size = f"{puzzle.width}×{puzzle.height}"
    try:
        url = for_sharing(puzzle.to_url())
    except InputError:  # a clue too large for a link
        url = None
    if result.status == Status.UNDECIDED:
        if answer:
            raise BudgetExceeded(f"puzzle {number} was not solved within {timeout} seconds")
        return Entry(board, number, size, None, url), None
    if result.status != Status.UNIQUE:
        fault = _NOT_UNIQUE[result.status]
        if answer:
            raise NotUniqueError(f"puzzle {number} has {fault}, so it has no answer to print")
        return Entry(board, number, f"{size} · {fault}", None, url), None
    if puzzle.origin:
        level = puzzle.origin.difficulty
    else:
        from .._explain.grades import grade

        level = grade(puzzle).level
    entry = Entry(board, number, f"{size} · {level}", puzzle.origin, url)
    if not answer:
        return entry, None
    shading = marked(puzzle, result.solution).without_dots()
    return entry, Entry(shading, number, "")


def recipe(origin: Origin) -> str:
    """What `generate` needs besides the size, the level and the seed."""
    parts = []
    if origin.clues != Clues.THIN:
        parts.append(f"clues={origin.clues}")
    if origin.rooms != Rooms.RECTANGLES:
        parts.append(f"rooms={origin.rooms}")
    if origin.symmetry:
        parts.append(f"symmetry={origin.symmetry}")
    if origin.require:
        parts.append(f"require={', '.join(origin.require)}")
    return " · ".join([*parts, f"generator {origin.version}"])
