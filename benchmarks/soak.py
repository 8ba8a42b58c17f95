"""Generate puzzles of mixed sizes, levels and options, and check every promise.

    python benchmarks/soak.py --count 100000

Uniqueness is proved by clause learning alone, with none of the techniques that the generator uses.
"""

from __future__ import annotations

import argparse
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import heyawake as hw
from heyawake import _core


def draw_options(seed: str) -> dict[str, Any]:
    rng = random.Random(seed)
    level = rng.choices(list(hw.Level), [100, 100, 100, 1])[0]
    longest = 10 if level == "expert" else rng.choices([10, 16, 40], [900, 95, 5])[0]
    return {
        "width": rng.randint(6, longest),
        "height": rng.randint(6, longest),
        "difficulty": level,
        "seed": seed,
        "clues": rng.choices(list(hw.Clues), [9, 1])[0],
        "rooms": rng.choices(list(hw.Rooms), [4, 1])[0],
        "symmetry": rng.choices([None, *hw.Symmetry], [8, 1, 1])[0],
        "require": rng.choices([(), ("room_exit",)], [19, 1])[0],
    }


def fault(seed: str) -> str | None:
    options = draw_options(seed)
    try:
        puzzle = hw.generate(**options)
    except hw.HeyawakeError as error:
        return f"{options}: {error}"
    if (count := _core.count_by_search(puzzle, 2)) != 1:
        return f"{options}: {count} solutions"
    if (level := hw.grade(puzzle).level) != options["difficulty"]:
        return f"{options}: {level}"
    return None


def soak(count: int, seed: str, workers: int) -> list[str]:
    with ThreadPoolExecutor(workers) as pool:
        return list(filter(None, pool.map(fault, (f"{seed} {i}" for i in range(count)))))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--seed", default="soak")
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    faults = soak(arguments.count, arguments.seed, arguments.workers)
    print(*faults, f"{arguments.count} puzzles, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
