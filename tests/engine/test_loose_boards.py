"""Large clued rooms, where local search suggests values to the complete search."""

import pytest
from loose_boards import loose_board
from oracle import Rules

import heyawake as hw


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", [(17, 17, 100), (24, 14, 64)], ids=str)
def test_a_loose_board_is_settled_in_few_nodes(kind, seed):
    puzzle = loose_board(*kind, seed)
    result = hw.solve(puzzle, max_nodes=100_000)
    assert result.status == "multiple" and result.solution != result.other
    assert Rules(puzzle).allow(result.solution.shaded) and Rules(puzzle).allow(result.other.shaded)


def test_suggestions_repeat_no_solution():
    puzzle = loose_board(17, 17, 100, 1)
    listed = [solution.shaded for solution in hw.solutions(puzzle, limit=300)]
    assert len(set(listed)) == 300
    assert all(map(Rules(puzzle).allow, listed[::30]))


def test_forced_marks_of_a_loose_board():
    puzzle = loose_board(12, 12, 50, 0)
    forced = hw.forced(puzzle)
    for r in range(12):
        for c in range(12):
            shaded, white = (
                hw.solve(puzzle, hw.Marks.from_cells(12, 12, **{mark: [(r, c)]})).status != "none"
                for mark in ("shaded", "dots")
            )
            assert ((r, c) in forced.shaded, (r, c) in forced.dots) == (not white, not shaded)
