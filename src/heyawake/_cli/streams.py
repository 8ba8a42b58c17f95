"""Standard output and standard error: whole records, in characters that the terminal has."""

import codecs
import io
import json
import os
import sys
import threading
from contextlib import suppress
from typing import Any, BinaryIO, TextIO

import click

from .._errors import InputError
from .._files import is_closed_pipe
from .._formats.ascii_signs import TO_ASCII
from . import interrupts

_TO_ASCII = TO_ASCII | str.maketrans("×“”’–…", 'x""\'-~')
_ESCAPE = "heyawake.ascii"

_lock = threading.RLock()  # the progress bar is drawn from a thread
_status_width = 0


def prepare() -> None:
    """Set up the process's streams so that no text can fail to be written."""
    codecs.register_error(_ESCAPE, _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_ESCAPE)
    # What goes down a pipe must read back as a puzzle, whatever the locale.
    piped = isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty()
    if piped and not os.environ.get("PYTHONIOENCODING"):
        sys.stdout.reconfigure(encoding="utf-8", errors=_ESCAPE)  # type: ignore[union-attr]


def settle() -> None:
    """Drop what could not be written, or Python would complain of it again as it exits."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def has_colour() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(sys.stdout) and not plain and os.name == "posix"


def say(text: str) -> None:
    """Write a result and its line end to standard output, all or nothing even on Ctrl-C."""
    if sys.stdout is None:
        raise InputError("cannot write the output: standard output is closed")
    text = text.removesuffix("\n") + "\n"
    encoding = sys.stdout.encoding
    try:
        data = text.encode(encoding)
    except UnicodeEncodeError:  # all of the picture in ASCII, even if some of its signs would do
        data = text.translate(_TO_ASCII).encode(encoding, "backslashreplace")
    with _lock, interrupts.held():
        if _status_width and sys.stdout.isatty():
            show_status("")
        try:
            _write_all(sys.stdout.buffer, data)
        except OSError as error:
            if is_closed_pipe(error):
                raise
            raise InputError(f"cannot write the output: {error.strerror or error}") from None


def json_line(value: dict[str, Any]) -> str:
    return json.dumps(value, separators=(",", ":"), check_circular=False)


def printable(text: str) -> str:
    """Text on one line, in which a name or a seed cannot steer the terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def note(text: str) -> None:
    """Write one line to standard error."""
    with _lock, suppress(OSError):
        show_status("")
        if sys.stderr is not None:
            click.echo(printable(text), file=sys.stderr)


def show_status(line: str) -> None:
    """Put a passing line on standard error, in place of the one before."""
    global _status_width
    with _lock, suppress(OSError):
        if line or _status_width:
            # The cursor waits at the left, where the next command of a pipeline will write.
            sys.stderr.write(f"\r{line.ljust(_status_width)}\r")
            sys.stderr.flush()
            _status_width = len(line)


def _write_all(stream: BinaryIO, data: bytes) -> None:
    while data:  # an unbuffered stream stops part-way at a signal
        data = data[stream.write(data) :]
    stream.flush()


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_TO_ASCII)
    return text.encode("ascii", "backslashreplace").decode(), error.end
