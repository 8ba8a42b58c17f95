"""Reading a book's own files, no further than a limit."""

from __future__ import annotations

from .._errors import InputError


def first_bytes(name: str, count: int, called: str) -> bytes:
    """`called` is how an error names the file."""
    try:
        with open(name, "rb") as file:
            return file.read(count)
    except OSError as error:
        raise InputError(f"cannot read {called}: {error.strerror}") from None
