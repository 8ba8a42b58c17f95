"""Runs that meet a full disk, Ctrl-C or an unlucky seed lose nothing."""

import errno
import os
import signal
import subprocess
import sys
from itertools import count

import pytest
from cli_support import EASY, heyawake, started

import heyawake as hw
from heyawake import _deadline
from heyawake._cli import output
from heyawake._errors import UnluckySeed
from heyawake._generate import completions, ramps

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and limits")
LIMIT = 3000  # bytes
BATCH = ["generate", 8, "-n", 99, "-s", "a"]
RAMP = ["generate", 7, "-n", 40, "--ramp", "--score", "2-2.5", "-s", "a", "--json", "--workers", 1]
EMPTY = hw.Puzzle.from_walls(6, 6, []).to_url()


def limited(*arguments, **streams):
    """Run the command with a limit on the size of files. Gives its status and its errors."""
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (LIMIT, LIMIT))

    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    with started(*arguments, env=env, preexec_fn=limit, **streams) as process:
        err = process.communicate()[1].decode()
    return process.returncode, err


def fitting(text, parting="\n"):
    """The whole records at the start of the text that are within the limit."""
    return text[: text.rindex(parting, 0, LIMIT - 1 + len(parting)) + 1]


@posix
@pytest.mark.parametrize(
    ("line", "parting"),
    [([*BATCH, "--json"], "\n"), (RAMP, "\n"), (["convert", *[EASY] * 99, "-f", "pzprv3"], "\n\n")],
    ids=["batch", "ramp", "convert"],
)
def test_a_size_limit_keeps_the_whole_puzzles_that_fitted(line, parting, tmp_path):
    path, beside = tmp_path / "a.txt", tmp_path / "a.partial.txt"
    expected = fitting(heyawake(*line).out, parting)
    for kept in path, beside:  # the second run finds the first one's file
        status, err = limited(*line, "-o", path)
        assert status == 2 and "file too large" in err and f"puzzles in {kept}" in err
        assert f"kept {len(list(hw.load_all(kept)))} " in err
        assert kept.read_text() == path.read_text() == expected
    assert set(tmp_path.iterdir()) == {path, beside}


@posix
@pytest.mark.parametrize("line", [BATCH, ["grade", *[EASY] * 99]], ids=["generate", "grade"])
def test_redirected_output_ends_with_a_whole_line(line, tmp_path):
    (path := tmp_path / "a.txt").write_text("old\n")
    with path.open("ab") as file:
        status, err = limited(*line, stdout=file)
    assert status == 2 and "cannot write the output" in err
    assert path.read_text() == fitting("old\n" + heyawake(*line).out)


@posix
def test_a_drawing_that_does_not_fit_leaves_the_old_one(tmp_path):
    (path := tmp_path / "a.svg").write_text("old")
    status, err = limited("print", *[EASY] * 6, "-o", path)
    assert status == 2 and "file too large" in err
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EIO])
@pytest.mark.parametrize("can_rename", [True, False])
def test_a_failing_disk_keeps_what_was_written(number, can_rename, tmp_path, monkeypatch):
    calls, write, two = (
        count(),
        output.write_whole,
        "".join(heyawake(*BATCH).out.splitlines(True)[:2]),
    )

    def fail(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(output, "write_whole", lambda *a: (write if next(calls) < 2 else fail)(*a))
    if not can_rename:
        monkeypatch.setattr("heyawake._files._claim_free_name", fail)
    (path := tmp_path / "a.txt").write_text("old")
    done = heyawake(*BATCH, "-o", path)
    (kept,) = set(tmp_path.iterdir()) - {path}
    assert done.status == 2 and os.strerror(number).lower() in done.err
    assert f"kept 2 of 99 puzzles in {kept}" in done.err
    assert (path.read_text(), kept.read_text()) == ("old", two)


@posix
def test_a_named_pipe_that_closes_ends_it_quietly(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with started("generate", 8, "-n", 10**9, "-s", "a", "-o", path) as process:
        with path.open() as pipe:
            assert hw.parse(pipe.readline()) == hw.generate(8, seed="a/1")
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(("stop", "status"), [(KeyboardInterrupt, 130), (hw.BudgetExceeded, 3)])
def test_a_stopped_ramp_keeps_what_it_made_in_order(stop, status, tmp_path, monkeypatch):
    whole, build = heyawake(*RAMP).objects, ramps.build

    def stopping(origin, *rest):
        if origin.seed == "a/21":
            raise stop("stopped")
        return build(origin, *rest)

    monkeypatch.setattr(ramps, "build", stopping)
    done = heyawake(*RAMP, "-o", path := tmp_path / "r.jsonl")
    assert done.status == status and f"kept 20 of 40 puzzles in {path}" in done.err
    first = {f"a/{number}" for number in range(1, 21)}
    expected = [p for p in (hw.parse(o["url"]) for o in whole) if p in set(hw.load_all(path))]
    assert list(hw.load_all(path)) == expected
    assert {puzzle.origin.seed for puzzle in hw.load_all(path)} == first


@posix
def test_ctrl_c_while_a_ramp_is_written_costs_none_of_it(tmp_path):
    script = (
        "import signal; from heyawake._cli import main, output\n"
        "write = output.write_whole\n"
        "output.write_whole = lambda *a: (write(*a), signal.raise_signal(signal.SIGINT),\n"
        "    setattr(output, 'write_whole', write))\n"
        "main()"
    )
    path = tmp_path / "r.jsonl"
    done = subprocess.run([sys.executable, "-c", script, *map(str, RAMP), "-o", path])
    assert (done.returncode, path.read_text()) == (-signal.SIGINT, heyawake(*RAMP).out)


@pytest.fixture
def lucky(monkeypatch):
    """The numbers of the seeds that can finish a draft. Each seed takes a second."""
    numbers, now = set(), [0]

    def sometimes(draft, *, seed, **options):
        now[0] += 1
        if int(seed[2:]) not in numbers:
            raise UnluckySeed(f"the seed {seed} found no way")
        return hw.complete(draft, seed=seed, **options)

    monkeypatch.setattr(completions, "complete", sometimes)
    monkeypatch.setattr(_deadline, "monotonic", lambda: now[0])
    return numbers


@pytest.mark.parametrize(
    ("seeds", "flags", "found", "status", "cause"),
    [
        ([20, 40, 41], [], 3, 0, ""),
        ([2, 23], [], 1, 2, "only 1 of the 3 ways"),
        ([], [], 0, 2, "a/20 found no way"),
        ([4, 8, 12], ["--timeout", 4], 3, 0, ""),
        ([4, 9], ["--timeout", 4], 1, 3, "time ran out"),
    ],
)
def test_complete_goes_on_past_unlucky_seeds(lucky, seeds, flags, found, status, cause):
    lucky.update(seeds)
    done = heyawake("complete", EMPTY, "-n", 3, "-s", "a", "--json", *flags)
    expected = [hw.complete(hw.parse(EMPTY), seed=f"a/{n}").to_url() for n in seeds[:found]]
    assert [made["url"] for made in done.objects] == expected
    assert done.status == status and cause in done.err and bool(done.err) == bool(cause)


def test_a_draft_that_contradicts_itself_tries_no_further_seed():
    done = heyawake("complete", "https://puzz.link/p?heyawake/2/1/02", "-n", 3)
    assert done.status == 2 and done.err.startswith("heyawake: the draft contradicts itself")
