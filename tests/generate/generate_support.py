"""What the generator's tests ask of every puzzle."""

from oracle import Rules

import heyawake as hw


def assert_sound(puzzle, level=None):
    assert len(Rules(puzzle).by_sat()) == 1
    assert level is None or hw.grade(puzzle).level == level
