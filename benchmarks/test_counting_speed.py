"""Puzzles built on the counting argument, which stall general solvers."""

import pytest
from boards import one_room
from oracle import Rules, outside_puzzles

import heyawake as hw


def settle(each, note, puzzles):
    results, times = each(lambda puzzle: hw.solve(puzzle, timeout=1), puzzles)
    for puzzle, result in zip(puzzles, results, strict=True):
        assert result.solution is None or Rules(puzzle).allow(result.solution.shaded)
    settled = [t for t, result in zip(times, results, strict=True) if result.status != "undecided"]
    note(puzzles=len(puzzles), settled=len(settled), slowest_settled_ms=max(settled) * 1e3)


@pytest.mark.benchmark(group="counting")
def test_full_rooms(each, note):
    settle(each, note, [one_room(n, n, n * n // 3 + more) for n in range(6, 16) for more in (0, 1)])


@pytest.mark.benchmark(group="counting")
@pytest.mark.parametrize("stretch", [False, True])
def test_outside_puzzles(each, note, stretch):
    rows = [row for row in outside_puzzles("hard") if row.get("stretch", False) == stretch]
    settle(each, note, [hw.parse(row["url"]) for row in rows])
