"""Fit the weights of explain/nearness.pxi to people's solves, and write explain/hint_weights.pxi.

Each line of the file is JSON, with a puzzle's `url` and the `order` in which a person marked its
cells, as "row,column row,column ...". A step counts as foreseen if it makes one of the person's
next three moves that are no plain dots. The weights are those of a conditional logit. It needs the
`fit` extra and a C compiler.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from building import ENGINE, inner_engine
from numpy.typing import NDArray
from scipy.optimize import minimize

import heyawake as hw

AHEAD = 3
PULLS = (0, 50, 100, 200, 400, 800, 1600)
SHRINKAGE = 1.0
# No solve has these steps, so each takes the weight of the one most like it.
ALIKE = {
    "twin": "quota",
    "touching_twins": "room_agree",
    "centre": "room_agree",
    "twin_split": "room_split",
}


class Position(NamedTuple):
    link: bytes
    marks: bytes  # packed, with their plain dots
    last: int
    coming: set[int]


def positions(link: str, order: str) -> Iterator[Position]:
    puzzle = hw.parse(link)
    solution, width = hw.solve(puzzle).solution, puzzle.width
    assert solution is not None
    shaded, marks = solution.shaded, bytearray(width * puzzle.height)
    room_of = {cell: room for room in puzzle.rooms for cell in room.cells}

    def dot(cells: tuple[tuple[int, int], ...]) -> None:
        for r, c in (room_of.keys() & cells) - shaded:
            marks[r * width + c] = 2

    dot(tuple(cell for cell, room in room_of.items() if room.clue == 0))
    thought: list[tuple[bytes, int, int]] = []
    last = -1
    for move in order.split():
        r, c = map(int, move.split(","))
        if last >= 0 and not marks[r * width + c]:
            thought.append((bytes(marks), last, r * width + c))
        last, room = r * width + c, room_of[r, c]
        marks[last] = 1 if (r, c) in shaded else 2
        if (r, c) in shaded:
            dot(((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
            if sum(marks[r * width + c] == 1 for r, c in room.cells) == room.clue:
                dot(room.cells)
    for at, (before, last, _) in enumerate(thought):
        coming = {cell for _, _, cell in thought[at : at + AHEAD]}
        yield Position(link.encode(), before, last, coming)


def fitted(choices: list[list[tuple[list[int], bool]]]) -> NDArray[np.float64]:
    """The weights under which a step drawn by exp(-weight) is most likely to be a foreseen one."""
    traits = np.array([own for steps in choices for own, _ in steps], float)
    foreseen = np.array([hit for steps in choices for _, hit in steps])
    groups = np.repeat(np.arange(len(choices)), list(map(len, choices)))

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = np.exp(-traits @ weights)
        total, hits = np.bincount(groups, odds), np.bincount(groups, odds * foreseen)
        slope = (odds * foreseen / hits[groups] - odds / total[groups]) @ traits
        penalty = SHRINKAGE * weights
        return float(np.log(total / hits).sum() + penalty @ weights), slope + 2 * penalty

    return np.asarray(minimize(loss, np.zeros(traits.shape[1]), jac=True, method="L-BFGS-B").x)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solves", type=Path)
    rows = map(json.loads, parser.parse_args().solves.read_text(encoding="utf-8").splitlines())
    engine, choices, stalls = inner_engine(), [], []
    for position in (own for row in rows for own in positions(row["url"], row["order"])):
        steps = engine.open_steps(*position[:3])
        if not steps:
            stalls.append(position)
        elif any(cells & position.coming for _, cells in steps):
            choices.append([(traits, bool(cells & position.coming)) for traits, cells in steps])
    weights = [round(100 * weight) for weight in fitted(choices)]
    places = {str(technique): place for place, technique in enumerate(hw.Technique)}
    for name, model in ALIKE.items():
        weights[places[name]] = weights[places[model]]

    def foreseen(pull: int) -> int:
        return sum(bool(engine.next_trial_cells(*own[:3], pull) & own.coming) for own in stalls)

    weights.append(max(PULLS, key=foreseen))
    techniques, others = (
        ", ".join(map(str, part)) for part in (weights[: len(places)], weights[len(places) :])
    )
    (ENGINE / "explain/hint_weights.pxi").write_text(
        "# Written by tools/fit_hints.py: the weights of the traits in nearness.pxi.\n\n"
        "cdef int HINT_WEIGHTS[TRIAL_PULL + 1]\n\n\n"
        "cdef void make_hint_weights() noexcept nogil:\n"
        f"    cdef int* weights = [\n        {techniques},\n        {others},\n    ]\n"
        "    memcpy(HINT_WEIGHTS, weights, sizeof(HINT_WEIGHTS))\n"
    )
    print(f"Fitted to {len(choices)} choices of a simple step, and {len(stalls)} trials.")


if __name__ == "__main__":
    main()
