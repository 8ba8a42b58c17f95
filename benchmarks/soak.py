"""Generate puzzles of mixed sizes, levels, scores and options, and check every promise.

    python benchmarks/soak.py --count 100000

Uniqueness is proved by clause learning alone, with none of the techniques that the generator uses.
"""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import heyawake as hw
from heyawake import _core

LESSONS = [*hw.Pattern, "room_exit", "split", "long_gap", "trial"]
SCORES = 1.6, 4.4  # for the low end of a band: every size from 8×8 up reaches these


def draw_options(seed: str) -> dict[str, Any]:
    rng = random.Random(seed)
    kind = rng.choices(["level", "first", "score", "lesson", "expert"], [780, 50, 140, 27, 3])[0]
    plain = kind in ("level", "first")
    sides = (6, rng.choices([10, 16, 40], [900, 95, 5])[0]) if plain else (8, 12)
    options: dict[str, Any] = {
        "width": rng.randint(*sides),
        "height": rng.randint(*sides),
        "seed": seed,
        "clues": rng.choices(list(hw.Clues), [9, 1])[0],
        "rooms": rng.choices(list(hw.Rooms), [4, 1])[0],
        "symmetry": rng.choices([None, *hw.Symmetry], [8, 1, 1])[0],
        "version": 1 if kind == "first" else None,
    }
    if kind == "score":
        low = round(rng.uniform(*SCORES), 1)
        return options | {"score": (low, low + rng.choice([0.25, 0.5, 1]))}
    if kind == "lesson":
        return options | {"require": [rng.choice(LESSONS)]}
    return options | {"difficulty": rng.choice(["easy", "medium", "hard"]) if plain else "expert"}


def broken_promises(puzzle: hw.Puzzle, options: dict[str, Any]) -> Iterator[str]:
    if (count := _core.count_by_search(puzzle, 2)) != 1:
        yield f"{count} solutions"
        return
    if "difficulty" in options and (level := hw.level(puzzle)) != options["difficulty"]:
        yield f"its level is {level}"
    if "score" in options:
        low, high = options["score"]
        if not low <= (score := hw.grade(puzzle).score) <= high:
            yield f"its score is {score}"
    for name in options.get("require", ()):
        if not any(name in (step.technique, step.pattern) for step in hw.explain(puzzle).steps):
            yield f"no {name} step"
    if options["clues"] == "all" and any(room.clue is None for room in puzzle.rooms):
        yield "a room has no clue"
    if all(map(is_rectangle, puzzle.rooms)) != (options["rooms"] == "rectangles"):
        yield f"its rooms are not {options['rooms']}"
    if options["symmetry"] and not is_symmetric(puzzle, options["symmetry"]):
        yield "its walls are not symmetric"


def is_rectangle(room: hw.Room) -> bool:
    rows, columns = zip(*room.cells, strict=True)
    return len(room.cells) == len(set(rows)) * len(set(columns))


def is_symmetric(puzzle: hw.Puzzle, symmetry: str) -> bool:
    def twin(r: int, c: int) -> tuple[int, int]:
        return puzzle.height - 1 - r if symmetry == "rotate" else r, puzzle.width - 1 - c

    walls = set(map(frozenset, puzzle.walls))
    return walls == {frozenset(twin(*cell) for cell in wall) for wall in walls}


def fault(seed: str) -> str | None:
    options = draw_options(seed)
    try:
        broken = "; ".join(broken_promises(hw.generate(**options), options))
    except hw.HeyawakeError as error:
        broken = str(error)
    return f"{options}: {broken}" if broken else None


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
