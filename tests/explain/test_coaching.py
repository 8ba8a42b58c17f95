"""Hints near a cell, reasons and replays, and that a pattern's name agrees with its argument."""

import json
import pickle
import random

import numpy
import pytest

import heyawake as hw
from heyawake import _core

HARD = {"trial", "gap_count", "penalty", "deep_trial"}


@pytest.fixture(scope="module")
def puzzles():
    kinds = [("hard", "heyawake")] * 5 + [("hard", "ayeheya"), ("easy", "heyawake")]
    made = [
        hw.generate(8, difficulty=level, variant=variant, seed=f"{number} {seed}")
        for number, (level, variant) in enumerate(kinds)
        for seed in range(4)
    ]
    return [*made, *(hw.generate(8, difficulty="expert", seed=seed) for seed in range(4))]


def some_marks(puzzle, rng, share):
    rows = hw.solve(puzzle).solution.rows()
    return ["".join(mark if rng.random() < share else "-" for mark in row) for row in rows]


def cells_of(step):
    return {*step.shaded, *step.dots}


def follows(puzzle, step):
    """Whether the cited clues and the marks before it leave no other mark for its cells."""
    clues = {puzzle.rooms[room].cells[0]: puzzle.rooms[room].clue for room in step.rooms}
    size = puzzle.width, puzzle.height
    cited = hw.Puzzle.from_walls(*size, puzzle.walls, clues, variant=puzzle.variant)
    for cell in cells_of(step):
        rows = [list(row) for row in step.before.rows()]
        assert rows[cell[0]][cell[1]] == "-"
        rows[cell[0]][cell[1]] = "." if cell in step.shaded else "#"
        if hw.count_solutions(cited, list(map("".join, rows)), limit=1):
            return False
    return True


def test_a_reason_follows_step_by_step_and_ends_on_its_cell(puzzles):
    rng = random.Random(0)
    for puzzle in puzzles:
        for share in (0, 0.2, 0.5):
            cell = rng.randrange(8), rng.randrange(8)
            reason = hw.why(puzzle, cell, some_marks(puzzle, rng, share))
            assert cell in cells_of(reason.steps[-1]) and reason.status == "unique"
            assert all(follows(puzzle, step) for step in reason.steps), (puzzle, cell)
            assert all(step.technique != "search" for step in reason.steps)


def test_a_reason_leaves_out_what_the_cell_does_not_rest_on():
    puzzle = hw.generate(20, difficulty="easy", seed="far")
    steps = hw.explain(puzzle).steps
    lengths = [len(hw.why(puzzle, min(cells_of(step))).steps) for step in steps[::10]]
    assert lengths[0] == 1 and max(lengths) < len(steps) / 2


def test_wrong_marks_and_the_cells_own_are_set_aside(puzzles):
    puzzle = puzzles[0]
    solution = hw.solve(puzzle).solution
    wrong, asked = sorted(solution.dots)[0], sorted(solution.shaded)[-1]
    reason = hw.why(puzzle, asked, hw.Marks.from_cells(8, 8, [wrong], [asked]))
    assert reason.steps == hw.why(puzzle, asked).steps
    assert not reason.steps[0].before.shaded and reason.text.endswith("is shaded.")


def test_a_cell_that_is_not_forced_has_no_reason():
    reason = hw.why(hw.Puzzle.from_walls(3, 3, []), (0, 0))
    assert (reason.steps, reason.status) == ((), "multiple") and "Nothing settles" in reason.text
    assert hw.why(hw.Puzzle.from_walls(2, 2, [], {(0, 0): 4}), (0, 0)).status == "none"


def test_a_near_hint_is_true_nearer_and_never_harder(puzzles):
    rng, away = random.Random(1), {"near": 0, "plain": 0}
    for puzzle in puzzles * 4:
        marks, (r, c) = some_marks(puzzle, rng, rng.random() / 2), divmod(rng.randrange(64), 8)
        steps = {"near": hw.hint(puzzle, marks, near=(r, c)), "plain": hw.hint(puzzle, marks)}
        shaded, near = hw.solve(puzzle).solution.shaded, steps["near"]
        assert shaded >= {*near.shaded} and shaded.isdisjoint(near.dots)
        assert near.technique not in HARD or steps["plain"].technique in HARD
        for kind, step in steps.items():
            away[kind] += min(abs(r - row) + abs(c - column) for row, column in cells_of(step))
    assert away["near"] < 0.7 * away["plain"]


def moves_of(puzzle):
    steps = hw.explain(puzzle).steps
    return [(cell, "#" if cell in s.shaded else ".") for s in steps for cell in sorted(cells_of(s))]


def test_a_replay_gives_each_move_its_reason_from_the_right_marks(puzzles):
    for puzzle in puzzles[::5]:
        moves = moves_of(puzzle)
        cell, mark = moves[20]
        slip = [(cell, "#" if mark == "." else "."), (moves[3][0], "-"), moves[3]]
        found = hw.replay(puzzle, [*moves[:20], *slip, *moves[20:]])
        assert [at for at, move in enumerate(found.moves) if move.wrong] == [20]
        assert found.first_mistake == 20 and found.moves[21].steps == ()
        for move in found.moves[22::7]:
            assert move.steps == hw.why(puzzle, move.cell, move.steps[0].before).steps
        assert sum(found.techniques.values()) + len(found.leaps) == len(moves) + 1
        assert pickle.loads(pickle.dumps(found)) == found


def test_guessing_from_the_far_end_is_a_leap(puzzles):
    moves = moves_of(puzzles[0])
    assert hw.replay(puzzles[0], moves[::-1]).leaps


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([((0, 0), "x")], "move 1: expected a cell and one of the marks"),
        ([((0, 0), "#"), ((9, 0), "#")], "move 2: a cell's row .* from 0 to 7"),
        ([5], "move 1"),
        ("0,0,#", "a sequence of"),
    ],
)
def test_bad_moves_are_named(puzzles, moves, cause):
    with pytest.raises(hw.InputError, match=cause):
        hw.replay(puzzles[0], moves)


def test_a_move_may_have_a_numpy_cell(puzzles):
    assert hw.replay(puzzles[0], [(numpy.array([1, 2]), "#")]).moves[0].cell == (1, 2)


def test_the_routes_reply_as_the_values_do(puzzles):
    puzzle, moves = puzzles[1], moves_of(puzzles[1])[:30]

    def route(name, **fields):
        return json.loads(_core.answer(name, {"puzzle": puzzle.to_url(), **fields})[0])

    assert route("replay", moves=moves) == hw.to_data(hw.replay(puzzle, moves))
    assert route("why", cell=[7, 7]) == hw.to_data(hw.why(puzzle, (7, 7))) | {"set_aside": []}
    assert route("hint", near=[7, 7])["step"] == hw.to_data(hw.hint(puzzle, near=(7, 7)))
    assert route("forced")["marks"] == hw.solve(puzzle).solution.rows()


def test_a_step_shows_the_ways_that_it_rules_out(puzzles):
    steps = [(p, s) for p in puzzles for s in hw.explain(p).steps if s.ruled_out]
    assert {"room_exit", "room_split", "long_gap"} <= {step.technique for _, step in steps}
    for puzzle, step in steps:
        assert {*step.ruled_out}.isdisjoint(step.ways)
        if step.cut_off:
            shaded = step.before.shaded | {*step.ruled_out[0]}
            report = hw.check(puzzle, hw.Marks.from_cells(8, 8, shaded))
            assert "split" in {violation.rule for violation in report.violations}


def test_a_check_shows_what_makes_blank_cells_white():
    puzzle = hw.Puzzle.from_room_ids(["abc", "ddd"], {"b": 0})
    (run,) = hw.check(puzzle, ["--.", "#--"], implied=True).violations
    assert (run.rule, run.because) == ("run", ((0, 1), (1, 0))) and "since a blank" in run.text
    assert hw.check(puzzle, ["...", "---"], implied=True).violations[0].because == ()


ENDS = {
    **dict.fromkeys(["checkerboard", "cornered_room", "diagonal_chain"], ("split", 1, 0)),
    **dict.fromkeys(["checkerboard_pair", "linked_rooms"], ("split", 2, 0)),
    "crowded_neighbour": ("count", 2, 0),
    "pinched_gap": ("run", 0, 1),
    "shared_gap": ("run", 1, 0),
    "parallel_gaps": ("adjacent", 0, 2),
    "closing_gaps": ("split", 0, 2),
}


def test_a_patterns_argument_is_its_definition():
    """The rule that it breaks, the rooms that it narrows down, and the gaps that it closes."""
    seen = set()
    lessons = (hw.generate(8, require=[name], seed=n) for name in ENDS for n in range(3))
    for puzzle in [*lessons, *hw.generate_many(150, 10, difficulty="hard", seed="patterns")]:
        for step in hw.explain(puzzle).steps:
            if not (step.chain and step.pattern):
                continue
            rule, rooms, gaps = ENDS[step.pattern]
            narrowed = {
                room for link in step.chain if link.shaded or link.rule for room in link.rooms
            }
            assert step.chain[-1].rule == rule, (puzzle, step)
            assert (
                len(narrowed) <= rooms <= len({room for link in step.chain for room in link.rooms})
            )
            assert sum(link.technique == "one_cell_gap" for link in step.chain) == gaps
            if step.pattern in (
                "checkerboard",
                "cornered_room",
                "checkerboard_pair",
                "linked_rooms",
            ):
                assert all(len(link.ways) + len(link.ruled_out) <= 1 for link in step.chain[-1:])
            seen.add(step.pattern)
    assert seen == {*ENDS}
