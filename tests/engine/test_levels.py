import importlib

import pytest
from boards import near_unique, randoms, turns
from hypothesis import given, settings
from oracle import PUBLISHED, outside_puzzles

import heyawake as hw


def unique_puzzle(rng):
    while True:
        puzzle = near_unique(rng, rng.randint(5, 8), rng.randint(5, 8))
        result = hw.solve(puzzle)
        if result.solution:  # clue more rooms, so that the easier levels turn up too
            clues = {
                room.cells[0]: len(result.solution.shaded.intersection(room.cells))
                for room in puzzle.rooms
                if room.clue is not None or rng.random() < 0.7
            }
            puzzle = hw.Puzzle.from_walls(puzzle.width, puzzle.height, puzzle.walls, clues)
            if hw.solve(puzzle).status == "unique":
                return puzzle


@settings(max_examples=60)
@given(randoms)
def test_turning_keeps_the_level(rng):
    puzzle = unique_puzzle(rng)
    level = hw.grade(puzzle).level
    for copy, _ in turns(puzzle):
        assert hw.level(copy) == hw.grade(copy).level == level


@settings(max_examples=200)
@given(randoms)
def test_the_quick_techniques_end_where_single_steps_do(rng):
    puzzle = unique_puzzle(rng)
    lowest = next(level for level in hw.Level if hw.explain(puzzle, level=level).solved)
    assert hw.level(puzzle) == lowest


def test_levels_match_the_reference(monkeypatch):
    tools = PUBLISHED.parent / "tools"
    if not (tools / "levels.py").exists():
        pytest.skip("needs ../shared/tools/levels.py, which is no part of this project")
    monkeypatch.syspath_prepend(tools)
    reference = importlib.import_module("levels")

    @settings(max_examples=100)
    @given(randoms)
    def agrees(rng):
        puzzle = unique_puzzle(rng)
        assert hw.level(puzzle) == reference.level(reference.from_url(puzzle.to_url()))

    agrees()


def test_published_levels():
    for row in outside_puzzles("published"):
        assert hw.level(hw.parse(row["url"])) == row["level"], row["name"]
