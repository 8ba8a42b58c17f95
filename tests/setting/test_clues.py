import pytest
from boards import one_room
from oracle import Rules
from setting_support import clues_of, with_clues

import heyawake as hw


@pytest.mark.parametrize("rooms", hw.Rooms)
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("seed", range(4))
def test_thinning_leaves_only_clues_that_the_level_needs(seed, level, rooms):
    full = hw.generate(9, difficulty="easy", clues="all", rooms=rooms, seed=seed)
    thin = hw.thin_clues(full, difficulty=level, seed=seed)
    clues = clues_of(thin)
    assert thin == hw.thin_clues(full, difficulty=level, seed=seed)
    assert clues.items() < clues_of(full).items()
    assert hw.explain(thin, level=level).marks == hw.solve(full).solution
    for dropped in clues:
        fewer = {cell: clue for cell, clue in clues.items() if cell != dropped}
        assert not hw.explain(with_clues(thin, fewer), level=level).solved


def test_thinning_keeps_the_level_by_default_and_cannot_lower_it():
    hard = hw.generate(8, difficulty="hard", clues="all", seed=1)
    assert hw.grade(hw.thin_clues(hard)).level == "hard"
    with pytest.raises(hw.GenerationError, match="the puzzle is hard"):
        hw.thin_clues(hard, difficulty="easy")
    with pytest.raises(hw.NotUniqueError, match="several"):
        hw.thin_clues(one_room(4, 4, 2))


@pytest.mark.parametrize("rooms", hw.Rooms)
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_clues_are_found_for_bare_walls(level, rooms):
    bare = with_clues(hw.generate(10, 8, difficulty="easy", rooms=rooms, seed="walls"), {})
    puzzle = hw.add_clues(bare, difficulty=level, seed=1)
    assert puzzle == hw.add_clues(bare, difficulty=level, seed=1)
    assert puzzle.walls == bare.walls
    assert len(Rules(puzzle).by_sat()) == 1
    assert hw.grade(puzzle).level == level


def test_a_wall_inside_a_room_is_kept():
    drawn = hw.generate(8, seed="inner")
    room = next(r for r in drawn.rooms if {(1, 0), (0, 1)} <= _offsets(r))
    (r, c) = room.cells[0]
    bare = hw.Puzzle.from_walls(8, 8, [*drawn.walls, ((r, c), (r, c + 1))])
    puzzle = hw.add_clues(bare, seed=1)
    assert puzzle.walls == bare.walls
    assert len(Rules(puzzle).by_sat()) == 1


def _offsets(room):
    return {(r - room.cells[0][0], c - room.cells[0][1]) for r, c in room.cells}


def test_walls_that_no_clues_can_save():
    lattice = hw.Puzzle.from_room_ids([[6 * r + c for c in range(6)] for r in range(6)])
    assert hw.solve(lattice).status == "none"
    with pytest.raises(hw.GenerationError, match="found no clues"):
        hw.add_clues(lattice)
