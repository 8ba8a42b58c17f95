"""Writing a file so that a failure, or Ctrl-C, leaves the old one as it was."""

import errno
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import BinaryIO

from ._arguments import shown
from ._errors import InputError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_MOST_LINKS = 40


def file_name(path: object, name: str = "the path") -> str:
    """A caller's path as text."""
    if not isinstance(path, str | bytes | os.PathLike):
        raise InputError(f"{name} must be a file name, not {shown(path)}")
    try:
        encoded = os.fsencode(path)
    except UnicodeError:
        encoded = b""
    if not encoded or b"\0" in encoded:
        raise InputError(f"{name} is not a usable file name: {shown(path)}")
    return os.fsdecode(encoded)


def is_closed_pipe(error: BaseException) -> bool:
    """Whether a write failed since its reader has gone. Windows calls that an invalid argument."""
    if isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None:
        return sys.platform == "win32"
    return isinstance(error, BrokenPipeError)


def write_whole(file: BinaryIO, data: bytes) -> None:
    """Write now, past any buffer. If the write fails, a file on disk is left with none of it."""
    raw, written = getattr(file, "raw", file), 0
    try:
        while written < len(data):  # a write stops part-way at a signal, or as the disk fills
            written += raw.write(data[written:]) or 0
    except OSError:
        with suppress(OSError):  # a pipe or a device cannot be cut
            if written and raw.tell() == os.fstat(raw.fileno()).st_size:  # nothing else follows
                raw.truncate(raw.seek(-written, os.SEEK_CUR))
        raise


class Draft:
    """A file that is being written. One that is not `whole` never replaces another."""

    def __init__(self, file: BinaryIO) -> None:
        self.file, self.whole = file, True
        self.precious = False  # if it cannot be given its name, it stays under the temporary one
        self.kept_as: str | None = None  # where it went instead


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` once the block ends without an error."""
    with drafting(path) as draft:
        yield draft.file


@contextmanager
def drafting(path: str | os.PathLike[str]) -> Iterator[Draft]:
    """As `replacing`, for a caller that may stop part-way and keep what it has written.

    A path that cannot be written is refused on entry, before any work is done. A symlink is
    followed. A device, a pipe or `/dev/stdout` cannot be replaced, and is written to directly.
    """
    name = file_name(path)
    temporary = None
    file: BinaryIO | None = None
    draft = None
    try:
        with explained(name):
            old = _existing(name)
            target = os.path.realpath(name)
            if old and (not stat.S_ISREG(old.st_mode) or _names_a_descriptor(name)):
                # Appending keeps what the shell's `>>` means to keep.
                file = open(name, "ab")  # noqa: SIM115
            else:
                temporary = os.path.join(os.path.dirname(target), f".{os.urandom(8).hex()}.tmp")
                file = open(temporary, "xb")  # noqa: SIM115
                if old:
                    _copy_permissions(old, temporary)
        draft = Draft(file)
        try:
            yield draft
        except OSError as error:
            if error.errno not in _NO_ROOM:  # the block's own affair, such as a file that it reads
                raise
            raise _refusal(name, error) from None
        with explained(name):
            file.flush()
            draft.kept_as = temporary if draft.precious else None
            if temporary:
                os.fsync(file.fileno())
            file.close()
            if temporary:
                final = target if draft.whole else _claim_free_name(target)
                os.replace(temporary, final)
                temporary = None
                draft.kept_as = None if final == target else final
    finally:
        if file:
            with suppress(OSError):
                file.close()
        if temporary and not (draft and draft.kept_as):
            with suppress(OSError):
                os.unlink(temporary)


def _claim_free_name(target: str) -> str:
    """`target` if nothing is there, or else a name beside it, as `puzzles.partial.txt`."""
    stem, suffix = os.path.splitext(target)
    name, numbers = target, count(1)
    while True:
        try:
            open(name, "xb").close()  # another run may be after the same name
        except OSError as error:
            if error.errno == errno.ENAMETOOLONG and os.path.basename(stem):
                stem = stem[:-1]
                name = f"{stem}.partial{suffix}"
            elif os.path.lexists(name):
                number = next(numbers)
                name = f"{stem}.partial{f'-{number}' if number > 1 else ''}{suffix}"
            else:
                raise
        else:
            return name


def _existing(name: str) -> os.stat_result | None:
    """What is at `name` now, if it may be overwritten."""
    if os.path.isdir(name) or not os.path.basename(name):
        raise OSError(errno.EISDIR, "it names a folder")
    try:
        old = os.stat(name)
    except FileNotFoundError:
        return None
    if not os.access(name, os.W_OK):  # a rename would go ahead regardless
        raise OSError(errno.EACCES, "permission denied")
    return old


def _names_a_descriptor(name: str) -> bool:
    """Whether `name` leads to an open stream, as `/dev/stdout` does even when that is a file."""
    for _ in range(_MOST_LINKS):
        folder = os.path.realpath(os.path.dirname(name))
        if re.fullmatch(r"/(dev|proc/.+)/fd", folder):
            return True
        if not os.path.islink(name):
            break
        name = os.path.join(folder, os.readlink(name))
    return False


def _copy_permissions(old: os.stat_result, name: str) -> None:
    if hasattr(os, "chown"):
        for owner in ((-1, old.st_gid), (old.st_uid, -1)):  # apart: only root may do the second
            with suppress(OSError):
                os.chown(name, *owner)
    with suppress(OSError):  # some file systems have no permissions
        os.chmod(name, stat.S_IMODE(old.st_mode))


@contextmanager
def explained(name: str) -> Iterator[None]:
    """Turn a failure to write the file into an `InputError` that names it."""
    try:
        yield
    except OSError as error:
        if is_closed_pipe(error):  # a reader that has seen enough is not bad input
            raise
        raise _refusal(name, error) from None


def _refusal(name: str, error: OSError) -> InputError:
    cause = (error.strerror or str(error)).lower()
    folder = os.path.dirname(os.path.realpath(name))
    if error.errno == errno.ENOENT and not os.path.isdir(folder):
        cause = f"there is no folder {folder!r}"
    return InputError(f"cannot write {name!r}: {cause}")
