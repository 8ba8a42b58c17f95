"""`why`, `replay`, `hint --near`, and the sentences in each language."""

import json

import pytest
from cli_support import AMBIGUOUS, EASY, HARD, heyawake

import heyawake as hw

PUZZLE = hw.parse(EASY)
WRONG = "#..--/##.--/--.--/--.--"
MOVES = [((0, 2), "."), ((0, 1), "#"), ((0, 1), "-"), ((0, 0), "#")]
TYPED = "r1c3. r1c2# r1c2- r1c1#"


def test_why_gives_the_steps_of_one_cell():
    reason = hw.why(PUZZLE, (2, 3), WRONG.split("/"))
    done = heyawake("why", EASY, "r3c4", "--marks", WRONG)
    assert (done.status, done.last) == (0, reason.text)
    assert all(step.text in done.out for step in reason.steps) and "2 ┃ x•" in done.out
    (reply,) = heyawake("why", EASY, "3,4", "--marks", WRONG, "--json").objects
    assert reply == hw.to_data(reason) | {"set_aside": [[1, 0]]}


def test_why_of_a_cell_that_nothing_settles():
    done = heyawake("why", AMBIGUOUS, "r1c5")
    assert done.status == 1 and done.last.startswith("Nothing settles row 1, column 5")


@pytest.mark.parametrize(
    "text",
    [TYPED, "1,3,./1,2,#/1,2,-/1,1,#", "R1C3 .\r\n1,2 #\r\nr1c2=-, r1c1#", json.dumps(MOVES)],
)
def test_replay_takes_moves_from_anywhere(text, tmp_path):
    (file := tmp_path / "moves.txt").write_text(text, encoding="utf-16", newline="")
    for given in text, file, "-":
        done = heyawake("replay", EASY, given, "--json", stdin=text)
        assert (done.status, done.objects) == (0, [hw.to_data(hw.replay(PUZZLE, MOVES))])
    assert heyawake("replay", EASY, done.out, "--json") == done


def test_replay_for_people():
    done = heyawake("replay", EASY, TYPED, "--short")
    assert "2. You shaded r1c2. That is a mistake.\n   The 2 at r1c1 " in done.out
    assert (done.status, done.last) == (0, "The first mistake: move 2")
    assert heyawake("replay", EASY, "r1c1#").last == "No move is wrong."


def test_hint_near_a_cell():
    puzzle = hw.generate(10, seed="near")
    steps = []
    for row, column in (0, 0), (9, 9):
        done = heyawake("hint", puzzle.to_url(), "--near", f"r{row + 1}c{column + 1}", "--json")
        steps.append(done.objects[0]["step"])
        assert steps[-1] == hw.to_data(hw.hint(puzzle, near=(row, column)))
    assert steps[0] != steps[1]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        (["why", EASY, "r0c1"], 2, "it has rows 1 to 4 and columns 1 to 5"),
        (["why", EASY, "b2"], 2, "'b2' is not a cell"),
        (["hint", EASY, "--near", "5,1"], 2, "row 5, column 1 is off the board"),
        (["replay", EASY, "r1c1# r1c2"], 2, "move 2: expected a cell and #"),
        (["replay", EASY, "lost.txt"], 2, "neither a file nor moves"),
        (["replay", EASY, "[[0,"], 2, "not valid JSON"),
        (["replay", "-", "-"], 2, "not both"),
        (["replay", AMBIGUOUS, "r1c1#", "--json", "--language", "ja"], 1, "several solutions"),
        (["explain", EASY, "--language", "xx"], 2, "unknown language"),
    ],
)
def test_what_is_refused(line, status, cause):
    done = heyawake(*line)
    assert (done.status, done.out, done.err.count("\n")) == (status, "", 1) and cause in done.err


SAID = [
    (["explain", HARD, "--level", "hard"], hw.explain(hw.parse(HARD), level="hard").steps[-1]),
    (["hint", EASY], hw.hint(PUZZLE)),
    (["why", EASY, "r3c4"], hw.why(PUZZLE, (2, 3))),
    (["replay", EASY, TYPED], hw.replay(PUZZLE, MOVES).moves[0].steps[-1]),
    (["check", EASY, "--marks", WRONG], hw.check(PUZZLE, WRONG.split("/")).violations[0]),
    (["review", EASY], hw.review(PUZZLE).hardest),
]


@pytest.mark.parametrize("language", hw.LANGUAGES[1:])
@pytest.mark.parametrize(("line", "value"), SAID, ids=[line[0] for line, _ in SAID])
def test_sentences_are_in_the_language(line, value, language):
    sentence = hw.translate(value, language)
    text, data = (heyawake(*line, "--language", language, *more).out for more in ([], ["--json"]))
    assert sentence in text and json.dumps(sentence) in data
    assert "column " not in text + data
    assert not any(f"[{name}]" in text for name in (*hw.Technique, *hw.Rule))
