"""Generate many distinct puzzles, on threads or on any executor."""

from __future__ import annotations

import uuid
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from math import inf
from typing import Any, TypeAlias

from .._arguments import seconds, shown, true_or_false, whole_number, word
from .._errors import GenerationError, HeyawakeError, InputError
from .._origin import Origin
from .._parallel import checked_workers, in_order
from .._puzzle import Puzzle
from .._terms import Clues, Level, Pattern, Rooms, Symmetry, Technique, Variant
from .keys import Keys
from .options import checked_options, described
from .seeds import new_seed
from .single import build

# A puzzle, and its key. An error waits its turn, so that what comes before it does not depend
# on how the work was cut up.
_Outcome: TypeAlias = tuple[Puzzle, str] | HeyawakeError

_THREAD_CHUNK_CELLS = 1_000
_EXECUTOR_CHUNK_CELLS = 20_000  # enough work to pay for a trip to another machine
_AHEAD = 3  # chunks a worker
FIRST_TRIES = 3  # seeds, while nothing shows that such a puzzle exists; a miss can take seconds
MOST_MISSES = 20  # seeds in a row that find nothing


def generate_many(
    count: int,
    width: int,
    height: int | None = None,
    *,
    difficulty: Level | str | Iterable[Level | str] | None = None,
    score: tuple[float, float] | None = None,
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
    executor: Executor | None = None,
) -> Generator[Puzzle, None, None]:
    """Yield `count` puzzles, no two alike even when turned or mirrored, as they are made.

    A seed gives the same puzzles in the same order however they are computed. `workers` is the
    number of threads, all cores by default; with an `executor`, it is how many tasks that can run
    at once. None has the `key` of a puzzle in `exclude`; with `distinct_solutions`, none has the
    solution of one there or in the batch. Several levels as `difficulty` take turns, easiest first.
    `timeout` is for each seed. The other options are those of `generate`.
    """
    count, seed = whole_number(count, "count"), new_seed() if seed is None else seed
    # Each level checks these again, so an iterator would be empty by then.
    score, require = (_kept(own) for own in (score, require))
    origins = [
        checked_options(
            width, height, difficulty=level, score=score, seed=seed, clues=clues, rooms=rooms,
            symmetry=symmetry, require=require, variant=variant, version=version,
        )
        for level in _levels(difficulty)
    ]  # fmt: skip
    keys = Keys(true_or_false(distinct_solutions, "distinct_solutions"), seconds(timeout))
    workers, excluded = checked_workers(workers), keys.of_excluded(exclude)
    if executor is not None and not callable(getattr(executor, "submit", None)):
        raise InputError(f"executor must be a concurrent.futures.Executor, not {shown(executor)}")
    return _distinct(_Supply(origins, keys, count, workers, executor), count, excluded)


def _kept(value: Any) -> Any:
    return list(islice(value, 1000)) if isinstance(value, Iterator) else value


def _levels(difficulty: Any) -> list[Any]:
    if isinstance(difficulty, str | bytes) or not isinstance(difficulty, Iterable):
        return [difficulty]
    levels = sorted({word(Level, level, "difficulty") for level in islice(difficulty, 1000)})
    if not levels:
        raise InputError("difficulty must name at least one level")
    return levels


class _Supply:
    """The outcomes of each level's seeds, `SEED/1`, `SEED/2` and on, from one set of workers."""

    def __init__(
        self, origins: list[Origin], keys: Keys, count: int, workers: int, executor: Executor | None
    ) -> None:
        self.origins, self.keys = origins, keys
        self.taken = dict.fromkeys(origins, 0)
        self._ordered = dict.fromkeys(origins, 0)
        self._ready: dict[Origin, deque[_Outcome]] = {origin: deque() for origin in origins}
        self._chunks = self._made(-(-count // len(origins)), workers, executor)

    def next(self, origin: Origin) -> _Outcome:
        self.taken[origin] += 1
        while not self._ready[origin]:
            own, outcomes = next(self._chunks)
            self._ready[own].extend(outcomes)
        return self._ready[origin].popleft()

    def close(self) -> None:
        self._chunks.close()

    def _made(
        self, share: int, workers: int, executor: Executor | None
    ) -> Generator[tuple[Origin, list[_Outcome]], None, None]:
        cells = _THREAD_CHUNK_CELLS if executor is None else _EXECUTOR_CHUNK_CELLS
        area = self.origins[0].width * self.origins[0].height
        size = max(1, min(cells // area, share // (4 * workers)))
        if executor is None and min(workers, share * len(self.origins)) == 1:
            workers = size = 1
        task = partial(_make_chunk, uuid.uuid4().hex, self.keys)
        # Seeds past a level's share only replace repeats and misses, which most batches lack.
        for most in share, inf:
            yield from in_order(task, self._orders(size, most), workers, _AHEAD, executor)

    def _orders(self, size: int, most: float) -> Iterator[tuple[Origin, range]]:
        """Always for the level with the least in stock, so that no stock grows."""
        while True:
            origin = min(self.origins, key=lambda own: self._ordered[own] - self.taken[own])
            if (done := self._ordered[origin]) >= most:
                return
            self._ordered[origin] += size
            yield origin, range(done + 1, done + size + 1)


def _distinct(supply: _Supply, count: int, excluded: set[str]) -> Generator[Puzzle, None, None]:
    seen: set[str] = set()
    repeats = misses = 0
    with closing(supply):
        while len(seen) < count:
            origin = supply.origins[len(seen) % len(supply.origins)]
            outcome = supply.next(origin)
            misses = misses + 1 if isinstance(outcome, GenerationError) else 0
            if misses and not _is_hopeless(misses, supply.taken[origin]):
                continue
            if misses:
                raise GenerationError(
                    f"the batch stopped at {len(seen)} of the {count} wanted: "
                    f"like the {misses - 1} before it, {outcome}"
                )
            if isinstance(outcome, HeyawakeError):
                raise outcome
            puzzle, key = outcome
            repeats = repeats + 1 if key in seen or key in excluded else 0
            # The more puzzles a size has, the rarer its last ones are.
            if repeats >= min(300 + 5 * (len(seen) + len(excluded)), 3000):
                what = "solutions" if supply.keys.by_solution else "puzzles"
                raise GenerationError(
                    f"the batch ran out of new {what} at {len(seen)} distinct "
                    f"of the {count} wanted: "
                    f"each further {described(origin)} "
                    f"was a repeat{' or excluded' * bool(excluded)}"
                )
            if not repeats:
                seen.add(key)
                yield puzzle


def _is_hopeless(misses: int, number: int) -> bool:
    """Whether to stop at the seed `SEED/number`, the last of `misses` in a row to find nothing."""
    return misses == MOST_MISSES or misses == number == FIRST_TRIES


def _make_chunk(
    batch: str, keys: Keys, order: tuple[Origin, range]
) -> tuple[Origin, list[_Outcome]]:
    """`batch` only makes the arguments unlike those of any other batch.

    Dask takes calls with equal arguments for one task, which either caller can then cancel.
    """
    origin, numbers = order
    made: list[_Outcome] = []
    misses = 0
    for number in numbers:
        try:
            puzzle = build(replace(origin, seed=f"{origin.seed}/{number}"), keys.timeout, None)
            made.append((puzzle, keys.of(puzzle)))
            misses = 0
        except HeyawakeError as error:
            made.append(error)
            misses += 1
            if not isinstance(error, GenerationError) or _is_hopeless(misses, number):
                break
    return origin, made
