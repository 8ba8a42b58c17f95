"""book."""

import re

import pytest
from cli_support import heyawake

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
    assert re.fullmatch(r"wrote plan.pdf \(\d+ pages\), plan-cover.pdf and plan.jsonl\n", done.err)
    assert len(list(hw.load_all("plan.jsonl"))) == 8
    assert heyawake("book", "plan.toml", "--puzzles", "plan.jsonl", "-o", "2.pdf").status == 0
    assert (tmp_path / "2.pdf").read_bytes() == (tmp_path / "plan.pdf").read_bytes()


def test_a_language_and_a_warning(tmp_path):
    (tmp_path / "a.toml").write_text('title = "A"\n[[chapter]]\nsize = 6\ncount = 1\n', "utf-8")
    done = heyawake("book", "a.toml", "--language", "de-AT")
    assert done.status == 0
    assert done.err.splitlines()[1].startswith("warning: Amazon KDP would refuse this book: it has")
    assert b"/Lang (de)" in (tmp_path / "a.pdf").read_bytes()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("book", "give a plan"),
        ("book lost.toml", "cannot read the plan"),
        ("book --example plan.toml", "stands alone"),
    ],
)
def test_bad_usage(line, said, tmp_path):
    done = heyawake(*line.split())
    assert (done.status, said in done.err, list(tmp_path.iterdir())) == (2, True, [])
