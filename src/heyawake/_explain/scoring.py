"""A model of the effort that a person spends on the steps of a puzzle.

The weights come from reasoning about how people solve, and are not fitted to ratings.
docs/techniques.md describes the model.
"""

from collections.abc import Sequence
from heapq import nlargest
from math import log2

from .._terms import LEVEL_OF, Level, Technique
from .records import Record

# What it costs to see a step, with a gap's last cell as the unit.
_COSTS = {
    Technique.ZERO: 0.2,
    Technique.NEIGHBOUR: 0.2,
    Technique.QUOTA: 0.5,
    Technique.ONE_CELL_GAP: 1.0,
    Technique.ROOM_AGREE: 1.0,
    Technique.ROOM_EXIT: 1.5,
    Technique.SPLIT: 2.0,
    Technique.ROOM_SPLIT: 3.0,
    Technique.LONG_GAP: 3.5,
    Technique.ROOM_SHADOW: 3.0,
    Technique.TRIAL: 5.0,  # to think of the supposition
    Technique.PENALTY: 60.0,
    Technique.DEEP_TRIAL: 30.0,
}
_PER_DOUBLING = 0.25  # of a room's ways, or of the cells in a split's loop
_PER_LINK = 0.2  # each step of a chain must be kept in mind while the next is found
_UNEXPLAINED = 1000.0  # a search by hand
_PEAK_WEIGHTS = 0.3, 0.25, 0.2, 0.15, 0.1  # several steps, as the hardest alone depends on luck
# Routine work tires but does not stump, so on a board of any size it adds no more than this.
_MOST_EASY_WORK, _MOST_MEDIUM_WORK = 80.0, 400.0


def score(steps: Sequence[Record], unexplained: int) -> float:
    """The hardest moments and the total work, each on a scale where a point is a fixed factor."""
    easy, medium, hard = [], [], []
    for step in steps:
        if LEVEL_OF[step.technique] is Level.EASY:
            easy.append(_cost(step))
        elif step.chain or step.technique is Technique.PENALTY:
            hard.append(_cost(step) * (1 + 2 / max(step.choices, 1) ** 0.5))
        else:
            medium.append(_cost(step) * (1 + 0.5 / step.choices))
    if unexplained:
        hard += [_UNEXPLAINED + unexplained] * len(_PEAK_WEIGHTS)
    hardest = nlargest(len(_PEAK_WEIGHTS), easy + medium + hard)
    peak = sum(cost * weight for cost, weight in zip(hardest, _PEAK_WEIGHTS, strict=False))
    work = _level_off(sum(easy), _MOST_EASY_WORK) + _level_off(sum(medium), _MOST_MEDIUM_WORK)
    work += sum(hard)
    return round(0.5 * log2(1 + peak) + 0.6 * log2(1 + work / 20), 2)


def _cost(step: Record) -> float:
    cost = _COSTS[step.technique]
    if step.chain:
        links = step.chain[1:]
        thinking = _COSTS[Technique.TRIAL] if step.technique is Technique.PENALTY else cost
        return thinking + sum(map(_cost, links)) * (1 + _PER_LINK * (len(links) - 1))
    if step.technique is Technique.PENALTY:
        return cost
    size = len(step.because) if step.technique is Technique.SPLIT else step.ways
    return cost * (1 + _PER_DOUBLING * log2(size)) if size > 1 else cost


def _level_off(work: float, most: float) -> float:
    return most * work / (most + work)
