"""Find the wrong marks on a board that no solution keeps."""

from .._deadline import Deadline
from .._marks import SHADED
from .._puzzle import Cell, Puzzle
from .._solving import solver_until
from .._text import naming as name
from .._text.sentences import Phrase


def mistakes(
    puzzle: Puzzle, cells: bytes, shared: bytes, deadline: Deadline
) -> tuple[tuple[Cell, ...], Phrase]:
    """The marks that go against those `shared` by all solutions, or else some that clash."""
    marked = [i for i, mark in enumerate(cells) if mark]
    wrong = [i for i in marked if shared[i] and shared[i] != cells[i]]
    found = tuple(
        divmod(i, puzzle._width) for i in wrong or _clash(puzzle, cells, marked, deadline)
    )
    if not wrong:
        return found, Phrase("mistake.together", cells=name.cells(found))
    if len(wrong) > 1:
        return found, Phrase("mistake.many", count=len(wrong), cells=name.cells(found))
    key = "mistake.shaded" if cells[wrong[0]] == SHADED else "mistake.dot"
    return found, Phrase(key, cell=name.cell(found[0]))


def _clash(puzzle: Puzzle, cells: bytes, marked: list[int], deadline: Deadline) -> list[int]:
    """Marks that no solution keeps together, though one does if any of them is left out."""
    kept = bytearray(cells)
    needed = []
    batches = [marked]  # dropping many at a time keeps the searches few on a large board
    while batches:
        batch = batches.pop()
        without = kept.copy()
        for i in batch:
            without[i] = 0
        if solver_until(puzzle, bytes(without), deadline).next() is None:
            kept = without
        elif len(batch) == 1:
            needed += batch
        else:
            batches += batch[: len(batch) // 2], batch[len(batch) // 2 :]
    return sorted(needed)
