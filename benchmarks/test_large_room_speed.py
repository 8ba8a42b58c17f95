"""One room with the clue 1, where no trial finds anything and each marks the whole board."""

import pytest
from boards import one_room

import heyawake as hw


@pytest.mark.benchmark(group="one large room")
@pytest.mark.parametrize("side", [100, 150, 300])
@pytest.mark.parametrize(("max_nodes", "status"), [(None, "multiple"), (1, "undecided")])
def test_one_room_with_a_one(each, side, max_nodes, status):
    puzzles = [one_room(side, side, 1)] * 5
    results, _ = each(lambda puzzle: hw.solve(puzzle, max_nodes=max_nodes), puzzles)
    assert {result.status for result in results} == {status}
