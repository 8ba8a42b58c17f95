"""solve, explain, hint, check and grade."""

import pytest
from cli_support import AMBIGUOUS, DAMAGED, EASY, EASY_SOLUTION, HARD, IMPOSSIBLE, heyawake

import heyawake as hw
from heyawake._cli.boards import board

WRONG = ["-#---", "-----", "-----", "-----"]
BROKEN = ["##---", "-----", "-----", "-----"]
BEGUN = ["#----", "-----", "-----", "-----"]


@pytest.mark.parametrize(
    ("arguments", "verdict", "status"),
    [
        ([EASY], "unique", 0),
        ([AMBIGUOUS], "multiple", 1),
        ([IMPOSSIBLE], "none", 1),
        ([AMBIGUOUS, "--max-nodes", 0], "undecided", 3),
        ([EASY, "--marks", "/".join(WRONG)], "none", 1),
    ],
)
def test_solve_gives_a_verdict(arguments, verdict, status):
    text, data = heyawake("solve", *arguments), heyawake("solve", *arguments, "--json")
    assert text.status == data.status == status
    assert text.last.startswith(f"{verdict}: ") and data.objects[0]["status"] == verdict
    assert ("with these marks" in text.last) == ("--marks" in arguments)


def test_solve_shows_the_solution():
    picture = heyawake("solve", EASY).out
    assert hw.parse_marks(picture).shaded == hw.Marks(EASY_SOLUTION).shaded
    assert heyawake("solve", "-", "--json", stdin=f"Title\n{EASY}").objects == [
        {"file": "-", "line": 2, "url": EASY}
        | {"status": "unique", "solution": EASY_SOLUTION, "other": None, "nodes": 0}
    ]


def test_solve_shows_where_two_solutions_differ():
    result = hw.solve(hw.parse(AMBIGUOUS))
    differing = result.solution.shaded ^ result.other.shaded
    out = heyawake("solve", AMBIGUOUS).out
    pictures, _, sentence = out.partition("These two differ")
    assert (pictures.count("┏"), pictures.count("*")) == (2, 2 * len(differing))
    assert all(f"row {r + 1}, column {c + 1}" in sentence for r, c in differing)


@pytest.mark.parametrize("command", ["solve", "grade", "explain", "hint"])
def test_a_bad_line_loses_no_others(command, tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(f"{EASY}\n{DAMAGED}\nnonsense\n{HARD}\n")
    done = heyawake(command, path, tmp_path / "missing", EASY, "--json")
    assert done.status == 2
    assert [(result["file"], result["line"]) for result in done.objects] == [
        (str(path), 1),
        (str(path), 4),
        (None, 1),
    ]
    second, third, missing = done.err.splitlines()
    assert str(path) in second and "line 2" in second and "line 3" in third
    assert "the file is missing" in missing


def test_the_worst_status_wins():
    assert heyawake("solve", IMPOSSIBLE, EASY).status == 1
    assert heyawake("solve", AMBIGUOUS, IMPOSSIBLE, "--max-nodes", 0).status == 3
    assert heyawake("solve", DAMAGED, AMBIGUOUS, "--max-nodes", 0).status == 2


def test_grade():
    grade = hw.grade(hw.parse(HARD))
    done = heyawake("grade", "-", stdin=f"{AMBIGUOUS}\n{HARD}\n")
    assert (done.status, done.out.split()) == (1, ["hard", f"{grade.score:.2f}", HARD])
    assert "standard input, line 1: the puzzle has several solutions" in done.err
    (result,) = heyawake("grade", HARD, "--json").objects
    assert (result["level"], result["score"]) == ("hard", grade.score)
    assert result["counts"] == dict(grade.counts)


@pytest.mark.parametrize("command", ["solve", "explain", "hint", "check"])
def test_marks_come_from_anywhere(command, tmp_path):
    game = hw.dumps(hw.parse(EASY), "pzprv3", marks=BROKEN)
    (tmp_path / "game").write_text(game)
    (tmp_path / "rows").write_text("\r\n".join(BROKEN), "utf-16")

    def result(*arguments, stdin=""):
        done = heyawake(command, *arguments, "--json", stdin=stdin)
        return done.status, done.objects[0] | {"file": None, "line": 1, "url": EASY}

    expected = result(EASY, "--marks", "/".join(BROKEN))
    assert expected[0] == 1
    assert result(tmp_path / "game") == expected
    assert result("-", stdin=game) == expected
    assert result(EASY, "--marks", tmp_path / "game") == expected
    assert result(EASY, "--marks", tmp_path / "rows") == expected
    assert result(EASY, "--marks", "-", stdin="\n".join(BROKEN)) == expected
    assert result(tmp_path / "game", "--drop-marks") == result(EASY)
    assert result(tmp_path / "game", "--marks", " ".join(BEGUN))[0] == 0


def test_explain_tells_every_step_and_chain():
    explanation = hw.explain(hw.parse(HARD))
    done = heyawake("explain", HARD)
    assert (done.status, done.last) == (0, explanation.text)
    for number, step in enumerate(explanation.steps, 1):
        assert f"{number}. {step.text}" in done.out
        for place, link in enumerate(step.chain):
            assert (f"{place}) {link.text}" if place else f"- {link.text}") in done.out
    assert heyawake("explain", HARD, "--boards").out.count("┏") == 1 + len(explanation.steps)


def test_explain_as_json():
    explanation = hw.explain(hw.parse(HARD))
    (result,) = heyawake("explain", HARD, "--json").objects
    assert (result["solved"], result["marks"]) == (True, explanation.marks.rows())
    for found, step in zip(result["steps"], explanation.steps, strict=True):
        assert (found["technique"], found["text"]) == (step.technique, step.text)
        assert found["dots"] == [list(cell) for cell in step.dots]
        assert len(found["chain"]) == len(step.chain)


def test_explain_stops_at_a_level_or_at_ambiguity():
    done = heyawake("explain", HARD, "--level", "easy", "--json")
    assert (done.status, done.objects[0]["solved"]) == (0, False)
    assert heyawake("explain", AMBIGUOUS).status == 1


@pytest.mark.parametrize(("marks", "status"), [(BEGUN, 0), (WRONG, 1)])
def test_hint(marks, status):
    step = hw.hint(hw.parse(EASY), marks)
    done = heyawake("hint", EASY, "--marks", "/".join(marks))
    assert done.status == status and step.text in done.out
    (result,) = heyawake("hint", EASY, "--marks", "/".join(marks), "--json").objects
    assert result["step"]["technique"] == step.technique


def test_no_hint_once_solved():
    line = ["hint", EASY, "--marks", "/".join(EASY_SOLUTION)]
    assert heyawake(*line) == (0, "The puzzle is solved.\n", "")
    assert heyawake(*line, "--json").objects == [{"step": None}]


@pytest.mark.parametrize(
    ("marks", "verdict", "status"),
    [(EASY_SOLUTION, "solved", 0), (BEGUN, "unfinished", 0), (BROKEN, "wrong", 1)],
)
def test_check(marks, verdict, status):
    done = heyawake("check", EASY, "--marks", "/".join(marks))
    assert done.status == status and done.last.startswith(f"{verdict}: ")
    (result,) = heyawake("check", EASY, "--marks", "/".join(marks), "--json").objects
    assert result["solved"] == (verdict == "solved")
    broken = [(found["rule"], found["cells"]) for found in result["violations"]]
    assert broken == [("adjacent", [[0, 0], [0, 1]])] * status


def test_a_board_keeps_sign_clue_and_mark_apart():
    puzzle = hw.Puzzle.from_rectangles(2, 1, [(0, 0, 1, 1, 12), (0, 1, 1, 1, 1)])
    assert board(puzzle, hw.Marks([".#"]), [(0, 0)], [(0, 0), (0, 1)]).splitlines() == [
        "     1     2",
        "  ┏━━━━━┳━━━━━┓",
        "1 ┃ *12•┃██+1█┃",
        "  ┗━━━━━┻━━━━━┛",
    ]
