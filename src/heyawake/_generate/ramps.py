"""A run of puzzles that get harder evenly, as for a book."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from dataclasses import replace
from threading import Event

from .._arguments import score_range, seconds, shown, whole_number
from .._errors import GenerationError, InputError
from .._explain.grades import grade
from .._origin import Origin
from .._puzzle import Puzzle
from .._terms import Clues, Level, Pattern, Rooms, Symmetry, Technique
from .batches import checked_workers, keys_of
from .options import check_reach, checked_options, described
from .orders import hundredths
from .single import build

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
    rooms: Rooms | str = "rectangles",
    symmetry: Symmetry | str | None = None,
    require: Iterable[Technique | Pattern | str] = (),
    version: int | None = None,
    exclude: Iterable[Puzzle] = (),
    timeout: float | None = None,
    workers: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> list[Puzzle]:
    """`count` puzzles, no two alike, whose scores rise evenly over the range.

    `progress` is called with the number made so far. The options are those of `generate_many`.
    """
    count = whole_number(count, "count", most=_MOST_PUZZLES)
    scores = score_range(score)
    origin = checked_options(
        width, height, difficulty=difficulty, score=score, seed=seed, clues=clues, rooms=rooms,
        symmetry=symmetry, require=require, version=version,
    )  # fmt: skip
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {shown(progress)}")
    steps = [
        replace(origin, seed=f"{origin.seed}/{number}", score=(first / 100, last / 100))
        for number, (first, last) in enumerate(checked_bands(origin, scores, count), 1)
    ]
    made = _make_all(steps, keys_of(exclude), seconds(timeout), checked_workers(workers), progress)
    return sorted(made, key=lambda puzzle: grade(puzzle).score)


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
    steps: list[Origin],
    taken: set[str],
    timeout: float,
    workers: int,
    progress: Callable[[int], object] | None,
) -> list[Puzzle]:
    stop = Event()

    def listener(_: float) -> None:
        if stop.is_set():
            raise CancelledError

    made = []
    pool = ThreadPoolExecutor(workers, thread_name_prefix="heyawake")
    try:
        futures = [pool.submit(build, step, timeout, listener) for step in steps]
        for step, future in zip(steps, futures, strict=True):
            while not wait([future], timeout=0.05).done:
                pass  # an endless wait would be deaf to Ctrl-C on Windows
            made.append(_unlike(taken, future.result(), step, timeout))
            if progress:
                progress(len(made))
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
    return made


def _unlike(taken: set[str], puzzle: Puzzle, step: Origin, timeout: float) -> Puzzle:
    """The puzzle, or another for the same step if its key is taken."""
    for again in range(2, _MOST_REPEATS):
        if (key := puzzle.key) not in taken:
            taken.add(key)
            return puzzle
        puzzle = build(replace(step, seed=f"{step.seed}.{again}"), timeout, None)
    raise GenerationError(f"the ramp ran out of new puzzles: each {described(step)} was a repeat")
