import os
import re

import pytest
from cli_support import DAMAGED, EASY, heyawake

import heyawake as hw
from heyawake._generate import batches


def test_the_picture_and_its_link():
    puzzle = hw.generate(10, difficulty="hard", seed="abc")
    done = heyawake("generate", "10", "--difficulty", "HARD", "--seed", "abc")
    assert done == (0, f"{puzzle}\n{puzzle.to_url()}\n", "")


@pytest.mark.parametrize("count", [[], ["--count", "3"]])
def test_the_drawn_seed_makes_it_again(count):
    first = heyawake("generate", "7", "-d", "easy", *count)
    seed, version = re.fullmatch(r"seed: (\S+)\ngenerator: (2)\n", first.err).groups()
    again = heyawake("generate", "7", "-d", "easy", *count, "--seed", seed, "--generator", version)
    assert again == (0, first.out, "")


def test_the_first_generator_is_kept():
    done = heyawake("generate", 7, "-d", "easy", "-s", "pin", "--generator", 1)
    assert done.last.endswith("/7/7/lanqtenbg03oo804c02013h1h010")
    assert heyawake("generate", 7, "--generator", 1).err.endswith("generator: 1\n")


def test_a_score_needs_no_level():
    (made,) = heyawake("generate", 8, "-s", "a", "--score", "3-3.5", "--json").objects
    found = hw.grade(hw.parse(made["url"]))
    assert 3 <= found.score <= 3.5 and made["level"] == found.level
    assert (made["options"]["difficulty"], made["options"]["score"]) == (None, [3, 3.5])


def test_a_ramp():
    links = [puzzle.to_url() for puzzle in hw.ramp(5, 8, score=(2, 4), seed="a")]
    assert (
        heyawake(*["generate", "8", "-s", "a", "--score", "2-4", "--ramp", "-n", "5"]).out.split()
        == links
    )


def test_a_pattern_brings_its_level():
    (made,) = heyawake("generate", 8, "-s", "a", "--require", "checkerboard", "--json").objects
    assert (made["level"], made["options"]["require"]) == ("hard", ["checkerboard"])


@pytest.mark.parametrize("more", [[], ["-n", 3], ["-n", 3, "--score", "2-3", "--ramp"]])
def test_excluded_puzzles_are_not_made(more, tmp_path):
    made = []
    for name in "abc":
        excluded = [word for path in sorted(tmp_path.iterdir()) for word in ("--exclude", path)]
        line = ["generate", 7, "-s", "a", *more, *excluded, "-o", tmp_path / name]
        assert heyawake(*line, "-f", "url").status == 0
        made += hw.load_all(tmp_path / name)
    assert len({puzzle.key for puzzle in made}) == len(made) == (9 if more else 3)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--score 3", "such as 3-3.5"),
        ("--score 4-3", "score"),
        ("--score 40-50", "out of reach"),
        ("--ramp --score 2-3", "--ramp needs --score and --count"),
        ("--ramp -n 3", "--ramp needs --score and --count"),
        ("--generator 3", "versions 1 to 2"),
        ("--generator 1 --require split", "cannot be made again"),
        ("--exclude absent.txt", "absent.txt"),
        ("--exclude -", "standard input: puzz.link link, line 2"),
    ],
)
def test_refused_orders(flags, cause):
    done = heyawake("generate", 7, *flags.split(), stdin=f"{EASY}\n{DAMAGED}\n")
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1) and cause in done.err


@pytest.mark.parametrize("size", ["8x6", "8X6", "8×6", "８ｘ６", " 8 x 6 "])
def test_sizes_are_width_then_height(size):
    (made,) = heyawake("generate", size, "-s", "a", "--json").objects
    assert (made["width"], made["height"]) == (8, 6)


def test_every_option_reaches_the_generator():
    line = "generate 8 -s a --clues all --rooms irregular --symmetry rotate --json"
    (made,) = heyawake(*line.split(), "--require", "split,quota", "--require", "neighbour").objects
    assert made["options"] == {
        "difficulty": "medium",
        "clues": "all",
        "rooms": "irregular",
        "symmetry": "rotate",
        "require": ["neighbour", "quota", "split"],
    }


@pytest.mark.parametrize("workers", [1, 2])
def test_a_batch_is_one_link_a_line(workers):
    links = [puzzle.to_url() for puzzle in hw.generate_many(5, 7, seed="a")]
    assert heyawake("generate", 7, "-s", "a", "-n", 5, "--workers", workers).out.split() == links


@pytest.mark.parametrize("format", [[], ["-f", "text"], ["-f", "pzprv3"], ["-f", "penpa"]])
def test_the_answer_is_the_solution(format):
    out = heyawake("generate", 6, "-s", "a", "--answer", *format).out
    assert hw.parse_marks(out).shaded == hw.solve(hw.parse(out)).solution.shaded


def test_json_holds_the_answer_apart_from_marks():
    done = heyawake("generate", 6, "-s", "a", "--answer", "--json")
    assert done.objects[0]["solution"] == hw.solve(hw.parse(done.out)).solution.rows()
    assert "marks" not in done.objects[0]


@pytest.mark.parametrize("flags", [*(f"--format {name}" for name in hw.Format), "--answer"])
def test_every_format_pipes_into_the_other_commands(flags, tmp_path):
    links = [puzzle.to_url() for puzzle in hw.generate_many(4, 7, 6, seed="a")]
    out = heyawake("generate", "7x6", "-s", "a", "-n", 4, *flags.split()).out
    assert heyawake("convert", "-", stdin=out) == (0, "\n".join(links) + "\n", "")
    for command in ("grade", "solve"):
        done = heyawake(command, "-", "--json", stdin=out)
        assert (done.status, [result["url"] for result in done.objects]) == (0, links)
    assert heyawake("print", "-", "-o", tmp_path / "a.svg", stdin=out) == (0, "", "")
    assert [(tmp_path / "a.svg").read_text("utf-8").count(link) for link in links] == [1] * 4


def test_a_picture_and_its_link_are_one_puzzle_but_a_repeat_is_two():
    out = heyawake("generate", 6, "-s", "a").out
    assert len(heyawake("convert", "-", stdin=out).out.split()) == 1
    assert len(heyawake("convert", "-", stdin=out + out).out.split()) == 2
    assert len(heyawake("convert", "-", stdin=f"{EASY}\n" * 30).out.split()) == 30


def test_output_replaces_the_file_and_its_suffix_chooses_json(tmp_path):
    path = tmp_path / "puzzles.jsonl"
    path.write_text("old")
    assert heyawake("generate", 6, "-s", "a", "-n", 3, "-o", path) == (0, "", "")
    assert [puzzle.origin.seed for puzzle in hw.load_all(path)] == ["a/1", "a/2", "a/3"]
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("made", [0, 2])
@pytest.mark.parametrize(
    ("stop", "status"), [(KeyboardInterrupt, 130), (hw.GenerationError, 2), (hw.BudgetExceeded, 3)]
)
def test_a_stopped_batch_keeps_what_it_made(stop, status, made, tmp_path, monkeypatch):
    def stopping(*_, **__):
        yield from [hw.parse(EASY)] * made
        raise stop("stopped")

    monkeypatch.setattr(batches, "generate_many", stopping)
    path = tmp_path / "puzzles.txt"
    path.write_text("old")
    done = heyawake("generate", "-n", 5, "-o", path)
    assert done.status == status
    files = {file.name: file.read_text() for file in tmp_path.iterdir()}
    beside = {"puzzles.partial.txt": f"{EASY}\n" * made} if made else {}
    assert files == {"puzzles.txt": "old", **beside}
    assert (f"kept 2 of 5 puzzles in {tmp_path / 'puzzles.partial.txt'}" in done.err) == bool(made)


@pytest.mark.parametrize("stem", ["keep", "k" * 249], ids=["short", "long"])
def test_unfinished_runs_replace_nothing(stem, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / f"{stem}.jsonl"
    if len(stem) > 4 and os.name != "posix":
        pytest.skip("Windows limits the whole path")
    for run in range(1, 4):
        done = heyawake("generate", 2, "-d", "easy", "-n", 1000, "-s", run, "-o", path.name)
        named = re.search(r"puzzles in ([^\s,]+)", done.err)[1]
        assert done.status == 2 and "of the 1000 wanted" in done.err
        assert next(hw.load_all(named)).origin.seed == f"{run}/1"
    assert next(hw.load_all(path)).origin.seed == "1/1"
    assert len(list(tmp_path.iterdir())) == 3


def test_a_batch_that_its_format_stops_keeps_what_it_made(tmp_path, monkeypatch):
    bent = hw.Puzzle.from_room_ids(["aa", "ab"])
    monkeypatch.setattr(
        batches, "generate_many", lambda *_, **__: (p for p in [hw.parse(EASY), bent])
    )
    path = tmp_path / "puzzles.txt"
    path.write_text("old")
    assert heyawake("generate", "-n", 2, "-f", "kanpen", "-o", path).status == 2
    assert (path.read_text(), hw.load(tmp_path / "puzzles.partial.txt")) == ("old", hw.parse(EASY))


def test_no_time_is_a_spent_budget():
    done = heyawake("generate", 100, "--timeout", 0)
    assert (done.status, done.out) == (3, "") and "time ran out" in done.err


def test_daily():
    puzzle = hw.daily("2030-01-31")
    assert heyawake("daily", "2030-01-31") == (0, f"{puzzle}\n{puzzle.to_url()}\n", "")
    (today,) = heyawake("daily", "--json", "--answer").objects
    assert (today["width"], today["level"], len(today["solution"])) == (6, "easy", 6)


def test_bench_has_a_row_for_each_size_and_level():
    line = ["bench", 6, "7x6", "-d", "easy", "-d", "medium", "-n", 2]
    rows = heyawake(*line, "--json").objects
    cases = [(6, "easy"), (6, "medium"), (7, "easy"), (7, "medium")]
    assert [(row["width"], row["difficulty"]) for row in rows] == cases
    assert all(0 < row["median_ms"] <= row["max_ms"] and row["count"] == 2 for row in rows)
    table = [row.split()[0] for row in heyawake(*line).out.splitlines()]
    assert table == ["size", "6x6", "6x6", "7x6", "7x6"]


def test_bench_times_a_score_and_an_older_generator():
    (row,) = heyawake("bench", 7, "--score", "2-3", "-n", 1, "--json").objects
    assert (row["difficulty"], row["score"], row["generator_version"]) == (None, [2, 3], 2)
    assert heyawake("bench", 7, "--score", "2-3", "-n", 1).last.split()[:2] == ["7x7", "any"]
    (row,) = heyawake("bench", 6, "-d", "easy", "-n", 1, "--generator", 1, "--json").objects
    assert row["generator_version"] == 1


def test_bench_goes_on_after_a_size_that_fails():
    done = heyawake("bench", 1, 6, "-d", "medium", "-n", 1, "--json")
    assert (done.status, [row["width"] for row in done.objects]) == (2, [6])
