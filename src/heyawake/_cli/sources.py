"""Reading the puzzles that a command is given: a link, a file, or `-` for standard input."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import BinaryIO, NamedTuple

from .._errors import InputError
from .._formats import Saved, argument_entries, entries, read_argument, read_stream
from .._marks import Marks
from .._puzzle import Puzzle
from . import progress
from .exits import Exit, reported, worse
from .streams import printable

STDIN = "-"
_STDIN_NAME = "standard input"


class Item(NamedTuple):
    """One puzzle of a collection, and where it stands."""

    puzzle: Puzzle
    marks: Marks | None
    file: str | None
    line: int

    @property
    def place(self) -> str:
        return "" if self.file is None else f"{_name(self.file)}, line {self.line}"

    @property
    def url(self) -> str | None:
        with suppress(InputError):  # a clue too large for a link
            return self.puzzle.to_url()
        return None

    def fields(self) -> dict[str, object]:
        """What ties a JSON result to its puzzle."""
        return {"file": self.file, "line": self.line, "url": self.url}


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise InputError("cannot read standard input: it is closed")
    return sys.stdin.buffer


def read_one(source: str) -> Saved:
    if source != STDIN:
        return read_argument(source)
    stream = standard_input()
    try:
        return read_stream(stream)
    except InputError as error:
        raise InputError(f"{_STDIN_NAME}: {error}") from None


def file_of(source: str) -> str | None:
    """The source's name, or None if it is the puzzle itself."""
    return source if source == STDIN or os.path.exists(source) else None


class Collection:
    """The puzzles of several sources, as they are read. A fault is reported, and the rest go on."""

    def __init__(self, sources: Sequence[str], label: str) -> None:
        self.status = Exit.DONE
        self._sources = sources
        self._progress = progress.Progress(label, counted=False)

    def __enter__(self) -> "Collection":
        self._progress.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._progress.__exit__()

    def record(self, status: Exit) -> None:
        self.status = worse(self.status, status)

    def fail(self, error: Exception, place: str) -> None:
        self.record(reported(error, place))

    def __iter__(self) -> Iterator[Item]:
        # A pipe has no known end, and what writes to it may have a bar of its own.
        lengths = [_line_count(source) if progress.is_shown() else 0 for source in self._sources]
        self._progress.total = sum(lengths)
        passed = 0
        for source, length in zip(self._sources, lengths, strict=True):
            for item in self._items(source):
                self._progress.done = passed + min(item.line - 1, length)
                yield item
            passed += length

    def _items(self, source: str) -> Iterator[Item]:
        file = file_of(source)
        name = "" if file is None else _name(file)
        empty = True
        try:
            found = entries(standard_input()) if source == STDIN else argument_entries(source)
            for line, puzzle, marks in found:
                empty = False
                if isinstance(puzzle, InputError):
                    self.fail(puzzle, name)
                else:
                    yield Item(puzzle, marks, file, line)
        except InputError as error:  # the file as a whole; the error names it
            self.fail(error, "")
            return
        if empty:
            self.fail(InputError("the input is empty: it holds no puzzle"), name)


def _name(file: str) -> str:
    return _STDIN_NAME if file == STDIN else printable(file)


def _line_count(source: str) -> int:
    if source != STDIN and os.path.isfile(source):
        with suppress(OSError), open(source, "rb") as file:
            return 1 + sum(chunk.count(b"\n") for chunk in iter(lambda: file.read(1 << 20), b""))
    return 0
