"""The input of `explain` and `hint`: one puzzle among any words, or a collection."""

import io
import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import BinaryIO, cast

from .._errors import InputError
from .._formats import Saved, entries, read_argument, read_stream
from .sources import MOST_BYTES, STDIN, Collection, Fault, Item, file_of, standard_input

_MOST_HELD = 10_000  # lines after a puzzle that may still be a message around it


class Games(Collection):
    """In a list, a line that is no puzzle is a fault. After a lone puzzle it is only a remark.

    So the faults after the first puzzle are held back until it is known which the text is.
    """

    def is_placed(self, item: Item) -> bool:
        """An answer about the one puzzle on the command line needs nothing to tie it to that."""
        return bool(item.file) or len(self.sources) > 1

    def read(self, source: str) -> Iterator[Item | Fault]:
        if len(self.sources) > 1:
            yield from super().read(source)
            return
        with ExitStack() as stack:
            pipe = Taped(standard_input()) if source == STDIN else None
            if is_named_pipe(source):
                pipe = Taped(stack.enter_context(open(source, "rb")))
            found = self.placed(source, entries(pipe.reader)) if pipe else None
            found = found or super().read(source)
            first: Item | None = None
            held: list[Item | Fault] = []
            for entry in found:
                if isinstance(entry, Item) and not (first or held):
                    yield (first := entry)
                    continue
                is_quoted = bool(held) and first is not None and entry[:2] == first[:2]
                held.append(entry)
                if len(held) > _MOST_HELD or (isinstance(entry, Item) and not is_quoted):
                    break
            else:
                if held and (lone := _lone_puzzle(source, pipe)):
                    held = [] if first else [Item(*lone, file_of(source), 1)]
            yield from held
            yield from found


def is_named_pipe(source: str) -> bool:
    """Or any other file that cannot be read twice."""
    is_plain = source == STDIN or os.path.isfile(source) or os.path.isdir(source)
    return not is_plain and os.path.exists(source)


class Taped(io.RawIOBase):
    """A stream that cannot be read twice, and a copy of its start."""

    def __init__(self, stream: BinaryIO) -> None:
        self._read = getattr(stream, "read1", stream.read)
        self.tape = bytearray()
        self.reader = cast(BinaryIO, self)

    def rewound(self) -> BinaryIO:
        start, rest = io.BytesIO(self.tape), self._read
        self._read = lambda size: start.read(size) or rest(size)
        return self.reader

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        chunk = self._read(len(buffer))
        buffer[: len(chunk)] = chunk
        if len(self.tape) <= MOST_BYTES:
            self.tape += chunk
        return len(chunk)


def _lone_puzzle(source: str, pipe: Taped | None) -> Saved | None:
    with suppress(InputError):
        if pipe is None:
            return read_argument(source)
        if len(pipe.tape) <= MOST_BYTES:
            return read_stream(io.BytesIO(pipe.tape))
    return None
