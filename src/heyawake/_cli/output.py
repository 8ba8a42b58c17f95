"""Where written puzzles go: standard output, or a file that is replaced once it is complete."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from .._errors import InputError
from .._files import replacing
from .._formats import Format
from . import interrupts
from .streams import say


class Output:
    """Takes whole records, and parts those of several lines with a blank one."""

    def __init__(self, file: BinaryIO | None = None) -> None:
        self.count = 0
        self.abandoned = False  # set it to leave the old file as it was
        self._file = file
        self._was_block = False

    def write(self, record: str) -> None:
        record = record.removesuffix("\n")
        is_block = "\n" in record
        text = "\n" * (self.count > 0 and (is_block or self._was_block)) + record + "\n"
        with interrupts.held():
            if self._file is None:
                say(text)
            else:
                self._file.write(text.encode())
            self.count += 1
            self._was_block = is_block


class _Unwanted(Exception):
    pass


@contextmanager
def opened(path: str | None) -> Iterator[Output]:
    """With nothing written, the old file stays."""
    if not is_file(path):
        yield Output()
        return
    assert path is not None
    with suppress(_Unwanted), replacing(path) as file:
        output = Output(file)
        yield output
        if output.abandoned or not output.count:
            raise _Unwanted


def is_file(path: str | None) -> bool:
    return path not in (None, "-")


def chosen_format(name: str | None, as_json: bool, path: str | None) -> Format | None:
    """The format that `--format`, `--json` and `--output` ask for, if they do."""
    suffix = os.path.splitext(path or "")[1].lower()
    if suffix in (".pdf", ".png", ".svg"):
        raise InputError(f"this command writes text: for a {suffix}, pipe it into heyawake print -")
    if as_json and name not in (None, Format.JSON):
        raise InputError(f"give --json or --format {name}, not both")
    if name is not None:
        return Format(name)
    return Format.JSON if as_json or suffix in (".json", ".jsonl") else None
