"""Generate one puzzle."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable
from dataclasses import asdict

from .. import _core
from .._arguments import seconds, shown
from .._errors import BudgetExceeded, GenerationError, InputError
from .._origin import Origin
from .._puzzle import Puzzle, packed
from .._terms import Clues, Level, Pattern, Rooms, Symmetry, Technique
from .options import checked_options, described
from .orders import order_for


def generate(
    width: int,
    height: int | None = None,
    *,
    difficulty: Level | str | None = None,
    score: tuple[float, float] | None = None,
    seed: str | int | None = None,
    clues: Clues | str = "thin",
    rooms: Rooms | str = "rectangles",
    symmetry: Symmetry | str | None = None,
    require: Iterable[Technique | Pattern | str] = (),
    version: int | None = None,
    timeout: float | None = None,
    progress: Callable[[float], object] | None = None,
) -> Puzzle:
    """A new puzzle with one solution, at exactly that level. The same seed makes it again.

    `score` is a range for its `grade().score`; with none, the level is medium by default. `require`
    names techniques that its explanation must use, and patterns that it must be about. `version`
    chooses an older generator. On a long run, `progress` is called now and then with a guess from
    0 to 1. Raises `GenerationError` if there seems to be no such puzzle, and `BudgetExceeded` if
    `timeout` runs out.
    """
    origin = checked_options(
        width, height, difficulty=difficulty, score=score, seed=seed, clues=clues, rooms=rooms,
        symmetry=symmetry, require=require, version=version,
    )  # fmt: skip
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {shown(progress)}")
    return build(origin, seconds(timeout), progress)


def daily(date: datetime.date | str | None = None) -> Puzzle:
    """The 6×6 easy puzzle of a date, given as a `date` or as `YYYY-MM-DD`; today's by default."""
    if date is None:
        date = datetime.date.today()
    elif isinstance(date, str):
        try:
            date = datetime.date.fromisoformat(date.strip())
        except ValueError:
            raise InputError(f"{shown(date)} is not a date written as YYYY-MM-DD") from None
    if not isinstance(date, datetime.date):
        raise InputError(f"expected a date, not {shown(date)}")
    return generate(6, difficulty=Level.EASY, seed=f"daily {date.isoformat()[:10]}", version=1)


def rebuild(origin: Origin, timeout: float | None) -> Puzzle:
    return generate(**asdict(origin), timeout=timeout)


def build(origin: Origin, timeout: float, listener: Callable[[float], object] | None) -> Puzzle:
    width, height = origin.width, origin.height
    try:
        made = _core.generate(width, height, order_for(origin), origin.version, timeout, listener)
    except BudgetExceeded:
        raise BudgetExceeded(f"the time ran out with no {described(origin)} found") from None
    if made is None:
        raise GenerationError(
            f"the seed {shown(origin.seed)} found no {described(origin)}: "
            "try another seed, or a larger board"
        )
    return packed(width, height, *made, origin)
