import pytest
from boards import any_walls, one_room, randoms, turns
from hypothesis import given, settings

import heyawake as hw

PINS = {
    "1/1/g": "e91adc08e888871654ca9c72d20a146e",
    "3/2/k01.": "34d60866376bad9ec36237a248d01710",
    "5/4/cpj00o02021": "adc3a9f12d10cbc3673b5e3f8a79fa88",
    "6/6/444666s07s0721g0j": "94948449121ccdc146ddaefa0af8f887",
    "7/5/al1gla1pg6e0301g1g2g1": "44559d79e3ebbaad6ef33048024a2586",
    "3/4/e0hu+12ch.": "b748d63c6c5446b8f346123f41d1ff00",
}


@pytest.mark.parametrize("body", PINS)
def test_keys_never_change(body):
    assert hw.parse(f"https://puzz.link/p?heyawake/{body}").key == PINS[body]


def copies(puzzle):
    return frozenset(copy for copy, _ in turns(puzzle))


@settings(max_examples=150)
@given(randoms)
def test_turned_and_mirrored_copies_share_a_key(rng):
    puzzle = any_walls(rng, rng.randint(1, 7), rng.randint(1, 7))
    assert {copy.key for copy in copies(puzzle)} == {puzzle.key}


@settings(max_examples=5)
@given(randoms)
def test_no_other_puzzles_do(rng):
    """On boards this small, chance gives many copies and many near misses."""
    puzzles = {any_walls(rng, rng.randint(1, 3), rng.randint(1, 3)) for _ in range(400)}
    pairs = {(puzzle.key, copies(puzzle)) for puzzle in puzzles}
    keys, families = map(set, zip(*pairs, strict=True))
    assert len(keys) == len(families) == len(pairs) < len(puzzles)


def test_every_clue_and_shape_counts():
    puzzles = [one_room(4, 3, clue) for clue in (None, "?", 0, 1, 256, 2**31 - 1)]
    puzzles += [one_room(6, 2, None), hw.Puzzle.from_walls(4, 3, [((0, 0), (0, 1))])]
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles)


def test_the_origin_does_not():
    puzzle = hw.generate(6, seed=1)
    assert hw.parse(puzzle.to_url()).key == puzzle.key
