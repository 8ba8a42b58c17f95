"""Generate many distinct puzzles, on threads or on any executor."""

from __future__ import annotations

import os
import threading
import uuid
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace
from itertools import count as count_from
from typing import TypeAlias

from .._arguments import seconds, shown, whole_number
from .._errors import GenerationError, HeyawakeError, InputError
from .._origin import Origin
from .._puzzle import Puzzle, as_puzzle
from .._terms import Clues, Level, Pattern, Rooms, Symmetry, Technique
from .options import checked_options, described
from .single import build

# A puzzle, and its key. An error waits its turn, so that what comes before it does not depend
# on how the work was cut up.
_Outcome: TypeAlias = tuple[Puzzle, str] | HeyawakeError

_THREAD_CHUNK_CELLS = 1_000
_EXECUTOR_CHUNK_CELLS = 20_000  # enough work to pay for a trip to another machine
_MOST_WORKERS = 4096


def generate_many(
    count: int,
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
    exclude: Iterable[Puzzle] = (),
    timeout: float | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Generator[Puzzle, None, None]:
    """Yield `count` puzzles, no two alike even when turned or mirrored, as they are made.

    A seed gives the same puzzles in the same order however they are computed. `workers` is the
    number of threads, all cores by default; with an `executor`, it is how many tasks that can run
    at once. None has the `key` of a puzzle in `exclude`. `timeout` is for each puzzle. The other
    options are those of `generate`.
    """
    count = whole_number(count, "count")
    origin = checked_options(
        width, height, difficulty=difficulty, score=score, seed=seed, clues=clues, rooms=rooms,
        symmetry=symmetry, require=require, version=version,
    )  # fmt: skip
    workers, excluded = checked_workers(workers), keys_of(exclude)
    if executor is not None and not callable(getattr(executor, "submit", None)):
        raise InputError(f"executor must be a concurrent.futures.Executor, not {shown(executor)}")
    if executor is not None:
        outcomes = _from_executor(executor, origin, seconds(timeout), count, workers)
    elif min(workers, count) > 1:
        outcomes = _from_threads(origin, seconds(timeout), count, workers)
    else:
        outcomes = _from_here(origin, seconds(timeout))
    return _distinct(outcomes, origin, count, excluded)


def checked_workers(workers: int | None) -> int:
    return _cores() if workers is None else whole_number(workers, "workers", 1, _MOST_WORKERS)


def keys_of(puzzles: Iterable[Puzzle] | None) -> set[str]:
    if isinstance(puzzles, str | bytes) or not isinstance(puzzles, Iterable | None):
        raise InputError(f"exclude must be a collection of puzzles, not {shown(puzzles)}")
    return {as_puzzle(puzzle).key for puzzle in puzzles or ()}


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _distinct(
    outcomes: Generator[_Outcome, None, None], origin: Origin, count: int, excluded: set[str]
) -> Generator[Puzzle, None, None]:
    seen: set[str] = set()
    repeats = 0
    with closing(outcomes):
        while len(seen) < count:
            outcome = next(outcomes)
            if isinstance(outcome, GenerationError) and seen:
                raise GenerationError(
                    f"the batch stopped at {len(seen)} of the {count} wanted, since {outcome}"
                )
            if isinstance(outcome, HeyawakeError):
                raise outcome
            puzzle, key = outcome
            repeats = repeats + 1 if key in seen or key in excluded else 0
            # The more puzzles a size has, the rarer its last ones are.
            if repeats >= min(300 + 5 * (len(seen) + len(excluded)), 3000):
                raise GenerationError(
                    f"the batch ran out of new puzzles at {len(seen)} distinct "
                    f"of the {count} wanted: "
                    f"each further {described(origin)} "
                    f"was a repeat{' or excluded' * bool(excluded)}"
                )
            if not repeats:
                seen.add(key)
                yield puzzle


def _make_chunk(
    origin: Origin, numbers: range, timeout: float, listener: Callable[[float], None] | None
) -> list[_Outcome]:
    made: list[_Outcome] = []
    for number in numbers:
        if listener:
            listener(0)
        try:
            puzzle = build(replace(origin, seed=f"{origin.seed}/{number}"), timeout, listener)
        except HeyawakeError as error:
            return [*made, error]
        made.append((puzzle, puzzle.key))
    return made


def _task(
    batch: str,
    origin: Origin,
    numbers: range,
    timeout: float,
    listener: Callable[[float], None] | None,
) -> list[_Outcome]:
    """`batch` only makes the arguments unlike those of any other batch.

    Dask takes calls with equal arguments for one task, which either caller can then cancel.
    """
    return _make_chunk(origin, numbers, timeout, listener)


def _from_here(origin: Origin, timeout: float) -> Generator[_Outcome, None, None]:
    for number in count_from(1):
        yield from _make_chunk(origin, range(number, number + 1), timeout, None)


def _from_threads(
    origin: Origin, timeout: float, count: int, workers: int
) -> Generator[_Outcome, None, None]:
    stop = threading.Event()

    def listener(_: float) -> None:
        if stop.is_set():
            raise CancelledError

    with ThreadPoolExecutor(workers, thread_name_prefix="heyawake") as pool:
        try:
            yield from _from_executor(pool, origin, timeout, count, workers, listener)
        finally:
            stop.set()


def _from_executor(
    executor: Executor,
    origin: Origin,
    timeout: float,
    count: int,
    workers: int,
    listener: Callable[[float], None] | None = None,
) -> Generator[_Outcome, None, None]:
    """Outcomes in the order of their numbers, with at most three chunks a worker in flight."""
    cells = _THREAD_CHUNK_CELLS if listener else _EXECUTOR_CHUNK_CELLS
    size = max(1, min(cells // (origin.width * origin.height), count // (4 * workers)))
    flying: deque[Future[list[_Outcome]]] = deque()
    first, repeated = 1, False
    batch = uuid.uuid4().hex
    try:
        while True:
            # Numbers past `count` are needed only to replace repeats, which most batches lack.
            while len(flying) < 3 * workers and (first <= count or repeated):
                numbers = range(first, first + size)
                flying.append(executor.submit(_task, batch, origin, numbers, timeout, listener))
                first += size
            while not wait([flying[0]], timeout=0.05).done:
                pass  # an endless wait would be deaf to Ctrl-C on Windows
            yield from flying[0].result()
            flying.popleft()
            repeated = repeated or not flying
    finally:
        for future in flying:
            future.cancel()
