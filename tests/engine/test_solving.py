import pytest
from boards import any_walls, near_unique, one_room, randoms, turns
from hypothesis import given, settings
from oracle import Rules, outside_puzzles

import heyawake as hw
from heyawake import _core

STATUS = ["none", "unique", "multiple"]


def assert_result(puzzle, result, count):
    shown = {marks.shaded for marks in (result.solution, result.other) if marks}
    assert result.status == STATUS[min(count, 2)]
    assert len(shown) == min(count, 2)
    assert all(map(Rules(puzzle).allow, shown))


def assert_all_calls_agree(puzzle, marks, expected):
    listed = [solution.shaded for solution in hw.solutions(puzzle, marks)]
    assert len(listed) == len(expected) == hw.count_solutions(puzzle, marks)
    assert set(listed) == expected
    assert_result(puzzle, hw.solve(puzzle, marks), len(expected))
    if not expected:
        with pytest.raises(hw.NotUniqueError, match="no solution"):
            hw.forced(puzzle, marks)
        return
    forced = hw.forced(puzzle, marks)
    assert forced.shaded == frozenset.intersection(*expected)
    assert forced.dots == set(Rules(puzzle).cells).difference(*expected)


@settings(max_examples=500)
@given(randoms)
def test_small_boards_match_brute_force(rng):
    width = rng.randint(1, 8)
    height = rng.randint(1, min(8, 18 // width))
    puzzle = any_walls(rng, width, height)
    expected = Rules(puzzle).brute_force()
    assert_all_calls_agree(puzzle, None, expected)
    assert _core.count_by_search(puzzle, 10**6) == len(expected)
    rows = ["".join(rng.choices("-.#", [20, 2, 1], k=width)) for _ in range(height)]
    marks = hw.Marks(rows)
    kept = {shaded for shaded in expected if marks.shaded <= shaded and not marks.dots & shaded}
    assert_all_calls_agree(puzzle, rows, kept)


@pytest.mark.parametrize("width", range(1, 8))
@pytest.mark.parametrize("height", range(1, 4))
def test_the_edge_counts_once_on_every_shape(width, height):
    puzzle = one_room(width, height, None)
    expected = len(Rules(puzzle).brute_force())
    assert {hw.count_solutions(copy) for copy, _ in turns(puzzle)} == {expected}


@settings(max_examples=120)
@given(randoms)
def test_larger_boards_match_the_sat_oracle(rng):
    puzzle = near_unique(rng, rng.randint(6, 12), rng.randint(6, 12))
    expected = Rules(puzzle).by_sat(limit=40)
    if len(expected) < 40:
        assert_all_calls_agree(puzzle, None, expected)
    else:
        assert hw.count_solutions(puzzle, limit=40) == 40
        assert_result(puzzle, hw.solve(puzzle), 2)


@settings(max_examples=80)
@given(randoms)
def test_crowded_rooms_match_the_sat_oracle(rng):
    """A large room of any shape, about as full as it can be, so the counting argument bites."""
    width, height = rng.randint(4, 7), rng.randint(4, 7)
    grid = [[0] * width for _ in range(height)]
    for label in range(1, rng.randint(1, 5)):
        top, left = rng.randrange(height), rng.randrange(width)
        for r in range(top, min(height, top + rng.randint(1, 3))):
            for c in range(left, min(width, left + rng.randint(1, 4))):
                grid[r][c] = label
    bare = hw.Puzzle.from_room_ids(grid)
    clues = {
        room.cells[0]: rng.choice([None, 0, 1]) if len(room.cells) < 6 else len(room.cells) // 3
        for room in bare.rooms
    }
    largest = max(bare.rooms, key=lambda room: len(room.cells))
    clues[largest.cells[0]] = len(largest.cells) // 3 + rng.randint(0, 2)
    puzzle = hw.Puzzle.from_walls(width, height, bare.walls, clues)
    assert hw.count_solutions(puzzle, limit=150) == len(Rules(puzzle).by_sat(limit=150))


@settings(max_examples=25)
@given(randoms)
def test_turning_keeps_the_solutions(rng):
    puzzle = near_unique(rng, rng.randint(6, 9), rng.randint(6, 9))
    found = [solution.shaded for solution in hw.solutions(puzzle, limit=300)]
    for copy, move in turns(puzzle):
        moved = {solution.shaded for solution in hw.solutions(copy, limit=300)}
        assert len(moved) == len(found)
        assert len(found) == 300 or moved == {frozenset(map(move, shaded)) for shaded in found}


@pytest.mark.slow
def test_a_long_listing_has_no_repeats_while_clauses_are_forgotten():
    puzzle = one_room(7, 7, 15)
    listed = list(hw.solutions(puzzle))
    assert len(set(listed)) == len(listed) > 10_000
    assert all(Rules(puzzle).allow(solution.shaded) for solution in listed[::997])
    rows = {tuple(solution.rows()) for solution in listed}
    assert rows == {solution[::-1] for solution in rows}


@pytest.mark.parametrize(("side", "most"), [(6, 12), (7, 17), (9, 27), (12, 48), (13, 57)])
def test_counting_settles_the_fullest_room(side, most):
    full = hw.solve(one_room(side, side, most), max_nodes=200_000)
    assert Rules(one_room(side, side, most)).allow(full.solution.shaded)
    assert hw.solve(one_room(side, side, most + 1), max_nodes=200_000).status == "none"


def test_a_room_of_over_64_cells_can_have_its_ways_listed():
    puzzle = hw.Puzzle.from_rectangles(201, 3, [(0, 0, 1, 201, 101), (1, 0, 2, 201, 0)])
    assert hw.solve(puzzle).solution.rows()[0] == "#." * 100 + "#"
    assert hw.grade(puzzle).level == "easy"


def test_published_puzzles_are_unique():
    for row in outside_puzzles("published"):
        result = hw.solve(hw.parse(row["url"]))
        assert (result.status, result.solution.rows()) == ("unique", row["solution"]), row["name"]


def test_puzzles_built_on_counting_are_settled():
    for row in outside_puzzles("hard"):
        if not row.get("stretch"):
            assert hw.solve(hw.parse(row["url"]), max_nodes=100_000).status in row["status"]
