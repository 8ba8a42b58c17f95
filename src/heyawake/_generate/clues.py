"""For people who set puzzles: drop needless clues, or find clues for walls that they drew."""

from __future__ import annotations

from collections.abc import Iterable

from .. import _core
from .._arguments import seconds
from .._puzzle import Puzzle, as_puzzle, from_parts
from .._terms import Clues, Level
from .options import fields_for


def thin_clues(
    puzzle: Puzzle,
    *,
    difficulty: Level | str | None = None,
    seed: str | int | None = None,
    keep: Iterable[int] = (),
    version: int | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """Drop the clues that a level's techniques do not need; by default, the puzzle's own level.

    The solution stays, and the result is at that level or below. The seed sets the order in which
    clues are tried. A puzzle that is harder than the level already raises `GenerationError`.
    The rooms in `keep`, as indices into `puzzle.rooms`, keep their clues.
    Every `version` of the generator thins alike.
    """
    fields = fields_for(difficulty=difficulty, seed=seed, keep=keep, version=version)
    return from_parts(_core.thin_clues(as_puzzle(puzzle), fields, seconds(timeout)))


def add_clues(
    puzzle: Puzzle,
    *,
    difficulty: Level | str = "medium",
    seed: str | int | None = None,
    clues: Clues | str = "thin",
    version: int | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """Keep the walls, and find new clues that make them a unique puzzle at exactly that level.

    Any clues that it had are replaced. Raises `GenerationError` if it finds none.
    """
    fields = fields_for(difficulty=difficulty, seed=seed, clues=clues, version=version)
    return from_parts(_core.add_clues(as_puzzle(puzzle), fields, seconds(timeout)))
