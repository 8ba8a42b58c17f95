import random

import pytest
from boards import one_room
from explaining_samples import as_marks, small_board, some_of
from oracle import outside_puzzles
from plain_techniques import SIMPLE, Plain, marks_of, shaded_in

import heyawake as hw

PUZZLE = hw.parse("https://puzz.link/p?heyawake/5/5/8gj70vs3g2g2j")
SOLUTION = hw.solve(PUZZLE).solution


def test_no_hint_once_solved_with_or_without_dots():
    assert hw.hint(PUZZLE, SOLUTION) is None
    assert hw.hint(PUZZLE, [row.replace(".", "-") for row in SOLUTION.rows()]) is None


def test_the_first_hint_is_the_first_step():
    for seed in range(40):
        puzzle = small_board(seed)
        if (steps := hw.explain(puzzle).steps) and not hw.check(puzzle, None).solved:
            assert hw.hint(puzzle) == steps[0]


def test_wrong_marks_come_first():
    shaded, white = min(SOLUTION.shaded), min(SOLUTION.dots)
    for marks, words in [
        ({shaded: False}, "should be shaded"),
        ({white: True}, "should not be shaded"),
        ({shaded: False, white: True}, "2 marks are wrong"),
    ]:
        step = hw.hint(PUZZLE, as_marks(PUZZLE, marks | {max(SOLUTION.shaded): True}))
        assert (step.technique, set(step.because), marks_of(step)) == ("mistake", set(marks), {})
        assert words in step.text


def test_marks_that_are_only_wrong_together():
    step = hw.hint(one_room(4, 4, None), ["-#--", "#---", "---.", "---#"])
    assert (step.technique, step.because) == ("mistake", ((0, 1), (1, 0)))
    assert step.text.startswith("No solution keeps all of these marks")


def test_a_lesson_comes_before_obvious_dots():
    puzzle = hw.Puzzle.from_room_ids(["aaaaa"] * 4, {"a": 3})
    step = hw.hint(puzzle, ["-#---", "-----", "-----", "-----"])
    assert (step.technique, step.dots, step.cut_off) == ("split", ((1, 0),), ((0, 0),))


def test_a_hint_says_when_it_counts_on_missing_dots():
    puzzle = hw.Puzzle.from_room_ids(["abc", "ooo", "ooo"])
    step = hw.hint(puzzle, ["-.-", "#--", "---"])
    assert (step.technique, step.shaded) == ("one_cell_gap", ((0, 2),))
    assert step.text.startswith("First take every cell beside a shaded one as white")
    assert (1, 0) in step.because


def test_obvious_dots_come_first_when_the_lesson_needs_them():
    puzzle = hw.Puzzle.from_room_ids(["abc", "ooo", "ooo"], {"a": 0})
    assert hw.hint(puzzle, ["-.-", "---", "#--"]).technique == "zero"


@pytest.mark.parametrize("seed", range(120))
def test_following_hints_reaches_the_truth(seed):
    puzzle, rng = small_board(seed), random.Random(seed)
    plain, solution = Plain(puzzle), hw.solve(puzzle).solution
    marks = marks_of(hw.Marks(some_of(rng, solution, 0.25))) if solution else {}
    truth = marks_of(hw.forced(puzzle, as_marks(puzzle, marks))) if solution else None
    while (step := hw.hint(puzzle, as_marks(puzzle, marks))) and step.technique != "stuck":
        new = marks_of(step)
        assert new and not new.keys() & marks.keys()
        assert truth is None or new.items() <= truth.items()
        if step.technique in SIMPLE:  # it follows from the player's board, as its sentence has it
            seen = marks
            if step.text.startswith("First take every"):
                seen = dict.fromkeys(plain.around(shaded_in(marks)), False) | marks
            found = plain.anywhere(step.technique, seen)
            assert found is None or new.items() <= found
        marks |= new
    if step is None:
        assert plain.allow(shaded_in(marks))
    else:
        assert not marks_of(step)
        assert ("several solutions" if solution else "no solution") in step.text
        assert truth in (None, marks)


def test_search_is_owned_up_to():
    rows = [row for row in outside_puzzles("hard") if row["name"] == "32x24 with a 97"]
    puzzle = hw.parse(rows[0]["url"])
    explanation = hw.explain(puzzle)
    assert (explanation.solved, explanation.status) == (False, "unique")
    step = hw.hint(puzzle, explanation.marks)
    assert step.technique == "search" and "only a search" in step.text
    assert set(step.shaded) <= hw.solve(puzzle).solution.shaded - explanation.marks.shaded
