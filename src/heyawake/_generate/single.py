"""Generate one puzzle."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict

from .. import _core
from .._arguments import seconds, shown
from .._errors import InputError
from .._origin import Origin
from .._puzzle import Puzzle, from_parts
from .._terms import Clues, Level, Pattern, Rooms, Symmetry, Technique, Variant
from .options import fields_for, fields_of, origin_from


def generate(
    width: int,
    height: int | None = None,
    *,
    difficulty: Level | str | None = None,
    score: tuple[float, float] | None = None,
    seed: str | int | None = None,
    clues: Clues | str = "thin",
    rooms: Rooms | str | None = None,
    symmetry: Symmetry | str | None = None,
    require: Iterable[Technique | Pattern | str] = (),
    variant: Variant | str | None = None,
    version: int | None = None,
    timeout: float | None = None,
    progress: Callable[[float], object] | None = None,
) -> Puzzle:
    """A new puzzle with one solution, at exactly that level. The same seed makes it again.

    `score` is a range for its `grade().score`; with none, the level is medium by default. `require`
    names techniques that its explanation must use, and patterns that it must be about. `variant`
    is Heyawake unless `require` names a technique of another. `version` chooses an older generator.
    On a long run, `progress` is called now and then with a guess from
    0 to 1. Raises `GenerationError` if there seems to be no such puzzle, and `BudgetExceeded` if
    `timeout` runs out.
    """
    fields = fields_for(
        width=width, height=height, difficulty=difficulty, score=score, seed=seed, clues=clues,
        rooms=rooms, symmetry=symmetry, require=require, variant=variant, version=version,
    )  # fmt: skip
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {shown(progress)}")
    parts, recipe = _core.generate(fields, seconds(timeout), progress)
    return from_parts(parts, origin_from(recipe))


def daily(date: datetime.date | str | None = None) -> Puzzle:
    """The 6×6 easy puzzle of a date, given as a `date` or as `YYYY-MM-DD`; today's by default."""
    if date is None:
        date = datetime.date.today()
    elif isinstance(date, str):
        with suppress(ValueError):  # Python also reads a week's day, as in 2027-W09-1
            date = datetime.date.fromisoformat(date.strip())
    parts, recipe = _core.daily(date.isoformat()[:10] if isinstance(date, datetime.date) else date)
    return from_parts(parts, origin_from(recipe))


def rebuild(origin: Origin, timeout: float | None) -> Puzzle:
    return generate(**asdict(origin), timeout=timeout)


def build(origin: Origin, timeout: float, listener: Callable[[float], object] | None) -> Puzzle:
    return from_parts(_core.generate(fields_of(origin), timeout, listener)[0], origin)
