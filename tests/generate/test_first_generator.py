"""Generator 1's seeds give what release 1 gave. The pins were made by that release."""

import datetime
import hashlib

import pytest
from generate_support import assert_sound

import heyawake as hw

PINS = [
    "lanqtenbg03oo804c02013h1h010",
    "94j8ka52g01vofs00o231i1312g",
    "f7jpsu94g00m80gs001k41g1",
    "902kia50gvvvv1s0v0n4h1g",
]
DIGEST = "1dc091a189691f8b"


def first(*size, **options):
    return hw.generate(*size, seed="pin", version=1, **options)


def test_seeds_are_pinned():
    links = [first(7, difficulty=level).to_url() for level in hw.Level]
    assert [link.removeprefix("https://puzz.link/p?heyawake/7/7/") for link in links] == PINS
    more = [
        first(33, 21),
        first(9, 12, difficulty="hard", rooms="irregular", symmetry="mirror"),
        first(10, clues="all", symmetry="rotate"),
        hw.daily("2027-01-01"),
    ]
    text = " ".join(puzzle.to_url() for puzzle in more)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGEST


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_its_puzzles_are_sound_and_remember_it(level):
    for puzzle in hw.generate_many(3, 9, 8, difficulty=level, seed="old", version=1):
        assert_sound(puzzle, level)
        assert puzzle.origin.version == 1
        assert hw.parse(hw.dumps(puzzle, "json")).origin.rebuild() == puzzle


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"require": ["long_gap"]}, "rested on the explanations .* use the puzzle's link"),
        ({"difficulty": "expert", "require": ["penalty"]}, "cannot be made again"),
        ({"score": (2, 3)}, "cannot aim at a score"),
    ],
)
def test_what_it_cannot_make_is_refused_with_the_reason(options, cause):
    with pytest.raises(hw.GenerationError, match=cause):
        first(9, **options)


def test_a_year_of_dailies_are_distinct_and_have_something_to_shade():
    days = [datetime.date(2026, 1, 1) + datetime.timedelta(days) for days in range(365)]
    puzzles = list(map(hw.daily, days))
    assert len(set(puzzles)) >= 363
    assert {puzzle.origin.version for puzzle in puzzles} == {1}
    assert min(len(hw.solve(puzzle).solution.shaded) for puzzle in puzzles) >= 8
    assert hw.daily(datetime.datetime(2026, 1, 2, 23)) == hw.daily("2026-01-02") == puzzles[1]
