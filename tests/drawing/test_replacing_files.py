"""A file is replaced whole or not at all."""

import errno
import os
import stat
import subprocess
import sys

import pytest

from heyawake import InputError
from heyawake._files import replacing

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").write_bytes(b"old")
    return tmp_path / "old"


def write(path):
    with replacing(path) as file:
        file.write(b"new")


def test_the_old_file_stays_until_the_end(old):
    with replacing(old) as file:
        file.write(b"new")
        file.flush()
        assert old.read_bytes() == b"old"
    assert old.read_bytes() == b"new"
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize(
    ("error", "seen"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt),
        (FileNotFoundError(errno.ENOENT, "another file"), FileNotFoundError),
        (OSError(errno.ENOSPC, "No space left"), InputError),
    ],
)
def test_a_failure_leaves_no_trace(old, error, seen):
    with pytest.raises(seen), replacing(old) as file:
        file.write(b"new")
        raise error
    assert old.read_bytes() == b"old"
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing/a", "there is no folder"),
        (".", "names a folder"),
        ("new/", "names a folder"),
        ("old/a", "cannot write"),
        ("x" * 999, "cannot write"),
        ("", "not a usable"),
        ("a\0", "not a usable"),
        (1, "must be a file name"),
    ],
)
def test_a_bad_path_is_refused_on_entry(old, monkeypatch, name, cause):
    monkeypatch.chdir(old.parent)
    with pytest.raises(InputError, match=cause), replacing(name):
        pytest.fail("the block ran")


def test_a_read_only_file_is_refused(old, monkeypatch):
    old.chmod(0o444)
    if os.access(old, os.W_OK):  # root may write anything
        monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(InputError, match="permission denied"):
        write(old)
    assert old.read_bytes() == b"old"


@posix
def test_permissions_are_the_usual_ones_or_the_old_ones(old):
    write(old.with_name("new"))
    assert old.with_name("new").stat().st_mode == old.stat().st_mode
    old.chmod(0o640)
    write(old)
    assert stat.S_IMODE(old.stat().st_mode) == 0o640


@posix
@pytest.mark.parametrize("target", ["old", "not yet"])
def test_a_symlink_is_followed(old, target):
    link = old.with_name("link")
    link.symlink_to(target)
    write(link)
    assert link.is_symlink()
    assert old.with_name(target).read_bytes() == b"new"


@posix
def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write(tmp_path / "pipe")
    assert os.read(reader, 9) == b"new"
    os.close(reader)


@posix
def test_standard_output_is_written_to_even_when_it_is_a_file(old):
    script = "from heyawake._files import *\nwith replacing('/dev/stdout') as f: f.write(b'new')"
    with old.open("ab") as output:
        subprocess.run([sys.executable, "-c", script], stdout=output, check=True)
    assert old.read_bytes() == b"oldnew"
