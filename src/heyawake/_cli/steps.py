"""A step as text: its sentence, its chain, and its board."""

from collections.abc import Iterator

from .._explain.step import Step
from .._marks import Marks
from .._puzzle import Puzzle
from .boards import POINTED, REASON, board

LEGEND = f"{POINTED} marked by the step   {REASON} its reason"


def step_text(step: Step, number: str = "") -> str:
    sentence = f"{number}{step.text} [{step.technique}]"
    return "\n".join([sentence, *_chain(step, " " * (len(number) + 2))])


def _chain(step: Step, indent: str) -> Iterator[str]:
    for number, link in enumerate(step.chain):  # the supposed mark is no step
        yield f"{indent}{f'{number})' if number else '-'} {link.text}"
        yield from _chain(link, indent + "   ")


def after(puzzle: Puzzle, marks: Marks | None, step: Step) -> Marks:
    shaded = (marks.shaded if marks else frozenset()).union(step.shaded)
    dots = (marks.dots if marks else frozenset()).union(step.dots)
    return Marks.from_cells(puzzle.width, puzzle.height, shaded, dots)


def step_board(puzzle: Puzzle, marks: Marks, step: Step) -> str:
    """`marks` are those after the step."""
    return board(puzzle, marks, [*step.shaded, *step.dots], step.because)
