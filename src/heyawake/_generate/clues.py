"""For people who set puzzles: drop needless clues, or find clues for walls that they drew."""

from __future__ import annotations

from .. import _core
from .._arguments import seconds, word
from .._deadline import Deadline
from .._errors import BudgetExceeded, GenerationError, NotUniqueError
from .._puzzle import Puzzle, as_puzzle, packed, with_clues_at
from .._solving import solve
from .._terms import LEVELS, Clues, Level, Status
from .options import checked_version
from .orders import Order
from .seeds import seed_bits, seed_text


def thin_clues(
    puzzle: Puzzle,
    *,
    difficulty: Level | str | None = None,
    seed: str | int | None = None,
    version: int | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """Drop the clues that a level's techniques do not need; by default, the puzzle's own level.

    The solution stays, and the result is at that level or below. The seed sets the order in which
    clues are tried. A puzzle that is harder than the level already raises `GenerationError`.
    Every `version` of the generator thins alike.
    """
    checked_version(version)
    wanted = None if difficulty is None else word(Level, difficulty, "difficulty")
    bits = seed_bits(seed_text(seed), "thin")
    clock = Deadline(timeout)
    result = solve(puzzle, timeout=timeout)
    if result.status is Status.UNDECIDED:
        raise BudgetExceeded("the time ran out before the puzzle was proved unique")
    if result.solution is None or result.other is not None:
        how_many = "no solution" if result.solution is None else "several solutions"
        raise NotUniqueError(f"the puzzle has {how_many}, so its clues cannot be thinned")
    own = LEVELS.index(Level(_core.level(puzzle, clock.left())["level"]))
    level = own if wanted is None else LEVELS.index(wanted)
    if level < own:
        raise GenerationError(
            f"the puzzle is {LEVELS[own]}: dropping clues cannot make it {wanted}"
        )
    made = _core.thin_clues(puzzle, result.solution._cells, Order(bits, level), clock.left())
    return packed(puzzle._width, puzzle._height, *made)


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
    puzzle = as_puzzle(puzzle)
    level = word(Level, difficulty, "difficulty")
    every_room = word(Clues, clues, "choice of clues") is Clues.ALL
    order = Order(seed_bits(seed_text(seed), f"clues {level}"), LEVELS.index(level), every_room)
    walls = with_clues_at(puzzle._width, puzzle._height, puzzle._walls, {})
    found = _core.add_clues(walls, order, checked_version(version), seconds(timeout))
    if found is None:
        raise GenerationError(f"found no clues that make these walls a unique {level} puzzle")
    return packed(puzzle._width, puzzle._height, *found)
