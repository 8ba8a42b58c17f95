"""Checked options, as the numbers that the engine takes."""

from typing import NamedTuple

from .._origin import Origin
from .._terms import LEVELS, PATTERNS, TECHNIQUES, Clues, Level, Rooms, Symmetry
from .seeds import seed_bits

_SYMMETRIES = (None, Symmetry.ROTATE, Symmetry.MIRROR)


class Order(NamedTuple):
    seed: int
    level: int
    all_clues: bool = False
    irregular: bool = False
    symmetry: int = 0
    scores: tuple[int, int] = (0, 0)  # in hundredths
    techniques: int = 0  # a set of bits
    patterns: int = 0
    adds_walls: bool = False


def order_for(origin: Origin) -> Order:
    scores = hundredths(origin.score) if origin.score else (0, 0)
    purpose = f"{origin.width} {origin.height} {origin.difficulty or 'any'}"
    if origin.version > 1:
        purpose += f" {scores[0]} {scores[1]} {origin.version}"
    wanted = origin.require
    return Order(
        seed_bits(origin.seed, purpose),
        level_number(origin.difficulty),
        origin.clues is Clues.ALL,
        origin.rooms is Rooms.IRREGULAR,
        _SYMMETRIES.index(origin.symmetry),
        scores,
        sum(1 << TECHNIQUES.index(name) for name in wanted if name in TECHNIQUES),
        sum(2 << PATTERNS.index(name) for name in wanted if name in PATTERNS),
    )


def level_number(level: Level | None) -> int:
    return len(LEVELS) if level is None else LEVELS.index(level)


def hundredths(score: tuple[float, float]) -> tuple[int, int]:
    """The first and the last score within a range."""
    low, high = round(100 * score[0]), round(100 * score[1])
    return low + (low / 100 < score[0]), high - (high / 100 > score[1])
