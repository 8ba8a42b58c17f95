"""What the setter's commands print: a board with signs, their meaning, and a link to edit it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from .._errors import InputError
from .._explain.grades import Grade
from .._explain.reviews import Review, fixes_by_room, verdict
from .._formats import to_json_object
from .._puzzle import Cell, Puzzle, for_sharing, place
from .._terms import Status
from .boards import POINTED, REASON, STRUCK, board

_MOST_NAMED = 12


def editor_link(puzzle: Puzzle) -> str | None:
    with suppress(InputError):  # a clue too large for a link
        return puzzle.to_url().replace(f"?{puzzle.variant}/", f"?{puzzle.variant}_edit/", 1)
    return None


def ending(puzzle: Puzzle, lines: Iterable[str]) -> str:
    link = editor_link(puzzle)
    return "\n".join([*lines, for_sharing(link) if link else "A clue is too large for a link."])


def puzzle_data(puzzle: Puzzle, grade: Grade) -> dict[str, Any]:
    """Our JSON, so that the other commands read it."""
    more = {"score": grade.score, "editor_url": editor_link(puzzle)}
    return to_json_object(puzzle, level=grade.level) | more


def first_cells(puzzle: Puzzle, rooms: Iterable[int]) -> list[Cell]:
    return [puzzle.rooms[room].cells[0] for room in rooms]


def review_text(review: Review) -> str:
    puzzle = review.puzzle
    pointed = [*review.ambiguous, *(c for i in review.conflict for c in puzzle.rooms[i].cells)]
    pointed += [cell for step in review.openings for cell in (*step.shaded, *step.dots)]
    second = first_cells(puzzle, fixes_by_room(review))
    if review.hardest:
        second = [*review.hardest.shaded, *review.hardest.dots]
    picture = board(
        puzzle, None, set(pointed) - set(second), second, first_cells(puzzle, review.needless)
    )
    return ending(puzzle, [picture, verdict(review), *_findings(review)])


def _findings(review: Review) -> Iterator[str]:
    rooms = review.puzzle.rooms
    if review.all_white:
        yield "No cell is shaded in its solution, and puzz.link accepts no such answer."
    if review.openings:
        yield f"{POINTED} Ways in: {len(review.openings)}"
    if review.hardest:
        yield f"{REASON} The hardest step: {review.hardest.text} [{review.hardest.technique}]"
    if review.needless:
        yield f"{STRUCK} Any one of these clues could go:"
        yield from _listed([(rooms[i].cells[0], f"the {rooms[i].clue}") for i in review.needless])
    elif review.status is Status.UNIQUE:
        yield "No clue could go."
    if review.ambiguous:
        count = len(review.ambiguous)
        yield f"{POINTED} The solutions differ in {count} cell{'s' * (count != 1)}."
        yield from _fixes(review)
    if review.conflict:
        yield f"{POINTED} {'These clues clash' if review.conflict[1:] else 'This cannot be met'}:"
        yield from _listed([(rooms[i].cells[0], f"the {rooms[i].clue}") for i in review.conflict])


def _fixes(review: Review) -> Iterator[str]:
    if review.fixes:
        yield f"{REASON} Any one of these clues makes it unique:"
        yield from _listed(
            [
                (review.puzzle.rooms[room].cells[0], " or ".join(map(str, clues)))
                for room, clues in fixes_by_room(review).items()
            ]
        )
        if not review.exhaustive:
            yield "There may be others: some clues took too long to try."
    elif review.exhaustive:
        yield "No single clue makes it unique."
    else:
        yield "No single clue was found that makes it unique; some took too long to try."


def _listed(clues: list[tuple[Cell, str]]) -> Iterator[str]:
    yield from (f"    {clue} at {place(cell)}" for cell, clue in clues[:_MOST_NAMED])
    if len(clues) > _MOST_NAMED:
        yield f"    and {len(clues) - _MOST_NAMED} more"
