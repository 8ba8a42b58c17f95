import re

import pytest
from cli_support import AMBIGUOUS, DAMAGED, EASY, IMPOSSIBLE, heyawake

import heyawake as hw

DRAFT = "https://puzz.link/p?heyawake/6/6/8804400c0s072g3"
EDITOR = "https://puzz.link/p?heyawake_edit/"
FULL = hw.generate(7, difficulty="easy", clues="all", seed=1, version=1)


def signed(out, sign):
    """The cells of the printed board that have this sign."""
    rows = [line for line in out.splitlines() if re.match(r"\d ┃", line)]
    cells = (((r, c), row[3 + 4 * c : 6 + 4 * c]) for r, row in enumerate(rows) for c in range(9))
    return [cell for cell, inside in cells if sign in inside]


def test_complete_shows_the_drafts_clues_and_ends_with_the_editors_link():
    done = heyawake("complete", DRAFT, "-s", "a", "-d", "easy")
    assert (done.status, done.err) == (0, "") and done.last.startswith(EDITOR)
    assert hw.parse(done.last) == hw.complete(hw.parse(DRAFT), difficulty="easy", seed="a")
    assert signed(done.out, "*") == [(0, 0), (3, 3)] and "Unique: easy" in done.out


def test_complete_offers_a_choice_that_its_seed_makes_again(tmp_path):
    (path := tmp_path / "draft.txt").write_text(DRAFT)
    done = heyawake("complete", path, "--count", 5)
    assert len({line for line in done.out.splitlines() if line.startswith(EDITOR)}) == 5
    seed, version = done.err.split()[1::2]
    again = heyawake("complete", "-", "-n", 5, "-s", seed, "--generator", version, stdin=DRAFT)
    assert again == (0, done.out, "")


def test_every_option_reaches_complete():
    flags = ["--score", "2-3", "--rooms", "irregular", "--symmetry", "rotate", "-s", "a", "--json"]
    empty = hw.Puzzle.from_walls(8, 8, [])
    (made,) = heyawake("complete", empty.to_url(), *flags).objects
    puzzle = hw.complete(empty, score=(2, 3), rooms="irregular", symmetry="rotate", seed="a")
    assert hw.parse(made["url"]) == hw.parse(made["editor_url"]) == puzzle
    assert (made["level"], made["score"]) == (hw.grade(puzzle).level, hw.grade(puzzle).score)


def test_a_draft_with_one_finish_has_no_second():
    done = heyawake("complete", FULL.to_url(), "-d", "easy", "--no-new-walls", "-n", 2, "-s", 1)
    assert (done.status, hw.parse(done.last)) == (2, FULL) and "only 1 of the 2" in done.err


def test_review_of_a_unique_puzzle():
    found, done = hw.review(FULL), heyawake("review", FULL.to_url())
    assert done.status == 0 and done.last.startswith(EDITOR) and hw.parse(done.last) == FULL
    assert signed(done.out, "x") == [FULL.rooms[i].cells[0] for i in found.needless] != []
    assert found.hardest.text in done.out and f"Ways in: {len(found.openings)}" in done.out


def test_review_of_several_solutions():
    done = heyawake("review", AMBIGUOUS)
    assert done.status == 1 and "No single clue" in done.out
    assert tuple(signed(done.out, "*")) == hw.review(hw.parse(AMBIGUOUS)).ambiguous
    strip = heyawake("review", hw.Puzzle.from_walls(3, 1, []).to_url())
    assert "0 or 2 at row 1, column 1" in strip.out and signed(strip.out, "+") == [(0, 0)]


def test_review_of_solutions_that_differ_in_one_cell():
    done = heyawake("review", "https://puzz.link/p?heyawake/4/3/di1o2i")
    assert "differ in 1 cell." in done.out


def test_review_of_no_solution():
    done = heyawake("review", IMPOSSIBLE)
    assert done.status == 1 and "the 2 at row 1, column 1" in done.out
    assert signed(done.out, "*") == [(0, 0), (0, 1)]


def test_review_of_a_collection_goes_on_after_a_fault():
    done = heyawake("review", "-", "--json", stdin="\n".join([EASY, DAMAGED, AMBIGUOUS]))
    assert done.status == 2 and [one["line"] for one in done.objects] == [1, 3]
    assert done.objects[0].items() >= hw.to_data(hw.review(hw.parse(EASY))).items()


def test_a_last_question_mark_and_a_huge_clue():
    link = hw.Puzzle.from_room_ids(["ab"], {"b": "?"}).to_url()
    assert heyawake("review", link).last.endswith("./")
    huge = hw.dumps(hw.Puzzle.from_room_ids(["ab"], {"a": 10**8}), "json")
    assert heyawake("review", "-", stdin=huge).last == "A clue is too large for a link."


def test_thin_shows_what_it_dropped():
    line = ["thin", FULL.to_url(), "-d", "hard", "-s", "a"]
    done, (data,) = heyawake(*line), heyawake(*line, "--json").objects
    thin = hw.thin_clues(FULL, difficulty="hard", seed="a")
    assert done.last.startswith(EDITOR) and hw.parse(done.last) == hw.parse(data["url"]) == thin
    assert data["dropped"] == [i for i, room in enumerate(thin.rooms) if room.clue is None] != []
    assert signed(done.out, "x") == [thin.rooms[i].cells[0] for i in data["dropped"]]


def test_json_pipes_from_one_to_the_next():
    made = heyawake("complete", DRAFT, "--json").out
    thin = heyawake("thin", "-", "--json", stdin=made).out
    assert heyawake("review", "-", "--json", stdin=thin).objects[0]["status"] == "unique"


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        (["complete", IMPOSSIBLE], 2, "contradicts itself: the 2 at row 1, column 1"),
        (["complete", DAMAGED], 2, "cut short"),
        (["complete", DRAFT, "--timeout", 0, "--score", "5-5.01"], 3, "time ran out"),
        (["thin", AMBIGUOUS], 1, "several solutions"),
        (["review", "absent.txt"], 2, "absent.txt"),
    ],
)
def test_refusals(line, status, cause):
    done = heyawake(*line)
    assert (done.status, done.out, done.err.count("\n")) == (status, "", 1) and cause in done.err


def test_thin_keeps_the_rooms_that_are_named():
    full = hw.generate(8, seed="keep", clues="all", difficulty="easy")
    line = ["thin", full.to_url(), "--seed", 1, "--json"]
    first, second, *_ = heyawake(*line).objects[0]["dropped"]
    row, column = full.rooms[second].cells[-1]
    dropped = heyawake(*line, "--keep", f"{first},r{row + 1}c{column + 1}").objects[0]["dropped"]
    assert dropped and not {first, second} & set(dropped)
    assert "'x' is not a room" in heyawake(*line, "--keep", "x").err
    assert "for a cell, write r3c4" in heyawake(*line, "--keep", "3,4").err
    assert not heyawake(*line, "--keep", "0,4", "--keep", "r3c4").err


def test_complete_does_not_cut_a_kept_room():
    draft = hw.Puzzle.from_room_ids(["aaabbbbb"] * 3 + ["bbbbbbbb"] * 5)
    done = heyawake("complete", draft.to_url(), "--keep", "r2c2", "--seed", 1, "--json")
    assert hw.parse(done.out) == hw.complete(draft, keep=[0], seed=1)
    assert hw.parse(done.out).rooms[0].cells == draft.rooms[0].cells


def test_a_penpa_link_has_a_heading():
    heading = {"title": "A, <b>", "author": "Ann", "language": "ja"}
    options = [part for name, value in heading.items() for part in (f"--{name}", value)]
    expected = hw.dumps(hw.parse(EASY), "penpa", **heading)
    assert heyawake("convert", EASY, "--format", "penpa", *options) == (0, f"{expected}\n", "")
    assert "add --format penpa" in heyawake("generate", *options).err


def test_review_draws_its_findings(tmp_path):
    picture = tmp_path / "findings.svg"
    assert heyawake("review", AMBIGUOUS, "--output", picture) == heyawake("review", AMBIGUOUS)
    assert "where the solutions differ" in picture.read_text(encoding="utf-8")
    assert "single puzzle" in heyawake("review", EASY, AMBIGUOUS, "--output", picture).err
