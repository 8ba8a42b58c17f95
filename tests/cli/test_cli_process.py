"""What only a real process shows: signals, pipes, terminals and encodings."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from cli_support import EASY, ENDLESS, heyawake, started

import heyawake as hw

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and pseudo-terminals")


@contextmanager
def terminal():
    ours, theirs = os.openpty()
    try:
        yield ours, theirs
    finally:
        os.close(ours)


def read_until(descriptor, wanted):
    seen = b""
    while not wanted(seen):
        chunk = os.read(descriptor, 4096)
        assert chunk, seen
        seen += chunk
    return seen


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


@posix
def test_a_closed_pipe_ends_it_quietly():
    with started(*ENDLESS, "--seed", "a") as process:
        assert hw.parse(process.stdout.readline()).width == 8
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix
def test_ctrl_c_leaves_whole_lines():
    with started(*ENDLESS, "--seed", "a", "--json") as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        out = first + process.stdout.read()
        assert (process.stderr.read(), process.wait()) == (b"", -signal.SIGINT)
    assert out.endswith(b"}\n")
    assert all(hw.parse(line).width == 8 for line in out.splitlines())


@posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_terminal_gets_a_bar_and_a_signal_keeps_the_file(number, tmp_path):
    def has_counted(seen):
        return any(b"/1000000000" in line and b" 0/" not in line for line in seen.split(b"\r"))

    path = tmp_path / "puzzles.txt"
    with terminal() as (ours, theirs), started(*ENDLESS, "-o", path, stderr=theirs) as process:
        os.close(theirs)
        assert b"Generating" in read_until(ours, has_counted)
        assert not path.exists()
        process.send_signal(number)
        rest = read_until(ours, lambda seen: b"puzzles.txt" in seen)
        assert process.wait() == -number
    assert f"kept {len(list(hw.load_all(path)))} of".encode() in rest
    assert path.read_bytes().endswith(b"\n") and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["ascii", "cp437"])
def test_an_encoding_without_box_drawing_gets_ascii(encoding):
    with started("explain", EASY, env={"PYTHONIOENCODING": encoding}) as process:
        out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert b"1 |#2#  . | 0.|" in out and b"\\" not in out


def test_a_pipe_gets_utf8_in_any_locale():
    env = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    with started("convert", EASY, "--format", "text", env=env) as process:
        assert process.communicate()[0].decode() == heyawake("convert", EASY, "-f", "text").out


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with open("/dev/full", "wb") as full, started("daily", stdout=full) as process:
        (line,) = process.communicate()[1].splitlines()
    assert process.returncode == 2 and b"cannot write the output" in line


def test_start_up_imports_nothing_heavy():
    heavy = {"numpy", "PIL", "reportlab", "starlette", "uvicorn"}
    done = python(
        "import sys; from heyawake._cli import run\n"
        f"for line in ['daily'], ['solve', {EASY!r}], ['explain', {EASY!r}]: assert not run(line)\n"
        f"assert not {heavy} & set(sys.modules)"
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("package", "line"),
    [("starlette", ["play", "--no-browser"]), ("reportlab", ["print", EASY, "-o", "no/a.pdf"])],
)
def test_a_missing_extra_says_what_to_install(package, line):
    done = python(
        f"import sys; sys.modules[{package!r}] = None\n"
        f"from heyawake._cli import run; sys.exit(run({line}))"
    )
    assert done.returncode == 2 and done.stderr.count("\n") == 1
    assert f"[{line[0]}]" in done.stderr
