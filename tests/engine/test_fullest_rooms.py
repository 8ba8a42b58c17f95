"""The command that docs/performance.md gives for its fullest rooms."""

import fullest_rooms
import pytest
from boards import one_room
from oracle import Rules

import heyawake as hw


def test_the_oracle_accepts_each_printed_shading(capsys):
    fullest_rooms.main()
    blocks = capsys.readouterr().out.strip().split("\n\n")
    for block, (side, most) in zip(blocks, fullest_rooms.MOST_SHADED.items(), strict=True):
        assert Rules(one_room(side, side, most)).allow(hw.Marks(block.splitlines()[1:]).shaded)


@pytest.mark.parametrize("rows", ["#.. ... ...", "##. ... ...", ".#. #.. ..."])
def test_its_own_check_rejects_a_wrong_count_a_touch_and_a_split(rows):
    assert not fullest_rooms.is_legal(rows.split(), 2)
