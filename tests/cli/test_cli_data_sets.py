"""Rows with extras, CSV and .npz, and checking a collection of answers."""

import csv
import io
import json
import re
import tracemalloc

import numpy as np
import pytest
from cli_support import AMBIGUOUS, DAMAGED, EASY, EASY_SOLUTION, HARD, heyawake

import heyawake as hw
from heyawake._cli import output
from heyawake._formats import npz

MIX = ["generate", "6x5", "-n", "6", "-d", "easy,hard", "-s", "a"]
PUZZLES = list(hw.generate_many(6, 6, 5, difficulty=["easy", "hard"], seed="a"))
ADJACENT = ["##---", "-----", "-----", "-----"]
NO_SHADE = ["....."] * 4


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def table(name, **dialect):
    with open(name, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, **dialect))


def trace_of(puzzle):
    steps = hw.to_data(hw.explain(puzzle))["steps"]
    return [{key: step[key] for key in ("technique", "shaded", "dots")} for step in steps]


def test_a_json_row_has_what_is_asked_for():
    rows = heyawake(*MIX, "--with", "score,key", "--with", "solution,trace").objects
    assert rows == heyawake(*MIX, "--with", "all").objects
    for row, puzzle in zip(rows, PUZZLES, strict=True):
        assert hw.parse(json.dumps(row)).origin == puzzle.origin
        assert (row["score"], row["key"]) == (hw.grade(puzzle).score, puzzle.key)
        assert row["solution"] == hw.solve(puzzle).solution.rows()
        assert row["trace"] == trace_of(puzzle)
    plain, keyed = (heyawake(*MIX, *more).objects[0] for more in (["--json"], ["--with", "key"]))
    assert keyed.keys() - plain.keys() == {"key"}


def test_a_csv():
    assert heyawake(*MIX, "--with", "all", "-o", "a.csv").status == 0
    for row, puzzle in zip(table("a.csv"), PUZZLES, strict=True):
        assert (row["url"], row["width"], row["height"]) == (puzzle.to_url(), "6", "5")
        assert (row["level"], row["seed"]) == (hw.level(puzzle), puzzle.origin.seed)
        assert float(row["score"]) == hw.grade(puzzle).score
        assert row["solution"].split("/") == hw.solve(puzzle).solution.rows()
        assert json.loads(row["trace"]) == trace_of(puzzle)
    assert list(hw.load_all("a.csv")) == PUZZLES


@pytest.mark.parametrize(
    "seed",
    ["=1+1", "+1", "-1", "@A1", "\t=1", " \r=1", "a;=1", 'a\n\n"=1', "＝1", f"{EASY} ", "é\udc80,"],
)
def test_a_seed_is_never_a_formula_nor_a_puzzle(seed, tmp_path):
    assert heyawake("generate", "5", "-n", "2", f"--seed={seed}", "-o", "a.csv").status == 0
    text = (tmp_path / "a.csv").read_bytes().decode()
    assert not re.search(r'[,;\t\r\n][\s"]*[-=+@＝]', text)
    written = [row["seed"].replace("'", "") for row in table("a.csv")]
    assert written == [f"{seed}/{n}".encode(errors="backslashreplace").decode() for n in (1, 2)]
    assert list(hw.load_all("a.csv")) == list(hw.generate_many(2, 5, seed=seed))


def test_a_csv_keeps_marks_and_ends_where_other_puzzles_start(tmp_path):
    marks = ["-----", ".#---", "-----", "-----"]
    heyawake("convert", "-", "-o", "a.csv", stdin=hw.dumps(hw.parse(EASY), "json", marks=marks))
    assert table("a.csv")[0]["marks"] == "'" + "/".join(marks)
    text = (tmp_path / "a.csv").read_text()
    rows = heyawake("convert", "-", "--json", stdin=f"{text}{text.replace(',', ';')}{HARD}").objects
    assert [row.get("marks") for row in rows] == [marks, marks, None]


def test_a_bad_row_of_a_csv_loses_no_others():
    rows = ["url,csv_version", f"{DAMAGED},1", f"{EASY},3", f"{EASY},1,x", f"{HARD},1", 'a,"b']
    done = heyawake("convert", "-", stdin="\n".join(rows))
    assert (done.status, done.out) == (2, f"{HARD}\n")
    assert re.findall(r"CSV, line (\d)", done.err) == ["2", "3", "4", "6"]
    assert "upgrade heyawake" in done.err


def test_an_npz(monkeypatch):
    monkeypatch.setattr(npz, "_BLOCK", 2)
    puzzles = [hw.parse(EASY), *PUZZLES, hw.generate(3, 8, difficulty="easy", seed="a long seed")]
    given = "\n".join(hw.dumps(puzzle, "json") for puzzle in puzzles)
    assert heyawake("convert", "-", "--with", "all", "-o", "a.npz", stdin=given).status == 0
    with np.load("a.npz") as file:
        saved = dict(file)
    for name, array in hw.to_arrays(puzzles).items():
        assert saved[name].dtype == array.dtype and np.array_equal(saved[name], array)
    assert list(hw.load_all("a.npz")) == puzzles
    assert saved["seeds"][[0, -1]].tolist() == ["", "a long seed"]
    for n, puzzle in enumerate(puzzles):
        graded = hw.grade(puzzle)
        assert (saved["levels"][n], saved["scores"][n]) == (graded.level, graded.score)
        assert saved["keys"][n] == puzzle.key
        for number, step in enumerate(hw.explain(puzzle).steps):
            where = saved["trace_steps"][n] == number
            assert {*map(tuple, np.argwhere(where))} == {*step.shaded, *step.dots}
            assert {*saved["techniques"][saved["trace_techniques"][n][where]]} == {step.technique}


def test_an_npz_takes_no_more_memory_for_more_puzzles(tmp_path, monkeypatch):
    monkeypatch.setattr(npz, "_BLOCK", 5)
    link = hw.generate(30, difficulty="easy", seed="a").to_url()

    def peak(count):
        (tmp_path / "a.txt").write_text(f"{link}\n" * count)
        tracemalloc.start()
        try:
            assert heyawake("convert", "a.txt", "-o", "a.npz").status == 0
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    assert peak(220) < peak(20) + 1_000_000  # their arrays alone would add 2 MB


def test_a_stopped_npz_holds_the_puzzles_so_far(monkeypatch, tmp_path):
    write = output.Output.write

    def stopping(self, record):
        if self.count == 4:
            raise KeyboardInterrupt
        write(self, record)

    monkeypatch.setattr(output.Output, "write", stopping)
    (tmp_path / "a.npz").write_text("old")
    done = heyawake(*MIX, "-o", "a.npz")
    assert done.status == 130 and "kept 4 of 6 puzzles in a.partial.npz" in done.err
    assert list(hw.load_all("a.partial.npz")) == PUZZLES[:4]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.npz", "a.partial.npz"]


def test_a_puzzle_with_several_solutions_is_left_out_of_an_npz():
    done = heyawake("convert", AMBIGUOUS, EASY, "-o", "a.npz")
    assert done.status == 1 and "several solutions" in done.err
    assert list(hw.load_all("a.npz")) == [hw.parse(EASY)]


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"rooms": [1]}, "needs an array 'urls'"),
        ({"urls": np.array([EASY], object)}, "'urls' holds Python objects"),
        ({"urls": [EASY], "version": 3}, "upgrade heyawake"),
        ({"urls": [EASY], "marks": [[1]]}, r"'marks' has the shape \(1, 1\)"),
        ({"urls": [EASY, DAMAGED]}, "puzzle 2: in 'urls'"),
    ],
)
def test_a_bad_npz(arrays, cause):
    np.savez("a.npz", **arrays)
    with pytest.raises(hw.InputError, match=f"^a.npz: .*{cause}"):
        list(hw.load_all("a.npz"))


def test_an_npz_of_one_puzzle_goes_where_one_is_wanted():
    heyawake("convert", EASY, "-o", "one.npz")
    assert hw.load("one.npz") == hw.parse(EASY)
    assert heyawake("why", "one.npz", "r1c1") == heyawake("why", EASY, "r1c1")
    for urls, cause in ([EASY, HARD], "several puzzles"), ([], "no puzzle"), ([DAMAGED], "urls"):
        np.savez("a.npz", urls=np.array(urls, str))
        with pytest.raises(hw.InputError, match=f"^a.npz: .*{cause}"):
            hw.load("a.npz")


def test_check_counts_an_npz_by_puzzles():
    heyawake(*MIX, "-o", "a.npz")
    assert "a.npz, puzzle 2: unanswered" in heyawake("check", "a.npz").out


@pytest.mark.parametrize("name", ["a.npz", "a.csv", "a.jsonl"])
def test_a_key_that_nothing_has_is_no_score(name):
    heyawake(*MIX, "--with", "solution", "-o", name)
    done = heyawake("check", name, "--key", "soluton", "--summary")
    assert (done.status, done.out) == (2, "") and "answer under 'soluton'" in done.err


@pytest.mark.parametrize("name", ["a.npz", "a.csv"])
def test_solutions_are_kept_apart_from_those_of_a_file(name):
    small = ["generate", "4", "-d", "easy", "-n", "10", "--distinct-solutions"]
    heyawake(*small, "-s", "a", "-o", name)
    train = list(hw.load_all(name))
    test = hw.generate_many(
        10, 4, difficulty="easy", seed="a", exclude=train, distinct_solutions=True
    )
    assert heyawake(*small, "-s", "a", "--exclude", name).out.split() == [p.to_url() for p in test]


ANSWERS = [EASY_SOLUTION, ADJACENT, NO_SHADE, ["#----", *["-----"] * 3], None, ["#"]]
SUMS = {"total": 6, "solved": 1, "wrong": 2, "unfinished": 1, "unanswered": 1, "unreadable": 1}


def answers_as(kind, key):
    if kind == "csv":
        rows = [[EASY, "/".join(answer or [])] for answer in ANSWERS]
        csv.writer(text := io.StringIO()).writerows([["url", key], *rows])
        return text.getvalue()
    rows = [{"url": EASY, "solution": EASY_SOLUTION, key: answer} for answer in ANSWERS]
    return json.dumps(rows) if kind == "list" else "\n".join(map(json.dumps, rows))


@pytest.mark.parametrize("kind", ["lines", "list", "csv"])
@pytest.mark.parametrize("key", [None, "guess"])
def test_check_sums_up(kind, key):
    line = ["check", "-", "--summary", "--json", *(["--key", key] if key else [])]
    done = heyawake(*line, stdin=answers_as(kind, key or "marks"))
    rules = {"count": 1, "adjacent": 1, "run": 1, "split": 0, "symmetry": 0}
    assert (done.status, done.objects) == (2, [SUMS | {"rules": rules}])


def test_a_table_of_answers_as_people_keep_one():
    answer = "/".join(EASY_SOLUTION)
    rows = [
        "Unnamed: 0;URL;Model-1.5",
        f"0;{EASY}",
        "# later",
        "Total",
        f'2;"{EASY}";{answer}',
        "```",
    ]
    done = heyawake(
        "check", "-", "--key", "Model-1.5", "--summary", "--json", stdin="\n".join(rows)
    )
    assert [done.objects[0][name] for name in ("total", "unanswered", "solved")] == [3, 1, 1]
    assert "line 4: the row has no link under 'url'" in done.err


def test_check_names_each_puzzle_that_is_not_solved(tmp_path):
    lines = answers_as("lines", "marks").splitlines()[:5]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    done = heyawake("check", "a.jsonl")
    assert done.status == 1 and done.out.splitlines() == [
        "a.jsonl, line 2: wrong: adjacent",
        "a.jsonl, line 3: wrong: count, run",
        "a.jsonl, line 4: unfinished",
        "a.jsonl, line 5: unanswered",
        "1 of 5 solved (20%)",
        "2 wrong; by the rule broken: adjacent 1, count 1, run 1",
        "1 unfinished",
        "1 unanswered; if the answers are not under 'marks', give --key",
    ]
    done = heyawake("check", "-", "--json", stdin="\n".join(lines))
    assert [(row["line"], row["solved"]) for row in done.objects] == [
        (n, n == 1) for n in range(1, 6)
    ]
    assert done.err.startswith("1 of 5 solved")


@pytest.mark.parametrize("format", [[], ["-f", "pzprv3"], ["-f", "text"], ["--json"]])
def test_the_answers_of_generate_are_right(format):
    key = ["--key", "solution"] * ("--json" in format)
    done = heyawake("check", "-", *key, stdin=heyawake(*MIX, "--answer", *format).out)
    assert done == (0, "6 of 6 solved (100%)\n", "")


def test_a_game_among_words_is_still_one():
    saved = hw.dumps(hw.parse(EASY), "pzprv3", marks=EASY_SOLUTION)
    done = heyawake("check", "-", stdin=f"> Try {EASY}\nHere it is:\n{saved}\nThanks")
    assert done == (0, "solved: the shaded cells keep all four rules\n", "")
