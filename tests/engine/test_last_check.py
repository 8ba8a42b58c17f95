"""The check that every solution must pass, which `check(...).solved` also reports."""

from itertools import product

import pytest
from boards import any_walls, near_unique, randoms, turns
from hypothesis import given, settings
from oracle import Rules

import heyawake as hw

PUZZLE = hw.Puzzle.from_room_ids(["abcc", "dddd", "dddd", "dddd"], {"c": 1})
SOLUTION = {(0, 2)}


def checked(puzzle, shaded):
    white = set(product(range(puzzle.height), range(puzzle.width))) - shaded
    return hw.check(puzzle, hw.Marks.from_cells(puzzle.width, puzzle.height, shaded, white))


@pytest.mark.parametrize(
    ("shaded", "broken"),
    [
        (SOLUTION, set()),
        ({(0, 0)}, {"count"}),
        (SOLUTION | {(2, 1), (2, 2)}, {"adjacent"}),
        ({(0, 3)}, {"run"}),
        (SOLUTION | {(2, 0), (3, 1)}, {"split"}),
    ],
    ids=["none", "count", "adjacent", "run", "split"],
)
def test_each_rule_alone_is_enough_to_reject(shaded, broken):
    for copy, move in turns(PUZZLE):
        report = checked(copy, set(map(move, shaded)))
        assert {violation.rule for violation in report.violations} == broken
        assert report.solved == (not broken)


@settings(max_examples=60)
@given(randoms)
def test_it_agrees_with_the_oracle_on_every_shading(rng):
    width = rng.randint(1, 9)
    puzzle = any_walls(rng, width, rng.randint(1, 9 // width))
    rules = Rules(puzzle)
    for choice in product([False, True], repeat=len(rules.cells)):
        shaded = {cell for cell, chosen in zip(rules.cells, choice, strict=True) if chosen}
        assert checked(puzzle, shaded).solved == rules.allow(shaded)


@settings(max_examples=25)
@given(randoms)
def test_it_agrees_with_the_oracle_one_cell_from_a_solution(rng):
    puzzle = near_unique(rng, rng.randint(6, 11), rng.randint(6, 11))
    bare = hw.Puzzle.from_walls(puzzle.width, puzzle.height, puzzle.walls)
    solution = (hw.solve(puzzle).solution or hw.solve(bare).solution).shaded
    for own in (puzzle, bare):  # with no clues, a change is caught by the other rules or not at all
        rules = Rules(own)
        for shaded in [solution, *(solution ^ {cell} for cell in rules.cells)]:
            assert checked(own, shaded).solved == rules.allow(shaded)


def test_a_run_is_followed_to_the_end_of_the_longest_line():
    strip = hw.Puzzle.from_room_ids(["a" + "b" * 298 + "c"])
    for copy, move in turns(strip):
        assert not checked(copy, set()).solved
        assert checked(copy, {move((0, 299))}).solved
