"""Reading puzzles from text, files and streams."""

import io
import os
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import IO, BinaryIO, TypeAlias

from .._arguments import shown
from .._errors import InputError
from .._marks import Marks, packed_marks
from .._puzzle import Puzzle
from .clean_link import read_clean_link
from .saved import Entry, Saved

Path: TypeAlias = str | os.PathLike[str]


class MissingFile(InputError, FileNotFoundError):
    """Caught by those who expect either error."""


def parse(text: str | bytes) -> Puzzle:
    """The puzzle in `text`, in any known format. Text with several puzzles is refused."""
    puzzle = read_clean_link(text) if type(text) is str else None
    return read_text(text).puzzle if puzzle is None else puzzle


def parse_marks(text: str | bytes) -> Marks:
    """The marks saved with the puzzle in `text`: all blank if there are none."""
    puzzle, marks = read_text(text)
    return marks or packed_marks(puzzle.width, bytes(puzzle.width * puzzle.height), puzzle)


def load(path: Path) -> Puzzle:
    """The puzzle in a file, in any known format and any usual encoding."""
    return read_path(path).puzzle


def load_all(path: Path) -> Iterator[Puzzle]:
    """The puzzles of a collection, read as they are asked for.

    The first that cannot be read raises `InputError`, with its line number.
    """
    with _naming(path):
        os.stat(path)  # a missing file is reported now, not at the first `next`
    return _puzzles(path)


def _puzzles(path: Path) -> Iterator[Puzzle]:
    with closing(file_entries(path)) as found:
        for _, puzzle, _ in found:
            if isinstance(puzzle, InputError):
                with _naming(path):
                    raise puzzle
            yield puzzle


def read_text(text: str | bytes) -> Saved:
    from .decoding import text_lines
    from .lines import MAX_LINES, MAX_TEXT, TOO_LONG
    from .scanning import only_puzzle

    if not isinstance(text, str | bytes):
        advice = ": read a file with heyawake.load" if isinstance(text, os.PathLike) else ""
        raise InputError(f"expected the text of a puzzle, not {type(text).__name__}{advice}")
    if isinstance(text, bytes):
        return read_stream(io.BytesIO(text))
    if len(text) > MAX_TEXT or text.count("\n") > MAX_LINES:
        raise InputError(TOO_LONG)
    return only_puzzle(text_lines(text))


def read_stream(stream: IO[bytes]) -> Saved:
    """The one puzzle in a binary stream."""
    from .decoding import decoded_lines
    from .scanning import only_puzzle

    return only_puzzle(decoded_lines(stream))


def read_path(path: Path) -> Saved:
    with _naming(path), open(path, "rb") as stream:
        return _only_of_npz(stream) if is_npz(path) else read_stream(stream)


def is_npz(path: Path) -> bool:
    return os.fsdecode(path).lower().endswith(".npz")


def _only_of_npz(stream: BinaryIO) -> Saved:
    from . import npz

    found = list(islice(npz.read(stream, None), 2))
    if len(found) != 1:
        advice = "several puzzles: give one, or read them as a collection"
        raise InputError(f"it holds {advice if found else 'no puzzle'}")
    _, puzzle, marks = found[0]
    if isinstance(puzzle, InputError):
        raise puzzle
    return Saved(puzzle, marks)


def read_argument(argument: str) -> Saved:
    """The one puzzle in a command's argument, which is a file's name or the puzzle itself."""
    return read_text(argument) if _is_puzzle(argument) else read_path(argument)


def entries(stream: IO[bytes], marks_key: str | None = None) -> Iterator[Entry]:
    """Every puzzle in a binary stream, or its error, as soon as its last line has arrived.

    To read answers, give the JSON key or the column that has them as `marks_key`.
    """
    from .decoding import decoded_lines
    from .scanning import all_puzzles

    try:
        yield from all_puzzles(decoded_lines(stream), marks_key)
    except InputError as error:  # not text at all
        yield Entry(1, error)


def file_entries(path: Path, marks_key: str | None = None) -> Generator[Entry, None, None]:
    """As `entries`. A file that cannot be read raises `InputError`."""
    with _naming(path), open(path, "rb") as stream:
        if is_npz(path):
            from . import npz

            yield from npz.read(stream, marks_key)
        else:
            yield from entries(stream, marks_key)


def argument_entries(argument: str, marks_key: str | None = None) -> Iterator[Entry]:
    """As `file_entries`, for an argument that is a file's name or the puzzles themselves."""
    if _is_puzzle(argument):
        return entries(io.BytesIO(argument.encode("utf-8", "replace")), marks_key)
    return file_entries(argument, marks_key)


def _is_puzzle(argument: str) -> bool:
    from .scanning import starts_puzzle

    if os.path.exists(argument):
        return False
    return not argument.strip() or "\n" in argument or "://" in argument or starts_puzzle(argument)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with a file into an `InputError` that starts with its name."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"expected the path of a file, not {type(path).__name__}")
    name = os.fsdecode(path)
    label = name if name.isprintable() and 0 < len(name) < 300 else shown(name)
    try:
        yield
    except FileNotFoundError:
        advice = " (read a link with heyawake.parse)" if "://" in name else ""
        raise MissingFile(f"{label}: the file is missing{advice}") from None
    except OSError as error:
        raise InputError(f"{label}: cannot read the file: {error.strerror or error}") from None
    except ValueError as error:  # ours, or a name that no file can have
        raise InputError(f"{label}: {error}") from None
