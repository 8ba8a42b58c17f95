"""`heyawake solve`."""

from itertools import islice

import click

from ... import _solving
from ..._explain.checks import check
from ..._formats import Format, dumps
from ..._puzzle import place
from ..._solving import Result
from ..._terms import Rule, Status
from .. import options
from ..boards import POINTED, board, shading
from ..exits import FOR_STATUS, Exit
from ..marks import answer_games
from ..replies import by_route
from ..sources import Answer, Collection, Item, one_by_one

_MOST_NAMED = 6
_VERDICTS = {
    Status.UNIQUE: "exactly one solution",
    Status.MULTIPLE: "more than one solution",
    Status.NONE: "no solution",
}


@click.command(
    epilog=options.examples(
        f"solve {options.LINK}",
        "solve draft.txt --max-nodes 100000 --timeout 5",
        "solve puzzles.txt --json",
    )
)
@options.puzzles
@options.marks
@options.read_as
@click.option(
    "--max-nodes",
    type=options.Whole(0),
    metavar="N",
    help="The most branching decisions for each puzzle. The outcome is the same on any machine.",
)
@options.timeout("on each puzzle")
@options.workers
@options.as_json
def solve(
    sources: tuple[str, ...],
    marks: str | None,
    drop_marks: bool,
    variant: str | None,
    max_nodes: int | None,
    timeout: float | None,
    workers: int | None,
    as_json: bool,
) -> Exit:
    """Solve puzzles, and prove them unique.

    If a puzzle has several solutions, two are shown, with the cells where they differ. Only
    solutions that keep the marks count. PUZZLES are links, files, or - for standard input.
    """

    def settle(item: Item) -> Answer:
        result = _solving.solve(item.puzzle, item.marks, max_nodes=max_nodes, timeout=timeout)
        return Answer(_text(item, result), FOR_STATUS[result.status])

    puzzles = Collection(sources, "Solving", variant)
    work = by_route(puzzles, "solve", timeout, max_nodes=max_nodes)
    return answer_games(
        puzzles, marks, drop_marks, workers, work if as_json else one_by_one(settle)
    )


def _text(item: Item, result: Result) -> str:
    puzzle, solution, other = item.puzzle, result.solution, result.other
    parts = []
    if solution and other:
        differing = sorted(solution.shaded ^ other.shaded)
        parts += [board(puzzle, shading(one), differing) for one in (solution, other)]
        named = [place(cell) for cell in islice(differing, _MOST_NAMED)]
        if len(differing) > _MOST_NAMED:
            named.append(f"and {len(differing) - _MOST_NAMED} more")
        parts.append(f"These two differ where there is a {POINTED}: {'; '.join(named)}.")
    elif solution:
        parts.append(dumps(puzzle, Format.TEXT, marks=shading(solution)).rstrip("\n"))
    broken = check(puzzle, None).violations if result.status is Status.NONE else ()
    if causes := [room for room in broken if room.rule is Rule.SYMMETRY]:
        parts.append(board(puzzle, None, (cell for room in causes for cell in room.cells)))
        parts += [room.text for room in causes[:_MOST_NAMED]]
        verdict = _VERDICTS[result.status]
    elif result.status is not Status.UNDECIDED:
        verdict = _VERDICTS[result.status] + (" with these marks" if item.marks else "")
    elif solution:
        verdict = "this is a solution, but the budget ran out before it was proved the only one"
    else:
        verdict = "the budget ran out before any solution was found"
    return "\n".join([*parts, ": ".join(filter(None, [item.place, result.status, verdict]))])
