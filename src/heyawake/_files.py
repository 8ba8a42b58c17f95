"""Writing a file so that a failure, or Ctrl-C, leaves the old one as it was."""

import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` once the block ends without an error.

    A path that cannot be written is refused on entry, before any work is done. A symlink is
    followed. A device, a pipe or `/dev/stdout` cannot be replaced, and is written to directly.
    """
    name = file_name(path)
    temporary = None
    file: BinaryIO | None = None
    try:
        with _explained(name):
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
        try:
            yield file
        except OSError as error:
            if error.errno not in _NO_ROOM:  # the block's own affair, such as a file that it reads
                raise
            raise _refusal(name, error) from None
        with _explained(name):
            file.flush()
            if temporary:
                os.fsync(file.fileno())
            file.close()
            if temporary:
                os.replace(temporary, target)
                temporary = None
    finally:
        if file:
            with suppress(OSError):
                file.close()
        if temporary:
            with suppress(OSError):
                os.unlink(temporary)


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
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # a reader that has seen enough is not bad input
        raise
    except OSError as error:
        raise _refusal(name, error) from None


def _refusal(name: str, error: OSError) -> InputError:
    cause = (error.strerror or str(error)).lower()
    folder = os.path.dirname(os.path.realpath(name))
    if error.errno == errno.ENOENT and not os.path.isdir(folder):
        cause = f"there is no folder {folder!r}"
    return InputError(f"cannot write {name!r}: {cause}")
