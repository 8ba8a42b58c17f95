"""`heyawake generate`."""

from collections.abc import Generator
from contextlib import closing
from typing import Any, Unpack

import click

from ..._errors import BudgetExceeded, GenerationError, InputError
from ..._formats import Format
from ..._generate import single
from ..._generate.seeds import new_seed
from ..._puzzle import Puzzle
from ..._terms import Level
from .. import interrupts, options
from ..exits import Exit, reported
from ..output import opened
from ..progress import Progress
from ..records import Layout, note_seed
from ..streams import note

_STEPS = 1000  # of the bar for a single puzzle


@click.command(
    epilog=options.examples(
        "generate 10 --difficulty hard",
        "generate 24x14 --seed birthday --symmetry rotate --answer",
        "generate 10 --score 2-4.5 --ramp --count 30 --output chapter.txt",
        "generate 8 --require checkerboard",
        "generate 8 -n 900 -d easy,medium,hard --with all -o test.npz --exclude train.npz",
        "generate 10 --count 100 | heyawake grade -",
    )
)
@click.argument("size", type=options.size, default="10")
@click.option(
    "-d",
    "--difficulty",
    type=options.several(Level),
    multiple=True,
    metavar="LEVEL",
    help=f"One of {', '.join(Level)}; with --count, several such as easy,hard, in equal shares.  "
    "[default: medium, or what --score or --require needs]",
)
@options.score
@options.seed("Any text: it makes the same puzzles again.  [default: a new one, shown on stderr]")
@options.style
@options.count("Make this many puzzles, no two alike.")
@click.option("--ramp", is_flag=True, help="Let the --count puzzles rise evenly over --score.")
@click.option(
    "--exclude",
    multiple=True,
    metavar="FILE",
    help="Make none of the puzzles in this file, even turned or mirrored. Repeat it for more.",
)
@click.option(
    "--distinct-solutions",
    is_flag=True,
    help="Let no two puzzles share a solution, those of --exclude included.",
)
@click.option(
    "--workers",
    type=options.Whole(1),
    metavar="N",
    help="Threads for --count. They do not change the puzzles.  [default: all cores]",
)
@options.timeout("on each puzzle")
@options.answer
@options.extras
@options.puzzle_format("the picture and its link; with --count, url")
@options.heading
@options.as_json
@options.output(
    "Write to this file, which may be a .csv or an .npz. "
    "A run that stops early writes beside a file that exists."
)
def generate(
    size: tuple[int, int],
    difficulty: tuple[list[str], ...],
    score: tuple[float, float] | None,
    seed: str | None,
    count: int | None,
    ramp: bool,
    exclude: tuple[str, ...],
    distinct_solutions: bool,
    workers: int | None,
    timeout: float | None,
    answer: bool,
    extras: list[str],
    format: str | None,
    title: str | None,
    author: str | None,
    language: str,
    as_json: bool,
    output: str | None,
    **style: Unpack[options.Style],
) -> Exit:
    """Make new puzzles, each with one solution.

    SIZE is 10 (the default) for a square, or 24x14 for width and height.
    """
    default = None if count is None or answer else Format.URL
    heading = options.Heading(title=title, author=author, language=language)
    layout = Layout(
        format, as_json, output, extras=extras, answer=answer, default=default, timeout=timeout,
        **heading,
    )  # fmt: skip
    if ramp and (score is None or count is None):
        raise InputError("--ramp needs --score and --count, as in --score 2-4 --count 20")
    levels = difficulty[-1] if difficulty else []
    if len(difficulty) > 1:
        note("only the last --difficulty counts: to mix levels, write them as easy,hard")
    if len(levels) > 1 and (ramp or count is None):
        raise InputError("a mix of levels needs --count, and cannot be a --ramp")
    used = new_seed() if seed is None else seed
    wanted: dict[str, Any] = {"score": score, "seed": used, "timeout": timeout, **style}
    wanted["difficulty"] = levels if len(levels) > 1 else next(iter(levels), None)
    progress = Progress("Generating", count or _STEPS, counted=count is not None)
    if count is None and not exclude:
        puzzles = _one(size, wanted, progress)
    else:
        # Only now, as one puzzle takes less time to make than these take to import.
        from ..._generate.batches import generate_many
        from ..sources import read_all

        wanted |= {"exclude": read_all(exclude), "distinct_solutions": distinct_solutions}
        wanted["workers"] = workers
        if ramp and count:
            puzzles = _rising(count, size, wanted, progress)
        else:
            puzzles = generate_many(count or 1, *size, **wanted)
    status = Exit.DONE
    with opened(output, layout.output, count) as out, progress, closing(puzzles):
        try:
            for puzzle in puzzles:
                record = layout.record(puzzle)
                if seed is None and not out.count:  # no sooner, so that an error is the only line
                    note_seed(used, style["version"])
                out.write(record)
                progress.done = max(progress.done, out.count)
        except KeyboardInterrupt:
            status = Exit.INTERRUPTED
        except (GenerationError, BudgetExceeded) as error:
            status = reported(error)
        out.finished = out.count == (1 if count is None else count)
    return status


def _rising(
    count: int, size: tuple[int, int], wanted: dict[str, Any], progress: Progress
) -> Generator[Puzzle, None, None]:
    """Their order is known only at the end, however that comes."""
    from ..._generate import ramps

    made = []
    try:
        with closing(ramps.band_by_band(count, *size, **wanted)) as puzzles:
            for scored in puzzles:
                made.append(scored)
                progress.done = len(made)
    finally:
        with interrupts.held():
            yield from ramps.by_score(made)


def _one(
    size: tuple[int, int], wanted: dict[str, Any], progress: Progress
) -> Generator[Puzzle, None, None]:
    def advance(share: float) -> None:
        progress.done = int(share * _STEPS)

    yield single.generate(*size, progress=advance, **wanted)
