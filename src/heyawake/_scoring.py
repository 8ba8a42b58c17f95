"""A model of the effort that a person spends on the steps of a puzzle."""

import math
from collections.abc import Sequence

from ._puzzle import Puzzle
from ._records import Record


def score(puzzle: Puzzle, steps: Sequence[Record], unexplained: int) -> float:
    work = sum(len(list(step.parts())) ** 2 for step in steps) + 100 * unexplained
    return round(math.log2(1 + work), 2)
