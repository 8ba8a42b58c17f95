"""`heyawake bench`."""

import time
from itertools import product
from typing import Any, Unpack

import click

from ..._errors import BudgetExceeded, GenerationError
from ..._generate.single import generate
from ..._terms import Level
from .. import options
from ..exits import Exit, reported, worse
from ..progress import Progress
from ..streams import json_line, say

_SIZES = ((6, 6), (10, 10), (17, 17), (30, 30))
_LEVELS = (str(Level.EASY), str(Level.MEDIUM), str(Level.HARD))
_ROW = "{:<8} {:<7} {:>7} {:>11} {:>11} {:>11} {:>11}"
_HEADING = _ROW.format("size", "level", "puzzles", "median ms", "mean ms", "max ms", "per second")


@click.command(
    epilog=options.examples("bench", "bench 10 24x14 -d hard -d expert -n 5", "bench --json")
)
@click.argument("sizes", type=options.size, nargs=-1)
@click.option(
    "-d",
    "--difficulty",
    "levels",
    type=options.LEVEL,
    multiple=True,
    help="A level to time. Repeat it for more.  [default: easy, medium, hard; any with --score]",
)
@options.score
@options.seed("Any text. With the same one, every machine does the same work.", "bench")
@options.style
@options.count("Puzzles of each size and level.", 20)
@options.timeout("on each puzzle")
@options.as_json
def bench(
    sizes: tuple[tuple[int, int], ...],
    levels: tuple[str, ...],
    score: tuple[float, float] | None,
    seed: str,
    count: int,
    timeout: float | None,
    as_json: bool,
    **style: Unpack[options.Style],
) -> Exit:
    """Time generation on this machine, on one thread.

    SIZES are written as 10 or 24x14, and are 6, 10, 17 and 30 by default.
    """
    usual: tuple[str | None, ...] = (None,) if score else _LEVELS
    cases = list(product(sizes or _SIZES, levels or usual))
    wanted: dict[str, Any] = {"score": score, "timeout": timeout, **style}
    status, heading = Exit.DONE, f"{_HEADING}\n"
    with Progress("Timing", len(cases) * count) as progress:
        for index, ((width, height), level) in enumerate(cases):
            times = []
            try:
                for number in range(count):
                    progress.done = index * count + number
                    own = f"{seed}/{number + 1}"
                    start = time.perf_counter()
                    generate(width, height, difficulty=level, seed=own, **wanted)
                    times.append(1000 * (time.perf_counter() - start))
            except (GenerationError, BudgetExceeded) as error:
                status = worse(status, reported(error))
                continue
            case = {"width": width, "height": height, "difficulty": level, "count": count}
            row = case | _figures(times) | {"seed": seed, "generator_version": style["version"]}
            if score:
                row["score"] = list(score)
            say(json_line(row) if as_json else heading + _text(row))
            heading = ""
    return status


def _figures(times: list[float]) -> dict[str, float]:
    from statistics import fmean, median  # slow to import, and no other command needs it

    return {
        "median_ms": round(median(times), 4),
        "mean_ms": round(fmean(times), 4),
        "max_ms": round(max(times), 4),
        "per_second": round(1000 / fmean(times), 4),
    }


def _text(row: dict[str, Any]) -> str:
    figures = (f"{row[key]:.2f}" for key in ("median_ms", "mean_ms", "max_ms", "per_second"))
    size = f"{row['width']}x{row['height']}"
    return _ROW.format(size, row["difficulty"] or "any", row["count"], *figures)
