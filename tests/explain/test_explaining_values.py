"""Endings, values, translation, timeouts and bad input."""

import pickle
import re
from string import Formatter

import pytest
from boards import one_room
from explaining_samples import as_marks, small_board, with_chains
from plain_techniques import marks_of

import heyawake as hw

PUZZLE = hw.parse("https://puzz.link/p?heyawake/5/5/rn1087vvo")
WRONG = ["##---"] + ["-----"] * 4


@pytest.mark.parametrize(
    ("puzzle", "marks", "level", "status", "words"),
    [
        (PUZZLE, None, "expert", "unique", "its only solution"),
        (PUZZLE, None, "hard", "unique", "the techniques up to hard go no further"),
        (PUZZLE, WRONG, "expert", "none", "No solution keeps the given marks"),
        (one_room(3, 3, 1), None, "expert", "multiple", "several solutions"),
        (one_room(3, 3, 1), "#-- --- ---", "easy", "unique", "no other solution keeps the given"),
        (one_room(2, 2, 2), None, "easy", "none", "each would cut off"),
        (one_room(7, 7, 18), None, "easy", "none", "The puzzle has no solution."),
    ],
)
def test_an_explanation_ends_with_the_truth(puzzle, marks, level, status, words):
    explanation = hw.explain(puzzle, marks, level=level)
    assert explanation.status == status
    assert explanation.solved == ("is solved" in explanation.text)
    assert words in explanation.text


@pytest.mark.parametrize(
    "make",
    [
        lambda: hw.explain(PUZZLE),
        lambda: hw.explain(PUZZLE).steps[0],
        lambda: hw.explain(PUZZLE).steps[0].chain[1],
        lambda: hw.hint(PUZZLE, WRONG),
        lambda: hw.check(PUZZLE, WRONG),
        lambda: hw.check(PUZZLE, WRONG).violations[0],
        lambda: hw.grade(PUZZLE),
    ],
)
def test_values_compare_hash_pickle_and_do_not_change(make):
    value = make()
    copy = pickle.loads(pickle.dumps(value))
    assert len({value, make(), copy}) == 1
    assert str(copy) == str(value) and hw.to_data(copy) == hw.to_data(value)
    assert {name for name in dir(value) if name[0] != "_"} <= set(dir(type(value)))
    with pytest.raises(AttributeError):
        setattr(value, next(name for name in dir(value) if name[0] != "_"), None)


def test_different_steps_differ():
    steps = hw.explain(PUZZLE).steps
    assert all(steps.count(step) == 1 for step in steps)


def test_counts_are_a_read_only_mapping():
    counts = hw.grade(PUZZLE).counts
    assert counts["trial"] == counts[hw.Technique.TRIAL] > 0
    assert "zero" not in counts and counts == dict(counts)
    with pytest.raises(TypeError):
        counts["trial"] = 0


def test_a_step_draws_the_board_as_it_stood():
    def verify(steps, marks):
        for step in steps:
            assert step.before == as_marks(PUZZLE, marks)
            assert step._repr_svg_() == hw.to_svg(PUZZLE, as_marks(PUZZLE, marks), step=step)
            verify(step.chain, marks)
            marks = marks | marks_of(step)

    verify(hw.explain(PUZZLE).steps, {})


def test_steps_share_one_record_of_the_board():
    side = 100
    puzzle = hw.Puzzle.from_rectangles(side, side, [(r, 0, 1, side, 0) for r in range(2)] + [
        (2, 0, side - 2, side, None)
    ])  # fmt: skip
    shaded = [(r, c) for r in range(4, side - 1, 3) for c in range(1, side - 1, 3)]
    explanation = hw.explain(puzzle, hw.Marks.from_cells(side, side, shaded), level="easy")
    assert len(explanation.steps) > len(shaded) // 12 > 80
    assert len(pickle.dumps(explanation)) < 400 * len(shaded)


def test_every_word_comes_from_the_table():
    def blanked(template):
        return "§" + "".join(f"{{{name}}}" for _, name, _, _ in Formatter().parse(template) if name)

    table = {key: blanked(template) for key, template in hw.SENTENCES.items()}
    for seed in range(60):
        puzzle = small_board(seed)
        explanation = hw.explain(puzzle)
        violations = hw.check(puzzle, ["#" * puzzle.width] * puzzle.height).violations
        for value in explanation, *with_chains(explanation.steps), *violations:
            assert re.fullmatch(r"[§\d]+", hw.translate(value, table))
            assert hw.translate(value, {}) == value.text


@pytest.mark.parametrize("template", ["{line}", "{row", "{0}", "{row[0]}", 7])
def test_a_bad_template_is_named(template):
    with pytest.raises(hw.InputError, match=r"'cell'.*row, column"):
        hw.translate(hw.hint(PUZZLE), {"cell": template})


@pytest.mark.parametrize("call", [hw.explain, hw.hint, hw.grade])
def test_a_timeout_raises(call):
    with pytest.raises(hw.BudgetExceeded):
        call(PUZZLE, timeout=0)
    assert call(PUZZLE, timeout=600) == call(PUZZLE)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: hw.explain("a link"), "expected a Puzzle"),
        (lambda: hw.hint(None), "expected a Puzzle"),
        (lambda: hw.check(7, WRONG), "expected a Puzzle"),
        (lambda: hw.grade([]), "expected a Puzzle"),
        (lambda: hw.explain(PUZZLE, level="brutal"), "unknown level"),
        (lambda: hw.hint(PUZZLE, ["--"]), "the marks are 2 wide"),
        (lambda: hw.grade(PUZZLE, timeout=-1), "timeout"),
        (lambda: hw.translate("text", {}), "expected a Step"),
        (lambda: hw.translate(hw.hint(PUZZLE), None), "must be a dictionary"),
    ],
)
def test_bad_input_is_named(call, words):
    with pytest.raises(hw.InputError, match=words):
        call()
