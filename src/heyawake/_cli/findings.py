"""What the setter's commands print: a board with signs, their meaning, and a link to edit it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from .._errors import InputError
from .._explain.grades import Grade
from .._explain.reviews import Review, fixes_by_room
from .._formats import to_json_object
from .._formats.verdicts import verdict
from .._puzzle import Cell, Puzzle, for_sharing
from .._terms import Status
from .boards import POINTED, REASON, STRUCK, board
from .wording import Wording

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


def review_text(review: Review, wording: Wording) -> str:
    puzzle, at_fault = review.puzzle, review.conflict + review.asymmetric
    pointed = [*review.ambiguous, *(cell for i in at_fault for cell in puzzle.rooms[i].cells)]
    pointed += [cell for step in review.openings for cell in (*step.shaded, *step.dots)]
    second = first_cells(puzzle, fixes_by_room(review))
    if review.hardest:
        second = [*review.hardest.shaded, *review.hardest.dots]
    picture = board(
        puzzle, None, set(pointed) - set(second), second, first_cells(puzzle, review.needless)
    )
    return ending(puzzle, [picture, verdict(review, wording.language), *_findings(review, wording)])


def _findings(review: Review, wording: Wording) -> Iterator[str]:
    line, counted = wording.line, wording.counted

    def listed(key: str, rooms: Iterable[int]) -> Iterator[str]:
        return _listed(review, key, {i: review.puzzle.rooms[i].clue for i in rooms}, wording)

    if review.all_white:
        yield line("review.all_white")
    if review.openings:
        yield f"{POINTED} {line('review.openings', count=len(review.openings))}"
    if review.hardest:
        yield f"{REASON} {line('review.hardest', step=wording.named(review.hardest))}"
    if review.needless:
        yield f"{STRUCK} {line('review.needless')}"
        yield from listed("clue", review.needless)
    elif review.status is Status.UNIQUE:
        yield line("review.needless.none")
    if review.ambiguous:
        yield f"{POINTED} {counted('review.ambiguous', len(review.ambiguous))}"
        yield from _fixes(review, wording)
    if review.conflict:
        yield f"{POINTED} {counted('review.conflict', len(review.conflict))}"
        yield from listed("clue", review.conflict)
    if review.asymmetric:
        yield f"{POINTED} {counted('review.asymmetric', len(review.asymmetric))}"
        yield from listed("room", review.asymmetric)


def _fixes(review: Review, wording: Wording) -> Iterator[str]:
    if not review.fixes:
        yield wording.line("review.fixes.none" if review.exhaustive else "review.fixes.not_found")
        return
    yield f"{REASON} {wording.line('review.fixes')}"
    choices = {room: wording.either(clues) for room, clues in fixes_by_room(review).items()}
    yield from _listed(review, "fix", choices, wording)
    if not review.exhaustive:
        yield wording.line("review.fixes.others")


def _listed(
    review: Review, key: str, clues: Mapping[int, object], wording: Wording
) -> Iterator[str]:
    for room, clue in islice(clues.items(), _MOST_NAMED):
        cell = wording.cell(review.puzzle.rooms[room].cells[0])
        yield f"    {wording.line(f'review.{key}', clue=clue, cell=cell)}"
    if len(clues) > _MOST_NAMED:
        yield f"    {wording.line('review.more', count=len(clues) - _MOST_NAMED)}"
