import datetime
import hashlib
from statistics import mean

import pytest
from boards import turns
from oracle import Rules

import heyawake as hw

LEVELS = ["easy", "medium", "hard"]
PINS = [
    "lanqtenbg03oo804c02013h1h010",
    "94j8ka52g01vofs00o231i1312g",
    "f7jpsu94g00m80gs001k41g1",
    "902kia50gvvvv1s0v0n4h1g",
]
DIGEST = "83eb26c33bf4eece"


def assert_sound(puzzle, level):
    assert len(Rules(puzzle).by_sat()) == 1
    assert hw.grade(puzzle).level == level


def is_rectangle(room):
    rows, columns = zip(*room.cells, strict=True)
    return len(room.cells) == len(set(rows)) * len(set(columns))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "size", [(4, 4), (6, 6), (7, 7), (10, 10), (13, 7), (20, 20), (2, 30), (60, 3), (31, 45)]
)
def test_unique_and_at_its_level(size, level):
    puzzle = hw.generate(*size, difficulty=level, seed="sound")
    assert (puzzle.width, puzzle.height) == size
    assert all(map(is_rectangle, puzzle.rooms))
    assert_sound(puzzle, level)


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("size", [(1, 9), (300, 1), (2, 6)])
def test_narrow_boards_have_something_to_shade(size, level):
    for seed in range(25):
        puzzle = hw.generate(*size, difficulty=level, seed=seed)
        assert_sound(puzzle, level)
        assert hw.solve(puzzle).solution.shaded


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("clues", hw.Clues)
@pytest.mark.parametrize("rooms", hw.Rooms)
@pytest.mark.parametrize("symmetry", [None, *hw.Symmetry])
@pytest.mark.parametrize("size", [(9, 8), (7, 7)])
def test_options_in_every_combination(size, symmetry, rooms, clues, level):
    options = {"symmetry": symmetry, "rooms": rooms, "clues": clues}
    puzzle = hw.generate(*size, difficulty=level, seed="options", **options)
    assert_sound(puzzle, level)
    assert all(map(is_rectangle, puzzle.rooms)) == (rooms == "rectangles")
    assert clues == "thin" or all(room.clue is not None for room in puzzle.rooms)
    if symmetry:
        turned, _ = list(turns(puzzle))[3 if symmetry == "rotate" else 2]
        assert turned.walls == puzzle.walls
    assert puzzle.origin.rebuild() == puzzle


@pytest.mark.parametrize("options", [{}, {"clues": "all"}, {"symmetry": "rotate"}])
def test_expert_puzzles_are_explained(options):
    puzzle = hw.generate(8, difficulty="expert", seed="expert", **options)
    assert_sound(puzzle, "expert")
    assert hw.explain(puzzle).solved


@pytest.mark.parametrize("technique", list(hw.Technique)[:13])
def test_every_technique_can_be_required(technique):
    place = list(hw.Technique).index(technique)
    level = "easy" if place < 6 else "medium" if place < 10 else "hard" if place < 11 else "expert"
    rooms = "irregular" if technique == "room_shadow" else "rectangles"
    puzzle = hw.generate(8, difficulty=level, rooms=rooms, require=[technique], seed="teach")
    assert_sound(puzzle, level)
    assert technique in {step.technique for step in hw.explain(puzzle).steps}


def test_a_planted_room_that_only_sometimes_fits():
    options = {"difficulty": "expert", "require": ["penalty"], "symmetry": "mirror", "seed": 0}
    try:
        assert_sound(hw.generate(7, 12, **options), "expert")
    except hw.GenerationError as error:
        assert "a penalty step" in str(error)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"difficulty": "easy", "require": ["trial"]}, "belongs to level hard"),
        ({"require": "room_shadow"}, "irregular rooms"),
        ({"height": 1, "rooms": "irregular"}, "one cell wide"),
        ({"width": 2, "difficulty": "hard"}, "no hard 2×2 puzzle"),
        ({"width": 1, "difficulty": "medium"}, "no medium 1×1 puzzle"),
    ],
)
def test_puzzles_that_cannot_exist(options, cause):
    with pytest.raises(hw.GenerationError, match=cause):
        hw.generate(**{"width": 8, **options})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"width": 0}, "width must be from 1 to 300"),
        ({"height": 301}, "height must be from 1 to 300"),
        ({"width": 7.0}, "whole number"),
        ({"difficulty": "brutal"}, "easy, medium, hard, expert"),
        ({"require": ["mistake"]}, "choose from zero, .*, deep_trial$"),
        ({"require": 3}, "list of techniques"),
        ({"seed": 1.5}, "text or a whole number"),
        ({"progress": 1}, "function"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(hw.InputError, match=cause):
        hw.generate(**{"width": 8, **options})


@pytest.mark.parametrize(
    ("level", "most_clued", "most_zeros"),
    [("easy", 0.8, 0.35), ("medium", 0.7, 0.22), ("hard", 0.6, 0.15)],
)
def test_the_look_of_published_puzzles(level, most_clued, most_zeros):
    puzzles = list(hw.generate_many(60, 10, difficulty=level, seed="look"))
    rooms = [room for puzzle in puzzles for room in puzzle.rooms]
    clues = [room.clue for room in rooms if room.clue is not None]
    assert mean(len(room.cells) for room in rooms) >= 5
    assert mean(len(room.cells) == 1 for room in rooms) <= 0.08
    assert len(clues) / len(rooms) <= most_clued
    assert clues.count(0) / len(clues) <= most_zeros


@pytest.mark.parametrize(("level", "below"), [("medium", "easy"), ("hard", "medium")])
@pytest.mark.parametrize("side", [10, 20])
def test_the_level_is_needed_over_much_of_the_board(side, level, below):
    for puzzle in hw.generate_many(10, side, difficulty=level, seed="spread"):
        assert 3 * len(hw.explain(puzzle, level=below).marks.blank) >= side * side


def test_one_seed_has_several_spellings():
    assert hw.generate(7, seed=7) == hw.generate(7, seed="7")
    assert hw.generate(7, seed="caf\u00e9") == hw.generate(7, seed="cafe\u0301")
    assert hw.generate(7, seed="\ud800") != hw.generate(7, seed="")


def test_a_drawn_seed_is_kept():
    puzzle = hw.generate(8, difficulty="HARD")
    assert puzzle.origin.rebuild() == puzzle != hw.generate(8, difficulty="hard")
    with pytest.raises(hw.GenerationError, match="version 0"):
        hw.Origin("old", 6, 6, hw.Level.EASY, version=0).rebuild()


def test_seeds_are_pinned():
    """If this fails, raise GENERATOR_VERSION before pinning the new puzzles."""
    assert hw.GENERATOR_VERSION == 1
    links = [hw.generate(7, difficulty=level, seed="pin").to_url() for level in hw.Level]
    assert [link.removeprefix("https://puzz.link/p?heyawake/7/7/") for link in links] == PINS
    more = [
        hw.generate(33, 21, seed="pin"),
        hw.generate(9, 12, difficulty="hard", rooms="irregular", symmetry="mirror", seed="pin"),
        hw.generate(10, clues="all", symmetry="rotate", require=["long_gap"], seed="pin"),
        hw.generate(9, difficulty="expert", require=["penalty"], seed="pin"),
        hw.daily("2027-01-01"),
    ]
    text = " ".join(puzzle.to_url() for puzzle in more)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGEST


def test_a_year_of_dailies_are_distinct_and_have_something_to_shade():
    days = [datetime.date(2026, 1, 1) + datetime.timedelta(days) for days in range(365)]
    puzzles = list(map(hw.daily, days))
    assert len(set(puzzles)) >= 363
    assert min(len(hw.solve(puzzle).solution.shaded) for puzzle in puzzles) >= 8
    assert hw.daily(datetime.datetime(2026, 1, 2, 23)) == hw.daily("2026-01-02") == puzzles[1]


def test_a_long_run_reports_progress_and_can_time_out():
    def stop(fraction):
        raise LookupError(fraction)

    with pytest.raises(LookupError) as stopped:
        hw.generate(300, progress=stop)
    assert 0 <= stopped.value.args[0] <= 1
    with pytest.raises(hw.BudgetExceeded, match="300×300"):
        hw.generate(300, timeout=0)
