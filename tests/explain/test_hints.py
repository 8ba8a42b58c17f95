import random

import pytest
from boards import one_room
from explaining_samples import HARD, as_marks, small_board, some_of
from plain_techniques import SIMPLE, Plain, marks_of, shaded_in
from true_trials import Judge

import heyawake as hw

PUZZLE = hw.parse("https://puzz.link/p?heyawake/5/5/8gj70vs3g2g2j")
SOLUTION = hw.solve(PUZZLE).solution


def test_no_hint_once_solved_with_or_without_dots():
    assert hw.hint(PUZZLE, SOLUTION) is None
    assert hw.hint(PUZZLE, [row.replace(".", "-") for row in SOLUTION.rows()]) is None


def test_the_first_hint_is_the_first_step():
    for seed in range(40):
        puzzle = small_board(seed)
        steps, solution = hw.explain(puzzle).steps, hw.solve(puzzle).solution
        if solution and steps and not hw.check(puzzle, None).solved:
            step = hw.hint(puzzle)
            assert step == steps[0] or step.technique == steps[0].technique == "trial"


def test_a_puzzle_with_no_solution_gets_no_step():
    puzzles = [each for each in map(small_board, range(200)) if not hw.solve(each).solution]
    assert any(hw.explain(puzzle).steps for puzzle in puzzles)
    for puzzle in puzzles:
        for marks in None, as_marks(puzzle, {(0, 0): False}):
            step = hw.hint(puzzle, marks)
            assert (step.technique, marks_of(step)) == ("stuck", {})
            assert step.text.startswith("The puzzle has no solution")


@pytest.mark.parametrize("puzzle", HARD, ids=hw.Puzzle.to_url)
def test_a_trial_leads_somewhere_if_any_does(puzzle):
    plain = Plain(puzzle)

    def leads_on(marks):
        return len(plain.follow(marks)) > len(marks)

    for trial in [step for step in hw.explain(puzzle).steps if step.chain]:
        marks, step = marks_of(trial.before), hw.hint(puzzle, trial.before)
        if not leads_on(marks | marks_of(step)):
            assert not any(leads_on(marks | {cell: mark}) for cell, mark in plain.trials(marks))


@pytest.mark.parametrize("seed", range(80))
def test_hints_and_the_reasons_for_mistakes_are_true(seed):
    puzzle, rng = HARD[seed] if seed < len(HARD) else small_board(seed), random.Random(seed)
    judge, solution = Judge(puzzle), hw.solve(puzzle).solution
    for share in [0.1, 0.3, 0.6] if solution else []:
        marks = marks_of(hw.Marks(some_of(rng, solution, share)))
        for cell in rng.choices(judge.cells, k=3):
            step = hw.hint(puzzle, as_marks(puzzle, marks))
            if step and step.technique != "stuck":
                assert marks_of(step.before) == marks
                judge.step(step)
            marks[cell] = cell not in solution.shaded


def test_a_mistake_comes_with_its_reason():
    step = hw.hint(PUZZLE, ["-----", "----#", "-----", "-----", "-----"])
    assert step.text.startswith("Row 2, column 5 should not be shaded: if it were, the 2 at row 3")
    assert (step.chain[0].shaded, step.chain[-1].rule) == (((1, 4),), "split")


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
    puzzle = hw.parse("https://puzz.link/p?heyawake/7/7/suef6blqoodt1fni08z")
    explanation = hw.explain(puzzle)
    step = hw.hint(puzzle, explanation.marks)
    assert step.technique == "search" and "only a search" in step.text
    assert marks_of(step) and marks_of(step).items() <= marks_of(hw.forced(puzzle)).items()
    assert explanation.marks.blank.issuperset(marks_of(step))
