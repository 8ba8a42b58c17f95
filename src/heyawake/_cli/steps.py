"""A step as text: its sentence, its chain, and its board."""

from collections.abc import Iterator, Sequence

from .._explain.step import Step
from .._marks import Marks
from .._puzzle import Puzzle
from .boards import POINTED, REASON, board
from .wording import Wording


def legend(wording: Wording) -> str:
    return f"{POINTED} {wording.line('legend.step')}   {REASON} {wording.line('legend.reason')}"


def step_text(step: Step, wording: Wording, number: str = "") -> str:
    indent = " " * (len(number) + 2)
    return "\n".join([number + wording.named(step), *_chain(step, wording, indent)])


def _chain(step: Step, wording: Wording, indent: str) -> Iterator[str]:
    for number, link in enumerate(step.chain):  # the supposed mark is no step
        yield f"{indent}{f'{number})' if number else '-'} {wording.sentence(link)}"
        yield from _chain(link, wording, indent + "   ")


def numbers_for(items: Sequence[object]) -> Iterator[str]:
    """What goes before each line of a numbered list."""
    digits = len(str(len(items)))
    return (f"{number:>{digits}}. " for number in range(1, len(items) + 1))


def after(puzzle: Puzzle, marks: Marks | None, step: Step) -> Marks:
    shaded = (marks.shaded if marks else frozenset()).union(step.shaded)
    dots = (marks.dots if marks else frozenset()).union(step.dots)
    return Marks.from_cells(puzzle.width, puzzle.height, shaded, dots)


def step_board(puzzle: Puzzle, marks: Marks, step: Step) -> str:
    """`marks` are those after the step."""
    return board(puzzle, marks, [*step.shaded, *step.dots], step.because)
