"""Draw the plots of docs/performance.md from a run of the benchmarks.

python run benchmarks --benchmark-json run.json
.venv/bin/python benchmarks/plot.py run.json
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SIZES = {"small": "up to 10×10", "middling": "up to 14×24", "large": "larger"}


def plot_generating(runs: list[dict[str, Any]]) -> None:
    figure, axes = plt.subplots(figsize=(6.4, 3.8), layout="constrained")
    rows = [run for run in runs if run["group"] == "generate"]
    for level in ["easy", "medium", "hard", "expert"]:
        own = [run["extra_info"] for run in rows if run["params"]["level"] == level]
        areas = [info["side"] ** 2 for info in own]
        axes.loglog(areas, [info["median_ms"] for info in own], marker="o", label=level)
    sides = sorted({run["params"]["side"] for run in rows})
    axes.set_xticks([side**2 for side in sides], [f"{side}×{side}" for side in sides])
    axes.minorticks_off()
    axes.yaxis.set_major_formatter("{x:,g}")
    axes.set(title="Generating one puzzle", xlabel="board, by area", ylabel="median time (ms)")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(IMAGES / "generating.png", dpi=110)


def plot_solving(runs: list[dict[str, Any]]) -> None:
    figure, axes = plt.subplots(figsize=(6.4, 3.2), layout="constrained")
    rows = [run for run in runs if run["group"] == "solve"]
    source = rows[0]["params"]["source"]
    own = {r["params"]["size"]: r["extra_info"] for r in rows if r["params"]["source"] == source}
    for shift, name, key in [
        (-0.2, "heyawake", "median_ms"),
        (0.2, "CaDiCaL", "cadical_median_ms"),
    ]:
        places = [i + shift for i in range(len(SIZES))]
        bars = axes.barh(places, [own[size][key] for size in SIZES], 0.4, label=name)
        axes.bar_label(bars, fmt="{:.3g}", padding=3)
    axes.set_yticks(range(len(SIZES)), SIZES.values())
    axes.invert_yaxis()
    axes.margins(x=0.1)
    axes.set(title=f"Solving and proving {source} puzzles", xlabel="median time (ms)")
    axes.legend()
    figure.savefig(IMAGES / "solving.png", dpi=110)


if __name__ == "__main__":
    benchmarks = json.loads(Path(sys.argv[1]).read_text())["benchmarks"]
    plot_generating(benchmarks)
    plot_solving(benchmarks)
