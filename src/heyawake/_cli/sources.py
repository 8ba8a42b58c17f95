"""Reading the puzzles that a command is given: a link, a file, or `-` for standard input."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import reduce
from itertools import groupby
from typing import BinaryIO, NamedTuple, TypeAlias, cast

from .._errors import BudgetExceeded, InputError, NotUniqueError
from .._formats import Saved, argument_entries, entries, read_argument, read_stream
from .._formats.reading import is_npz
from .._formats.saved import Entry
from .._marks import Marks
from .._parallel import checked_workers
from .._puzzle import Puzzle
from . import progress
from .batching import in_batches
from .exits import Exit, reported, worse
from .output import Output
from .streams import printable

STDIN = "-"
MOST_BYTES = 16 * 2**20  # the longest text of a puzzle, in any encoding
_STDIN_NAME = "standard input"


class Item(NamedTuple):
    """One puzzle of a collection, and where it stands."""

    puzzle: Puzzle
    marks: Marks | None
    file: str | None
    line: int

    @property
    def place(self) -> str:
        if self.file is None:
            return ""
        return f"{_name(self.file)}, {'puzzle' if is_npz(self.file) else 'line'} {self.line}"

    @property
    def url(self) -> str | None:
        with suppress(InputError):  # a clue too large for a link
            return self.puzzle.to_url()
        return None

    def fields(self) -> dict[str, object]:
        """What ties a JSON result to its puzzle."""
        return {"file": self.file, "line": self.line, "url": self.url}


class Fault(NamedTuple):
    error: Exception
    place: str


class Answer(NamedTuple):
    """What a command has to say of one puzzle."""

    text: str
    status: Exit = Exit.DONE


BatchWork: TypeAlias = Callable[[list[Item]], Iterator[Answer | Exception]]


def one_by_one(work: Callable[[Item], Answer]) -> BatchWork:
    def each(items: list[Item]) -> Iterator[Answer | Exception]:
        for item in items:
            try:
                yield work(item)
            except (InputError, NotUniqueError, BudgetExceeded) as error:
                yield error

    return each


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise InputError("cannot read standard input: it is closed")
    # A reader of our own: Python aborts if a thread still waits on its own one when it exits.
    with suppress(io.UnsupportedOperation):
        return open(sys.stdin.fileno(), "rb", closefd=False)
    return sys.stdin.buffer


def read_one(source: str, variant: str | None = None) -> Saved:
    if source != STDIN:
        return read_argument(source).as_variant(variant)
    stream = standard_input()
    try:
        return read_stream(stream).as_variant(variant)
    except InputError as error:
        raise InputError(f"{_STDIN_NAME}: {error}") from None


def read_all(sources: Sequence[str], variant: str | None = None) -> Iterator[Puzzle]:
    """Every puzzle of the sources. The first fault is raised, for a job that needs them all."""
    for source in sources:
        file = file_of(source)
        found = entries(standard_input()) if source == STDIN else argument_entries(source)
        for _, puzzle, _ in found:
            if isinstance(puzzle, InputError):
                raise puzzle if file is None else InputError(f"{_name(file)}: {puzzle}")
            yield puzzle.as_variant(variant or puzzle.variant)


def file_of(source: str) -> str | None:
    """The source's name, or None if it is the puzzle itself."""
    return source if source == STDIN or os.path.exists(source) else None


class Collection:
    """The puzzles of several sources, as they are read. A fault is reported, and the rest go on."""

    def __init__(self, sources: Sequence[str], label: str, variant: str | None = None) -> None:
        self.variant = variant
        self.status = Exit.DONE
        self.sources = sources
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
        for entry in self._all():
            if isinstance(entry, Fault):
                self.fail(*entry)
            else:
                yield entry

    def answer(self, work: Callable[[Item], Answer], workers: int | None) -> Exit:
        return self.answer_batches(one_by_one(work), workers)

    def answer_batches(self, work: BatchWork, workers: int | None) -> Exit:
        """Work on all cores, and write the answers and the faults in the order of the input."""

        def attempt(entries: list[Item | Fault]) -> Iterator[Answer | Fault]:
            outcomes = work([entry for entry in entries if isinstance(entry, Item)])
            for entry in entries:
                if isinstance(entry, Fault):
                    yield entry
                else:
                    outcome = next(outcomes)
                    yield outcome if isinstance(outcome, Answer) else Fault(outcome, entry.place)

        out, workers = Output(), checked_workers(workers)
        with self, closing(in_batches(attempt, self._all(), workers)) as batches:
            for batch in batches:
                for kind, outcomes in groupby(batch, type):
                    if kind is Fault:
                        for fault in cast(Iterator[Fault], outcomes):
                            self.fail(*fault)
                    else:
                        texts, statuses = zip(*outcomes, strict=True)
                        out.write_texts(texts)
                        self.status = reduce(worse, set(statuses), self.status)
        return self.status

    def fields(self, item: Item) -> dict[str, object]:
        return item.fields() if self.is_placed(item) else {}

    def is_placed(self, item: Item) -> bool:
        """Whether a JSON result says which puzzle it is for."""
        return True

    def _all(self) -> Iterator[Item | Fault]:
        # A pipe has no known end, and what writes to it may have a bar of its own.
        lengths = [_line_count(source) if progress.is_shown() else 0 for source in self.sources]
        self._progress.total = sum(lengths)
        passed = 0
        for source, length in zip(self.sources, lengths, strict=True):
            try:
                for entry in self.read(source):
                    if isinstance(entry, Item):
                        self._progress.done = passed + min(entry.line - 1, length)
                    yield self._under_rules(entry) if self.variant else entry
            except InputError as error:  # the file as a whole; the error names it
                yield Fault(error, "")
            passed += length

    def _under_rules(self, entry: Item | Fault) -> Item | Fault:
        if isinstance(entry, Fault):
            return entry
        return Item(*Saved(*entry[:2]).as_variant(self.variant), entry.file, entry.line)

    def read(self, source: str) -> Iterator[Item | Fault]:
        found = entries(standard_input()) if source == STDIN else argument_entries(source)
        return self.placed(source, found)

    def placed(self, source: str, found: Iterator[Entry]) -> Iterator[Item | Fault]:
        file = file_of(source)
        name = "" if file is None else _name(file)
        empty = True
        for line, puzzle, marks in found:
            empty = False
            if isinstance(puzzle, InputError):
                yield Fault(puzzle, name)
            else:
                yield Item(puzzle, marks, file, line)
        if empty:
            yield Fault(InputError("the input is empty: it holds no puzzle"), name)


def _name(file: str) -> str:
    return _STDIN_NAME if file == STDIN else printable(file)


def _line_count(source: str) -> int:
    if source != STDIN and os.path.isfile(source):
        with suppress(OSError), open(source, "rb") as file:
            return 1 + sum(chunk.count(b"\n") for chunk in iter(lambda: file.read(1 << 20), b""))
    return 0
