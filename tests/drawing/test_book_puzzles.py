"""A book's puzzles: where they come from, and the record that keeps them."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from drawing_samples import IMPOSSIBLE, SEVERAL, UNIQUE, plan, record_of, saved, thin_books, white

import heyawake as hw
from heyawake._book import gathering

pytestmark = thin_books
RISING = {"size": 7, "count": 4, "difficulty": None, "score": [1.2, 3.6]}


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "book.pdf"


def puzzles_of(pdf):
    return list(hw.load_all(pdf.with_suffix(".jsonl")))


def test_a_chapter_takes_the_generators_options(pdf):
    options = {"difficulty": "medium", "clues": "all", "symmetry": "mirror", "require": ["split"]}
    hw.book(plan({}, {"size": "7x6", **options}, seed="s"), pdf)
    assert puzzles_of(pdf)[2:] == list(hw.generate_many(2, 7, 6, seed="s/2", version=2, **options))


def test_a_score_range_rises_and_so_do_the_stars(pdf):
    hw.book(plan(RISING), pdf)
    scores = [hw.grade(puzzle).score for puzzle in puzzles_of(pdf)]
    stars = [line["book"]["stars"] for line in record_of(pdf)]
    assert scores == sorted(scores)
    assert 1.2 <= scores[0] < 2 < 2.8 < scores[-1] <= 3.6
    assert (stars[0], stars[-1], stars) == (2, 3, sorted(stars))  # the first is medium


def test_a_plan_never_leaves_the_generator_to_the_default(pdf, monkeypatch):
    asked = []

    def noting(*arguments, **options):
        asked.append(options["version"])
        return hw.generate_many(*arguments, **options)

    monkeypatch.setattr(gathering, "generate_many", noting)
    hw.book(plan({}, {"generator": 1}), pdf)
    hw.book(plan({}, {"version": 2}, generator=1), pdf)
    assert asked == [2, 1, 1, 2]


def test_a_stored_plan_keeps_its_puzzles(pdf):
    hw.book(plan(version=1, generator=1), pdf)
    pinned = ["6/6/442aaq0fvg7g11g0102h", "6/6/eeeaa00dvg1v10g1h1103"]
    assert [line["url"].split("heyawake/")[1] for line in record_of(pdf)] == pinned


def test_no_puzzle_comes_twice(pdf, tmp_path):
    first = next(hw.generate_many(1, 6, difficulty="easy", seed="same", version=2))
    from_file = {"puzzles": saved(tmp_path / "a.txt", first)}
    hw.book(plan({"seed": "same"}, {"seed": "same"}, from_file), pdf)
    assert len({puzzle.key for puzzle in puzzles_of(pdf)}) == 5
    turned = {"puzzles": saved(tmp_path / "b.txt", white(2, 3), UNIQUE, white(3, 2))}
    with pytest.raises(hw.InputError, match=r"line 3: .* already.*b\.txt, line 1"):
        hw.book(plan(turned), pdf)


def test_the_same_plan_is_the_same_bytes_on_any_thread(tmp_path):
    def book(i):
        hw.book(plan({}, RISING, tutorial=True), tmp_path / f"{i}.pdf")
        return (tmp_path / f"{i}.pdf").read_bytes(), (tmp_path / f"{i}.jsonl").read_bytes()

    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(book, range(3)))) == 1


def test_a_second_edition_needs_no_generator(pdf, tmp_path, monkeypatch):
    first = plan({}, RISING, {"puzzles": saved(tmp_path / "a.txt", UNIQUE)}, tutorial=True)
    hw.book(first, pdf)
    (tmp_path / "a.txt").unlink()
    for name in ("generate_many", "ramp", "grade"):
        monkeypatch.delattr(gathering, name)
    record = pdf.with_suffix(".jsonl")
    before = pdf.read_bytes(), record.read_bytes()
    hw.book(first, pdf, puzzles=record)
    assert (pdf.read_bytes(), record.read_bytes()) == before
    hw.book(first | {"puzzles": record, "paper": "a4", "generator": 99}, tmp_path / "second.pdf")
    assert puzzles_of(tmp_path / "second.pdf") == puzzles_of(pdf)


def test_a_record_of_the_first_version_opens(pdf, tmp_path):
    own = {"version": 1, "chapter": 1, "number": 1, "page": 8, "stars": 5}
    (tmp_path / "old.jsonl").write_text(json.dumps({"url": UNIQUE.to_url(), "book": own}))
    hw.book({"title": "Old", "chapter": [{}]}, pdf, puzzles=tmp_path / "old.jsonl")
    assert (puzzles_of(pdf), record_of(pdf)[0]["book"]) == ([UNIQUE], own)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "line 1: a later release"),
        ({"chapter": 3}, "of chapter 3, but the plan has 2"),
        ({"stars": 9}, "'stars' must be from 1 to 5"),
        ({}, "no puzzle for chapter 2"),
        (None, "not a line of a book's"),
    ],
)
def test_a_faulty_record(pdf, tmp_path, change, cause):
    own = None if change is None else {"version": 1, "chapter": 1, "stars": 1} | change
    (tmp_path / "old.jsonl").write_text(json.dumps({"url": UNIQUE.to_url(), "book": own}))
    with pytest.raises(hw.InputError, match=cause):
        hw.book(plan({}, {}), pdf, puzzles=tmp_path / "old.jsonl")


def test_the_record_replaces_no_other_file(pdf):
    record = pdf.with_suffix(".jsonl")
    hw.book(plan(), pdf)
    with pytest.raises(hw.InputError, match="which this chapter reads"):
        hw.book(plan({"puzzles": record}), pdf)
    record.write_text(hw.dumps(UNIQUE, "json"))
    with pytest.raises(hw.InputError, match="not a book's record"):
        hw.book(plan(), pdf)
    assert puzzles_of(pdf) == [UNIQUE]


@pytest.mark.parametrize(("puzzle", "fault"), [(SEVERAL, "several"), (IMPOSSIBLE, "no solution")])
def test_a_faulty_puzzle_stops_the_book(pdf, tmp_path, puzzle, fault):
    with pytest.raises(hw.NotUniqueError, match=rf"chapter 2.*a\.txt, line 2: .*{fault}"):
        hw.book(plan({}, {"puzzles": saved(tmp_path / "a.txt", UNIQUE, puzzle)}), pdf)


def test_progress_runs_from_nothing_to_all(pdf, tmp_path):
    calls = []
    chapters = {}, RISING, {"puzzles": saved(tmp_path / "a.txt", UNIQUE)}
    hw.book(plan(*chapters), pdf, progress=lambda *call: calls.append(call))
    assert (calls[0], calls[-1], calls) == ((0, 21), (21, 21), sorted(calls))


def test_a_stopped_book_leaves_the_last_one(pdf, tmp_path):
    def stop(done, total):
        if done == total:
            raise KeyboardInterrupt

    hw.book(plan(), pdf)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(KeyboardInterrupt):
        hw.book(plan(seed="other"), pdf, progress=stop)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
