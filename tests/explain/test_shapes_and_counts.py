"""Shapes wherever they lie, and the two counts against the SAT oracle."""

from itertools import product

import pytest
from boards import one_room, turns
from explaining_samples import crowded_board, walled_room, with_chains
from oracle import outside_puzzles
from plain_techniques import marks_of
from true_trials import Judge

import heyawake as hw

ROOMS = [(1, 3, 2), (1, 5, 3), (2, 2, 2), (2, 3, 3), (3, 2, 3), (3, 3, 4), (3, 3, 5), (4, 2, 3)]
CROWDED = range(30)
WALLED = [*range(24), 111]  # the last has a count that breaks a rule


def with_room(height, width, clue, top=0, left=0, bottom=2, right=2):
    """A clued rectangle, with so many lines of open board on each side."""
    grid = [[0] * (left + width + right) for _ in range(top + height + bottom)]
    for row in grid[top : top + height]:
        row[left : left + width] = [1] * width
    bare = hw.Puzzle.from_room_ids(grid)
    return hw.Puzzle.from_walls(bare.width, bare.height, bare.walls, {(top, left): clue})


@pytest.mark.parametrize(
    ("pattern", "puzzle"),
    [
        ("full_strip", with_room(1, 5, 3, top=2, left=2)),
        ("full_square", with_room(3, 3, 5, top=2, left=2)),
        ("corner_two", with_room(2, 2, 2)),
        ("edge_three", with_room(2, 3, 3, left=2)),
        ("corner_four", with_room(3, 3, 4)),
        ("crowded_edge", with_room(4, 2, 3)),
    ],
)
def test_a_shape_is_known_however_it_is_turned(pattern, puzzle):
    for copy, _ in turns(puzzle):
        step = hw.explain(copy).steps[0]
        assert step.pattern == pattern and " ways" not in step.text


@pytest.mark.parametrize("room", ROOMS, ids=str)
def test_shapes_are_true_at_any_edges(room):
    for margins in product(range(3), repeat=4):
        puzzle = with_room(*room, *margins)
        judge = Judge(puzzle)
        for step in hw.explain(puzzle, level="hard").steps:
            judge.step(step)


@pytest.mark.parametrize("rooms", ["aaoo aooo aooo oooo", "aaao aaoo aooo oooo", "aaao aoao oooo"])
def test_a_bent_room_is_no_shape(rooms):
    for clue in 2, 3, 4:
        puzzle = hw.Puzzle.from_room_ids(rooms.split(), {"a": clue})
        for step in hw.explain(puzzle).steps:
            Judge(puzzle).step(step)
            assert step.chain or not step.pattern


def verify_counts(puzzle):
    """Returns the steps and links that count."""
    judge = Judge(puzzle)
    steps = [
        step for step in hw.explain(puzzle).steps if any(s.places for s in with_chains([step]))
    ]
    for step in steps:
        judge.step(step)
        for cell, mark in marks_of(step).items():
            assert not judge.by_sat(1, marks_of(step.before) | {cell: not mark})
    return [step for step in with_chains(steps) if step.places and not step.chain]


def test_counting_places_is_sound():
    counts = [step for seed in CROWDED for step in verify_counts(crowded_board(seed))]
    assert {step.rule for step in counts if step.technique == "penalty"} == {None, "count"}


def test_counting_gaps_is_sound():
    counts = [step for seed in WALLED for step in verify_counts(walled_room(seed))]
    assert {step.rule for step in counts if step.technique == "gap_count"} == {None, "count"}


def test_the_counting_argument_gives_its_numbers():
    count = hw.explain(one_room(5, 5, 9)).steps[0].chain[-1]
    assert (count.rule, count.rooms, len(count.places)) == ("count", (0,), 26)
    # 16 crossings, 2 pairs on each edge by the dotted corner, and 3 on the other two
    assert "the 9 shaded cells missing from the whole board need 27 places" in count.text
    assert "there are just 26, namely 16 points where grid lines cross and 10 pairs" in count.text


@pytest.mark.parametrize("name", ["8x8 spiral with a 7", "32x24 with a 97"])
def test_puzzles_built_on_counting_are_explained_to_the_end(name):
    (row,) = [row for row in outside_puzzles("hard") if row["name"] == name]
    puzzle = hw.parse(row["url"])
    explanation, judge = hw.explain(puzzle), Judge(puzzle)
    assert explanation.solved and judge.allow(explanation.marks.shaded)
    for step in with_chains(explanation.steps):
        if step.places and not step.chain:
            judge.step(step)
