"""Ayeheya against brute force and CaDiCaL, on small boards of every kind of room."""

import json
import pickle
import random
from itertools import product, takewhile

import pytest
from oracle import Rules

import heyawake as hw
from heyawake import _core

TWIN_TECHNIQUES = {"twin", "touching_twins", "centre", "twin_split"}


def by_filtering(puzzle):
    """Heyawake's solutions, which have their own oracles, less those that break the fifth rule."""
    plain = (marks.shaded for marks in hw.solutions(puzzle.as_variant("heyawake")))
    return set(filter(Rules(puzzle).keeps_twins, plain))


def random_board(rng, most_cells=24):
    width = rng.randint(1, 6)
    height = rng.randint(1, min(6, most_cells // width))
    grid = [[None] * width for _ in range(height)]
    for number, (r, c) in enumerate(product(range(height), range(width))):
        if grid[r][c] is None:
            down, across = rng.randint(1, 4), rng.randint(1, 4)
            across = len(list(takewhile(lambda own: own is None, grid[r][c : c + across])))
            for row in grid[r : r + down]:
                row[c : c + across] = [number] * across
    if rng.random() < 0.3:  # joined rooms, which may be bent and are seldom symmetric
        one, other = (rng.choice(rng.choice(grid)) for _ in range(2))
        grid = [[one if own == other else own for own in row] for row in grid]
    bare = hw.Puzzle.from_room_ids(grid, variant="ayeheya")
    truth = rng.choice(sorted(map(sorted, by_filtering(bare))) or [[]])
    clues = {
        room.cells[0]: len({*room.cells} & {*truth}) + (rng.random() < 0.04)
        for room in bare.rooms
        if rng.random() < 0.6
    }
    return hw.Puzzle.from_walls(width, height, bare.walls, clues, variant="ayeheya")


@pytest.fixture(scope="module")
def boards():
    rng = random.Random(30)
    return [(puzzle := random_board(rng), by_filtering(puzzle)) for _ in range(400)]


def test_the_solutions_are_those_of_brute_force(boards):
    for puzzle, expected in boards:
        assert {marks.shaded for marks in hw.solutions(puzzle)} == expected, puzzle
        assert _core.count_by_search(puzzle, 10**6) == len(expected), puzzle
    assert {min(len(expected), 2) for _, expected in boards} == {0, 1, 2}


def test_larger_boards_with_a_clue_changed_agree_with_cadical():
    rng, counts = random.Random(2), set()
    for seed in range(60):
        model = hw.generate(rng.randint(7, 14), difficulty="hard", variant="ayeheya", seed=seed)
        clues = {room.cells[0]: room.clue for room in model.rooms if room.clue is not None}
        cell = rng.choice(model.rooms).cells[0]
        if clues.pop(cell, None) is None:
            clues[cell] = rng.randint(0, 3)
        size = model.width, model.height
        puzzle = hw.Puzzle.from_walls(*size, model.walls, clues, variant="ayeheya")
        count = len(Rules(puzzle).by_sat())
        assert hw.solve(puzzle).status == ["none", "unique", "multiple"][count], puzzle
        counts.add(count)
    assert counts == {0, 1, 2}


def test_trials_agree_with_the_search_whatever_one_clue_is():
    for seed in range(40):
        model = hw.generate(10, difficulty="hard", variant="ayeheya", seed=seed)
        clues = {room.cells[0]: room.clue for room in model.rooms if room.clue is not None}
        for room in model.rooms:
            for clue in range(len(room.cells) // 2 + 2):
                changed = clues | {room.cells[0]: clue}
                puzzle = hw.Puzzle.from_walls(10, 10, model.walls, changed, variant="ayeheya")
                assert hw.count_solutions(puzzle, limit=2) == _core.count_by_search(puzzle, 2)


def test_check_accepts_just_the_solutions(boards):
    for puzzle, expected in boards[:200]:
        for marks in hw.solutions(puzzle.as_variant("heyawake"), limit=12):
            report = hw.check(puzzle, marks)
            assert report.solved == (marks.shaded in expected), puzzle
            assert {v.rule for v in report.violations} == (set() if report.solved else {"symmetry"})


def test_every_step_holds_in_every_solution(boards):
    used = set()
    for puzzle, expected in boards:
        explanation = hw.explain(puzzle)
        assert explanation.solved == (len(expected) == 1), puzzle
        for step, shaded in product(explanation.steps, expected):
            assert shaded >= {*step.shaded} and shaded.isdisjoint(step.dots), (puzzle, step)
        used |= {step.technique for step in explanation.steps if step.text}
        if len(expected) == 1:
            assert hw.grade(puzzle).level == hw.level(puzzle), puzzle
    assert used >= TWIN_TECHNIQUES


def test_hints_and_reviews_agree_with_the_solutions(boards):
    rng = random.Random(1)
    for puzzle, expected in boards:
        found = hw.review(puzzle)
        if len(expected) == 1:
            (shaded,) = expected
            cell = rng.randrange(puzzle.height), rng.randrange(puzzle.width)
            wrong = ([], [cell]) if cell in shaded else ([cell], [])
            step = hw.hint(puzzle, hw.Marks.from_cells(puzzle.width, puzzle.height, *wrong))
            assert step is None or (step.technique, step.because) == ("mistake", (cell,))
            assert step is None or all(link.text for link in step.chain)
        for number, room in enumerate(puzzle.rooms):
            counts = [len(shaded & {*room.cells}) for shaded in expected]
            if len(expected) > 1 and room.clue is None:
                fixes = {clue for clue in counts if counts.count(clue) == 1}
                assert {clue for own, clue in found.fixes if own == number} == fixes, puzzle


def test_a_room_that_is_not_symmetric_is_named():
    puzzle = hw.Puzzle.from_room_ids(["abb", "aab", "ccc"], variant="ayeheya")
    cause = "room at row 1, column 1 is not symmetric"
    assert hw.solve(puzzle).status == "none" and hw.review(puzzle).asymmetric == (0, 1)
    assert cause in hw.check(puzzle, None).violations[0].text
    assert cause in hw.explain(puzzle).text and cause in hw.why(puzzle, (2, 2)).text
    assert cause in json.loads(_core.answer("solve", {"puzzle": puzzle.to_url()})[0])["text"]
    assert "is not symmetric" in hw.hint(puzzle).text
    with pytest.raises(hw.NotUniqueError, match=cause):
        hw.grade(puzzle)
    with pytest.raises(hw.InputError, match=cause):
        hw.complete(puzzle, add_walls=False)


def test_it_is_never_taken_for_heyawake():
    puzzle = hw.generate(8, variant="ayeheya", seed="a")
    plain = puzzle.as_variant("heyawake")
    assert puzzle != plain and puzzle.key != plain.key and "p?ayeheya/8/8/" in puzzle.to_url()
    assert (hw.to_data(puzzle)["version"], hw.to_data(plain)["version"]) == (2, 1)
    assert (puzzle.__reduce__()[1][0], plain.__reduce__()[1][0]) == (3, 2)
    for copy in pickle.loads(pickle.dumps(puzzle)), hw.parse(hw.dumps(puzzle, "json")):
        assert copy == puzzle == copy.origin.rebuild()


STYLES = [{}, {"clues": "all"}, {"rooms": "irregular"}, {"symmetry": "mirror"}]


@pytest.mark.parametrize(
    ("level", "options"), [*product(["easy", "medium", "hard"], STYLES), ("expert", {})], ids=str
)
def test_a_new_puzzle_is_unique_at_its_level_and_needs_the_rule(level, options):
    for seed, side in enumerate((8, 10) if level == "expert" else (6, 8, 12)):
        puzzle = hw.generate(side, difficulty=level, variant="ayeheya", seed=seed, **options)
        assert Rules(puzzle).by_sat() == {hw.solve(puzzle).solution.shaded}
        assert hw.grade(puzzle).level == level
        assert hw.solve(puzzle.as_variant("heyawake")).status == "multiple"


@pytest.mark.parametrize("technique", sorted(TWIN_TECHNIQUES))
def test_requiring_a_twin_technique_chooses_the_variant(technique):
    puzzle = hw.generate(8, require=[technique], seed="a")
    assert puzzle.variant == "ayeheya" and technique in hw.grade(puzzle).counts
    with pytest.raises(hw.InputError, match="a technique of Ayeheya"):
        hw.generate(8, require=[technique], variant="heyawake")


@pytest.mark.parametrize("add_walls", [False, True])
def test_a_draft_is_completed_and_thinned_under_the_rule(add_walls):
    model = hw.generate(8, variant="ayeheya", seed="draft")
    room = max(model.rooms, key=lambda room: room.clue or 0)
    walls = [wall for wall in model.walls if not add_walls or {*wall} & {*room.cells}]
    draft = hw.Puzzle.from_walls(8, 8, walls, {room.cells[0]: room.clue}, variant="ayeheya")
    puzzle = hw.complete(draft, seed=1, add_walls=add_walls)
    assert puzzle.variant == "ayeheya" and room in puzzle.rooms
    assert _core.count_by_search(hw.thin_clues(puzzle, seed=1), 2) == 1


def test_every_chain_ends_in_a_broken_rule():
    for seed in range(150):
        puzzle = hw.generate(10, difficulty="hard", variant="ayeheya", seed=seed)
        explanation = hw.explain(puzzle)
        assert explanation.solved and hw.grade(puzzle).level == "hard"
        for step in explanation.steps:
            assert [link.rule is not None for link in step.chain[::-1]][:2] in ([], [True, False])


def test_a_score_is_reached():
    for low in (1.5, 3, 4.5):
        puzzle = hw.generate(10, score=(low, low + 0.3), variant="ayeheya", seed="a")
        assert low <= hw.grade(puzzle).score <= low + 0.3


def test_a_score_beyond_its_reach_is_refused_at_once():
    with pytest.raises(hw.InputError, match="out of reach"):
        hw.generate(10, score=(8, 8.3), variant="ayeheya")


@pytest.mark.parametrize("side", [6, 7, 24])
def test_an_expert_one_is_found_at_any_size(side):
    puzzle = hw.generate(side, difficulty="expert", variant="ayeheya", seed="small")
    assert len(Rules(puzzle).by_sat()) == 1 and hw.grade(puzzle).level == "expert"
