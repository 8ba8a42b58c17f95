"""The next step for a player, from the player's own marks."""

from .. import _core
from .._arguments import seconds
from .._marks import BLANK, DOT, MarksLike, cells_for
from .._puzzle import Cell, Puzzle, as_puzzle, cell_on
from .._terms import Technique
from .position import History, marked
from .step import Step


def hint(
    puzzle: Puzzle,
    marks: MarksLike | None = None,
    *,
    near: Cell | None = None,
    timeout: float | None = None,
) -> Step | None:
    """The simplest next step that teaches something; `None` once the puzzle is solved.

    With `near`, it is the step that a person working at that cell would see next.
    Wrong marks come first, as `mistake`. When no technique applies, the step is `search` if some
    cell is forced all the same, and else `stuck`, which marks nothing and says why.
    """
    cells = cells_for(as_puzzle(puzzle), marks)
    row, column = (0, -1) if near is None else cell_on(puzzle._width, puzzle._height, near)
    reply = _core.hint(puzzle, cells, row * puzzle._width + column, seconds(timeout))
    if (step := reply["step"]) is None:
        return None
    premise = marked(reply.get("_implied", ()), DOT)
    if step["technique"] == Technique.MISTAKE:
        premise = marked(step["because"], BLANK)
    return Step(step, History(puzzle, cells), 0, premise=premise)
