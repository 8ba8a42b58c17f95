"""A puzzle with the marks to work from: those saved with it, or those of `--marks`."""

import io
import os
import re
from collections.abc import Iterable, Sequence

from .._errors import InputError
from .._formats import Saved, read_argument, read_text
from .._marks import Marks, cells_for
from .._puzzle import Puzzle
from .exits import Exit
from .sources import (
    MOST_BYTES,
    STDIN,
    BatchWork,
    Collection,
    Item,
    file_of,
    read_one,
    standard_input,
)
from .streams import say

_BETWEEN_ROWS = re.compile(r"[/,\s]+")


def read_game(source: str, given: str | None, drop: bool, variant: str | None = None) -> Saved:
    if given is not None and drop:
        raise InputError("give --marks or --drop-marks, not both")
    if source == given == STDIN:
        raise InputError("standard input can give the puzzle or the marks, not both")
    puzzle, saved = read_one(source, variant)
    if given is None:
        return Saved(puzzle, None if drop else saved)
    try:
        marks = _read(given, puzzle, variant)
        cells_for(puzzle, marks)
    except InputError as error:
        raise InputError(f"--marks: {error}") from None
    return Saved(puzzle, marks)


def answer_games(
    collection: Collection,
    given: str | None,
    drop: bool,
    workers: int | None,
    work: BatchWork,
) -> Exit:
    """Answer for each puzzle with its own marks or none, or for the only one with those given."""
    if given is not None:
        answer = next(work([only_item(collection.sources, given, drop, collection.variant)]))
        if isinstance(answer, Exception):
            raise answer
        say(answer.text)
        return answer.status
    return collection.answer_batches(
        lambda items: work([item._replace(marks=None) for item in items] if drop else items),
        workers,
    )


def only_item(sources: Sequence[str], given: str, drop: bool, variant: str | None = None) -> Item:
    """For a command that takes a collection, when it is given `--marks`."""
    if len(sources) > 1:
        raise InputError("--marks is for a single puzzle")
    return Item(*read_game(sources[0], given, drop, variant), file_of(sources[0]), 1)


def given_lines(given: str, what: str) -> list[str] | None:
    """Those of a file or of standard input, or None if the argument is neither."""
    from .._formats.decoding import decoded_lines

    if given == STDIN:
        data = standard_input().read(MOST_BYTES + 1)
    elif os.path.exists(given) and not os.path.isdir(given):  # rows of dots can spell a folder
        try:
            with open(given, "rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise InputError(f"{given}: cannot read the file: {error.strerror}") from None
    else:
        return None
    if len(data) > MOST_BYTES:
        raise InputError(f"the file is too long to be {what}")
    lines = [line.lstrip("\ufeff") for line in decoded_lines(io.BytesIO(data))]
    if not any(map(str.strip, lines)):
        raise InputError(f"the input is empty: it holds no {what}")
    return lines


def _read(given: str, puzzle: Puzzle, variant: str | None) -> Marks | None:
    lines = given_lines(given, "marks")
    rows = [given] if lines is None else [line for line in lines if line.strip()]
    if all(map(_looks_like_rows, rows)):
        return _from_rows(rows)
    game = read_argument(given) if lines is None else read_text("\n".join(lines))
    if game.as_variant(variant).puzzle != puzzle:
        raise InputError("the saved game is of another puzzle")
    return game.marks


def _looks_like_rows(text: str) -> bool:
    """Mostly, so that a slip of the finger is named as one and not as a missing file."""
    signs = _BETWEEN_ROWS.sub("", text)
    return 2 * sum(map(signs.count, "#.-")) > len(signs)


def _from_rows(lines: Iterable[str]) -> Marks:
    return Marks([row for line in lines for row in _BETWEEN_ROWS.split(line) if row])
