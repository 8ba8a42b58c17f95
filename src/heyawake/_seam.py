"""The one place where a value reaches up to a higher layer, for its conveniences.

The imports wait until they are called, since the layers above import the values.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._explain.reviews import Review
    from ._explain.step import Step
    from ._marks import Marks
    from ._origin import Origin
    from ._puzzle import Puzzle


def as_text(puzzle: Puzzle) -> str:
    from ._formats import dumps

    return dumps(puzzle, "text").rstrip("\n")


def as_svg(puzzle: Puzzle, marks: Marks | None = None, step: Step | None = None) -> str:
    from ._drawing import to_svg

    return to_svg(puzzle, marks, step=step)


def review_as_svg(review: Review) -> str:
    from ._drawing.findings import review_svg

    return review_svg(review)


def rebuilt(origin: Origin, timeout: float | None) -> Puzzle:
    from ._generate.single import rebuild

    return rebuild(origin, timeout)
