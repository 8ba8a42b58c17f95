"""Fit style presets to a file of puzzles, and print them as rows for generate/presets.pxi.

The puzzles are clustered by their look. For each cluster, the nearest of today's presets is changed
at random, and a change stays if its puzzles then look more like the cluster's. It needs the `fit`
extra and a C compiler. Ayeheya has one preset: give its puzzles, and `--presets 1`.
"""

import argparse
import random
import textwrap
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

import numpy as np
from building import inner_engine
from numpy.typing import NDArray
from sklearn.cluster import KMeans

import heyawake as hw

Preset: TypeAlias = dict[str, int]
Looks: TypeAlias = NDArray[np.float64]  # a row for each puzzle

SHARES = {"small_share": (0, 150), "middling_share": (150, 265), "large_share": (265, 10**6)}
RANGES = {  # beyond these the engine's sums could overflow; a cost or worth takes the first
    "": (-100, 150),
    "room_size": (20, 120),
    "growth": (0, 30),
    "lone": (1, 1600),
    "flush": (20, 1300),
    **dict.fromkeys(["thin", "lanky", "large", "fours", "sixes", "nines", "dominoes"], (1, 600)),
    **dict.fromkeys(["spread", "motifs", "symmetric", "giants", "avoids_gifts"], (0, 100)),
    **dict.fromkeys(["chain_trials", "level_with", "sliver", "trial_rate"], (1, 100)),
}
USUAL_STEPS = ("zero", "one_cell_gap", "room_agree", "split", "room_split", "long_gap", "trial")


def look_of(puzzle: hw.Puzzle) -> list[float]:
    """Its rooms' sizes, and shares of its rooms, of its clues and of its steps."""
    rooms, counts = puzzle.rooms, hw.grade(puzzle).counts
    sizes = Counter(min(len(room.cells), 10) for room in rooms)
    clues = Counter(min(room.clue, 4) for room in rooms if isinstance(room.clue, int))
    strips = sum(1 in map(len, map(set, zip(*room.cells, strict=True))) for room in rooms)
    of_rooms = [*(sizes[size] for size in (1, 2, 4, 6, 9, 10)), strips, clues.total()]
    return [
        len(rooms) / (puzzle.width * puzzle.height),
        min(max(len(room.cells) for room in rooms), 30),
        *(count / len(rooms) for count in of_rooms),
        *(clues[clue] / max(clues.total(), 1) for clue in range(5)),
        *(counts.get(name, 0) / sum(counts.values()) for name in USUAL_STEPS),
    ]


def changed(preset: Preset, rng: random.Random) -> Preset:
    new = dict(preset)
    for name in rng.sample(sorted(preset.keys() - SHARES.keys()), 3):
        least, most = RANGES.get(name, RANGES[""])
        step = rng.gauss(0, 3 + abs(new[name]) / 3)
        new[name] = min(max(round(new[name] + step), least), most)
    return new


def fitted(presets: list[Preset], distance: Callable[[Preset], float], rounds: int) -> Preset:
    rng = random.Random(0)
    best = min(presets, key=distance)
    first = least = distance(best)
    for _ in range(rounds):
        if (far := distance(new := changed(best, rng))) < least:
            best, least = new, far
    print(f"    # Its distance fell from {first:.2f} to {least:.2f} standard deviations.")
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="a collection, in any format")
    parser.add_argument("--presets", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=1000, help="changes tried for each preset")
    parser.add_argument("--sample", type=int, default=60, help="puzzles made to judge a change")
    given = parser.parse_args()
    known: dict[hw.Puzzle, tuple[list[float], int]] = {}
    for puzzle in hw.load_all(given.puzzles):
        with suppress(hw.NotUniqueError):
            known[puzzle] = look_of(puzzle), min(list(hw.Level).index(hw.level(puzzle)), 2)
    if len(known) < given.presets:
        parser.error(f"there are only {len(known)} unique puzzles for {given.presets} presets")
    looks = np.array([look for look, _ in known.values()])
    spread = looks.std(axis=0) + 1e-3
    clusters = KMeans(given.presets, n_init=10, random_state=0).fit(looks / spread)
    engine = inner_engine()
    for number, centre in enumerate(clusters.cluster_centers_):
        members = [p for p, own in zip(known, clusters.labels_, strict=True) if own == number]
        models = random.Random(0).choices(members, k=given.sample)

        def distance(preset: Preset, models: list[hw.Puzzle] = models, at: Looks = centre) -> float:
            """Between the mean looks, at the cluster's own sizes and levels."""
            links = [
                engine.generate(
                    preset, model.width, model.height, known[model][1], model._variant, seed
                )
                for seed, model in enumerate(models)
            ]
            if None in links:
                return np.inf
            made = np.mean([look_of(hw.parse(link)) for link in links], axis=0)
            return float(np.sqrt(np.mean((made / spread - at) ** 2)))

        preset = fitted(engine.presets(), distance, given.rounds)
        for name, (least, most) in SHARES.items():
            alike = [p for p in known if least <= p.width * p.height < most]
            preset[name] = max(1, 100 * len({*alike} & {*members}) // max(len(alike), 1))
        fields = ", ".join(f"{name}={value}" for name, value in preset.items())
        row = textwrap.indent(textwrap.fill(f"{fields},", 92), " " * 8)
        print(f"    PRESETS[{number}] = Preset(\n{row}\n    )", flush=True)


if __name__ == "__main__":
    main()
