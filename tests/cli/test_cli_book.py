"""book, and a newspaper's week."""

import re

import pytest
from cli_support import EASY, HARD, heyawake

import heyawake as hw

pytest.importorskip("reportlab")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_example_makes_a_book_and_a_second_edition(tmp_path):
    plan = re.sub(r"count = \d+", "count = 2", heyawake("book", "--example").out)
    (tmp_path / "plan.toml").write_text(plan, "utf-8")
    done = heyawake("book", "plan.toml")
    assert (done.status, done.out) == (0, "")
    assert re.fullmatch(r"wrote plan.pdf \(\d+ pages\) and plan.jsonl\n", done.err)
    assert len(list(hw.load_all("plan.jsonl"))) == 8
    assert heyawake("book", "plan.toml", "--puzzles", "plan.jsonl", "-o", "2.pdf").status == 0
    assert (tmp_path / "2.pdf").read_bytes() == (tmp_path / "plan.pdf").read_bytes()


def test_a_week_rises_and_comes_again_from_its_seed(tmp_path):
    done = heyawake("print", "--week", "7", "--captions", "link", "--answers", "-o", "day.svg")
    assert done.status == 0
    assert len(list(tmp_path.iterdir())) == 14
    days = [(tmp_path / f"day-{day}.svg").read_text("utf-8") for day in range(1, 8)]
    grades = [hw.grade(hw.parse(re.search('href="(.*?)"', day)[1])) for day in days]
    assert grades == sorted(grades, key=lambda grade: grade.score)
    assert grades[0].level < grades[-1].level
    seed = done.err.removeprefix("seed: ").strip()
    heyawake("print", "--week", "7", "--captions", "link", "--seed", seed, "-o", "again.svg")
    assert (tmp_path / "again-7.svg").read_text("utf-8") == days[-1]


def test_print_takes_paper_captions_and_separate_files(tmp_path):
    options = ["--paper", "6x9", "--captions", "size", "--separate"]
    assert heyawake("print", EASY, HARD, *options, "-o", "a.svg").status == 0
    second = (tmp_path / "a-2.svg").read_text("utf-8")
    assert ('width="432pt"' in second, ">6×6<" in second, "puzz.link" in second) == (1, 1, 0)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("book", "give a plan"),
        ("book lost.toml", "cannot read the plan"),
        ("book --example plan.toml", "stands alone"),
        ("print -o a.svg", "missing argument"),
        (f"print {EASY} --week 8 -o a.svg", "makes its own"),
        (f"print {EASY} --seed a -o a.svg", "for --week"),
        (f"print {EASY} --paper big -o a.svg", "unknown paper"),
    ],
)
def test_bad_usage(line, said, tmp_path):
    done = heyawake(*line.split())
    assert (done.status, said in done.err, list(tmp_path.iterdir())) == (2, True, [])
