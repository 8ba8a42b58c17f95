"""Where written puzzles go: standard output, or a file that is replaced once it is complete."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, BinaryIO

from .._errors import InputError
from .._files import drafting, explained, is_closed_pipe, write_whole
from . import interrupts
from .streams import note, say


class Output:
    """Takes whole records, and parts those of several lines with a blank one."""

    def __init__(self, file: BinaryIO | None = None, path: str = "") -> None:
        self.count = 0
        self.finished = True  # clear it if some puzzles are missing
        self._file, self._path = file, path
        self._was_block: bool | None = None  # until the first record

    def write(self, record: Any) -> None:
        with interrupts.held():
            self._add(record)
            self.count += 1

    def write_texts(self, records: Sequence[str]) -> None:
        """In one piece, which is far quicker."""
        with interrupts.held():
            texts = list(map(self._parted, records))
            try:
                self._send("".join(texts))
            except InputError:  # none of it was kept, but a full disk may have space for some
                for text in texts:
                    self._send(text)
            self.count += len(records)

    def end(self) -> None:
        """Write what had to wait for the last record."""

    def _add(self, record: Any) -> None:
        self._send(self._parted(record))

    def _parted(self, record: str) -> str:
        record, was_block = record.removesuffix("\n"), self._was_block
        self._was_block = "\n" in record
        return "\n" * (was_block is not None and (was_block or self._was_block)) + record + "\n"

    def _send(self, text: str) -> None:
        if self._file is None:
            say(text)
        else:
            with explained(self._path):
                write_whole(self._file, text.encode(errors="backslashreplace"))


class CsvOutput(Output):
    def _add(self, record: Any) -> None:
        from .._formats import csv_table

        self._send(("" if self.count else csv_table.header(record)) + csv_table.write(record))


class NpzOutput(Output):
    def _add(self, record: Any) -> None:
        with explained(self._path):
            if not self.count:
                from tempfile import TemporaryFile

                from .._formats.npz import Writer

                # Beside the file, since the system's temporary folder may be in memory.
                folder = os.path.dirname(os.path.abspath(self._path))
                self._spool = TemporaryFile(dir=folder)  # noqa: SIM115 (`end` closes it)
                self._writer = Writer(self._spool)
            self._writer.add(record)

    def end(self) -> None:
        assert self._file is not None
        with explained(self._path), self._spool:
            self._writer.write(self._file)


class _Unwanted(Exception):
    pass


@contextmanager
def opened(path: str | None, kind: type[Output], wanted: int | None = None) -> Iterator[Output]:
    """Only a finished run replaces a file. What another has made is kept, and a note says where."""
    if path is None or path == "-":
        yield Output()
        return
    stopped: BaseException | None = None
    with suppress(_Unwanted), ExitStack() as stack:
        draft = stack.enter_context(drafting(path))
        output = kind(draft.file, path)
        try:
            yield output
        except (KeyboardInterrupt, Exception) as error:
            if not output.count or is_closed_pipe(error):
                raise
            stopped = error
        with interrupts.held():  # a signal now would cost all the work
            if not output.count:
                raise _Unwanted
            output.end()
            draft.whole, draft.precious = output.finished and stopped is None, True
            try:
                stack.close()
            finally:
                if draft.kept_as or not draft.whole:
                    note(_kept(output.count, wanted, path, draft.kept_as))
    if stopped is not None:
        raise stopped


def _kept(count: int, wanted: int | None, path: str, beside: str | None) -> str:
    puzzles = f"{count} of {wanted} puzzles" if wanted else f"{count} puzzle{'s' * (count > 1)}"
    if beside is None:
        return f"kept {puzzles} in {path}"
    if not os.path.islink(path):  # spelt as the user spelt it
        beside = os.path.join(os.path.dirname(path), os.path.basename(beside))
    return f"kept {puzzles} in {beside}, and left {path} as it was"
