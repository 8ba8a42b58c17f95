"""Expert puzzles, scores, reviews and thinning on large boards; and the limits of reach."""

import re

import pytest
import write_reach
from generate_support import assert_sound
from hypothesis import given, settings
from hypothesis import strategies as st

import heyawake as hw

EXPERT_STEPS = ("gap_count", "penalty", "deep_trial")


@settings(max_examples=40, deadline=None)
@given(
    st.integers(6, 12),
    st.integers(6, 12),
    st.sampled_from([{"difficulty": "expert"}, {"score": (4, 4.5)}, {"score": (5, 6)}]),
    st.sampled_from([{}, {"clues": "all"}, {"rooms": "irregular"}]),
    st.sampled_from([None, *hw.Symmetry]),
    st.integers(0, 10**6),
)
def test_a_loosened_puzzle_is_unique_and_as_asked(width, height, aim, look, symmetry, seed):
    puzzle = hw.generate(width, height, seed=seed, symmetry=symmetry, **aim, **look)
    assert_sound(puzzle, aim.get("difficulty"))
    low, high = aim.get("score", (0, 99))
    assert low <= hw.grade(puzzle).score <= high and hw.explain(puzzle).solved
    assert look.get("clues") != "all" or None not in [room.clue for room in puzzle.rooms]

    def twin(row, column):
        return height - 1 - row if symmetry == "rotate" else row, width - 1 - column

    walls = set(map(frozenset, puzzle.walls))
    assert not symmetry or walls == {frozenset(twin(*cell) for cell in wall) for wall in walls}


@pytest.mark.parametrize("seed", range(2))
def test_a_large_expert_puzzle_has_expert_steps_in_most_quarters(seed):
    puzzle = hw.generate(60, difficulty="expert", seed=seed)
    explanation = hw.explain(puzzle)
    assert explanation.solved and explanation.marks == hw.solve(puzzle).solution
    assert not hw.explain(puzzle, level="hard").solved
    steps = [step for step in explanation.steps if step.technique in EXPERT_STEPS]
    cells = [(step.shaded or step.dots)[0] for step in steps]
    assert len({(row // 30, column // 30) for row, column in cells}) >= 3


@pytest.mark.slow
def test_deep_trials_that_lead_nowhere_do_not_end_an_explanation():
    explanation = hw.explain(hw.generate(40, difficulty="expert", seed=47))
    assert explanation.solved
    assert sum(step.technique == "deep_trial" for step in explanation.steps) > 30


@pytest.mark.parametrize("low", [2.4, 3, 4.4, 5, 6, 7])
def test_a_large_board_has_no_hole_between_its_levels(low):
    puzzle = hw.generate(50, score=(low, low + 0.3), seed="large")
    assert low <= hw.grade(puzzle).score <= low + 0.3


def without_clue(puzzle, number):
    rooms = [room for room in puzzle.rooms if room != puzzle.rooms[number]]
    clues = {room.cells[0]: room.clue for room in rooms}
    return hw.Puzzle.from_walls(puzzle.width, puzzle.height, puzzle.walls, clues)


@pytest.mark.parametrize(
    "options", [{"difficulty": "hard"}, {"difficulty": "expert"}, {"rooms": "irregular"}]
)
def test_needless_clues_are_those_that_a_whole_solve_finds(options):
    puzzle = hw.generate(22, seed="needless", **options)
    clued = [number for number, room in enumerate(puzzle.rooms) if room.clue is not None]
    expected = [n for n in clued if hw.solve(without_clue(puzzle, n)).status == "unique"]
    assert list(hw.review(puzzle).needless) == expected and expected


def test_a_large_board_is_thinned_until_each_clue_is_needed():
    full = hw.generate(42, difficulty="hard", clues="all", seed="thin")
    thin = hw.thin_clues(full, seed=1)
    assert hw.level(thin) == "hard" and hw.solve(thin).solution == hw.solve(full).solution
    clued = [number for number, room in enumerate(thin.rooms) if room.clue is not None]
    assert not any(hw.explain(without_clue(thin, n), level="hard").solved for n in clued[::25])


@pytest.mark.parametrize("pattern", ["checkerboard_pair", "linked_rooms", "edge_three"])
@pytest.mark.parametrize("seed", ["s0", "s1", "s2"])
def test_hints_alone_show_a_lessons_pattern(pattern, seed):
    puzzle, shaded, dots = hw.generate(8, require=[pattern], seed=seed), [], []
    while (step := hw.hint(puzzle, hw.Marks.from_cells(8, 8, shaded, dots))).pattern != pattern:
        shaded, dots = [*shaded, *step.shaded], [*dots, *step.dots]
    assert step.shaded or step.dots


@pytest.mark.parametrize("level", hw.Level)
def test_the_ends_of_a_levels_reach_are_made_and_no_more_is_tried(level):
    with pytest.raises(hw.GenerationError, match="out of reach") as refusal:
        hw.generate(6, difficulty=level, score=(50, 60))
    least, most = map(float, re.findall(r"[\d.]+", str(refusal.value))[-2:])
    for low, high in [(0, least + 0.1), (most - 0.5, 99)]:
        puzzle = hw.generate(6, difficulty=level, score=(low, high), seed="ends")
        assert low <= hw.grade(puzzle).score <= high and hw.level(puzzle) == level
    for score in [(0, least - 0.005), (most + 0.005, 99)]:
        with pytest.raises(hw.GenerationError, match="out of reach"):
            hw.generate(6, difficulty=level, score=score, timeout=0)


def test_the_table_of_reach_is_for_todays_score():
    line = f"fingerprint: {write_reach.fingerprint()}\n"
    assert line in write_reach.TABLE.read_text(), "run tools/write_reach.py"
