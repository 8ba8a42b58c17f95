"""print, and a newspaper's week."""

import json
import re
from pathlib import Path

import pytest
from cli_support import EASY, HARD, heyawake

import heyawake as hw

pytest.importorskip("reportlab")
WEEK = ("print", "--week", "6", "--score", "1-2.5", "--seed", "s")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def recorded():
    return [json.loads(line) for line in Path("day.jsonl").read_bytes().splitlines()]


def test_a_week_rises_and_comes_again_from_its_seed(tmp_path):
    done = heyawake("print", "--week", "7", "--captions", "link", "--answers", "-o", "day.svg")
    assert done.status == 0
    assert len(list(tmp_path.glob("*.svg"))) == 14
    days = [(tmp_path / f"day-{day}.svg").read_text("utf-8") for day in range(1, 8)]
    puzzles = [hw.parse(re.search('href="(.*?)"', day)[1]) for day in days]
    assert list(hw.load_all("day.jsonl")) == puzzles
    grades = list(map(hw.grade, puzzles))
    assert grades == sorted(grades, key=lambda grade: grade.score)
    assert grades[0].level < grades[-1].level
    seed = done.err.removeprefix("seed: ").strip()
    heyawake("print", "--week", "7", "--captions", "link", "--seed", seed, "-o", "again.svg")
    assert (tmp_path / "again-7.svg").read_text("utf-8") == days[-1]


def test_dated_weeks_add_to_one_record_and_never_repeat(tmp_path):
    options = ["--exclude", "day.jsonl", "--captions", "date", "--answers", "-o", "day.svg"]
    assert heyawake(*WEEK, "--start", "2026-12-28", *options, "--language", "ja").status == 0
    assert "2027年1月3日" in Path("day-2027-01-03-answer.svg").read_text("utf-8")
    first = recorded()
    assert heyawake(*WEEK, "--start", "2026-W53", *options).status == 0
    assert recorded() == first
    assert "Monday 28 December" in Path("day-2026-12-28.svg").read_text("utf-8")
    assert heyawake(*WEEK, "--start", "2027-W01", *options).status == 0
    assert [line["week"]["date"] for line in recorded()[6:8]] == ["2027-01-03", "2027-01-04"]
    assert len({puzzle.key for puzzle in hw.load_all("day.jsonl")}) == 14


@pytest.mark.parametrize(
    ("seed", "options", "first", "advised"),
    [
        ("2027-W01", "--captions stars", "1", ["2027-01-04"]),
        ("Gazette 2027-01-05", "--width 5cm", "1", ["2027-01-05"]),
        ("2027-W01", "--start 2028-03-01", "2028-03-01", []),
        ("2027-W99", "", "1", []),
    ],
)
def test_only_a_start_dates_a_week(tmp_path, seed, options, first, advised):
    done = heyawake(*WEEK[:-1], seed, *options.split(), "-o", "day.svg")
    assert min(path.name for path in tmp_path.glob("*.svg")) == f"day-{first}.svg"
    assert re.findall("add --start (.*)", done.err) == advised


def test_a_cutting_is_as_deep_each_day_and_has_one_line_above_it(tmp_path):
    def depths(captions):
        options = ["--width", "70mm", "--start", "2027-09-27", "--captions", captions]
        heyawake(*WEEK, *options, "--language", "de", "-o", "day.svg")
        texts = [path.read_text("utf-8") for path in tmp_path.glob("*.svg")]
        return {re.search('height="(.*?)"', text)[1] for text in texts}

    (depth,) = depths("date,stars")
    assert depths("stars") == {depth}


def test_a_narrow_column_is_told_what_all_its_puzzles_need():
    wide = hw.Puzzle.from_rectangles(10, 10, [(0, 0, 10, 10, 12)]).to_url()
    options = ["--separate", "--board-only", "--width", "1cm", "-o", "a.svg"]
    assert "puzzle 2: give it at least 47mm" in heyawake("print", EASY, wide, *options).err


def test_a_file_that_is_no_record_stays():
    Path("day.jsonl").write_text("mine\n")
    done = heyawake(*WEEK, "-o", "day.svg")
    assert (done.status, "not a record of weeks" in done.err) == (0, True)
    assert (Path("day.jsonl").read_text(), Path("day-7.svg").exists()) == ("mine\n", True)


@pytest.mark.parametrize(("options", "dpi"), [([], 300), (["--dpi", "150"], 150)])
def test_a_column_in_grey(options, dpi):
    from PIL import Image

    assert (
        heyawake(*WEEK, "--variant", "ayeheya", "--width", "2in", *options, "-o", "day.png").status
        == 0
    )
    with Image.open("day-1.png") as image:
        assert (image.width, image.mode, round(image.info["dpi"][0])) == (2 * dpi, "L", dpi)
    assert {line["variant"] for line in recorded()} == {"ayeheya"}


def test_print_takes_paper_captions_and_separate_files(tmp_path):
    options = ["--paper", "6x9", "--captions", "size", "--separate"]
    assert heyawake("print", EASY, HARD, *options, "-o", "a.svg").status == 0
    second = (tmp_path / "a-2.svg").read_text("utf-8")
    assert ('width="432pt"' in second, ">6×6<" in second, "puzz.link" in second) == (1, 1, 0)


def test_given_puzzles_take_a_variant_and_dates():
    options = ["--variant", "ayeheya", "--separate", "--start", "2028-02-28"]
    assert heyawake("print", EASY, HARD, *options, "-o", "a.svg").status == 0
    assert "Tuesday 29 February 2028 · Ayeheya" in Path("a-2028-02-29.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("", "missing argument"),
        (f"{EASY} --week 8", "makes its own"),
        (f"{EASY} --seed a", "for --week"),
        (f"{EASY} --exclude a.txt", "for --week"),
        (f"{EASY} --paper big", "unknown paper"),
        (f"{EASY} --width 80mm", "for a board alone"),
        (f"{EASY} --start today", "for separate files"),
        (f"{EASY} --language tlh", "unknown language"),
        ("--week 6 --start 4.1.2027", "is not a date"),
        ("--week 6 --start 9999-12-30", "has no 7 days"),
        ("--week 6 --captions date", "needs a start"),
        ("--week 6 --width 85", "with its unit"),
        ("--week 6 --width 1cm", "give it at least 24mm"),
        ("--week 6 --dpi 300", "dpi is for a .png"),
        ("--week 6 --exclude lost.jsonl", "lost.jsonl"),
    ],
)
def test_bad_usage(line, said, tmp_path):
    done = heyawake("print", *line.split(), "-o", "a.svg")
    assert (done.status, said in done.err, list(tmp_path.iterdir())) == (2, True, [])
