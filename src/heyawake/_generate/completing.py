"""Finish a setter's draft."""

from __future__ import annotations

from collections.abc import Iterable

from .. import _core
from .._arguments import seconds
from .._puzzle import Puzzle, as_puzzle, from_parts
from .._terms import Level, Rooms, Symmetry
from .options import fields_for


def complete(
    draft: Puzzle,
    *,
    difficulty: Level | str | None = None,
    score: tuple[float, float] | None = None,
    seed: str | int | None = None,
    rooms: Rooms | str = "rectangles",
    symmetry: Symmetry | str | None = None,
    add_walls: bool = True,
    keep: Iterable[int] = (),
    version: int | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """A unique puzzle that keeps every wall and clue of the draft. Each seed gives another.

    A room with a clue or a `?` is not cut, nor is one in `keep`, as an index into `draft.rooms`. A
    `?` stays. Without `add_walls`, only clues are added. The other options are those of `generate`.
    Raises `GenerationError` if the draft contradicts itself or no way to finish it is found, and
    `BudgetExceeded` if `timeout` runs out.
    """
    fields = fields_for(
        difficulty=difficulty, score=score, seed=seed, rooms=rooms, symmetry=symmetry,
        add_walls=add_walls, keep=keep, version=version,
    )  # fmt: skip
    return from_parts(_core.complete(as_puzzle(draft), fields, seconds(timeout)))
