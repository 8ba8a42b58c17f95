"""Boards of large clued rooms, like setters' drafts, beside CaDiCaL."""

from statistics import median

import pytest
from loose_boards import loose_board
from oracle import Rules

import heyawake as hw

BOARDS = 12


@pytest.mark.benchmark(group="loose boards")
@pytest.mark.parametrize("kind", [(17, 17, 100), (36, 20, 64)], ids=str)
def test_loose_boards(each, note, kind):
    boards = [loose_board(*kind, seed) for seed in range(BOARDS)]
    results, ours = each(hw.solve, boards)
    rules = list(map(Rules, boards))
    for one, result in zip(rules, results, strict=True):
        assert result.status == ["none", "unique", "multiple"][len(one.by_sat())]
        assert one.allow(result.solution.shaded)
    theirs = [one.search_seconds for one in rules]
    note(
        median_ms=median(ours) * 1e3,
        slowest_ms=max(ours) * 1e3,
        cadical_median_ms=median(theirs) * 1e3,
        total_lead=sum(theirs) / sum(ours),
        cadical_wins=sum(b < a for a, b in zip(ours, theirs, strict=True)),
    )
