"""A new puzzle as `generate` and `daily` write it."""

from .._errors import InputError
from .._formats import Format, dumps
from .._puzzle import Puzzle
from .._solving import solve
from .boards import shading
from .streams import note

WITHOUT_MARKS = (Format.URL, Format.GRID)


def check_answer_fits(format: Format | None, answer: bool) -> None:
    if answer and format in WITHOUT_MARKS:
        others = ", ".join(name for name in Format if name not in WITHOUT_MARKS)
        raise InputError(f"the {format} format cannot hold an answer: use one of {others}")


def note_seed(seed: str, version: int | None = None) -> None:
    """Say what makes the same puzzles again, where the command drew the seed."""
    note(f"seed: {seed}")
    if version is not None:
        note(f"generator: {version}")


def record(puzzle: Puzzle, format: Format | None, answer: bool) -> str:
    """With no format: the picture and its link. `sources` knows this layout, to read it back."""
    solution = solve(puzzle).solution if answer else None
    if format is Format.JSON:
        return dumps(puzzle, format, solution=solution)
    shaded = solution and shading(solution)
    if format is not None:
        return dumps(puzzle, format, marks=shaded)
    text = f"{dumps(puzzle, Format.TEXT)}{dumps(puzzle, Format.URL)}\n"
    return f"{text}\n{dumps(puzzle, Format.TEXT, marks=shaded)}" if answer else text
