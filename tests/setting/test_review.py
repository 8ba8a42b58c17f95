import json
import pickle
import random
from collections import Counter
from xml.etree import ElementTree

import pytest
from boards import any_walls, near_unique, one_room
from oracle import Rules
from setting_support import THEME, changed, clues_of, only, with_clues

import heyawake as hw

SIZES = [(1, 1), (2, 1), (1, 7), (9, 1), (2, 2), (2, 6), (3, 3), (5, 3), (3, 4), (4, 4)]
UNIQUE = hw.parse("https://puzz.link/p?heyawake/5/4/cpj00o02021")


def small_board(rng, size):
    """Any walls. The clues are mostly those of one shading, so that every status is common."""
    puzzle = any_walls(rng, *size)
    shadings = sorted(map(sorted, Rules(with_clues(puzzle, {})).brute_force()))
    if not shadings or rng.random() < 0.15:
        return puzzle
    shaded, share = set(rng.choice(shadings)), rng.choice([0.5, 0.8, 1])
    clues = {
        room.cells[0]: len(shaded.intersection(room.cells)) + (rng.random() < 0.05)
        if rng.random() < share
        else rng.choice([None, "?"])
        for room in puzzle.rooms
    }
    return with_clues(puzzle, clues)


def assert_agrees(found, puzzle, solve):
    """`solve` gives all of a puzzle's solutions, or two at least."""
    rooms, solutions = puzzle.rooms, solve(puzzle)
    assert found.status == ["none", "unique", "multiple"][min(len(solutions), 2)]
    assert found.exhaustive
    needless, fixes = [], []
    for i, room in enumerate(rooms):
        if found.status == "unique" and room.clue is not None:
            needless += [i] * (len(solve(changed(puzzle, i, None))) == 1)
        if found.status == "multiple" and room.clue is None:
            clues = range(len(room.cells) + 1)
            fixes += [(i, n) for n in clues if len(solve(changed(puzzle, i, n))) == 1]
    assert (found.needless, found.fixes) == (tuple(needless), tuple(fixes))
    if solutions:
        assert found.conflict == ()
    else:
        assert not solve(only(puzzle, found.conflict))
        assert all(solve(only(puzzle, set(found.conflict) - {i})) for i in found.conflict)
    if found.status == "unique":
        assert_steps_hold(found, puzzle, *solutions)
    else:
        assert (found.grade, found.openings, found.hardest) == (None, (), None)


def assert_steps_hold(found, puzzle, shaded):
    assert found.grade == hw.grade(puzzle)
    steps = hw.explain(puzzle).steps
    assert len(set(found.openings)) == len(found.openings) >= bool(steps)
    for step in found.openings:
        assert not step.before.shaded and not step.before.dots
        assert shaded.issuperset(step.shaded) and shaded.isdisjoint(step.dots)
        assert step.shaded or step.dots
    if steps:
        assert found.hardest.before == steps[steps.index(found.hardest)].before


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_field_agrees_with_brute_force(size):
    statuses = Counter()
    for seed in range(40 if size[0] * size[1] < 15 else 20):
        puzzle = small_board(random.Random(f"{size} {seed}"), size)
        found, solutions = hw.review(puzzle), Rules(puzzle).brute_force()
        print(puzzle.to_url())
        assert_agrees(found, puzzle, lambda changed: Rules(changed).brute_force())
        differing = {cell for one in solutions for cell in one ^ min(solutions, key=sorted)}
        assert found.ambiguous == tuple(sorted(differing))
        statuses[found.status] += 1
    assert len(statuses) == 3 or max(size) < 3


@pytest.mark.parametrize("seed", range(25))
def test_larger_boards_agree_with_a_sat_solver(seed):
    puzzle = near_unique(random.Random(seed), 8, 7)
    assert_agrees(hw.review(puzzle), puzzle, lambda changed: Rules(changed).by_sat())


def test_the_hardest_step_of_a_hard_puzzle_is_a_trial():
    for puzzle in hw.generate_many(10, 8, difficulty="hard", seed="hardest"):
        found = hw.review(puzzle)
        assert found.hardest.technique == "trial" and found.hardest.chain


def test_walls_with_no_solution_blame_no_clue():
    lattice = hw.Puzzle.from_room_ids([[6 * r + c for c in range(6)] for r in range(6)], {0: 1})
    found = hw.review(lattice)
    assert (found.status, found.conflict) == ("none", ())


def test_a_clue_too_large_for_its_room_is_the_conflict():
    assert hw.review(changed(UNIQUE, 1, 10**6)).conflict == (1,)


def test_an_empty_board_admits_that_it_gave_up_on_some_clues():
    found = hw.review(one_room(20, 20, None))
    assert (found.status, len(found.ambiguous), found.exhaustive) == ("multiple", 400, False)
    assert (0, 0) in found.fixes


def test_no_time_gives_no_findings():
    puzzle = hw.generate(40, seed=1)
    assert hw.review(puzzle, timeout=0) == hw.Review(puzzle, "undecided", exhaustive=False)


@pytest.mark.parametrize("puzzle", [UNIQUE, THEME, one_room(2, 1, 2)], ids=["one", "many", "none"])
def test_a_review_is_a_value(puzzle):
    found = hw.review(puzzle)
    assert pickle.loads(pickle.dumps(found)) == found == hw.review(puzzle)
    assert hash(found) == hash(hw.review(puzzle))
    assert json.loads(json.dumps(hw.to_data(found))) == hw.to_data(found)


def texts(found):
    picture = ElementTree.fromstring(found._repr_svg_())
    return [text.text for text in picture.iter("{http://www.w3.org/2000/svg}text")]


def test_a_review_draws_its_findings():
    clues = [str(clue) for clue in clues_of(UNIQUE).values()]
    assert texts(hw.review(UNIQUE))[: len(clues)] == clues
    assert "Rings: the ways in" in texts(hw.review(UNIQUE))
    assert texts(hw.review(one_room(2, 1, 2)))[1:] == [
        "No solution.",
        "Stripes: the rooms whose clues clash",
    ]
    assert texts(hw.review(one_room(3, 1, None)))[:2] == ["0,2", "Several solutions."]
    assert texts(hw.Review(UNIQUE, hw.Status.UNDECIDED))[-1] == "The time ran out."


@pytest.mark.parametrize(
    ("puzzle", "timeout", "cause"), [("a link", None, "Puzzle"), (UNIQUE, -1, "timeout")]
)
def test_bad_input(puzzle, timeout, cause):
    with pytest.raises(hw.InputError, match=cause):
        hw.review(puzzle, timeout=timeout)
