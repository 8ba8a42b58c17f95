"""A run of puzzles that get harder evenly, as for a book."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import replace
from operator import itemgetter
from typing import Any, TypeAlias

from .._arguments import score_range, seconds, shown, true_or_false, whole_number
from .._core import hundredths
from .._errors import GenerationError, InputError
from .._explain.grades import grade
from .._origin import Origin
from .._parallel import checked_workers, in_order
from .._puzzle import Puzzle
from .._terms import Clues, Level, Pattern, Rooms, Symmetry, Technique, Variant
from .batches import FIRST_TRIES
from .keys import Keys
from .options import check_reach, checked_options, described
from .single import build

Scored: TypeAlias = tuple[float, Puzzle]

_AHEAD = 64  # bands a thread, so that one slow band does not leave the others idle
_NARROWEST_BAND = 5  # hundredths; bands overlap rather than be narrower, which takes far longer
_MOST_REPEATS = 300
_MOST_PUZZLES = 100_000


def ramp(
    count: int,
    width: int,
    height: int | None = None,
    *,
    score: tuple[float, float],
    difficulty: Level | str | None = None,
    seed: str | int | None = None,
    clues: Clues | str = "thin",
    rooms: Rooms | str | None = None,
    symmetry: Symmetry | str | None = None,
    require: Iterable[Technique | Pattern | str] = (),
    variant: Variant | str | None = None,
    version: int | None = None,
    exclude: Iterable[Puzzle] = (),
    distinct_solutions: bool = False,
    timeout: float | None = None,
    workers: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> list[Puzzle]:
    """`count` puzzles, no two alike, whose scores rise evenly over the range.

    `progress` is called with the number made so far. The options are those of `generate_many`.
    """
    puzzles = band_by_band(
        count, width, height, difficulty=difficulty, score=score, seed=seed, clues=clues,
        rooms=rooms, symmetry=symmetry, require=require, variant=variant, version=version,
        exclude=exclude, distinct_solutions=distinct_solutions, timeout=timeout, workers=workers,
    )  # fmt: skip
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {shown(progress)}")
    made = []
    with closing(puzzles):
        for scored in puzzles:
            made.append(scored)
            if progress:
                progress(len(made))
    return by_score(made)


def band_by_band(
    count: int,
    width: int,
    height: int | None,
    *,
    exclude: Iterable[Puzzle],
    distinct_solutions: bool,
    timeout: float | None,
    workers: int | None,
    **options: Any,
) -> Generator[Scored, None, None]:
    """A ramp's puzzles as they are made. Bands can overlap, so `by_score` gives the final order."""
    count = whole_number(count, "count", most=_MOST_PUZZLES)
    scores = score_range(options["score"])
    origin = checked_options(width, height, **options)
    steps = [
        replace(origin, seed=f"{origin.seed}/{number}", score=(first / 100, last / 100))
        for number, (first, last) in enumerate(checked_bands(origin, scores, count), 1)
    ]
    keys = Keys(true_or_false(distinct_solutions, "distinct_solutions"), seconds(timeout))
    return _make_all(steps, keys, keys.of_excluded(exclude), checked_workers(workers))


def by_score(made: Iterable[Scored]) -> list[Puzzle]:
    return [puzzle for _, puzzle in sorted(made, key=itemgetter(0))]


def checked_bands(origin: Origin, score: tuple[float, float], count: int) -> list[tuple[int, int]]:
    """A ramp's bands, in hundredths. Each must be within reach."""
    low, high = hundredths(score)
    bands = [_band(low, high, count, place) for place in range(count)]
    if bands:
        check_reach(origin, bands[0][1], bands[-1][0])
    return bands


def _band(low: int, high: int, count: int, place: int) -> tuple[int, int]:
    span = high - low + 1
    first, last = low + span * place // count, low + span * (place + 1) // count - 1
    if last - first + 1 >= _NARROWEST_BAND:
        return first, last
    first = max(low, min((first + last) // 2 - _NARROWEST_BAND // 2, high - _NARROWEST_BAND + 1))
    return first, min(high, first + _NARROWEST_BAND - 1)


def _make_all(
    steps: list[Origin], keys: Keys, taken: set[str], workers: int
) -> Generator[Scored, None, None]:
    def attempt(step: Origin) -> Scored | GenerationError:
        try:
            puzzle = build(step, keys.timeout, None)
        except GenerationError as error:
            return error
        return grade(puzzle).score, puzzle

    def first_new(step: Origin, outcome: Scored | GenerationError) -> Scored:
        """A band whose seed finds nothing, or a puzzle that is taken, tries further seeds."""
        misses = 0
        for again in range(2, _MOST_REPEATS):
            if isinstance(outcome, GenerationError):
                if (misses := misses + 1) == FIRST_TRIES:
                    raise outcome
            elif (key := keys.of(outcome[1])) not in taken:
                taken.add(key)
                return outcome
            outcome = attempt(replace(step, seed=f"{step.seed}.{again}"))
        raise GenerationError(
            f"the ramp ran out of new puzzles: each {described(step)} was a repeat"
        )

    with closing(in_order(attempt, iter(steps), workers, _AHEAD)) as outcomes:
        for step, outcome in zip(steps, outcomes, strict=True):
            yield first_new(step, outcome)
