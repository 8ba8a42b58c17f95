"""Today's pickles. Those of earlier releases are in `tests/released`."""

import pickle
import pickletools

import pytest

import heyawake as hw

PUZZLE = hw.Puzzle.from_room_ids(["aabc", "aabc"], {"a": 0x01020304, "b": "?"})


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_protocol_keeps_the_clues(protocol):
    assert pickle.loads(pickle.dumps(PUZZLE, protocol)) == PUZZLE


def test_a_pickle_holds_no_bytes_in_the_machines_order():
    values = PUZZLE, hw.Marks(["#.--", "---#"]), hw.solve(hw.Puzzle.from_room_ids(["aabc"] * 2))
    arguments = [argument for _, argument, _ in pickletools.genops(pickle.dumps(values))]
    assert {len(argument) for argument in arguments if isinstance(argument, bytes)} == {8}  # a cell
    assert 0x01020304 in arguments


def test_a_pickle_of_a_newer_version_is_refused():
    rebuild, (version, *parts) = PUZZLE.as_variant("ayeheya").__reduce__()

    class Newer:
        def __reduce__(self):
            return rebuild, (version + 1, *parts, "a new part")

    with pytest.raises(hw.InputError, match=f"version {version + 1}: it needs a newer heyawake"):
        pickle.loads(pickle.dumps(Newer()))
