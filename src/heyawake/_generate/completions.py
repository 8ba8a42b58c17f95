"""Several ways to finish one draft."""

from collections.abc import Iterator
from itertools import count as count_from
from typing import Any

from .._deadline import Deadline
from .._errors import BudgetExceeded, GenerationError, UnluckySeed
from .._puzzle import Puzzle
from .batches import MOST_MISSES
from .completing import complete

_MOST_REPEATS = 50


def completions(
    draft: Puzzle, count: int, *, seed: str, timeout: float | None = None, **options: Any
) -> Iterator[Puzzle]:
    """`count` ways to finish the draft, from the seeds `SEED/1`, `SEED/2` and on.

    A seed that gives a repeat, or nothing, is passed over. `timeout` is for each puzzle yielded.
    """
    seen: set[Puzzle] = set()
    repeats = misses = 0
    numbers, deadline = count_from(1), Deadline(timeout)
    while len(seen) < count:
        so_far = f"found only {len(seen)} of the {count} ways wanted to finish the draft"
        try:
            own = f"{seed}/{next(numbers)}"
            puzzle = complete(draft, seed=own, timeout=deadline.left(), **options)
        except BudgetExceeded:
            raise BudgetExceeded(f"{so_far} before the time ran out") from None
        except UnluckySeed as error:
            if (misses := misses + 1) == MOST_MISSES:
                raise GenerationError(
                    f"{so_far}: like the {misses - 1} before it, {error}"
                ) from None
            continue
        misses, repeats = 0, repeats + 1 if puzzle in seen else 0
        if repeats == _MOST_REPEATS:
            raise GenerationError(f"{so_far}: each further one was a repeat")
        if not repeats:
            seen.add(puzzle)
            yield puzzle
            deadline = Deadline(timeout)
